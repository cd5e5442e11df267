import { type PublicLine, aside } from '../../../cartridge/line.js';
import { best } from '../../../cartridge/lists.js';
import { aloud } from '../lines.js';
import { reason } from '../rivals/notebook.js';
import { type TrackdownView, dossierOf, view } from '../view.js';
import type { Play } from './play.js';
import type { Miss, Seat } from './state.js';

/** Turns the agent's notebook back, to the first round in which it had one place left. */
function certainty({ options, state }: Play, table: TrackdownView, seat: Seat): PublicLine {
  const { agent, clues } = seat;
  const dossier = dossierOf(options, seat);
  const { misses } = table.signs;
  // A later seat's failure comes after this agent's turn, so it counts from the next.
  const roundOf = ({ round, turn }: Miss): number =>
    Math.min(state.round, round + Number(turn > state.seats.indexOf(seat)));
  const placesIn = (round: number): number =>
    reason(
      {
        ...table,
        signs: { ...table.signs, misses: misses.filter((miss) => roundOf(miss) <= round) },
      },
      { ...dossier, clues: clues.filter((clue) => clue.round <= round) },
    ).knows.mastermind.length;
  const places = placesIn(state.round);
  if (places > 1) return aloud('debrief-unsure', { agent, places });
  const rounds = new Set([
    ...clues.filter(({ kind }) => kind !== 'covert').map((clue) => clue.round),
    ...misses.map(roundOf),
  ]);
  const inOrder = [...rounds].sort((a, b) => a - b);
  const round = inOrder[inOrder.findLastIndex((each) => placesIn(each) > 1) + 1];
  return aloud('debrief-knew', { agent, round: round ?? state.round });
}

/** After the win: who found what, when each had clues enough, and who came closest. */
export function debrief(play: Play): PublicLine[] {
  const { atlas, options, state } = play;
  const table = view(options, state);
  const away = ({ zone }: Seat): number => atlas.distance(state.mastermind, zone);
  const closest = best(state.seats.toSpliced(state.turn, 1), (seat) => -away(seat));
  return [
    ...state.seats.flatMap((seat) => [
      aloud('debrief-found', { agent: seat.agent, continents: seat.found }),
      certainty(play, table, seat),
    ]),
    aloud('debrief-closest', { agent: closest.agent, distance: away(closest) }),
  ].map(aside);
}
