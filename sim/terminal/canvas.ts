import stringWidth from 'string-width';
import { printable } from '../../firmware/cartridge/input-error.js';
import { at, range, sum } from '../../firmware/cartridge/lists.js';
import { type Box, type Point, between } from '../paper/geometry.js';

/** Colours are numbers from the terminal's 256. */
export interface Style {
  readonly colour?: number;
  readonly ground?: number;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export interface Span extends Style {
  readonly text: string;
}

export type Row = readonly Span[];

/** Each has a contrast of 4.5 or more with each of `GROUND`. */
export const INK = {
  plain: 253,
  red: 203,
  green: 77,
  blue: 75,
  yellow: 220,
  grey: 247,
  white: 231,
  pink: 213,
} as const;

/** Every cell is given a ground, so the terminal's own colours, light or dark, never meet ours. */
export const GROUND = { plain: 233, raised: 235, lit: 17 } as const;

/** Nearly all that is drawn is of these, which take one cell each. Measuring the rest is slow. */
const NARROW = /^[ -~¡·¿À-ÿ─-▓⠀-⣿•→►◆★]*$/;
const graphemes = new Intl.Segmenter();

function characters(text: string): [character: string, width: number][] {
  if (NARROW.test(text)) return [...text].map((character) => [character, 1]);
  return [...graphemes.segment(printable(text))].map(({ segment }) => [
    segment,
    stringWidth(segment),
  ]);
}

export function widthOf(row: Row): number {
  return sum(row.flatMap((span) => characters(span.text).map(([, width]) => width)));
}

/** Only for names of a user's own, which may be any length. */
export function shortened(text: string, width: number): string {
  if (widthOf([{ text }]) <= width) return text;
  let used = 1;
  const kept = characters(text).filter(([, wide]) => (used += wide) <= width);
  return `${kept.map(([character]) => character).join('')}…`;
}

function sequence({ colour, ground, bold, inverse }: Style, inColour: boolean): string {
  const codes = ['0', bold && '1', inverse && '7'];
  if (inColour) codes.push(`38;5;${colour ?? INK.plain}`, `48;5;${ground ?? GROUND.plain}`);
  return `\x1b[${codes.filter(Boolean).join(';')}m`;
}

/** A grid of cells. Whatever is written outside it is dropped, so nothing can scroll the screen. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #cells: Span[][];

  constructor(width: number, height: number) {
    this.width = Math.max(0, width);
    this.height = Math.max(0, height);
    this.#cells = range(this.height).map(() => Array<Span>(this.width).fill({ text: ' ' }));
  }

  /** Keeps the ground that is already there unless a span has its own. */
  write(x: number, y: number, row: Row, room: number = this.width - x): void {
    const end = Math.min(this.width, x + room);
    let column = x;
    for (const span of row) {
      for (const [text, width] of characters(span.text)) {
        if (column + width > end) return;
        if (width > 0 && column >= 0) this.#put(column, y, { ...span, text }, width);
        column += width;
      }
    }
  }

  writeRows(x: number, y: number, rows: readonly Row[]): void {
    rows.forEach((row, index) => this.write(x, y + index, row));
  }

  centre(y: number, row: Row): void {
    this.write(Math.max(0, Math.floor((this.width - widthOf(row)) / 2)), y, row);
  }

  paste(x: number, y: number, other: Canvas): void {
    other.#cells.forEach((cells, row) => this.#cells[y + row]?.splice(x, cells.length, ...cells));
  }

  frame({ x, y, width, height }: Box, title: Row, style: Style): void {
    const rule = '─'.repeat(Math.max(0, width - 2));
    this.write(x, y, [{ ...style, text: `╭${rule}╮` }]);
    for (const row of range(height - 2)) {
      for (const column of [x, x + width - 1])
        this.write(column, y + 1 + row, [{ ...style, text: '│' }]);
    }
    this.write(x, y + height - 1, [{ ...style, text: `╰${rule}╯` }]);
    this.write(x + 2, y, title, width - 4);
  }

  /** One string for each row, ready for a terminal. */
  rows(inColour: boolean): string[] {
    return this.#cells.map((cells) => {
      let last = '';
      const parts = cells.map((cell) => {
        const style = sequence(cell, inColour);
        const change = style === last ? '' : style;
        last = style;
        return change + cell.text;
      });
      return `${parts.join('')}\x1b[0m`;
    });
  }

  #put(x: number, y: number, cell: Span, width: number): void {
    const cells = this.#cells[y];
    if (!cells) return;
    // A wide character's second cell is empty; writing over either half blanks the other.
    if (at(cells, x).text === '') cells[x - 1] = { ...at(cells, x - 1), text: ' ' };
    if (cells[x + width]?.text === '') cells[x + width] = { ...at(cells, x + width), text: ' ' };
    cells[x] = { ...cell, ground: cell.ground ?? at(cells, x).ground };
    if (width > 1) cells[x + 1] = { ...at(cells, x), text: '' };
  }
}

/** The bit of each dot in a braille cell, by row and then column. */
const DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** Draws a fine line, two dots across and four down to a cell. Returns the cells that it crossed. */
export function drawLine(canvas: Canvas, from: Point, to: Point, style: Style): Point[] {
  const steps = Math.max(
    1,
    Math.ceil(Math.max(Math.abs(to.x - from.x) * 2, Math.abs(to.y - from.y) * 4)),
  );
  const cells = new Map<string, Point & { bits: number }>();
  for (let step = 0; step <= steps; step++) {
    const point = between(from, to, step / steps);
    const [across, down] = [Math.floor((point.x + 0.5) * 2), Math.floor((point.y + 0.5) * 4)];
    const [x, y] = [across >> 1, down >> 2];
    if (x < 0 || y < 0 || x >= canvas.width || y >= canvas.height) continue;
    const bits = (cells.get(`${x},${y}`)?.bits ?? 0) | at(DOTS, (down & 3) * 2 + (across & 1));
    cells.set(`${x},${y}`, { x, y, bits });
  }
  for (const { x, y, bits } of cells.values())
    canvas.write(x, y, [{ ...style, text: String.fromCharCode(0x2800 + bits) }]);
  return [...cells.values()];
}
