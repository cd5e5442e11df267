import type { Phrase, Reading } from '../../../hal/ports/speaker.js';
import { stream } from '../../cartridge/chance.js';
import { type Line, isPublic } from '../../cartridge/line.js';
import type { NonEmpty } from '../../cartridge/lists.js';
import {
  type AnyWording,
  type Telling,
  type Wording,
  phraseText,
  phrasesOf,
} from '../../cartridge/wording.js';
import type { Settings } from '../settings.js';
import type { PhoneLines } from './phone-lines.js';

/** What the phone needs of a language. It must have the lines of each game that `Id` names. */
export interface SpokenLanguage<Id extends string = string> {
  readonly code: string;
  readonly phone: Wording<PhoneLines>;
  readonly games: Readonly<Record<Id, { readonly spoken: AnyWording }>>;
}

export interface WordedLine extends Reading {
  readonly language: string;
  readonly text: string;
}

/** A secret has no variants, so that nothing about it can choose one. */
function tellingOf(line: Line, board: unknown, forTouch: boolean): Telling {
  if (!isPublic(line)) return { board, take: 0, addressed: false, forTouch };
  const { id, args, take = 0, addressed = false } = line;
  return { board, take: stream(JSON.stringify([args, take]), id) >>> 0, addressed, forTouch };
}

export function wordLine(
  line: Line,
  language: SpokenLanguage,
  game: string = '',
  board?: unknown,
  forTouch: boolean = false,
): WordedLine {
  const own = language.games[line.game ?? game]?.spoken;
  const wording = own && line.id in own ? own : language.phone;
  const telling = tellingOf(line, board, forTouch);
  const words = (each: Line): readonly Phrase[] => phrasesOf(each, wording, telling);
  const phrases = words(line);
  const { alike, padding } = isPublic(line) ? { alike: undefined, padding: undefined } : line;
  return {
    language: language.code,
    text: phrases.map(phraseText).join(' '),
    phrases,
    ...(alike && { alike: alike.map(words) }),
    ...(padding && {
      padding: {
        slots: padding.slots.map((slot) => slot.map(words)),
        less: padding.less.map(words),
      },
    }),
  };
}

/** The wording in use: one language's, for the game on the table. */
export class Words {
  /** They are for a screen that is tapped, which has no phone to pick up. */
  areForTouch = false;
  readonly #languages: NonEmpty<SpokenLanguage>;
  readonly #settings: Settings;
  #game: string;
  #board: unknown;

  constructor(languages: NonEmpty<SpokenLanguage>, settings: Settings, game: string) {
    [this.#languages, this.#settings, this.#game] = [languages, settings, game];
  }

  get language(): SpokenLanguage {
    return this.#named();
  }

  seat(game: string, board: unknown): void {
    [this.#game, this.#board] = [game, board];
  }

  speech(line: Line): WordedLine {
    return wordLine(line, this.#named(line.language), this.#game, this.#board, this.areForTouch);
  }

  /** A line that is only shown needs no padding, which is slow to word. */
  text(line: Line): string {
    return this.speech(isPublic(line) ? line : { ...line, alike: [], padding: undefined }).text;
  }

  #named(wanted: string | undefined = this.#settings.values.language): SpokenLanguage {
    return this.#languages.find(({ code }) => code === wanted) ?? this.#languages[0];
  }
}
