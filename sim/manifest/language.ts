import type { AnyWording } from '../../firmware/cartridge/wording.js';
import type { TranscriptLanguage } from '../headless/replay.js';
import type { TerminalWords } from '../terminal/words.js';
import type { MakerWords } from '../web/maker/words.js';
import type { PropWords } from '../web/prop/words.js';
import type { TableScreenWords } from '../web/table-screen/words.js';
import type { PageLanguage } from '../web/words.js';
import type { Voicing } from './voicing.js';

/** The least that a language says of a game. Each game's `words.ts` asks for the rest. */
export interface GameWords {
  readonly title: string;
  /** What it is, for someone choosing a game. */
  readonly blurb: string;
  readonly spoken: AnyWording;
  /** For the tags of a saved game. One that is not here is shown as it is. */
  readonly tags?: ReadonlyMap<string, string>;
  /** What the built-in voice also records, though no built-in board says it. */
  readonly sparePhrases?: () => string[];
}

/** What stands above the licences on the site's credits page. */
export interface CreditWords {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

/** Every word of one language. Those that only one body needs load on demand. */
export interface Language<Games extends Readonly<Record<string, GameWords>>>
  extends PageLanguage, TranscriptLanguage {
  readonly games: Games;
  credits(): Promise<CreditWords>;
  maker(): Promise<MakerWords>;
  prop(): Promise<PropWords>;
  voicing(): Promise<Voicing>;
  terminal(): Promise<TerminalWords>;
  tableScreen(): Promise<TableScreenWords>;
}

export type AnyLanguage = Language<Readonly<Record<string, GameWords>>>;
