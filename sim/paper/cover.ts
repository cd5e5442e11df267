import { BLACK, horizontal, rect } from './drawing.js';
import { type Kit, type Page, type Part, type Printer, printableArea, sheet } from './kit.js';

function cover(
  kit: Kit,
  printer: Printer,
  rows: readonly { part: Part; first: number; last: number }[],
): Page {
  const { type } = printer;
  const { x, y, width, height } = printableArea(printer);
  const words = printer.paperWords;
  const shapes = [
    type.line(kit.title.toUpperCase(), { x, y: y + 12 }, { size: 20, bold: true }),
    type.line(words.actualSize, { x, y: y + 28 }, { size: 5.5 }, width),
    horizontal(y + 36, [x, x + width], { stroke: BLACK, width: 0.8 }),
  ];
  const pitch = Math.min(17, (height - 64) / rows.length);
  rows.forEach(({ part, first, last }, index) => {
    const top = y + 45 + index * pitch;
    shapes.push(
      type.line(
        first === last ? `${first}` : `${first}–${last}`,
        { x: x + 18, y: top },
        { size: 6, bold: true, anchor: 'end' },
      ),
      type.line(part.title, { x: x + 25, y: top }, { size: 6, bold: true }, 58),
      ...type.paragraph(part.how, { x: x + 88, y: top }, { size: 4.2 }, width - 88)[0],
    );
  });
  const bottom = y + height;
  shapes.push(
    rect({ x: x + 0.2, y: bottom - 14, width: 100, height: 3 }, { stroke: BLACK, width: 0.3 }),
    type.line(words.ruler, { x: x + 104, y: bottom - 12.5 }, { size: 3.8 }),
    type.line(
      `${words.credit} ${kit.credit ?? ''}`.trim(),
      { x, y: bottom - 3 },
      { size: 3.4 },
      width,
    ),
  );
  return sheet(printer, shapes);
}

/** The pages of these parts; with none named, the whole kit behind a cover that lists them. */
export function assemble(kit: Kit, printer: Printer, only: readonly string[] | undefined): Page[] {
  const parts = kit.parts.filter((part) => (only ? only.includes(part.id) : !part.extra));
  const pages: Page[] = only ? [] : [sheet(printer, [])];
  const rows = parts.map((part) => {
    if (part.duplex && pages.length % 2 === 1) pages.push(sheet(printer, []));
    const first = pages.length + 1;
    return { part, first, last: pages.push(...part.pages()) };
  });
  return only ? pages : pages.with(0, cover(kit, printer, rows));
}
