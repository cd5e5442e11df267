import type { Atlas, Exit } from '../board/atlas.js';
import type { Refused } from '../lines.js';
import { type Closable, type Mode, NEEDS_OPEN } from '../terms.js';
import type { Play } from './play.js';
import type { Closure } from './state.js';

export function isClosed(closures: readonly Closure[], what: Closable | undefined): boolean {
  return closures.some((closure) => closure.what === what);
}

export function openExits(
  atlas: Atlas,
  closures: readonly Closure[],
  zone: string,
): readonly Exit[] {
  const exits = atlas.exits(zone);
  return closures.length === 0
    ? exits
    : exits.filter(({ mode }) => !isClosed(closures, NEEDS_OPEN[mode]));
}

function openModes({ atlas, state, seat }: Play): Mode[] {
  return openExits(atlas, state.closures, seat.zone).map((exit) => exit.mode);
}

export function travel(play: Play, mode: Mode): Refused | undefined {
  const { seat, state, atlas } = play;
  const zone = atlas.destination(seat.zone, mode);
  const what = NEEDS_OPEN[mode];
  if (zone === undefined)
    return { reason: 'no-path', mode, zone: seat.zone, open: openModes(play) };
  if (what && isClosed(state.closures, what))
    return { reason: 'closed', what, open: openModes(play) };
  play.moveTo(zone);
  play.sayMoved(mode);
  return undefined;
}
