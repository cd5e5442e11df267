import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Hal } from '../../../hal/ports/hal.js';
import type { Intent } from '../intents.js';
import { DOCK_SETTLE_MS } from '../timing.js';
import { BUTTONS, Gestures } from './gestures.js';

type Send = (intent: Intent) => void;

/** Turns the buttons' raw levels into intents. */
export function watchButtons(
  { buttons, link, clock }: Pick<Hal, 'buttons' | 'link' | 'clock'>,
  send: Send,
): Cancel {
  const gestures = new Gestures(clock, send);
  // A press that a lost cable cut short, or a button found held, must do nothing.
  const forget = (): void => gestures.reset(BUTTONS.filter((button) => buttons.isDown(button)));
  forget();
  const stopButtons = buttons.watch((level) => (link?.isUp() ?? true) && gestures.feed(level));
  const stopLink = link?.watch(forget);
  return () => {
    stopButtons();
    stopLink?.();
    gestures.reset([]);
  };
}

/** Tells of the dock's first touch at once, so that a secret stops, and of a move only when it has settled. */
export function watchDock({ dock, clock }: Pick<Hal, 'dock' | 'clock'>, send: Send): Cancel {
  let stopSettling: Cancel | undefined;
  const stopWatching = dock?.watch(({ docked, at }) => {
    stopSettling?.();
    if (docked) send({ do: 'touch-dock' });
    stopSettling = clock.after(DOCK_SETTLE_MS, () => send({ do: docked ? 'dock' : 'lift', at }));
  });
  if (dock) send({ do: dock.isDocked() ? 'dock' : 'lift', at: clock.now() });
  return () => {
    stopWatching?.();
    stopSettling?.();
  };
}
