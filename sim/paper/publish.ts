import { oneOf } from '../../firmware/cartridge/input-error.js';
import { assemble } from './cover.js';
import { Typesetter } from './drawing.js';
import { deskPhonePages, deskPhonePicture, foldUpParts } from './fold-ups/pages.js';
import { type KitMaker, PAPERS, type Page, type Printer } from './kit.js';
import { SMALLEST_TYPE, letteringOf } from './lettering.js';
import { type Fonts, Pdf } from './pdf.js';
import { toSvg } from './svg.js';
import type { PaperWords } from './words.js';

interface PrintOrder {
  readonly fonts: Fonts;
  /** The code of the language. */
  readonly language: string;
  readonly paperWords: PaperWords;
  readonly paper: keyof typeof PAPERS;
  readonly inkSaver?: boolean;
}

export interface KitOrder extends PrintOrder {
  readonly kit: KitMaker;
  readonly only?: readonly string[];
}

function setUpPrinter({
  fonts,
  language,
  paperWords,
  paper,
  inkSaver = false,
}: PrintOrder): [Pdf, Printer] {
  const pdf = new Pdf(fonts, 'Spy Phone', language);
  return [pdf, { type: new Typesetter(pdf.measure), paperWords, paper: PAPERS[paper], inkSaver }];
}

function pagesOf(order: KitOrder, printer: Printer): Page[] {
  const own = order.kit(printer);
  const kit = { ...own, parts: [...own.parts, ...foldUpParts(printer)] };
  const ids = kit.parts.map(({ id }) => id);
  return assemble(
    kit,
    printer,
    order.only?.map((name) => oneOf('part', name, ids)),
  );
}

interface KitPdf {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The numbers of the pages with type under 6 pt, which a crowded board of one's own can have. */
  readonly tooSmall: readonly number[];
}

export async function kitPdf(order: KitOrder): Promise<KitPdf> {
  const [pdf, printer] = setUpPrinter(order);
  const pages = pagesOf(order, printer);
  const tooSmall = pages.flatMap(({ shapes }, index) =>
    letteringOf(shapes).some(({ size }) => size < SMALLEST_TYPE) ? [index + 1] : [],
  );
  return { bytes: await pdf.write(pages), tooSmall };
}

export function boardSvg(order: KitOrder): string {
  const { shapes, width, height } = order.kit(setUpPrinter(order)[1]).board();
  return toSvg(shapes, width, height);
}

export function deskPhonePdf(order: PrintOrder): Promise<Uint8Array> {
  const [pdf, printer] = setUpPrinter(order);
  return pdf.write(deskPhonePages(printer));
}

export function deskPhoneSvg(order: PrintOrder): string {
  const box = { x: 1, y: 1, width: 106, height: 108 };
  return toSvg([deskPhonePicture(box, setUpPrinter(order)[1])], box.width + 2, box.height + 2);
}
