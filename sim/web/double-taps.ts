import { apart } from '../paper/geometry.js';

/** A finger that strays further than this is dragging. */
export const SLOP_PX = 12;
/** Longer than the gap in a double tap, and shorter than anyone takes to read. */
export const SETTLE_MS = 350;
/** A finger comes down again within this of where it was. */
const BOUNCE_PX = 32;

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

/** Whether this `pointerdown` is the second half of a double tap. */
export function isSecondTap(down: Event): boolean {
  return secondTaps.has(down);
}
