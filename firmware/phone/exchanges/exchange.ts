import type { Line, PublicLine, SecretLine } from '../../cartridge/line.js';
import type { EitherOr } from '../../cartridge/prompt.js';
import type { Ear } from '../ear.js';
import type { Press } from '../input/gestures.js';
import type { Announcer } from '../speech/announcer.js';
import type { Lull } from '../timing.js';
import type { Work } from '../work-queue.js';

/** Where a player stands in taking a secret. */
export type SecretStep = 'lift' | 'press-enter' | 'listen' | 'put-back';

/** What the phone is waiting for, as a screen may show it. */
export type Waiting<Label> =
  | { readonly kind: 'yes-no'; readonly labels?: EitherOr<Label> }
  | {
      readonly kind: 'list';
      readonly choices: readonly Label[];
      readonly selected: number;
      /** Its one choice is a level. `take` makes it softer with 1, and louder with 2. */
      readonly isDial?: true;
    }
  | {
      readonly kind: 'code';
      readonly typed: string;
      /** Of the shortest code that begins that way. */
      readonly length: number;
      /** The code has been read back, and ENTER commits it. */
      readonly complete: boolean;
      readonly choices: readonly { readonly code: string; readonly label: Label }[];
    }
  | { readonly kind: 'secret'; readonly step: SecretStep };

/** On a screen: one player's secrets, behind a cover until it is tapped. */
interface Sheet {
  readonly player: string;
  open(): Work;
  /** If it holds a message, which is shown whole. */
  readonly message?: {
    readonly secrets: readonly SecretLine[];
    isRead(): boolean;
    pass(): Work;
  };
}

export interface MenuItem {
  readonly id: string;
  readonly label: PublicLine;
  /** One that does not is left out of the menu. Asked for by its id, it says why. */
  readonly applies?: boolean;
  /** How it stands at this moment, such as on or off. */
  state?(): readonly PublicLine[];
  /** Too slow to be worked out for every item at once, so it is only ever said. */
  summary?(): readonly PublicLine[];
  choose(): Work;
}

/** One prompt being answered. */
export interface Exchange {
  /** Says the prompt, from the top. It never plays a secret message. */
  ask(): void;
  press(press: Press): Work;
  waiting(): Waiting<Line>;
  /** Goes to one choice of a list, or takes it if the list is there already. */
  point?(index: number): Work;
  /** Answers with one choice of a list, or with yes (0) or no (1). */
  take?(index: number): Work;
  /** Types a whole code, or commits it if it has been read back. */
  keyIn?(code: string): Work;
  readonly menu?: { readonly kind?: 'main'; readonly items: readonly MenuItem[] };
  readonly sheet?: Sheet;
  lifted?(): void;
  /** Without this, docking repeats the prompt if the table missed it. */
  docked?(promptMissed: boolean): Work;
  lull?(lull: Lull): void;
  /** The player who must have the phone to answer it. */
  readonly atEar?: string;
  /** What takes its place while the ear is open to that player. */
  readonly inPrivate?: Exchange;
  /** A lone player's view of the game without the clue that it holds back. */
  readonly tableSoFar?: unknown;
  /** The phone may have changed hands, so it tells no more secrets until it is docked. */
  readonly sealed?: boolean;
}

/** What the one who asks does with the answer. */
export interface Asker<Answer> {
  answer(answer: Answer): Work;
  /** Why this answer would be refused, if it would. */
  refusal?(answer: Answer): readonly Line[] | undefined;
  /** Logs that a secret is about to be heard. */
  beginSecret?(): Work;
  /** Whether the table may not have taken in the last results yet. */
  isTelling?(): boolean;
}

export interface ExchangeHost<Answer> extends Asker<Answer> {
  readonly announcer: Announcer;
  readonly ear: Ear;
}
