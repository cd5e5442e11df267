import type { PublicLine } from '../../../cartridge/line.js';
import { aloud } from '../lines.js';
import { narrowed } from '../rivals/deduction.js';
import type { Play } from '../rules/play.js';
import type { Clue } from '../rules/state.js';

/** A longer trail is on the map, and tiresome to hear. */
const MOST_NAMED = 6;

/** His trail, and the clue that left him only one place for good. */
export function debrief({ atlas, state, hunt }: Play): PublicLine[] {
  let suspects = atlas.hideouts(state.start).mastermind;
  let giveaway: Clue | undefined;
  for (const clue of hunt.clues.filter(({ kind }) => kind !== 'covert')) {
    suspects = narrowed(atlas, suspects, clue);
    giveaway = suspects.length > 1 ? undefined : (giveaway ?? clue);
  }
  return [
    ...(hunt.trail.length > 1
      ? [aloud('debrief-trail', { zones: hunt.trail.slice(-MOST_NAMED) })]
      : []),
    giveaway && hunt.left > 0
      ? aloud('debrief-clue', giveaway)
      : aloud('debrief-places', { places: suspects.length }),
  ];
}
