import { type Shape, type Typesetter, group } from './drawing.js';
import type { Box, Size } from './geometry.js';
import type { Pair, PaperWords } from './words.js';

export interface Page extends Size {
  readonly shapes: readonly Shape[];
}

/** Landscape, with the poster that goes with each. */
export const PAPERS = {
  a4: { width: 297, height: 210, poster: { width: 594, height: 420 } },
  letter: { width: 279.4, height: 215.9, poster: { width: 609.6, height: 457.2 } },
} as const;

/** Wider than the edge that home printers cannot reach. */
const MARGIN = 12;

/** What art needs, on paper or on a screen. */
export interface ArtTools<Words> {
  readonly type: Typesetter;
  /** Black on white, with no large areas of ink. */
  readonly inkSaver: boolean;
  readonly words: Words;
}

export type WordlessTools = Omit<ArtTools<unknown>, 'words'>;

/** What a page needs, whatever the game. */
export interface Printer extends WordlessTools {
  readonly paper: (typeof PAPERS)[keyof typeof PAPERS];
  readonly paperWords: PaperWords;
}

/** A printer, with the words of the game that it is printing. */
export type PrintJob<Words> = Printer & ArtTools<Words>;

export interface Part {
  readonly id: string;
  readonly title: string;
  /** How to print it and put it together. */
  readonly how: string;
  /** Left out unless asked for by name. */
  readonly extra: boolean;
  /** Starts on the front of a sheet. */
  readonly duplex: boolean;
  pages(): Page[];
}

/** A game's printed parts. */
export interface Kit {
  readonly title: string;
  /** For other people's data in it. */
  readonly credit?: string;
  readonly parts: readonly Part[];
  /** The board alone, at full size. */
  board(): Page;
}

export type KitMaker = (printer: Printer) => Kit;

export function printableArea({ paper }: Printer): Box {
  return {
    x: MARGIN,
    y: MARGIN,
    width: paper.width - 2 * MARGIN,
    height: paper.height - 2 * MARGIN,
  };
}

export function sheet({ paper }: Printer, shapes: readonly Shape[]): Page {
  return { width: paper.width, height: paper.height, shapes };
}

/** Art scaled to fill a box, and centred in it. */
export function fitted(art: Page, box: Box): Shape {
  const scale = Math.min(box.width / art.width, box.height / art.height);
  return group(
    {
      x: box.x + (box.width - art.width * scale) / 2,
      y: box.y + (box.height - art.height * scale) / 2,
      scale,
    },
    art.shapes,
  );
}

export function posterOf(art: Page, { paper: { poster } }: Printer): Page {
  return {
    ...poster,
    shapes: [
      fitted(art, {
        x: MARGIN,
        y: MARGIN,
        width: poster.width - 2 * MARGIN,
        height: poster.height - 2 * MARGIN,
      }),
    ],
  };
}

/** A kit's parts, in the order of `pages`. Poker `cards` are double-sided, and a `poster` or the maker's `desk-phone` must be asked for. */
export function partsOf<Id extends string>(
  words: Readonly<Record<Id, Pair>>,
  pages: Readonly<Record<NoInfer<Id>, () => Page[]>>,
): Part[] {
  return (Object.keys(pages) as Id[]).map((id) => ({
    id,
    title: words[id][0],
    how: words[id][1],
    pages: pages[id],
    duplex: id === 'cards',
    extra: id === 'poster' || id === 'desk-phone',
  }));
}
