import { BLACK, type Shape, group, horizontal } from './drawing.js';
import { type Page, type Printer, printableArea, sheet } from './kit.js';
import type { Pair } from './words.js';

export function heading(title: string, printer: Printer): Shape[] {
  const { x, y, width } = printableArea(printer);
  return [
    printer.type.line(title, { x, y: y + 6.5 }, { size: 10, bold: true }),
    horizontal(y + 15, [x + 0.4, x + width - 0.4], { stroke: BLACK, width: 0.6 }),
  ];
}

/** A part's name and how to make it, at the top of its page. */
export function partHeading([title, how]: Pair, printer: Printer): Shape[] {
  const { x, y, width } = printableArea(printer);
  return [
    printer.type.line(title, { x, y: y + 6 }, { size: 9, bold: true }),
    printer.type.line(how, { x, y: y + 16 }, { size: 4.4 }, width),
  ];
}

/** Headed paragraphs in two columns, in the largest type that fits. The house rules that are on come last. */
export function rulesPage(
  title: string,
  rules: readonly Pair[],
  printer: Printer,
  houseRules: readonly string[] = [],
): Page {
  const { type, inkSaver, paperWords } = printer;
  const { x, y, width, height } = printableArea(printer);
  const all =
    houseRules.length > 0
      ? [...rules, [paperWords.houseRules, houseRules.join(' ')] as const]
      : rules;
  const [column, half] = [(width - 12) / 2, Math.ceil(all.length / 2)];
  const [footer, footerHeight] = type.paragraph(
    paperWords.thePhone,
    { x, y: 0 },
    { size: 3.8 },
    width,
  );
  const footerTop = y + height - footerHeight + 2;
  const setIn = (size: number): { text: Shape[]; fits: boolean } => {
    let fits = true;
    const text = [all.slice(0, half), all.slice(half)].flatMap((sections, index) => {
      const left = x + index * (column + 12);
      let top = y + 25;
      return sections.flatMap(([name, body]) => {
        const [rows, tall] = type.paragraph(
          body,
          { x: left, y: top + size * 1.56 },
          { size },
          column,
        );
        const head = type.line(
          name,
          { x: left, y: top },
          { size: size * 1.3, bold: true, colour: inkSaver ? BLACK : '#b3152b' },
        );
        fits &&= top + size + tall < footerTop - 7;
        top += tall + size * 2.7;
        return [head, ...rows];
      });
    });
    return { text, fits };
  };
  const { text } = [5.2, 4.8, 4.4, 4].map(setIn).find(({ fits }) => fits) ?? setIn(3.7);
  return sheet(printer, [...heading(title, printer), ...text, group({ y: footerTop }, footer)]);
}
