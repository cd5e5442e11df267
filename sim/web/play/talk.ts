import type { Caption } from '../../../firmware/phone/speech/captions.js';
import type { PlayerView } from '../../../firmware/phone/view.js';
import { element, refresh } from '../dom.js';
import type { PageWords } from '../words.js';

/** About three rows of a small screen. */
const ROOM = 130;

/** A square is said as a letter and a number, which must stay on one row. */
const unbroken = (text: string): string => text.replace(/\b([A-Z]) (?=\d)/g, '$1\u00a0');
export const paragraph = (text: string): HTMLElement => element('p', {}, unbroken(text));

/** What the phone has said. It shows the last lines that there is room for, each of them whole, and a tap shows all. */
export class Talk {
  readonly captions: HTMLElement;
  readonly message = element('div', { class: 'message', role: 'status' });
  readonly #log: HTMLElement;
  readonly #rows = new Map<number, HTMLElement>();
  #shown: readonly Caption[] = [];

  constructor(words: PageWords, readAll: (rows: HTMLElement[]) => void) {
    this.#log = element('div', { role: 'log', 'aria-label': words.captions });
    this.captions = element('div', { class: 'captions' }, this.#log);
    this.captions.addEventListener('click', () => {
      const rows = this.#shown.map(({ text }) => paragraph(text));
      rows.at(-1)?.classList.add('latest');
      // A sheet's words must go when it is shut, and a dialog would keep them.
      if (!this.captions.closest('.private')) readAll(rows);
    });
  }

  /** Rows are only ever added and removed, so that a screen reader says each once. */
  show({ captions, sheet, inMenu }: PlayerView): void {
    const message = sheet?.message ?? [];
    refresh(this.message, message, () => {
      const rows = message.map(paragraph);
      rows[sheet?.headline ?? 0]?.classList.add('headline');
      return rows;
    });
    this.message.hidden = inMenu;
    this.captions.hidden = message.length > 0 && !inMenu;
    const shown = (this.#shown = captions.filter(({ secret }) => !secret || message.length === 0));
    for (const [id, row] of this.#rows) {
      if (shown.some((caption) => caption.id === id)) continue;
      row.remove();
      this.#rows.delete(id);
    }
    for (const { id, text, fresh } of shown) {
      const row = this.#rows.get(id) ?? this.#log.appendChild(paragraph(text));
      this.#rows.set(id, row);
      // The rows fill the box from its foot, so the newest must be laid out first.
      row.style.order = `${-id}`;
      row.classList.toggle('stale', !fresh);
    }
    const [earlier, last] = [shown.at(-2), shown.at(-1)?.text ?? ''];
    const wanted = earlier?.fresh && earlier.text.length + last.length < ROOM ? [earlier.text] : [];
    const room = unbroken([...wanted, last].join('\n'));
    if (room !== this.captions.dataset.room) this.captions.dataset.room = room;
  }
}
