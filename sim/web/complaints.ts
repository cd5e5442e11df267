import { InputError } from '../../firmware/cartridge/input-error.js';
import { button, element } from './dom.js';
import type { PageWords } from './words.js';

/** A browser remembers that a script failed, so the usual retry is to load the page again. */
export function failedDownload(
  sentence: string,
  words: PageWords,
  retry: () => void = () => location.reload(),
): HTMLElement {
  return element('div', { class: 'alert' }, element('p', {}, sentence), button(words.retry, retry));
}

/** Where a screen says why something that was asked of it did not happen. */
export class Complaints {
  readonly node = element('div', { class: 'complaints', role: 'alert' });
  readonly #words: PageWords;

  constructor(words: PageWords, notice: string | undefined) {
    this.#words = words;
    if (notice) this.node.append(element('p', { class: 'alert' }, notice));
  }

  /** What is not the user's input is one of the parts that are fetched on demand. */
  readonly complain = (error: unknown): void => {
    if (!(error instanceof InputError)) console.error(error);
    this.node.replaceChildren(
      ...(error instanceof InputError
        ? error.problems.slice(0, 20).map((problem) => element('p', { class: 'alert' }, problem))
        : [failedDownload(this.#words.notFetched, this.#words)]),
    );
    this.node.scrollIntoView({ block: 'center' });
  };

  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.complain(error);
    }
  }
}
