import type { LineArgs, Phrase } from '../../hal/ports/speaker.js';
import type { Line } from './line.js';

/** What a line's words may depend on, besides its arguments. */
export interface Telling<Board = unknown> {
  /** It is there to turn ids into names. */
  readonly board: Board;
  /** Any whole number, which picks among variants. */
  readonly take: number;
  /** It is said to the player whom it is about, who needs no naming. */
  readonly addressed: boolean;
  /** The words are for a screen that is tapped, which has no buttons to press and no phone to pick up. */
  readonly forTouch: boolean;
}

/** The words for every line of a catalogue. */
export type Wording<Lines, Board = unknown> = {
  readonly [Id in keyof Lines]: (args: Lines[Id], telling: Telling<Board>) => readonly Phrase[];
};

/** Words that are shown or printed, by name. */
export type Texts<Name extends string> = Readonly<Record<Name, string>>;

export type AnyWording = Readonly<
  Record<string, (args: never, telling: Telling<never>) => readonly Phrase[]>
>;

export function phrasesOf(
  line: Line,
  wording: AnyWording,
  telling: Partial<Telling> = {},
): readonly Phrase[] {
  // The catalogue's types were checked where the line was made and where it was worded.
  const words = wording[line.id] as Wording<{ line: LineArgs }>['line'] | undefined;
  if (!words) throw new Error(`The wording has no line "${line.id}".`);
  return words(line.args, {
    board: undefined,
    take: 0,
    addressed: false,
    forTouch: false,
    ...telling,
  });
}

export function phraseText(phrase: Phrase): string {
  return typeof phrase === 'string' ? phrase : phrase.text;
}

export function textOf(line: Line, wording: AnyWording, board?: unknown): string {
  return phrasesOf(line, wording, { board }).map(phraseText).join(' ');
}

/** A button or a list has no full stop. */
export const asLabel = (text: string): string => text.replace(/\.$/, '');
