import { type Child, button, element } from '../../../web/dom.js';
import type { FormParts } from '../../../web/form.js';
import { PAGE_ICONS, iconOf } from '../../../web/pictures.js';
import type { TrackdownPaperWords, TrackdownWords } from '../words.js';
import type { RemarkWords } from './findings.js';
import type { Shelf } from './shelf.js';

/** What each of the screens about boards is given. */
export interface BoardsParts extends RemarkWords, Pick<FormParts, 'page' | 'print'> {
  readonly game: TrackdownWords;
  readonly paper: TrackdownPaperWords;
  readonly shelf: Shelf;
}

/** Fills the window, over whatever opened it. */
export class Screen<Result> {
  readonly node: HTMLDialogElement;
  /** With nothing, if it is left by Back or Escape. */
  readonly closed: Promise<Result | undefined>;
  readonly back: HTMLElement;
  #result: Result | undefined;

  constructor(title: string, { page }: BoardsParts, kind: string) {
    this.node = element('dialog', { class: `screen ${kind}`, 'aria-label': title, tabindex: '-1' });
    this.back = button(iconOf(PAGE_ICONS.back), () => this.close(), { 'aria-label': page.back });
    this.closed = new Promise((resolve) =>
      this.node.addEventListener('close', () => {
        this.node.remove();
        resolve(this.#result);
      }),
    );
    document.body.append(this.node);
    this.node.showModal();
  }

  /** A heading with the way back, over a column. */
  showPage(title: string, ...content: Child[]): void {
    const header = element('header', {}, this.back, element('h1', {}, title));
    this.node.replaceChildren(element('div', { class: 'page set-up' }, header, ...content));
    this.node.focus();
  }

  close(result?: Result): void {
    this.#result = result;
    this.node.close();
  }
}
