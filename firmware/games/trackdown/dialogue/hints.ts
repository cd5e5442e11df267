import { type SecretLine, paddedByParts } from '../../../cartridge/line.js';
import { at } from '../../../cartridge/lists.js';
import { Atlas } from '../board/atlas.js';
import { secret } from '../lines.js';
import { type Hint, hints, waysOut } from '../rivals/notebook.js';
import type { TrackdownView } from '../view.js';

type HintId = 'covert-hint' | 'mastermind-hint';

/** Only the longest names of a huge board are measured, as the system's voice may have to render each. */
const MOST_NAMES = 60;

/** The notebook by voice. `notebook` help counts the places left; `full` help also names one. */
export function hintLines(view: TrackdownView): SecretLine[] {
  const { dossier, board, current } = view;
  if (!dossier || dossier.help === 'none') return [];
  const { agent, help } = dossier;
  const { covert, exit, mastermind } = hints(view, dossier);
  const line = (id: HintId, { places, zone }: Hint): SecretLine =>
    secret(agent, id, help === 'full' ? { places, zone } : { places });
  const atlas = Atlas.of(board);
  const { continent } = atlas.zone(current.zone);
  const leave = (zone: string): SecretLine => secret(agent, 'leave-hint', { zone });
  // As with a clue, a hint's length must give nothing away.
  const pad = (said: SecretLine, id: HintId, zones: string[], others: SecretLine[]): SecretLine => {
    const counts = zones.map((_, index) => line(id, { places: index + 1, zone: current.zone }));
    const named = zones.slice(0, MOST_NAMES).map((zone) => line(id, { places: 1, zone }));
    return paddedByParts(said, at(counts, 0), [[...counts, ...others], named]);
  };
  const zones = board.zones.toSorted((a, b) => b.name.length - a.name.length);
  const idsOf = (some: typeof zones): string[] => some.map(({ id }) => id);
  const here = idsOf(zones.filter((zone) => zone.continent === continent));
  return [
    pad(
      covert ? line('covert-hint', covert) : leave(exit),
      'covert-hint',
      here,
      waysOut(view).map(leave),
    ),
    ...(mastermind
      ? [pad(line('mastermind-hint', mastermind), 'mastermind-hint', idsOf(zones), [])]
      : []),
  ];
}
