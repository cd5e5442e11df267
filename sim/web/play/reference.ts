import type { Pair } from '../../paper/words.js';
import { failedDownload } from '../complaints.js';
import { button, element } from '../dom.js';
import { picture } from '../pictures.js';
import type { WebTable } from '../web-game.js';
import type { PageWords } from '../words.js';

export function rulesText(rules: readonly Pair[]): HTMLElement[] {
  return rules.flatMap(([heading, text]) => [element('h3', {}, heading), element('p', {}, text)]);
}

export async function keyList(table: WebTable<unknown> | undefined): Promise<HTMLElement> {
  const key = (await table?.key()) ?? [];
  const rows = key.map(([shapes, text]) => element('li', {}, picture(shapes, 24, 'sign'), text));
  return element('ul', { class: 'signs' }, ...rows);
}

/** Something to read over the game. Resolves when it is closed. */
export async function showReference(
  over: HTMLElement,
  title: string,
  fetched: Promise<readonly HTMLElement[]>,
  words: PageWords,
): Promise<void> {
  const content = await fetched.catch(() => [failedDownload(words.notFetched, words)]);
  const dialog: HTMLDialogElement = element(
    'dialog',
    { class: 'reference', 'aria-label': title },
    element('h2', {}, title),
    element('div', { tabindex: '0', role: 'group', 'aria-label': title }, ...content),
    button(words.close, () => dialog.close(), { class: 'go' }),
  );
  over.appendChild(dialog).showModal();
  dialog.querySelector('.latest')?.scrollIntoView();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.remove())));
}
