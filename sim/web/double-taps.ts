import { apart } from '../paper/geometry.js';

/** A finger that strays further than this is dragging. */
export const SLOP_PX = 12;
/** Longer than the gap in a double tap, and shorter than anyone takes to read. */
export const SETTLE_MS = 350;
/** A finger comes down again within this of where it was. */
const BOUNCE_PX = 32;

const secondTaps = new WeakSet<Event>();
let latestDown: PointerEvent | undefined;

/** It goes by the touches' own times and places, so it holds however late the page draws, and whatever it draws. */
export function watchForDoubleTaps(): void {
  let tapped: PointerEvent | undefined;
  const onDown = (down: PointerEvent): void => {
    if (tapped && down.timeStamp - tapped.timeStamp < SETTLE_MS && apart(down, tapped) < BOUNCE_PX)
      secondTaps.add(down);
    latestDown = down;
  };
  const onUp = (up: PointerEvent): void => {
    tapped = latestDown && apart(latestDown, up) < 2 * SLOP_PX ? up : undefined;
  };
  addEventListener('pointerdown', onDown, { capture: true });
  addEventListener('pointerup', onUp, { capture: true });
}

/** Whether this `pointerdown`, or else the latest, is the second half of a double tap. */
export function isSecondTap(down: Event | undefined = latestDown): boolean {
  return down !== undefined && secondTaps.has(down);
}
