import type { Box, Point } from './geometry.js';

/** All lengths are millimetres. */
export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly [on: number, off: number];
  readonly opacity?: number;
}

/** On the page, the case, the wiring and the kit. */
export const BUTTON_COLOURS = { x: '#cf2238', o: '#1a7f3c', enter: '#1b66d1' } as const;

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  readonly anchor?: 'start' | 'middle' | 'end';
}

export interface Frame {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Degrees. */
  readonly turn?: number;
  /** Where its own x and y point, for a face that is seen at a slant. */
  readonly axes?: readonly [across: Point, down: Point];
  /** In the group's own units. */
  readonly clip?: Box;
  /** Says what the group is, for screens that react to it. */
  readonly data?: Readonly<Record<string, string>>;
}

/** Vector art that is written as PDF or as SVG. */
export type Shape =
  | ({ readonly kind: 'path'; readonly d: string } & Paint)
  /** `y` is its baseline. */
  | {
      readonly kind: 'text';
      readonly text: string;
      readonly box: Box;
      readonly y: number;
      readonly type: TextStyle;
    }
  | ({ readonly kind: 'group'; readonly shapes: readonly Shape[] } & Frame);

/** The width of a text at size 1. */
export type Measure = (text: string, bold: boolean) => number;

export const BLACK = '#1b1f26';
export const WHITE = '#ffffff';
export const NAVY = '#26344d';

export const CUT: Paint = { stroke: BLACK, width: 0.3 };
export const FOLD: Paint = { stroke: '#888888', width: 0.3, dash: [0.6, 1] };
export const RULED: Paint = { stroke: '#999999', width: 0.2 };

export const round = (value: number): number => Math.round(value * 100) / 100;

export function path(d: string, paint: Paint): Shape {
  return { kind: 'path', d, ...paint };
}

export function polyline(points: readonly Point[], paint: Paint, closed: boolean = false): Shape {
  return path(
    points.map(({ x, y }, index) => `${index ? 'L' : 'M'}${round(x)} ${round(y)}`).join('') +
      (closed ? 'Z' : ''),
    paint,
  );
}

type Ends = readonly [from: number, to: number];

export function horizontal(y: number, ends: Ends, paint: Paint): Shape {
  const points = ends.map((x) => ({ x, y }));
  return polyline(points, paint);
}

export function vertical(x: number, ends: Ends, paint: Paint): Shape {
  const points = ends.map((y) => ({ x, y }));
  return polyline(points, paint);
}

export function circle({ x, y }: Point, r: number, paint: Paint): Shape {
  const [radius, across] = [round(r), 2 * round(r)];
  return path(
    `M${round(x - r)} ${round(y)}a${radius} ${radius} 0 1 0 ${across} 0a${radius} ${radius} 0 1 0 ${-across} 0Z`,
    paint,
  );
}

export function rect({ x, y, width, height }: Box, paint: Paint, radius: number = 0): Shape {
  const [r, w, h] = [round(radius), round(width - 2 * radius), round(height - 2 * radius)];
  const corner = (dx: number, dy: number): string =>
    r ? `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}` : '';
  return path(
    `M${round(x + r)} ${round(y)}h${w}${corner(1, 1)}v${h}${corner(-1, 1)}h${-w}${corner(-1, -1)}v${-h}${corner(1, -1)}Z`,
    paint,
  );
}

export function group(frame: Frame, shapes: readonly Shape[]): Shape {
  return { kind: 'group', ...frame, shapes };
}

export function boldCentred(size: number, colour?: string): TextStyle {
  return { size, bold: true, anchor: 'middle', colour };
}

/** Sets text in one font. */
export class Typesetter {
  readonly #measure: Measure;

  constructor(measure: Measure) {
    this.#measure = measure;
  }

  width(text: string, { size, bold = false }: TextStyle): number {
    return this.#measure(text, bold) * size;
  }

  /** One line, centred on `at` from top to bottom. It shrinks rather than outgrow `room`. */
  line(text: string, at: Point, wanted: TextStyle, room: number = Infinity): Shape {
    const type = {
      ...wanted,
      size: wanted.size * Math.min(1, room / (this.width(text, wanted) || 1)),
    };
    const width = this.width(text, type);
    const x = at.x - width * { start: 0, middle: 0.5, end: 1 }[type.anchor ?? 'start'];
    return {
      kind: 'text',
      text,
      type,
      y: at.y + type.size * 0.35,
      box: { x, y: at.y - type.size * 0.55, width, height: type.size * 1.1 },
    };
  }

  /** Wrapped text whose first line is at `at`. Returns it with the height that it took. */
  paragraph(text: string, at: Point, type: TextStyle, room: number): [Shape[], number] {
    const rows: string[] = [];
    for (const word of text.split(/ |(?=\n)/)) {
      const last = word.startsWith('\n') ? undefined : rows.at(-1);
      if (last !== undefined && this.width(`${last} ${word}`, type) <= room)
        rows[rows.length - 1] = `${last} ${word}`;
      else rows.push(word.trimStart());
    }
    const leading = type.size * 1.28;
    return [
      rows.map((row, index) => this.line(row, { x: at.x, y: at.y + index * leading }, type, room)),
      rows.length * leading,
    ];
  }
}

/** Path data for a circle. */
export const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** A line drawing on a grid of 24. */
export function lineIcon(d: string, centre: Point, size: number, colour: string): Shape {
  return group({ x: centre.x - size / 2, y: centre.y - size / 2, scale: size / 24 }, [
    path(d, { stroke: colour, width: 1.3 }),
  ]);
}
