import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { MODES } from '../../../../firmware/games/trackdown/terms.js';
import { SPY } from '../../../paper/agents.js';
import {
  BLACK,
  NAVY,
  type Shape,
  WHITE,
  boldCentred,
  circle,
  group,
  lineIcon,
  polyline,
  rect,
  BUTTON_COLOURS,
} from '../../../paper/drawing.js';
import { type Point, cornersOf } from '../../../paper/geometry.js';
import type { Page, ArtTools } from '../../../paper/kit.js';
import type { TrackdownPaperWords } from '../words.js';
import type { Chart } from './chart.js';
import { MODE_COLOURS, icon, pathSample } from './icons.js';
import { coastlines } from './land.js';
import { MAP } from './layout.js';
import { mapArt } from './map-art.js';

const STRIP = 84;

/** The least room, in millimetres, that the dock has on the four-sheet board and the poster. */
export const DOCK_PLACE = { length: 148, width: 74 } as const;
/** Four sheets of paper make the board up to 3% smaller than it is drawn. */
const PLACE = { width: DOCK_PLACE.length / 0.97, height: DOCK_PLACE.width / 0.97 };

/** A code as the buttons that type it. `at` is the centre of the row. */
export function codeKeys(
  code: string,
  centre: Point,
  size: number,
  { type, inkSaver }: ArtTools<TrackdownPaperWords>,
): Shape {
  const keys = [...code].flatMap((symbol, index) => {
    const spot = { x: centre.x + (index - (code.length - 1) / 2) * size * 1.12, y: centre.y };
    const paint = {
      fill: inkSaver ? WHITE : BUTTON_COLOURS[symbol === 'X' ? 'x' : 'o'],
      stroke: BLACK,
      width: size * 0.06,
    };
    const key =
      symbol === 'X'
        ? rect(
            { x: spot.x - size / 2, y: spot.y - size / 2, width: size, height: size },
            paint,
            size * 0.18,
          )
        : circle(spot, size / 2, paint);
    return [key, type.line(symbol, spot, boldCentred(size * 0.72, inkSaver ? BLACK : WHITE))];
  });
  return group({ data: { code } }, keys);
}

function strip(board: Board, tools: ArtTools<TrackdownPaperWords>, hasDock: boolean): Shape {
  const { type, words, inkSaver } = tools;
  const ink = inkSaver ? BLACK : WHITE;
  const codes = [...MODES, 'skip' as const].map((action, index) =>
    group({ x: 8 + index * 65.8, y: 32, data: { action } }, [
      rect({ x: 0, y: 0, width: 62, height: 45 }, { fill: WHITE, stroke: BLACK, width: 0.4 }, 3),
      icon(action, { x: 10, y: 10.5 }, 13, BLACK),
      type.line(words.actions[action], { x: 19, y: 10.5 }, { size: 7, bold: true }, 40),
      ...pathSample(action, { x: 6, y: 22 }, 50, 1.9, inkSaver),
      codeKeys(board.codes[action], { x: 31, y: 34.5 }, 11.5, tools),
    ]),
  );
  const place = { x: MAP.width - 5 - PLACE.width, y: (STRIP - PLACE.height) / 2, ...PLACE };
  const middle = place.x + place.width / 2;
  const dock = hasDock
    ? [
        group({ data: { place: 'dock' } }, [
          polyline(cornersOf(place), { stroke: ink, width: 0.7, dash: [3, 3] }, true),
        ]),
        lineIcon(SPY, { x: middle, y: 34 }, 32, ink),
        type.line(words.dock, { x: middle, y: 62 }, boldCentred(8, ink)),
      ]
    : [
        ...[31, 35].map((radius) =>
          circle({ x: middle, y: STRIP / 2 }, radius, { stroke: ink, width: 0.7 }),
        ),
        lineIcon(SPY, { x: middle, y: STRIP / 2 - 1 }, 38, ink),
      ];
  return group({ y: MAP.height }, [
    rect(
      { x: 0, y: 0, width: MAP.width, height: STRIP },
      inkSaver ? { stroke: BLACK, width: 0.5 } : { fill: NAVY },
    ),
    type.line(
      words.title.toUpperCase(),
      { x: 8, y: 16 },
      { size: 18, bold: true, colour: inkSaver ? BLACK : MODE_COLOURS.jet },
    ),
    type.line(words.tagline, { x: 333, y: 17 }, { size: 6.5, colour: ink, anchor: 'end' }, 180),
    ...codes,
    ...dock,
  ]);
}

/** A board that is printed small has no room for a dock. */
export function boardArt(
  board: Board,
  plan: Chart,
  tools: ArtTools<TrackdownPaperWords>,
  hasDock: boolean,
): Page {
  const size = { width: MAP.width, height: MAP.height + STRIP };
  const edge = rect(
    { x: 0.3, y: 0.3, width: size.width - 0.6, height: size.height - 0.6 },
    { stroke: BLACK, width: 0.6 },
  );
  return {
    ...size,
    shapes: [mapArt(board, plan, tools, coastlines), strip(board, tools, hasDock), edge],
  };
}
