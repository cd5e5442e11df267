import { type Fault, wordFault } from '../../../../firmware/cartridge/fault.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { toSvg } from '../../../paper/svg.js';
import { element } from '../../../web/dom.js';
import type { FormParts } from '../../../web/form.js';
import { type FromFile, Shelf } from '../editor/shelf.js';
import { artToolsFor } from '../../../web/pictures.js';
import { type Review, drawbacks, reviewBoard } from '../files/review.js';
import { placed } from '../paper/auto-layout.js';
import { chart } from '../paper/chart.js';
import { coastlines } from '../paper/land.js';
import { MAP } from '../paper/layout.js';
import { mapArt } from '../paper/map-art.js';
import type { TrackdownWords } from '../words.js';

/** What came of reading a family's file. */
export interface BoardReading extends Review {
  readonly file: string;
}

const MOST_LISTED = 100;

export async function readOwnBoard(bytes: Uint8Array, file: string): Promise<BoardReading> {
  return { file, ...(await reviewBoard(bytes, file)) };
}

/** Puts it on the shelf too, after the board that it takes the place of. */
export async function keepOwnBoard(
  bytes: Uint8Array,
  file: string,
  storage: FormParts['storage'],
  earlier: FromFile,
): Promise<BoardReading> {
  const [reading, shelf] = await Promise.all([readOwnBoard(bytes, file), Shelf.open(storage)]);
  for (const each of [earlier, reading]) await shelf.keepFile(each);
  return reading;
}

export async function preview(board: Board, words: TrackdownWords): Promise<HTMLElement> {
  const tools = artToolsFor(await words.paper());
  const node = element('div', { class: 'preview', role: 'img', 'aria-label': words.page.preview });
  // `toSvg` escapes every name.
  node.innerHTML = toSvg(
    [mapArt(board, chart(placed(board), tools), tools, coastlines)],
    MAP.width,
    MAP.height,
  );
  return node;
}

/** All that `spy-phone board` would say of a file, with a picture of it. */
export async function boardReport(
  reading: BoardReading,
  words: TrackdownWords,
): Promise<HTMLElement[]> {
  const { file, board, problems } = reading;
  const [{ page }, wording] = [words, await words.faults()];
  // A board that the page remembers has no file behind it, and comes with no warnings.
  const warnings = board && reading.warnings.length === 0 ? drawbacks(board) : reading.warnings;
  function list(kind: 'alert' | 'caution', title: string, faults: readonly Fault[]): HTMLElement[] {
    const texts = faults
      .slice(0, MOST_LISTED)
      .map((fault) => (wording === 'english' ? fault.message : wordFault(fault, wording)))
      .map((text) => (/^\w*[[:]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)));
    if (faults.length > MOST_LISTED) texts.push(page.more(faults.length - MOST_LISTED));
    const items = element('ul', {}, ...texts.map((text) => element('li', {}, text)));
    return faults.length ? [element('div', { class: kind }, element('p', {}, title), items)] : [];
  }
  const ready = board && [
    element(
      'p',
      {},
      page.ready(file, board.continents.length, board.zones.length, board.paths.length),
    ),
    await preview(board, words),
  ];
  return [
    ...(ready ?? []),
    ...list('alert', page.refused(file), problems),
    ...list('caution', page.warnings, warnings),
  ];
}
