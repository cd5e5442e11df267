import type { Confidence } from '../../../cartridge/cartridge.js';
import type { PublicLine } from '../../../cartridge/line.js';
import { Atlas } from '../board/atlas.js';
import { aloud, secret } from '../lines.js';
import { huntStatus, teamClues } from '../manhunt/reports.js';
import { isClosed } from '../rules/travel.js';
import { CLOSABLES } from '../terms.js';
import type { TrackdownView } from '../view.js';
import { handLines, paddedClue } from './secrets.js';

export function status({
  movers,
  closures,
  traps,
  current,
  phase,
  hunt,
}: TrackdownView): PublicLine[] {
  const turn = aloud(phase === 'over' ? 'status-won' : 'status-turn', { agent: current.agent });
  return [
    ...movers.map(({ agent, zone, cards }) => aloud('status', { agent, zone, cards })),
    ...CLOSABLES.filter((what) => isClosed(closures, what)).map((what) =>
      aloud('status-closed', { what }),
    ),
    ...traps.map(({ agent, zone }) => aloud('status-trap', { agent, zone })),
    ...(hunt ? huntStatus(hunt) : []),
    ...(hunt && phase === 'over' ? [] : [turn]),
  ];
}

export function confidences(view: TrackdownView): Confidence[] {
  const { dossier, board, cards, current, hunt } = view;
  if (!dossier) return [];
  const { agent, hand, clues } = dossier;
  const held =
    cards === 'dealt'
      ? handLines(agent, hand, board.codes)
      : [secret(agent, 'paper-hand', { cards: current.cards })];
  // Newest first: a press cuts the list short, and the latest clues are the ones most wanted.
  const told = hunt
    ? teamClues(view, dossier)
    : clues.toReversed().map((clue) => paddedClue(Atlas.of(board), agent, clue));
  return [
    { id: 'my-cards', label: aloud('my-cards'), secrets: held },
    {
      id: 'my-clues',
      label: aloud('my-clues'),
      secrets: told.length ? told : [secret(agent, 'no-clues')],
    },
  ];
}

export function undone(before: TrackdownView, after: TrackdownView): PublicLine[] {
  return after.cards === 'printed' && after.current.cards > before.current.cards
    ? [aloud('take-back')]
    : [];
}
