import { type Shape, Typesetter, lineIcon, ring } from '../paper/drawing.js';
import type { ArtTools } from '../paper/kit.js';
import { SVG_FONTS, toSvg } from '../paper/svg.js';
import { element } from './dom.js';

export const PAGE_ICONS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M5 5l14 14M19 5l-14 14',
  back: 'M15 4l-8 8 8 8',
  home: 'M3 12l9-9 9 9M6 10v10h12v-10',
  skip: 'M4 6l7 6-7 6ZM13 6l7 6-7 6Z',
  more: 'M12 5v14M5 12h14',
  less: 'M5 12h14',
  key: 'M4 6h2M10 6h10M4 12h2M10 12h10M4 18h2M10 18h10',
  lock: `M5 11h14v10h-14ZM8 11v-4a4 4 0 0 1 8 0v4${ring(12, 16, 1.2)}`,
  undo: 'M9 4l-5 5 5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  robot: `M4 8h16v12h-16ZM12 8v-3${ring(12, 3.6, 1.3)}${ring(9, 12.5, 1.3)}${ring(15, 12.5, 1.3)}M9 17h6M1.5 12v4M22.5 12v4`,
  book: 'M12 6q-4-3-9-2v14q5-1 9 2q4-3 9-2v-14q-5-1-9 2v14',
  sound: 'M3 9h4l5-4v14l-5-4h-4ZM16 9q2 3 0 6M19 6q4 6 0 12',
} as const;

/** Art on a square of this side, as decoration. Its markup comes from `toSvg`, which escapes names. */
export function picture(shapes: readonly Shape[], side: number, name: string): HTMLElement {
  const node = element('span', { class: name, 'aria-hidden': 'true' });
  node.innerHTML = toSvg(shapes, side, side);
  return node;
}

const icons = new Map<string, HTMLElement>();

/** A line drawing on a grid of 24, in the colour of the text. */
export function iconOf(drawing: string): HTMLElement {
  const icon =
    icons.get(drawing) ??
    picture([lineIcon(drawing, { x: 12, y: 12 }, 23, 'currentColor')], 24, 'icon');
  icons.set(drawing, icon);
  return icon.cloneNode(true) as HTMLElement;
}

/** Lets the kit's art be drawn in a page, measured in the browser's own font. */
export function artToolsFor<Words>(words: Words): ArtTools<Words> {
  const pen = document.createElement('canvas').getContext('2d');
  const measure = (text: string, bold: boolean): number => {
    if (!pen) return text.length / 2;
    pen.font = `${bold ? 700 : 400} 100px ${SVG_FONTS}`;
    return pen.measureText(text).width / 100;
  };
  return { type: new Typesetter(measure), words, inkSaver: false };
}
