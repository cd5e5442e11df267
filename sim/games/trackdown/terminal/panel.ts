// What stands beside the map: codes, a hand, clues and distances.
import { best, range, sum } from '../../../../firmware/cartridge/lists.js';
import { Atlas } from '../../../../firmware/games/trackdown/board/atlas.js';
import type { Notebook } from '../../../../firmware/games/trackdown/rivals/notebook.js';
import { isClosed } from '../../../../firmware/games/trackdown/rules/travel.js';
import { CARDS, MODES, NEEDS_OPEN, actionsOf } from '../../../../firmware/games/trackdown/terms.js';
import type { HuntView, TrackdownView } from '../../../../firmware/games/trackdown/view.js';
import { INK, type Row, shortened, widthOf } from '../../../terminal/canvas.js';
import { PANEL_WIDTH, headingRow } from '../../../terminal/game-screen.js';
import { flow } from '../../../terminal/rows.js';
import type { TrackdownTerminalWords } from '../words.js';
import { briefNotes } from './notes.js';
import { MODE_COLOUR, zoneMarks, zoneName } from './style.js';

/** The zones of a continent, or of the board, by their distance from the mover. `marks` adds the pieces. */
export function stepRows(
  view: TrackdownView,
  continent: string | undefined,
  width: number,
  words: TrackdownTerminalWords,
  marks?: { readonly possible?: Notebook },
): Row[] {
  const { board, current } = view;
  const atlas = Atlas.of(board);
  const zones = board.zones.filter((zone) => !continent || zone.continent === continent);
  const distances = zones.map(({ id }) => atlas.distance(current.zone, id));
  const rings = range(Math.max(0, ...distances) + 1).flatMap((steps) => {
    const ring = zones.filter((_, index) => distances[index] === steps);
    const entries = ring.map((zone, index): Row => [
      { text: shortened(zoneName(zone, words), width - 4) },
      ...(marks ? zoneMarks(zone.id, view, marks.possible) : []),
      { text: index < ring.length - 1 ? ',' : '' },
    ]);
    const count = [{ text: `${steps}`.padStart(2), bold: true }];
    return ring.length === 0 || (steps === 0 && !marks) ? [] : flow([count, ...entries], width, 3);
  });
  return [headingRow(words.stepsAway), ...rings];
}

const aside = (text: string): Row => [{ text, colour: INK.grey }];

function travelCodes(
  { board, current, closures }: TrackdownView,
  words: TrackdownTerminalWords,
): Row[] {
  const atlas = Atlas.of(board);
  const rows = MODES.map((mode): Row => {
    const to = atlas.destination(current.zone, mode);
    const lead = `${board.codes[mode]} ${words.modes[mode]} `;
    if (to === undefined) return aside(`${lead}${words.noPath}`);
    if (isClosed(closures, NEEDS_OPEN[mode]))
      return [...aside(lead), { text: words.closed, colour: INK.red }];
    const room = PANEL_WIDTH - widthOf(aside(lead));
    return [
      { text: lead, colour: MODE_COLOUR[mode], bold: true },
      { text: shortened(zoneName(atlas.zone(to), words), room) },
    ];
  });
  return [...rows, [{ text: `${board.codes.skip} ${words.skip}`, bold: true }]];
}

function cardCodes(
  { board, current, dossier, cards, hunt }: TrackdownView,
  words: TrackdownTerminalWords,
): Row[] {
  if (cards === 'printed' || !dossier) {
    const where = cards === 'printed' ? words.paperCodes : words.dealtCodes;
    return current.cards > 0 ? [aside(where)] : [];
  }
  return CARDS.flatMap((card): Row[] => {
    const copies = dossier.hand.filter((held) => held === card).length;
    return (copies ? (hunt ? [card] : actionsOf(card)) : []).map((action) => [
      { text: `${board.codes[action]} `, colour: INK.pink, bold: true },
      { text: `${words.cards[action][0]}${copies > 1 ? ` ×${copies}` : ''}`, colour: INK.pink },
    ]);
  });
}

/** Takes the oldest rows from the longer table until both fit, and says where the rest are. */
function trimmed(tables: readonly Row[][], room: number, more: Row): Row[][] {
  const kept = tables.map((rows) => [...rows]);
  const height = (): number => sum(kept.map(({ length }) => length));
  if (height() <= room) return kept;
  while (height() > Math.max(0, room - 1)) {
    const longer = best(kept, ({ length }) => length);
    longer.length = longer.length > 2 ? longer.length - 1 : 0;
  }
  return room > 0 ? [...kept, [more]] : [];
}

function hidingPlaces({ board, revealed }: TrackdownView, words: TrackdownTerminalWords): Row[][] {
  const row = (zone: string): Row => [
    { text: shortened(zoneName(Atlas.of(board).zone(zone), words), PANEL_WIDTH) },
  ];
  return revealed
    ? [
        [headingRow(`★ ${words.mastermind}`), row(revealed.mastermind)],
        [headingRow(`◆ ${words.covert}`), ...revealed.covert.map(row)],
      ]
    : [];
}

function clockRows({ left, bombs, fleesIn }: HuntView, words: TrackdownTerminalWords): Row[] {
  return [
    [{ text: words.roundsLeft(left), bold: true, colour: left > 3 ? INK.yellow : INK.red }],
    aside(words.bombs(bombs)),
    ...(fleesIn === 1 ? [aside(`★ ${words.aboutToFlee}`)] : []),
  ];
}

function inPlay(view: TrackdownView, height: number, words: TrackdownTerminalWords): Row[][] {
  const { board, current, dossier } = view;
  const capture: Row = [{ text: `${board.codes.capture} ${words.cards.capture[0]}`, bold: true }];
  const codes = [
    ...(view.hunt ? clockRows(view.hunt, words) : []),
    ...travelCodes(view, words),
    ...(view.hunt ? [capture] : []),
    ...cardCodes(view, words),
  ];
  const room = height - codes.length;
  const notes = dossier
    ? trimmed(briefNotes(view, dossier, words), room, aside(words.allNotes))
    : [];
  const steps = stepRows(view, Atlas.of(board).zone(current.zone).continent, PANEL_WIDTH, words);
  return [codes, ...notes, notes.flat().length + steps.length <= room ? steps : []];
}

export function panel(view: TrackdownView, height: number, words: TrackdownTerminalWords): Row[] {
  const all = view.revealed ? hidingPlaces(view, words) : inPlay(view, height, words);
  const parts = all.filter(({ length }) => length > 0);
  const isAiry = parts.flat().length + parts.length - 1 <= height;
  return parts.flatMap((rows, index) => (isAiry && index > 0 ? [[], ...rows] : rows));
}
