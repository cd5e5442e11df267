import { Grid, type Square } from '../../../../firmware/games/specter-ops/grid.js';
import { type SpecterView, quickCodes } from '../../../../firmware/games/specter-ops/view.js';
import { type Shape, type Typesetter, group, polyline, rect } from '../../../paper/drawing.js';
import type { Box } from '../../../paper/geometry.js';
import { PIECE_RADIUS } from '../../../web/map/pieces.js';
import { PINK } from '../../../web/map/tokens.js';
import { CELL, boxOf, centreOf } from '../paper/map-art.js';
import { SQUARE_PAINT, STANDING, ownPiece } from './tokens.js';

export interface Marking {
  /** The squares in reach, each with its code. */
  readonly reach: ReadonlyMap<Square, string>;
  readonly chosen: Square | undefined;
  /** The names of the squares that have a piece on them. */
  readonly taken: ReadonlySet<string>;
}

function inset({ x, y }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: CELL - 2 * by, height: CELL - 2 * by };
}

/** What lies flat on the map. The Agent's own piece is here, so that no other piece moves over for it. */
export function marksOf(
  view: SpecterView,
  { reach, chosen, taken }: Marking,
  type: Typesetter,
): Shape[] {
  const { options, hunters, active, dossier, phase, route = [] } = view;
  const grid = Grid.of(options.map);
  const isFree = (square: Square): boolean => !taken.has(grid.name(square));
  const standingOn = (square: Square): { x: number; y: number } => ({
    x: centreOf(grid, square).x,
    y: boxOf(grid, square).y + STANDING.top + STANDING.height / 2,
  });
  // A hunter is shown what they would see from the square that they have chosen.
  const isLooking = chosen !== undefined && phase !== 'agent' && phase !== 'pet';
  const eyes = hunters.map(({ square }, index) =>
    isLooking && index === active ? chosen : square,
  );
  const watched = new Set(eyes.flatMap((square) => grid.sight(square, options.bothLanes)));
  const [own, quick] = [dossier?.square, quickCodes(view)];
  return [
    ...[...watched].map((square) => rect(boxOf(grid, square), SQUARE_PAINT.watched)),
    ...[...reach].map(([square, code]) => {
      const box = inset(boxOf(grid, square), 0.5);
      const style = { size: 3.4, anchor: 'middle', colour: '#0c4a27' } as const;
      const hasRoom = isFree(square) && square !== own;
      return group({ data: { reach: grid.name(square) } }, [
        ...(watched.has(square) && (isLooking || phase === 'agent')
          ? []
          : [rect(box, SQUARE_PAINT.reach, 1.5)]),
        rect(box, SQUARE_PAINT.reachEdge, 1.5),
        ...(hasRoom
          ? [type.line(quick.get(square) ?? code, standingOn(square), style, CELL - 2)]
          : []),
      ]);
    }),
    polyline(
      route.map((square) => centreOf(grid, square)),
      { stroke: PINK, width: 1.4, opacity: 0.6 },
    ),
    ...(own === undefined
      ? []
      : [
          group({ data: { own: grid.name(own) } }, [
            rect(inset(boxOf(grid, own), 0.3), { stroke: PINK, width: 1.2 }, 1.5),
            group(
              { ...standingOn(own), scale: STANDING.height / 2 / PIECE_RADIUS },
              isFree(own)
                ? ownPiece(dossier?.step === 'identity' ? undefined : dossier?.agent)
                : [],
            ),
          ]),
        ]),
    ...(chosen === undefined
      ? []
      : [
          group({ data: { chosen: grid.name(chosen) } }, [
            rect(inset(boxOf(grid, chosen), -0.6), SQUARE_PAINT.chosen, 2),
            rect(inset(boxOf(grid, chosen), -0.6), { stroke: '#ffc914', width: 0.9 }, 2),
            rect(boxOf(grid, chosen), { fill: '#ffc914', opacity: 0.45 }),
          ]),
        ]),
  ];
}
