import { apart } from '../paper/geometry.js';
import { type Child, element } from './dom.js';

/** A finger that strays further than this is dragging. */
export const SLOP_PX = 12;
/** Longer than the gap in a double tap, and shorter than anyone takes to read. */
const SETTLE_MS = 350;
/** A finger comes down again within this of where it was. */
const BOUNCE_PX = 32;

/** Each `pointerdown` that is the second half of a double tap. */
const secondTaps = new WeakSet<Event>();

const controlOf = ({ target }: Event): unknown =>
  target instanceof Element && target.closest('button, label, select, a, .window');

/**
 * Marks the second half of each double tap, and swallows one that lands on a control which the first did not. It
 * goes by the touches' own times and places, so it holds however late the page draws.
 */
export function watchForDoubleTaps(): void {
  let latest: { down: PointerEvent; control: unknown; up?: PointerEvent } | undefined;
  let isStray = false;
  const listen = <Type extends 'pointerdown' | 'pointerup' | 'mousedown' | 'click'>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => unknown,
  ): void => addEventListener(type, listener, { capture: true });
  listen('pointerdown', (down) => {
    const { up, control } = latest ?? {};
    const isSecond = up && down.timeStamp - up.timeStamp < SETTLE_MS && apart(down, up) < BOUNCE_PX;
    if (isSecond) secondTaps.add(down);
    latest = { down, control: controlOf(down) };
    // X and O are neighbours, and a code is typed quickly.
    const wasKey = control instanceof Element && control.matches('.key:not(.enter)');
    isStray = isSecond === true && latest.control !== control && !wasKey;
    if (isStray) down.stopPropagation();
  });
  listen('pointerup', (up) => {
    if (latest && apart(latest.down, up) < 2 * SLOP_PX) latest.up = up;
  });
  for (const type of ['mousedown', 'click'] as const)
    listen(type, (event) => {
      // A click with no `detail` comes from a keyboard or a screen reader.
      if (!isStray || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    });
}

let lastLifted = -Infinity;

/** A click with no finger or mouse behind it comes from a keyboard or a screen reader. */
export function onBareClick(node: HTMLElement, action: () => void): void {
  node.addEventListener('pointerup', ({ timeStamp }) => (lastLifted = timeStamp));
  // Otherwise the browser would click whatever has come under the finger since.
  node.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  node.addEventListener(
    'click',
    ({ detail, timeStamp }) => (detail === 0 || timeStamp - lastLifted > 700) && action(),
  );
}

/** Keeps a tap that was meant for one screen from landing on the next, and a double tap from counting twice. */
export class TapGuard {
  #showing: string | undefined;
  #since = -Infinity;

  /** Returns whether this differs from what was showing. */
  nowShowing(what: unknown): boolean {
    const showing = JSON.stringify(what);
    if (showing === this.#showing) return false;
    [this.#showing, this.#since] = [showing, performance.now()];
    return true;
  }

  /** A run of quick taps is refused until it pauses. */
  admits(down: Event): boolean {
    const { timeStamp } = down;
    if (secondTaps.has(down)) return false;
    if (timeStamp - this.#since >= SETTLE_MS) return true;
    this.#since = Math.max(this.#since, timeStamp);
    return false;
  }
}

/** The frame that a finger's lifting begins goes out before the work does, so that a slow mobile never seems stuck. */
function acknowledge(node: HTMLElement, action: () => void): void {
  requestAnimationFrame(() =>
    setTimeout(() => {
      node.classList.remove('tapped');
      if (node.isConnected && !node.closest('[hidden]')) action();
    }),
  );
}

/** It is lit from the touch until its work is done. It follows pointers, since a browser sends no click for a second finger. */
export function tapButton(
  attributes: Readonly<Record<string, string | undefined>>,
  children: readonly Child[],
  action: () => void,
  guard?: TapGuard,
): HTMLButtonElement {
  const node = element('button', { type: 'button', ...attributes }, ...children);
  let down: PointerEvent | undefined;
  node.addEventListener('pointerdown', (event) => {
    down = event.button === 0 && (guard?.admits(event) ?? true) ? event : undefined;
    if (down) node.classList.add('tapped');
  });
  const unlight = (): void => void (down && node.classList.remove('tapped'));
  for (const type of ['pointercancel', 'pointerleave']) node.addEventListener(type, unlight);
  node.addEventListener('pointerup', ({ pointerId, x, y }) => {
    const isTap = down?.pointerId === pointerId && Math.hypot(x - down.x, y - down.y) < 2 * SLOP_PX;
    if (isTap) acknowledge(node, action);
    else unlight();
    down = undefined;
  });
  onBareClick(node, action);
  return node;
}
