import type { Cartridge } from '../../firmware/cartridge/cartridge.js';
import type { Line } from '../../firmware/cartridge/line.js';
import type { Waiting } from '../../firmware/phone/exchanges/exchange.js';
import type { Shape } from '../paper/drawing.js';
import type { Point } from '../paper/geometry.js';
import type { KitMaker } from '../paper/kit.js';
import type { Pair } from '../paper/words.js';
import type { FormParts } from './form.js';
import type { GameMap } from './map/game-map.js';
import type { PageLanguage } from './words.js';

/** One thing that a player can do now, as a button. */
export interface Move {
  readonly id: string;
  readonly label: string;
  readonly detail?: string;
  /** Shown above the moves while this one is chosen. */
  readonly about?: string;
  /** The buttons that do the same. */
  readonly code?: string;
  /** A line drawing on a grid of 24. */
  readonly icon?: string;
  readonly colour?: string;
  /** How much of a row it takes. The usual is a third. */
  readonly size?: 'tile' | 'half' | 'row';
  /** It is the obvious next step. */
  readonly isMain?: boolean;
  /** ENTER would take it. */
  readonly isChosen?: boolean;
  /** The phone will refuse it, and say why. */
  readonly isShut?: boolean;
  /** Without this it is only shown. */
  readonly take?: () => void;
}

/** What a table can ask of the phone. Each sends the intent of its name. */
export interface TableParts {
  readonly map: GameMap;
  readonly keyIn: (code: string) => void;
  readonly point: (index: number) => void;
  readonly take: (index: number) => void;
  /** Chooses an item of the menu, by its id. */
  readonly choose: (item: string) => void;
  /** Asks the table for its moves again. */
  readonly redraw: () => void;
}

export interface TableScene<View> {
  /** As of the line being said. */
  readonly view: View;
  readonly line: Line | undefined;
  readonly telling: boolean;
  /** What the game is asking, unless results are being told or a menu is open. */
  readonly waiting: Waiting<string> | undefined;
  /** One player's sheet is open. */
  readonly isPrivate: boolean;
  readonly secondsLeft: number | undefined;
}

/** A picture on a grid of 24, and what it stands for. */
export type KeyEntry = readonly [readonly Shape[], string];

/** A game's board on screen. It draws the game's view, and knows nothing else. */
export interface WebTable<View> {
  /** Above the map: who is playing, and how they stand. */
  readonly standings: HTMLElement;
  /** Beside the moves: a notebook, or a debrief. */
  readonly notes?: HTMLElement;
  /** These two are fetched when they are asked for. */
  rules(): Promise<readonly Pair[]>;
  key(): Promise<readonly KeyEntry[]>;
  nameOf(player: string): string;
  /** A line drawing for one of a question's own choices, by its label. */
  iconFor?(label: string): string | undefined;
  isOver(view: View): boolean;
  show(scene: TableScene<View>): void;
  /** Nothing leaves it to the page, which offers the question's own choices. */
  moves(scene: TableScene<View>): readonly Move[] | undefined;
  /** A tap on the map. `reach` is half a fingertip. */
  tap(scene: TableScene<View>, at: Point, reach: number): void;
}

/** A game as the page sees it, holding the choices made for it on the set-up screen. */
export interface WebGame {
  readonly id: string;
  /** A line drawing on a grid of 24. */
  readonly emblem?: string;
  /** With nothing chosen: it asks its questions aloud, and reads saves. */
  readonly plain: Cartridge;
  /** As plain data, to be remembered. */
  readonly choices: unknown;
  title(language: PageLanguage): string;
  blurb(language: PageLanguage): string;
  /** Words one of a saved game's tags. */
  tag(language: PageLanguage, tag: string): string;
  form(language: PageLanguage, parts: FormParts): HTMLElement[];
  /** Throws an `InputError` if the choices do not make a game. */
  cartridge(language: PageLanguage): Cartridge;
  readonly table?: (language: PageLanguage) => Promise<TableMaker<unknown>>;
  readonly kit?: (language: PageLanguage, houseRules: readonly string[]) => Promise<KitMaker>;
}

export type TableMaker<View> = (parts: TableParts) => WebTable<View>;
