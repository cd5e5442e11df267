import type { LineArgs, Padding } from '../../hal/ports/speaker.js';
import type { CueTone, Sound } from './sounds.js';

interface Said {
  readonly id: string;
  readonly args: LineArgs;
  readonly sound?: Sound;
  /** The cartridge whose wording holds it, when that is not the one in play. */
  readonly game?: string;
  /** The language to say it in, when that is not the one in use. */
  readonly language?: string;
}

/** Anyone may hear it. */
export interface PublicLine extends Said {
  readonly to?: never;
  /** Explains a step, so it is said only the first time. */
  readonly tip?: true;
  /** Worth hearing, but a press may cut it short. */
  readonly aside?: true;
  /** At the ear's level even on the dock. */
  readonly soft?: boolean;
  /** It is about a person who has just acted, and need not name them. */
  readonly addressed?: boolean;
  /** A tone that can stand for its words, once this player has been taught it. */
  readonly cue?: { readonly tone: CueTone; readonly player: string };
  /** Chooses among its variants. It comes from what the table has been told, and nothing else. */
  readonly take?: number;
}

/** Only the player named by `to` may hear it. */
export interface SecretLine extends Said {
  readonly to: string;
  /** What might have been said in its place. It is made to last as long as any of them. */
  readonly alike?: readonly SecretLine[];
  readonly padding?: Padding<SecretLine>;
  /** It comes before a message's first clue, and must be heard just as that must. */
  readonly preface?: true;
}

export type Line = PublicLine | SecretLine;

export type NoArgs = Record<string, never>;

/** A catalogue maps each line's id to the type of its arguments. */
export type Catalogue<Lines> = { [Id in keyof Lines]: LineArgs };

type ArgsOf<Args> = [Args] extends [NoArgs] ? [] : [args: Args];

export type PublicLines<Lines> = <Id extends keyof Lines & string>(
  id: Id,
  ...args: ArgsOf<Lines[Id]>
) => PublicLine;

export type SecretLines<Lines> = <Id extends keyof Lines & string>(
  to: string,
  id: Id,
  ...args: ArgsOf<Lines[Id]>
) => SecretLine;

export function publicLines<Lines extends Catalogue<Lines>>(): PublicLines<Lines> {
  return (id, ...args) => ({ id, args: args[0] ?? {} });
}

export function secretLines<Lines extends Catalogue<Lines>>(): SecretLines<Lines> {
  return (to, id, ...args) => ({ to, id, args: args[0] ?? {} });
}

export function withSound<Kind extends Line>(sound: Sound, line: Kind): Kind {
  return { sound, ...line };
}

export function tip(line: PublicLine): PublicLine {
  return { ...line, tip: true, aside: true };
}

export function aside(line: PublicLine): PublicLine {
  return { ...line, aside: true };
}

export function cued(tone: CueTone, player: string, line: PublicLine): PublicLine {
  return { ...line, cue: { tone, player } };
}

export function addressedIf(isPerson: boolean, line: PublicLine): PublicLine {
  return isPerson ? { ...line, addressed: true } : line;
}

/** For a line that is heard out of its moment, when the turn may have passed. */
export function unaddressed(line: PublicLine): PublicLine {
  return line.addressed ? { ...line, addressed: false } : line;
}

/** Pads the last of these lines, so that together they last as long as the longest of each slot would. */
export function padded(
  lines: readonly SecretLine[],
  slots: readonly (readonly SecretLine[])[],
): SecretLine[] {
  const padding = { slots, less: lines.slice(0, -1) };
  return lines.map((line, index) => (index === lines.length - 1 ? { ...line, padding } : line));
}

/** For a line with several secret parts. Each slot holds `base` with one part changed in every way. */
export function paddedByParts(
  line: SecretLine,
  base: SecretLine,
  slots: readonly (readonly SecretLine[])[],
): SecretLine {
  return { ...line, padding: { slots, less: slots.slice(1).map(() => base) } };
}

/** The connecting tone is the moment that it takes to bring the phone to an ear. */
export function afterTone(lines: readonly SecretLine[]): SecretLine[] {
  return lines.map((line, index) => (index === 0 ? withSound('connect', line) : line));
}

/** How many results are kept to be said again. A rival's longest turn fits, and an endless game does not pile up. */
export const MOST_KEPT = 200;

export function isPublic(line: Line): line is PublicLine {
  return line.to === undefined;
}
