import type { Line, PublicLine, SecretLine } from './line.js';

interface Choice<Answer, Said extends Line = PublicLine> {
  /** Names the choice in a list, or reads it back after its code. */
  readonly label: Said;
  readonly answer: Answer;
}

export interface CodeChoice<Answer, Said extends Line = PublicLine> extends Choice<Answer, Said> {
  /** Letters X and O. No code of a prompt is the start of another. */
  readonly code: string;
  /** The code as it is printed, if `code` is only as much of its start as tells it from the other choices. */
  readonly whole?: string;
  /** A shorter start still, which other choices share. So ENTER only reads it back, and a second commits it. */
  readonly quick?: string;
}

interface Deadline<Answer> {
  /** Prompts in a row that share a key share one countdown. */
  readonly key: string;
  readonly ms: number;
  /** Said when so long is left. */
  readonly warning?: { readonly ms: number; readonly line: PublicLine };
  /** Given for the player when time runs out. */
  readonly answer: Answer;
}

/** Asks one player to pick the phone up. */
export interface Call {
  readonly player: string;
  readonly lines: readonly PublicLine[];
}

interface Asking<Answer, Said extends Line> {
  readonly ask: readonly Said[];
  /** Said after a long silence on the dock. */
  readonly reminder?: readonly PublicLine[];
  readonly deadline?: Deadline<Answer>;
}

export interface EitherOr<Label> {
  readonly x: Label;
  readonly o: Label;
}

/** O is yes and X is no, unless it has `labels`. */
export interface YesNo<Answer, Said extends Line = PublicLine> extends Asking<Answer, Said> {
  readonly kind: 'yes-no';
  readonly yes: Answer;
  readonly no: Answer;
  readonly enter?: Answer;
  /** Its own lines say which button is which. */
  readonly explained?: true;
  /** For a choice between two things: what a screen calls each button. Its own lines must say so too. */
  readonly labels?: EitherOr<PublicLine>;
}

/** X steps on, O steps back and ENTER takes the choice. */
export interface PickList<Answer, Said extends Line = PublicLine> extends Asking<Answer, Said> {
  readonly kind: 'list';
  /** Presses count only once every result has been said, so that nobody answers a question unheard. */
  readonly patient?: true;
  readonly choices: readonly Choice<Answer, Said>[];
}

/** A whole code is read back, and ENTER commits it. */
export interface CodePrompt<Answer, Said extends Line = PublicLine> extends Asking<Answer, Said> {
  readonly kind: 'code';
  readonly choices: readonly CodeChoice<Answer, Said>[];
  readonly unknownCode: Said;
  /** ENTER with nothing typed reads it back. If it is `instant`, and the table has heard all results, that commits it. */
  readonly usual?: CodeChoice<Answer, Said> & { readonly instant?: true };
}

/** A secret to be heard off the dock. Docking after its first line, past any preface, gives the answer. */
export interface Message<Answer> {
  readonly kind: 'message';
  readonly call: Call;
  readonly secrets: readonly SecretLine[];
  readonly answer: Answer;
  readonly reminder?: readonly PublicLine[];
}

/** The phone's own move, as a computer player. It is logged like any other. */
export interface Auto<Answer> {
  readonly kind: 'auto';
  answer(): Answer;
}

type Asked<Answer, Said extends Line> =
  YesNo<Answer, Said> | PickList<Answer, Said> | CodePrompt<Answer, Said>;

export type LoudQuestion<Answer> = Asked<Answer, PublicLine> & { readonly atEar?: never };

/** With `atEar` it is asked and answered off the dock, at that player's ear. Only then may it hold a secret. */
export type Question<Answer> =
  LoudQuestion<Answer> | (Asked<Answer, Line> & { readonly atEar: Call });

export type Prompt<Answer> = Question<Answer> | Message<Answer>;

/** What a screen keys in when something was pointed at that cannot be chosen. The phone says so. */
export const NOT_A_CODE = '?';
