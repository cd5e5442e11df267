import { asLabel } from '../../../firmware/cartridge/wording.js';
import type { PlayerView } from '../../../firmware/phone/view.js';
import { element, refresh } from '../dom.js';
import { iconOf } from '../pictures.js';
import { type TapGuard, tapButton } from '../taps.js';
import type { Move, TableParts } from '../web-game.js';
import type { PageWords } from '../words.js';

/** Any question's own choices, as moves. */
export function offered(
  { waiting, details, inMenu }: Pick<PlayerView, 'waiting' | 'details' | 'inMenu'>,
  { take, keyIn }: Pick<TableParts, 'take' | 'keyIn'>,
  words: Pick<PageWords, 'yes' | 'no' | 'softer' | 'louder' | 'close'>,
): Move[] {
  switch (waiting?.kind) {
    case 'yes-no': {
      const { x, o } = waiting.labels ?? { x: words.no, o: words.yes };
      const isMain = !waiting.labels;
      return [
        { id: 'no', label: x, code: 'X', size: 'half', take: () => take(1) },
        { id: 'yes', label: o, code: 'O', size: 'half', isMain, take: () => take(0) },
      ];
    }
    case 'list': {
      const { choices, selected, isDial } = waiting;
      if (isDial)
        return [
          { id: 'softer', label: words.softer, code: 'X', take: () => take(1) },
          { id: 'louder', label: words.louder, code: 'O', take: () => take(2) },
          { id: 'close', label: words.close, code: 'ENTER', take: () => take(0) },
        ];
      // A choice's first sentence names it, and any more describe it.
      const parts = choices.map((text, index) => {
        const [label = '', ...rest] = text.split(/(?<=\.) /);
        return { label: asLabel(label), detail: [...rest, details[index] ?? ''].join(' ').trim() };
      });
      const isRoomy = choices.length < 5 || parts.some(({ detail }) => detail);
      return parts.map((part, index) => ({
        ...part,
        id: `${inMenu ? 'menu' : 'choice'}-${index}`,
        size: choices.length === 1 ? 'row' : isRoomy ? 'half' : undefined,
        isChosen: index === selected,
        take: () => take(index),
      }));
    }
    case 'code':
      return waiting.choices.map(({ code, label }) => ({
        id: code,
        label: asLabel(label),
        code,
        isChosen: waiting.complete && waiting.typed === code,
        take: () => keyIn(code),
      }));
    default:
      return [];
  }
}

/** The buttons for what can be done now. */
export class MoveButtons {
  readonly node: HTMLElement;
  readonly #guard: TapGuard;
  #moves: readonly Move[] = [];

  constructor(label: string, confirm: string, guard: TapGuard) {
    this.node = element('div', { class: 'moves', role: 'group', 'aria-label': label });
    this.node.style.setProperty('--confirm', JSON.stringify(confirm));
    this.#guard = guard;
  }

  show(moves: readonly Move[]): void {
    this.#moves = moves;
    const hadFocus = this.node.contains(document.activeElement);
    const looks = moves.map(({ take, ...move }) => ({ ...move, isChosen: !take }));
    refresh(this.node, looks, () => moves.map((move, index) => this.#button(move, index)));
    for (const [index, node] of [...this.node.children].entries())
      node.classList.toggle('chosen', moves[index]?.isChosen === true);
    if (hadFocus && !this.node.contains(document.activeElement))
      this.node.querySelector('button')?.focus();
  }

  #button(
    { id, label, detail, code, icon, colour, size, isMain, isShut, take }: Move,
    index: number,
  ): HTMLElement {
    const attributes = {
      class: [
        'move',
        size,
        isMain && 'main',
        isShut && 'shut',
        code && 'coded',
        label.length > 14 && 'wordy',
      ]
        .filter(Boolean)
        .join(' '),
      'data-move': id,
    };
    const children = [
      element('b', {}, label),
      icon !== undefined && iconOf(icon),
      code !== undefined && element('code', {}, code),
      Boolean(detail) && element('small', {}, detail),
    ];
    const node = take
      ? tapButton(attributes, children, () => this.#moves[index]?.take?.(), this.#guard)
      : element('p', attributes, ...children);
    if (colour) node.style.setProperty('--colour', colour);
    return node;
  }
}
