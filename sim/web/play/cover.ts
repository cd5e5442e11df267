import { element, refresh } from '../dom.js';
import { PAGE_ICONS, iconOf } from '../pictures.js';
import type { Preferences } from '../preferences.js';
import { type TapGuard, onBareClick, tapButton } from '../taps.js';
import type { PageWords } from '../words.js';

export interface CoverParts {
  readonly words: PageWords;
  readonly guard: TapGuard;
  readonly preferences: Preferences;
  readonly reveal: () => void;
  readonly conceal: () => void;
}

/** Open for as long as the finger that landed on it is down, wherever that finger goes. */
function heldButton({ guard, reveal, conceal }: CoverParts): HTMLElement {
  const node = element('button', { type: 'button', class: 'open' });
  node.addEventListener('pointerdown', (down) => {
    if (down.button !== 0 || !guard.admits(down)) return;
    const holding = new AbortController();
    const letGo = ({ pointerId }: PointerEvent): void => {
      if (pointerId !== down.pointerId) return;
      holding.abort();
      conceal();
    };
    for (const type of ['pointerup', 'pointercancel'] as const)
      window.addEventListener(type, letGo, { capture: true, signal: holding.signal });
    reveal();
  });
  onBareClick(node, reveal);
  return node;
}

/** Says whose secret is waiting. Nothing else on the page opens it. */
export class Cover {
  readonly node: HTMLElement;
  readonly #parts: CoverParts;
  readonly #open: HTMLElement;

  constructor(parts: CoverParts) {
    const { preferences, guard, reveal } = (this.#parts = parts);
    this.#open = preferences.hold
      ? heldButton(parts)
      : tapButton({ class: 'open' }, [], reveal, guard);
    this.node = element('div', { class: 'cover', hidden: '' }, this.#open);
  }

  show(name: string | undefined): void {
    const { words, preferences } = this.#parts;
    this.node.hidden = name === undefined;
    if (name === undefined) return;
    refresh(this.#open, name, () => [
      iconOf(PAGE_ICONS.lock),
      element('b', {}, words.onlyFor(name)),
      element('span', {}, words.lookAway),
      element('span', {}, preferences.hold ? words.holdToOpen : words.tapToOpen),
    ]);
  }
}
