import type { PlayerView } from '../../../firmware/phone/view.js';
import { element, refresh } from '../dom.js';
import type { PageWords } from '../words.js';

/** About three rows of a small screen. */
const ROOM = 130;

/** A square is said as a letter and a number, which must stay on one row. */
const paragraph = (text: string): HTMLElement =>
  element('p', {}, text.replace(/\b([A-Z]) (?=\d)/g, '$1\u00a0'));

/** What the phone has said. A small screen shows the last lines that it has room for, and each of them whole. */
export class Talk {
  readonly captions: HTMLElement;
  readonly message = element('div', { class: 'message', role: 'status' });
  readonly #rows = new Map<number, HTMLElement>();

  constructor(words: PageWords) {
    this.captions = element('div', {
      class: 'captions',
      role: 'log',
      'aria-label': words.captions,
    });
  }

  /** Rows are only ever added and removed, so that a screen reader says each once. */
  show({ captions, sheet }: PlayerView): void {
    const message = sheet?.message ?? [];
    refresh(this.message, message, () => {
      const rows = message.map(paragraph);
      rows[sheet?.headline ?? 0]?.classList.add('headline');
      return rows;
    });
    this.captions.hidden = message.length > 0;
    const shown = captions.filter(({ secret }) => !secret || message.length === 0);
    for (const [id, row] of this.#rows) {
      if (shown.some((caption) => caption.id === id)) continue;
      row.remove();
      this.#rows.delete(id);
    }
    const [earlier, last] = [shown.at(-2), shown.at(-1)];
    const showsEarlier = earlier?.fresh && earlier.text.length + (last?.text.length ?? 0) < ROOM;
    for (const caption of shown) {
      const row = this.#rows.get(caption.id) ?? this.captions.appendChild(paragraph(caption.text));
      this.#rows.set(caption.id, row);
      row.classList.toggle('recent', caption === last || (caption === earlier && showsEarlier));
    }
  }
}
