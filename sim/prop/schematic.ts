import { BUTTON_COLOURS } from '../paper/drawing.js';

// The symbols of a wiring picture, as SVG.

export const WIRE_BLACK = '#1b2333';
export const [RED, GREEN, BLUE, ORANGE, PURPLE] = ['#d33', '#283', '#26c', '#c70', '#93c'];
/** The guide's diagrams and the page's wiring test give each wire the same colour. */
export const WIRE_COLOURS = { ...BUTTON_COLOURS, dock: ORANGE, light: PURPLE };
const PIN_PITCH = 30;

export function label(
  x: number,
  y: number,
  text: string,
  anchor: string = 'middle',
  size: number = 15,
): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" font-size="${size}">${text}</text>`;
}

export function wire(path: string, colour: string = WIRE_BLACK, width: number = 3): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linejoin="round"/>`;
}

export const joint = (x: number, y: number): string => `<circle cx="${x}" cy="${y}" r="4"/>`;

export interface Edges {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A bought part, with its name at the top. */
export function part(
  { left, right, top, bottom }: Edges,
  name: string,
  fill: string = '#eef1f6',
): string {
  return `<rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" rx="8" fill="${fill}" stroke="${WIRE_BLACK}" stroke-width="1.5"/>
<g font-weight="bold">${label((left + right) / 2, top + 23, name)}</g>`;
}

export type Strand = readonly [leftPin: string, rightPin: string, colour: string];

/** Wires between two parts that stand side by side, from `y` down, with each end named. */
export function strands(from: Edges, to: Edges, y: number, all: readonly Strand[]): string {
  return all
    .map(([leftPin, rightPin, colour], index) => {
      const row = y + index * PIN_PITCH;
      return (
        wire(`M${from.right} ${row}H${to.left}`, colour) +
        label(from.right - 8, row + 5, leftPin, 'end', 14) +
        label(to.left + 8, row + 5, rightPin, 'start', 14)
      );
    })
    .join('\n');
}

/** A ready-made lead, which is plugged and not soldered. */
export function lead(
  path: string,
  x: number,
  y: number,
  name: string,
  anchor: string = 'middle',
): string {
  return wire(path, '#8a93a6', 8) + label(x, y, name, anchor, 13);
}

export function switchSymbol(x: number, y: number): string {
  return joint(x - 24, y) + joint(x + 24, y) + wire(`M${x - 24} ${y}l46 -14`);
}

/** On a wire, with its band to the right. */
export function diodeSymbol(x: number, y: number): string {
  return `<path d="M${x - 10} ${y - 10}v20l20 -10z"/>${wire(`M${x + 10} ${y - 10}v20`)}`;
}

/** The current runs from right to left, through the resistor and then the LED. */
export function lightSymbol(x: number, y: number): string {
  return [
    wire(`M${x - 24} ${y}h48M${x - 12} ${y - 13}v26`),
    `<path d="M${x + 12} ${y - 13}v26l-24 -13z"/>`,
    `<rect x="${x + 52}" y="${y - 9}" width="44" height="18" fill="#fff" stroke="${WIRE_BLACK}" stroke-width="2"/>`,
    label(x + 74, y + 27, '330 Ω', 'middle', 13),
  ].join('');
}

export function schematic(width: number, height: number, symbols: readonly string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif" fill="${WIRE_BLACK}">
<rect width="100%" height="100%" fill="#fff"/>
${symbols.join('\n')}
</svg>
`;
}
