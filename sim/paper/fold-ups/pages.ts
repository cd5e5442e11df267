import { DEFAULT_WIRING } from '../../../hal/shared/wiring.js';
import {
  BLACK,
  CUT,
  type Frame,
  type Shape,
  WHITE,
  boldCentred,
  circle,
  group,
  polyline,
  rect,
} from '../drawing.js';
import type { Box, Point } from '../geometry.js';
import { type Page, type Part, type Printer, partsOf, printableArea, sheet } from '../kit.js';
import { DOCKED, dockPieces, wholeDock } from './dock.js';
import { handsetPieces, wholeHandset } from './handset.js';
import { modelPicture } from './model-picture.js';
import { type Panel, corners, creased, flatNet, GLUE } from './net.js';
import { standPieces, wholeStand } from './stand.js';

/** Pages are laid out on what A4 and Letter have in common. */
const ROOM = { width: 255, height: 186 };

/** A page with its title, and what its three kinds of line mean. */
function page(title: string, shapes: readonly Shape[], printer: Printer): Page {
  const { type, paperWords } = printer;
  const { x, y, width } = printableArea(printer);
  const { cut, fold, glue } = paperWords.foldUps;
  const sample = corners([0, 0], [9, 0]);
  const key: [number, Shape[], string][] = [
    [146, [polyline(sample, CUT)], cut],
    [176, creased(sample), fold],
    [226, [rect({ x: 0, y: -2, width: 9, height: 4 }, { fill: GLUE })], glue],
  ];
  return sheet(printer, [
    group({ x: x + (width - ROOM.width) / 2, y }, [
      type.line(title, { x: 0, y: 5 }, { size: 9, bold: true }, 140),
      ...key.map(([left, sign, text]) =>
        group({ x: left, y: 5 }, [...sign, type.line(text, { x: 11, y: 0 }, { size: 3.6 })]),
      ),
      ...shapes,
    ]),
  ]);
}

/** Numbered steps, one under another. */
function steps(
  texts: readonly string[],
  first: number,
  at: Point,
  width: number,
  { type }: Printer,
): Shape[] {
  let y = at.y;
  return texts.flatMap((text, index) => {
    const spot = { x: at.x + 2.6, y };
    const [rows, height] = type.paragraph(text, { x: at.x + 7, y }, { size: 3.8 }, width - 7);
    y += height + 2;
    return [
      circle(spot, 2.6, { fill: BLACK }),
      type.line(`${first + index}`, spot, boldCentred(3.4, WHITE)),
      ...rows,
    ];
  });
}

const piece = (panel: Panel, frame: Frame): Shape =>
  group({ ...frame, data: { piece: '' } }, flatNet(panel));

/** The finished handset in its dock. */
export function deskPhonePicture(box: Box, printer: Printer): Shape {
  const handset = wholeHandset(handsetPieces(printer), DOCKED);
  return modelPicture(wholeDock(dockPieces(printer), handset), box, printer.inkSaver);
}

export function deskPhonePages(printer: Printer): Page[] {
  const { type, paperWords } = printer;
  const words = paperWords.foldUps;
  const [handset, dock] = [handsetPieces(printer), dockPieces(printer)];
  const name = (text: string, x: number, y: number): Shape =>
    type.line(text, { x, y }, { size: 4, bold: true });
  const title = (index: number): string => `${words.parts['desk-phone'][0]} ${index}/3`;
  return [
    page(
      title(1),
      [
        ...type.paragraph(words.needs, { x: 0, y: 16 }, { size: 4 }, ROOM.width)[0],
        name(words.pieces.front, 0, 40),
        piece(handset.front, { x: 49, y: 108, turn: -90 }),
      ],
      printer,
    ),
    page(
      title(2),
      [
        name(words.pieces.back, 0, 16),
        piece(handset.back, { x: 1, y: 55, turn: -90 }),
        name(words.pieces.antenna, 172, 16),
        piece(handset.antenna, { x: 180, y: 22 }),
        ...steps(words.handsetSteps, 1, { x: 0, y: 101 }, 140, printer),
        deskPhonePicture({ x: 148, y: 76, width: 106, height: 108 }, printer),
      ],
      printer,
    ),
    page(
      title(3),
      [
        name(words.pieces.ramp, 0, 16),
        piece(dock.ramp, { x: 35, y: 108, turn: -90 }),
        name(words.pieces.fence, 0, 146),
        piece(dock.fence, { x: 58.5, y: 156 }),
        name(words.pieces.bridge, 188, 152),
        piece(dock.bridge, { x: 188, y: 158 }),
        ...steps(
          words.dockSteps(DEFAULT_WIRING.pins),
          words.handsetSteps.length + 1,
          { x: 194, y: 17 },
          61,
          printer,
        ),
      ],
      printer,
    ),
  ];
}

function standPage(printer: Printer): Page {
  const words = printer.paperWords.foldUps;
  const stand = standPieces(printer);
  return page(
    words.parts.stand[0],
    [
      piece(stand.body, { x: 155.5, y: 112, turn: 180 }),
      piece(stand.rest, { x: 8, y: 138 }),
      ...steps(words.standSteps, 1, { x: 88, y: 143 }, 105, printer),
      modelPicture(wholeStand(stand), { x: 196, y: 118, width: 58, height: 67 }, printer.inkSaver),
    ],
    printer,
  );
}

/** What every game's kit has besides its own parts. */
export function foldUpParts(printer: Printer): Part[] {
  return partsOf(printer.paperWords.foldUps.parts, {
    'desk-phone': () => deskPhonePages(printer),
    stand: () => [standPage(printer)],
  });
}
