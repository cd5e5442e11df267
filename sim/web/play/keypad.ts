import type { PlayerView } from '../../../firmware/phone/view.js';
import { RELEASE_CALM_MS } from '../../../firmware/phone/timing.js';
import type { Button } from '../../../hal/ports/buttons.js';
import type { Pacer } from '../../handset/pacer.js';
import { element, refresh } from '../dom.js';
import { PAGE_ICONS, iconOf } from '../pictures.js';
import type { Preferences } from '../preferences.js';
import { type TapGuard, onBareClick, tapButton } from '../taps.js';
import type { PageWords } from '../words.js';

export interface KeypadParts {
  readonly pacer: Pacer;
  readonly guard: TapGuard;
  readonly words: PageWords;
  readonly preferences: Preferences;
  readonly putAway: () => void;
  readonly hear: () => void;
}

function hintFor({ waiting, telling, inMenu }: PlayerView, words: PageWords): string {
  if (telling || inMenu || !waiting || waiting.kind === 'secret') return '';
  return waiting.kind === 'code' && waiting.complete ? words.confirm : words.tapAMove;
}

/** X, O and ENTER, for a table with the printed board, and the buttons that read a sheet out and put it away. */
export class Keypad {
  readonly node: HTMLElement;
  readonly #parts: KeypadParts;
  readonly #entry = element('p', { class: 'entry' });
  readonly #done: HTMLElement;
  readonly #hear: HTMLElement;
  #xAndOAnswer = false;
  #isPrivate = false;

  constructor(parts: KeypadParts) {
    this.#parts = parts;
    this.#done = tapButton({ class: 'done' }, [], parts.putAway, parts.guard);
    const { words } = parts;
    const label = element('span', {}, words.hear, element('small', {}, words.atYourEar));
    const hear = [iconOf(PAGE_ICONS.sound), label];
    this.#hear = tapButton({ class: 'hear', hidden: '' }, hear, parts.hear, parts.guard);
    const keys = (['x', 'o', 'enter'] as const).map((name) => this.#key(name));
    this.node = element('div', { class: 'keypad' }, this.#entry, this.#hear, this.#done, ...keys);
  }

  show(view: PlayerView): void {
    const { words, preferences } = this.#parts;
    const { waiting, sheet, telling, inMenu } = view;
    this.#xAndOAnswer = waiting?.kind === 'yes-no';
    const typing = waiting?.kind === 'code' && !waiting.complete ? waiting.typed : '';
    const hint = hintFor(view, words);
    refresh(this.#entry, [typing, hint], () => [typing ? element('code', {}, typing) : hint]);
    const [isOpen, passes] = [
      sheet?.isOpen === true,
      sheet?.passes === true && !telling && !inMenu,
    ];
    this.#isPrivate = isOpen;
    this.#hear.hidden = !view.canHear || preferences.sound === 'off';
    this.#done.hidden = inMenu || (!isOpen && !passes);
    this.#entry.hidden = !this.#done.hidden;
    refresh(this.#done, passes, () => [passes ? words.done : words.hide]);
    this.node.classList.toggle('passing', passes);
    this.node.classList.toggle('confirming', waiting?.kind === 'code' && waiting.complete);
  }

  /** It follows its own fingers, so two keys can be down at once. */
  #key(button: Button): HTMLElement {
    const { pacer, guard } = this.#parts;
    const node = element(
      'button',
      { type: 'button', class: `key ${button}` },
      button.toUpperCase(),
    );
    const fingers = new Set<number>();
    node.addEventListener('pointerdown', (event) => {
      const answers = button === 'enter' || this.#xAndOAnswer;
      if (event.button !== 0 || (answers && !guard.admits(event))) return;
      fingers.add(event.pointerId);
      node.setPointerCapture(event.pointerId);
      // The table could count the buzzes.
      if (!this.#isPrivate) navigator.vibrate?.(12);
      pacer.perform({ do: 'level', button, down: true });
    });
    node.addEventListener('lostpointercapture', ({ pointerId }) => {
      if (!fingers.delete(pointerId) || fingers.size > 0) return;
      // Glass does not bounce, so a release need not wait to be believed.
      pacer.perform({ do: 'level', button, down: false }, { do: 'wait', ms: RELEASE_CALM_MS });
    });
    onBareClick(node, () => pacer.perform({ do: 'press', button }));
    return node;
  }
}
