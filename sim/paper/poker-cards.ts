import { range } from '../../firmware/cartridge/lists.js';
import {
  BLACK,
  NAVY,
  type Shape,
  WHITE,
  boldCentred,
  circle,
  group,
  horizontal,
  lineIcon,
  rect,
  vertical,
} from './drawing.js';
import { type Page, type Printer, type WordlessTools, sheet } from './kit.js';

export const CARD = { width: 63.5, height: 88.9 } as const;
export const CARD_MIDDLE = CARD.width / 2;

/** The white border forgives a wobbly cut and a printer that shifts the backs. */
const FACE = { x: 3.5, y: 3.5, width: CARD.width - 7, height: CARD.height - 7 };

/** A card's border, with its title in a band at the top. */
export function cardFrame(
  title: string,
  colour: string,
  { type, inkSaver }: WordlessTools,
): Shape[] {
  return [
    rect(FACE, { stroke: colour, width: 0.7 }, 3),
    rect({ ...FACE, height: 13 }, inkSaver ? { stroke: colour, width: 0.7 } : { fill: colour }, 3),
    type.line(title, { x: CARD_MIDDLE, y: 10 }, boldCentred(6, inkSaver ? BLACK : WHITE), 52),
  ];
}

export function cardPicture(
  drawing: string,
  radius: number,
  colour: string,
  { inkSaver }: WordlessTools,
): Shape[] {
  const centre = { x: CARD_MIDDLE, y: 20 + radius };
  return [
    ...(inkSaver ? [] : [circle(centre, radius, { fill: colour, opacity: 0.12 })]),
    lineIcon(drawing, centre, radius * 1.4, colour),
  ];
}

/** It is centred, so it lines up whichever way a printer turns the sheet. */
export function cardBack(
  [title, foot]: readonly [string, string],
  emblem: string,
  colour: string,
  { type, inkSaver }: WordlessTools,
): Shape[] {
  const ink = inkSaver ? BLACK : colour;
  const centre = { x: CARD_MIDDLE, y: CARD.height / 2 };
  const style = { bold: true, anchor: 'middle', colour: ink } as const;
  return [
    rect(FACE, inkSaver ? { stroke: BLACK, width: 0.5 } : { fill: NAVY }, 3),
    ...[0, 1, 2].map((ring) =>
      circle(centre, 17 + ring * 4, { stroke: ink, width: 0.5 - ring * 0.15 }),
    ),
    lineIcon(emblem, centre, 22, ink),
    type.line(title.toUpperCase(), { x: CARD_MIDDLE, y: 12 }, { ...style, size: 6 }),
    type.line(foot.toUpperCase(), { x: CARD_MIDDLE, y: CARD.height - 12 }, { ...style, size: 4.5 }),
  ];
}

/** Poker cards, eight to a sheet with cut marks, each sheet followed by its backs. */
export function cardSheets(
  faces: readonly (readonly Shape[])[],
  back: readonly Shape[],
  printer: Printer,
): Page[] {
  // The grid is centred, so the backs line up whichever way the printer turns the sheet.
  const [left, top] = [
    (printer.paper.width - 4 * CARD.width) / 2,
    (printer.paper.height - 2 * CARD.height) / 2,
  ];
  const slot = (index: number, shapes: readonly Shape[]): Shape =>
    group(
      { x: left + (index % 4) * CARD.width, y: top + Math.floor(index / 4) * CARD.height },
      shapes,
    );
  const hair = { stroke: BLACK, width: 0.15 };
  const marks = [
    ...range(5).flatMap((column) =>
      [top - 4, top + 2 * CARD.height + 1].map((y) =>
        vertical(left + column * CARD.width, [y, y + 3], hair),
      ),
    ),
    ...range(3).flatMap((row) =>
      [left - 2, left + 4 * CARD.width - 1].map((x) =>
        horizontal(top + row * CARD.height, [x, x + 3], hair),
      ),
    ),
  ];
  return range(Math.ceil(faces.length / 8)).flatMap((page) => [
    sheet(printer, [
      ...faces.slice(page * 8, page * 8 + 8).map((face, index) => slot(index, face)),
      group({ data: { mark: 'trim' } }, marks),
    ]),
    sheet(
      printer,
      range(8).map((index) => slot(index, back)),
    ),
  ]);
}
