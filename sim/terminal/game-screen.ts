import type { Point, Size } from '../paper/geometry.js';
import { type Canvas, INK, type Row } from './canvas.js';

export interface Looking {
  /** The room that the table has beside its panel and above the captions. */
  readonly room: Size;
  /** Results are being told, so the view is of a moment at which nothing is asked. */
  readonly telling: boolean;
  /** How many times the player has pressed the zoom key. */
  readonly zoom: number;
  /** Whether the player has flipped the notebook's marks from how they would be. */
  readonly flipped: boolean;
  /** How far the arrow keys have moved the cursor from the piece that is to move. */
  readonly cursor: Point;
}

/**
 * One game's part of the terminal. It draws the game's view, and knows nothing else. Its functions are
 * properties, not methods, so that the compiler refuses a screen that needs more than the view.
 */
export interface GameScreen<View> {
  readonly title: string;
  /** Shown while the phone asks its set-up questions. */
  readonly blurb: readonly string[];
  /** Under the blurb, until the phone offers a list. */
  readonly howToBegin?: readonly string[];
  /** The keys for looking at its board, with the most useful first. */
  readonly keys: readonly (readonly [key: string, label: string])[];
  /** Keys of this game's own that choose a menu item. */
  readonly shortcuts: readonly {
    readonly key: string;
    readonly label: string;
    readonly item: string;
    /** Whether the key does anything in this game, if that is not always so. */
    readonly applies?: (view: View) => boolean;
    /** What fills the screen while the item is said, if the view holds it. */
    readonly page?: (view: View) => Row[] | undefined;
  }[];
  readonly headline: (view: View, width: number) => Row;
  /** `selected` is where the game's list stands, if it is asking one. */
  readonly drawTable: (
    canvas: Canvas,
    view: View,
    looking: Looking,
    selected: number | undefined,
  ) => void;
  /** Whether the player has zoomed to something that needs the whole screen. */
  readonly fillsScreen?: (view: View, looking: Looking) => boolean;
  /** Beside the table: codes, notes and the like, in rows of `PANEL_WIDTH` cells. */
  readonly panel?: (view: View, looking: Looking) => Row[];
  /** Who has won, once the game is over. */
  readonly outcome?: (view: View, looking: Looking) => string | undefined;
  /** The code of what is under the cursor, for a game that has one. */
  readonly codeAt?: (view: View, looking: Looking) => string | undefined;
  readonly help: (view: View | undefined) => Row[];
}

export const PANEL_WIDTH = 27;

/** A game as the terminal sees it. */
export interface TerminalGame extends GameScreen<unknown> {
  readonly hasSecrets: boolean;
}

export function plainRows(lines: readonly string[]): Row[] {
  return lines.map((text) => [{ text: ` ${text}` }]);
}

export function headingRow(text: string): Row {
  return [{ text, bold: true, colour: INK.yellow }];
}
