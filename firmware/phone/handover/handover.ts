import type { PublicLine, SecretLine } from '../../cartridge/line.js';
import type { Prompt } from '../../cartridge/prompt.js';
import type { Asker } from '../exchanges/exchange.js';
import type { Press } from '../input/gestures.js';
import type { Prompter } from '../prompter.js';
import type { Announcer, AnnouncerParts } from '../speech/announcer.js';
import type { Lull } from '../timing.js';
import type { Work } from '../work-queue.js';

/** A player takes the phone, or gives it up. Each handover passes over those that are not its own. */
export type HandoverIntent =
  | { readonly do: 'lift' | 'dock'; readonly at: number }
  | { readonly do: 'touch-dock' }
  /** Opens the cover that has this player's name on it, and no other. */
  | { readonly do: 'reveal'; readonly player: string }
  /** Every secret stops at once. Only `put-away` passes the turn, and only if its message has been shown. */
  | { readonly do: 'conceal' | 'put-away' };

export interface HandoverParts extends AnnouncerParts {
  readonly announcer: Announcer;
  readonly prompter: Prompter;
  /** Queues something that a player did. */
  readonly input: (task: () => Work) => void;
}

/** A screen that all the players look at. */
export interface SharedScreen {
  /** Without one, several people's secrets are shown and not said. */
  readonly hasEarpiece: boolean;
}

/** What it takes to hold a conversation. */
export interface Dialogue extends HandoverParts {
  readonly handover: Handover;
}

export type MakeHandover = (parts: HandoverParts) => Handover;

/** How a secret reaches one person: the steps, their words and their time-outs. */
export abstract class Handover {
  protected readonly parts: HandoverParts;
  readonly #screen: SharedScreen | undefined;
  #lonePlayer: string | undefined;

  constructor(parts: HandoverParts, screen: SharedScreen | undefined) {
    this.parts = parts;
    this.#screen = screen;
  }

  /** The one person at a screen, or one of its only team, whose secrets stay in view. */
  get lonePlayer(): string | undefined {
    return this.#lonePlayer;
  }

  /** Whether the table may not have taken in the last results. A screen shows a question once its pieces have moved. */
  get isTelling(): boolean {
    const { announcer } = this.parts;
    return this.#screen ? announcer.told !== undefined : announcer.reporting;
  }

  /** A game is on the table, or none is. A prop is lifted even by a lone player, since that is the toy. */
  seat(lonePlayer: string | undefined): void {
    this.close();
    this.#lonePlayer = this.#screen && lonePlayer;
    this.parts.ear.isOverheard = this.#screen?.hasEarpiece === false && lonePlayer === undefined;
  }

  /** These secrets as lines for the table, if it has nobody to hide them from. */
  inTheOpen(secrets: readonly SecretLine[]): PublicLine[] | undefined {
    return this.#lonePlayer === undefined
      ? undefined
      : secrets.map(({ id, args }) => ({ id, args }));
  }

  /** What a menu says of its first item as it opens. */
  abstract introduce(item: readonly PublicLine[]): readonly PublicLine[];

  /** Acts at once on whatever must not wait, and queues the rest. */
  receive(intent: HandoverIntent): void {
    if (intent.do !== 'conceal' && intent.do !== 'put-away') return;
    const { announcer, prompter, input } = this.parts;
    const message = intent.do === 'put-away' && prompter.main?.sheet?.message;
    this.close();
    input(() => {
      announcer.interrupt();
      const isWaiting = message && message === prompter.main?.sheet?.message;
      return isWaiting ? message.pass() : prompter.resume();
    });
  }

  /** Asks one of a game's prompts. What one player was shown must not stay up into another's turn. */
  abstract ask<Answer>(prompt: Prompt<Answer>, player: string, asker: Asker<Answer>): Work;

  /** A player has asked the menu for what they already know, such as their hand. */
  abstract tell(player: string, secrets: readonly SecretLine[], beginSecret: () => Work): Work;

  abstract lull(lull: Lull): void;

  /** The phone may have changed hands. */
  abstract close(): void;

  /** Holds a lone player's clue back for a moment, in which they can still undo, as others can until they open theirs. */
  holdClue?(tableSoFar: unknown, goOn: () => Work): void;

  /** Returns whether the press was a step of the handover, and so means nothing else. */
  pressed?(press: Press): boolean;

  /** Nothing private is left to say or to ask, or the buttons have been lost. */
  finished?(): void;
}
