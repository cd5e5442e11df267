import { Grid, type Square } from '../../../../firmware/games/specter-ops/grid.js';
import type { SiteMap } from '../../../../firmware/games/specter-ops/maps.js';
import { SPY } from '../../../paper/agents.js';
import { BLACK, type Shape, group, lineIcon, rect } from '../../../paper/drawing.js';
import type { Page, ArtTools } from '../../../paper/kit.js';
import type { SpecterPaperWords } from '../words.js';
import { CAST_ICONS } from './icons.js';
import { CELL, SIDE_COLOURS, boxOf, mapArt, sectionsSign, squareArt } from './map-art.js';

type Entry = readonly [sign: Shape[], text: string];

/** Each kind of square is shown by one from this very map. */
function entriesOf(map: SiteMap, tools: ArtTools<SpecterPaperWords>): Entry[] {
  const { key } = tools.words;
  const grid = Grid.of(map);
  const isExit = (square: Square): boolean => map.exits.includes(grid.name(square));
  const sample = (fits: (square: Square) => boolean, text: string): Entry[] =>
    grid.squares
      .filter(fits)
      .slice(0, 1)
      .map((square) => {
        const { x, y } = boxOf(grid, square);
        return [[group({ x: -x, y: -y }, squareArt(grid, square, tools, true))], text];
      });
  const pictured = (drawing: string, colour: string): Shape[] => [
    lineIcon(drawing, { x: CELL / 2, y: CELL / 2 }, CELL - 2, tools.inkSaver ? BLACK : colour),
  ];
  const marked =
    (cell: string) =>
    (square: Square): boolean =>
      grid.cell(square) === cell && !isExit(square);
  return [
    ...sample(marked('.'), key.open),
    ...sample(marked('='), key.road),
    ...sample(marked('#'), key.structure),
    ...sample(marked('1'), key.site),
    ...sample(marked('C'), key.cache),
    ...sample(isExit, key.exit),
    [sectionsSign(CELL, tools), key.sections],
    [pictured(SPY, SIDE_COLOURS.agent), key.start(map.start, map.rounds)],
    [pictured(CAST_ICONS.rhino, SIDE_COLOURS.vehicle), key.vehicle(map.vehicle)],
  ];
}

function entry([sign, text]: Entry, width: number, { type }: ArtTools<SpecterPaperWords>): Shape[] {
  const size = 4.2;
  const [rows, height] = type.paragraph(
    text,
    { x: CELL + 2.5, y: 0 },
    { size },
    width - CELL - 4.5,
  );
  return [...sign, group({ y: (CELL - height) / 2 + size * 0.64 }, rows)];
}

/** A printed map with its key: beside a square map, and under a tall one, where the paper has room. */
export function keyedMap(map: SiteMap, tools: ArtTools<SpecterPaperWords>): Page {
  const art = mapArt(map, tools);
  const isBeside = art.height <= art.width;
  const panel = isBeside
    ? { x: art.width + 4, y: 0, width: 82, height: art.height }
    : { x: 0, y: art.height, width: art.width, height: 2 * CELL + 5 };
  const [columns, rows] = isBeside ? [1, 10] : [5, 2];
  const place = { width: (panel.width - 4) / columns, height: (panel.height - 2) / rows };
  const title = tools.type.line(
    tools.words.title.toUpperCase(),
    { x: 0, y: CELL / 2 },
    { size: 12, bold: true },
    place.width - 5,
  );
  const cells = [[title], ...entriesOf(map, tools).map((each) => entry(each, place.width, tools))];
  const key = cells.map((shapes, index) =>
    group(
      {
        x: panel.x + 3 + (index % columns) * place.width,
        y: panel.y + 1 + (Math.floor(index / columns) + 0.5) * place.height - CELL / 2,
      },
      shapes,
    ),
  );
  const edge = { stroke: BLACK, width: 0.4 };
  return {
    width: panel.x + panel.width,
    height: panel.y + panel.height,
    shapes: [
      ...art.shapes,
      rect({ x: 0, y: 0, width: art.width, height: art.height }, edge),
      rect(panel, edge),
      group({ data: { key: '' } }, key),
    ],
  };
}
