import { type Child, element } from './dom.js';
import { SETTLE_MS, SLOP_PX, isSecondTap } from './double-taps.js';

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
    if (isSecondTap(down)) return false;
    if (timeStamp - this.#since >= SETTLE_MS) return true;
    this.#since = Math.max(this.#since, timeStamp);
    return false;
  }
}

/** Lights the button for one frame before its work begins, so that a slow mobile still answers at once. */
function acknowledge(node: HTMLElement, action: () => void): void {
  node.classList.add('tapped');
  requestAnimationFrame(() =>
    setTimeout(() => {
      node.classList.remove('tapped');
      if (node.isConnected && !node.closest('[hidden]')) action();
    }),
  );
}

/** It follows pointers, since a browser sends no click for a second finger. */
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
  });
  node.addEventListener('pointerup', ({ pointerId, x, y }) => {
    const isTap = down?.pointerId === pointerId && Math.hypot(x - down.x, y - down.y) < 2 * SLOP_PX;
    down = undefined;
    if (isTap) acknowledge(node, action);
  });
  onBareClick(node, action);
  return node;
}
