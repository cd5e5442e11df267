import { best, range } from '../../firmware/cartridge/lists.js';
import { BLACK, type Shape, group, path, vertical } from './drawing.js';
import type { Box, Point } from './geometry.js';
import { type Page, type Printer, printableArea, sheet } from './kit.js';
import { letteringOf } from './lettering.js';

/** How far a sheet's picture runs on under the next, at the least and the most, so that no gap shows. */
const UNDERLAP = { least: 5, most: 12 };
const ARROW = 3;

/** Where to part a length between two sheets: the place that cuts the fewest labels. */
function seamOf(
  length: number,
  room: number,
  labels: readonly (readonly [number, number])[],
): number {
  const [first, last] = [length - room, room - UNDERLAP.least];
  const places = range(Math.floor(Math.max(0, last - first) * 2) + 1).map(
    (step) => first + step / 2,
  );
  const cuts = (at: number, clear: number): number =>
    labels.filter(([from, size]) => from - clear < at && at < from + size + clear).length;
  return best(places, (at) => -cuts(at, 0) - cuts(at, 1) - Math.abs(at - length / 2) / length);
}

/** One sheet's share of a length, as its start and its size. */
function share(isSecond: boolean, seam: number, length: number, room: number): [number, number] {
  return isSecond ? [seam, length - seam] : [0, Math.min(room, seam + UNDERLAP.most)];
}

/** An arrow at each end of a seam, just outside the picture, where it is on white paper and on no label. */
function seamMarks(from: Point, to: Point, isCut: boolean): Shape[] {
  const turn = from.x === to.x ? 0 : -90;
  const arrow = [path(`M0 -.4L-1.3 ${-ARROW}L1.3 ${-ARROW}Z`, { fill: BLACK })];
  const length = to.x - from.x + to.y - from.y;
  const cut = vertical(turn ? 0.1 : -0.1, [0, length], { stroke: BLACK, width: 0.15 });
  const data = { mark: 'trim' };
  return [
    group({ ...from, turn, data }, arrow),
    group({ ...to, turn: turn + 180, data }, arrow),
    ...(isCut ? [group({ ...from, turn, data }, [cut])] : []),
  ];
}

/** Large art over four sheets. A later sheet is cut along its picture's edge, and laid between the arrows of an earlier one. */
export function tiled(art: Page, printer: Printer): Page[] {
  const area = printableArea(printer);
  // The arrows may stand a little way into the margin.
  const corner = { x: area.x + 1.5, y: area.y + 1.5 };
  const room = { width: area.width - 3, height: area.height - 5 };
  const scale = Math.min(
    1,
    (2 * room.width - UNDERLAP.least) / art.width,
    (2 * room.height - UNDERLAP.least) / art.height,
  );
  const picture = group({ scale }, art.shapes);
  const [wide, tall] = [art.width * scale, art.height * scale];
  const labels = letteringOf([picture]).map(({ box }) => box);
  const seam = {
    x: seamOf(
      wide,
      room.width,
      labels.map(({ x, width }) => [x, width]),
    ),
    y: seamOf(
      tall,
      room.height,
      labels.map(({ y, height }) => [y, height]),
    ),
  };
  return printer.paperWords.tiles.map((caption, index) => {
    const [isRight, isLower] = [index % 2 === 1, index >= 2];
    const [x, width] = share(isRight, seam.x, wide, room.width);
    const [y, height] = share(isLower, seam.y, tall, room.height);
    const clip: Box = { x, y, width, height };
    return sheet(printer, [
      group({ x: corner.x - x, y: corner.y - y }, [
        group({ clip }, [picture]),
        ...seamMarks({ x: seam.x, y }, { x: seam.x, y: y + height }, isRight),
        ...seamMarks({ x, y: seam.y }, { x: x + width, y: seam.y }, isLower),
        printer.type.line(caption, { x: x + 5, y: y + height + 2.9 }, { size: 3.4 }, width - 22),
      ]),
    ]);
  });
}
