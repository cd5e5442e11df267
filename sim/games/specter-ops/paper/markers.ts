import { range } from '../../../../firmware/cartridge/lists.js';
import { HIT_POINTS, HUNTERS, VEHICLES } from '../../../../firmware/games/specter-ops/cast.js';
import { SPY } from '../../../paper/agents.js';
import { BLACK, CUT, type Shape, WHITE, group, lineIcon, rect } from '../../../paper/drawing.js';
import { type Page, type PrintJob, printableArea, sheet } from '../../../paper/kit.js';
import { partHeading } from '../../../paper/rules-page.js';
import type { SpecterPaperWords } from '../words.js';
import { CAST_ICONS, MARKER_ICONS } from './icons.js';
import { HUNTER_COLOURS, SIDE_COLOURS } from './map-art.js';

type Marker = readonly [name: string, drawing: string, colour: string, count: number];

/** Each set is a little smaller than its map's squares. */
const SETS = [
  ['board', 13.5],
  ['board-sheet', 10.5],
] as const;
const PITCH = 25;

function rowsOf({ cast, markers: names }: SpecterPaperWords): Marker[][] {
  const { agent, objective, vehicle } = SIDE_COLOURS;
  return [
    [
      ...HUNTERS.map((id): Marker => [cast[id][0], CAST_ICONS[id], HUNTER_COLOURS[id], 1]),
      [names.pet, MARKER_ICONS.pet, HUNTER_COLOURS.keeper, 1],
      ...VEHICLES.map((id): Marker => [cast[id][0], CAST_ICONS[id], vehicle, 1]),
      [names.visible, SPY, agent, 1],
      [names.seen, MARKER_ICONS.seen, agent, 1],
    ],
    [
      [names.objective, MARKER_ICONS.objective, objective, 4],
      [names.done, MARKER_ICONS.done, agent, 4],
      [names.stun, MARKER_ICONS.stun, '#9a6400', 2],
      [names.hit, MARKER_ICONS.hit, BLACK, Math.max(...Object.values(HIT_POINTS))],
    ],
  ];
}

/** They are square, and those of a kind touch, so that there is little to cut. */
export function markersPage(job: PrintJob<SpecterPaperWords>): Page {
  const { type, words, inkSaver } = job;
  const { x, y } = printableArea(job);
  const row = (markers: readonly Marker[], side: number): Shape[] => {
    let left = 0.2;
    return markers.map(([name, drawing, colour, count]) => {
      const tiles = range(count).flatMap((index) => [
        rect(
          { x: index * side, y: 0, width: side, height: side },
          inkSaver ? CUT : { ...CUT, stroke: WHITE, fill: colour },
        ),
        lineIcon(
          drawing,
          { x: (index + 0.5) * side, y: side / 2 },
          side * 0.74,
          inkSaver ? BLACK : WHITE,
        ),
      ]);
      const label = type.line(name, { x: 0, y: side + 4 }, { size: 3.8 }, PITCH - 2);
      const placed = group({ x: left }, [...tiles, label]);
      left += Math.max(PITCH, count * side + 10);
      return placed;
    });
  };
  const sets = SETS.map(([map, side], set) =>
    group({ x, y: y + 32 + set * 78 }, [
      type.line(words.parts[map][0], { x: 0, y: 0 }, { size: 6, bold: true }),
      ...rowsOf(words).map((markers, index) => group({ y: 8 + index * 29 }, row(markers, side))),
    ]),
  );
  return sheet(job, [...partHeading(words.parts.pieces, job), ...sets]);
}
