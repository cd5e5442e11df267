import type { Button } from '../../../hal/ports/buttons.js';
import type { Clock } from '../../../hal/ports/clock.js';
import type { Channel } from '../../../hal/ports/speaker.js';
import type { Line, PublicLine, SecretLine } from '../../cartridge/line.js';
import type { Auto, Prompt } from '../../cartridge/prompt.js';
import {
  type DockMove,
  INSTRUCTIONS,
  type Instructions,
  type SecretStep,
  type Sensing,
  moveFor,
} from './stand-ins.js';

/** Each is told at once, even in the middle of a commit. */
export interface EarListener {
  /** Nothing may be loud any more. */
  lifted?(): void;
  /** No secret may be heard or seen any more, though the phone is still in a hand. */
  closed?(): void;
  /** The phone is the table's again, and the ear is closed. */
  docked?(): void;
  /** A player has lifted or docked the phone, which the prompt may have to answer. */
  moved?(move: DockMove, at: number): void;
}

/**
 * Who may hear or see a secret now. The rest of the phone tells it what has happened, and only it
 * opens and closes. Speech, captions, a prompt's choices and the game's view all ask it.
 */
export class Ear {
  readonly instructions: Instructions;
  /** The table is drawn for its players, on a page or beside a dock. */
  readonly showsTable: boolean;
  readonly #sensing: Sensing;
  readonly #hasEarpiece: boolean;
  readonly #clock: Clock;
  readonly #listeners: EarListener[] = [];
  /** A phone that is `touching` its dock may yet bounce off it. */
  #place: 'docked' | 'lifted' | 'touching' = 'docked';
  #holder: string | undefined;
  #hasSound = true;
  /** On a screen: whose cover has been tapped, unless the screen has been hidden since. */
  #reachedFor: string | undefined;
  /** Whether the prompt is one that calls a player to the ear. */
  #isCalling = false;
  #lonePlayer: string | undefined;

  constructor(
    sensing: Sensing,
    clock: Clock,
    { showsTable, hasEarpiece = false }: { showsTable?: boolean; hasEarpiece?: boolean } = {},
  ) {
    this.#hasEarpiece = hasEarpiece;
    this.showsTable = showsTable || sensing === 'screen';
    this.#clock = clock;
    this.#sensing = sensing;
    this.instructions = INSTRUCTIONS[sensing];
  }

  get docked(): boolean {
    return this.#place === 'docked';
  }

  /** The player to whom the ear is open. */
  get holder(): string | undefined {
    return this.#holder;
  }

  get onScreen(): boolean {
    return this.#sensing === 'screen';
  }

  /** The one person at a screen, whose secrets stay in view. */
  get lonePlayer(): string | undefined {
    return this.#lonePlayer;
  }

  /** One player is reading secrets beside a speaker that the others can hear, so the phone makes no sound. */
  get isHushed(): boolean {
    const isShared = this.showsTable && !this.#hasEarpiece && this.#lonePlayer === undefined;
    return isShared && this.#holder !== undefined;
  }

  get channel(): Channel {
    return this.docked ? 'loud' : 'ear';
  }

  admits({ to }: Line): boolean {
    return to === undefined || to === this.#holder;
  }

  /** These secrets as lines for the table, if their player is all the table that there is. */
  inTheOpen(secrets: readonly SecretLine[]): PublicLine[] | undefined {
    return this.#lonePlayer !== undefined && secrets.every(({ to }) => to === this.#lonePlayer)
      ? secrets.map(({ id, args }) => ({ id, args }))
      : undefined;
  }

  /** A game is on the table, or none is. A prop is lifted even by a lone player, since that is the toy. */
  seat(lonePlayer: string | undefined): void {
    this.#lonePlayer = this.showsTable ? lonePlayer : undefined;
    this.nowAsking(undefined);
  }

  /** Listeners are told in the order in which they came. */
  watch(listener: EarListener): void {
    this.#listeners.push(listener);
  }

  /** Refuses unless the phone is clear of the dock, and can be heard there. */
  openTo(player: string): boolean {
    if (this.#place !== 'lifted' || !this.#hasSound) return false;
    if (player !== this.#holder) this.#close();
    this.#holder = player;
    return true;
  }

  /** A player has asked the menu for a secret. With no switch, asking is all that they can do. */
  openOnRequest(player: string): boolean {
    if (this.#sensing === 'buttons') this.#lift();
    return this.openTo(player);
  }

  /** A cover has been tapped. It opens with `uncover`, once the secret has been logged. */
  reachFor(player: string): void {
    if (this.onScreen) this.#reachedFor = player;
  }

  /** Refuses unless this player's cover is the one that was tapped. */
  uncover(player: string): boolean {
    if (this.#reachedFor !== player || !this.#hasSound) return false;
    this.#reachedFor = undefined;
    this.#lift();
    return this.openTo(player);
  }

  /** The phone has come to rest on its dock or off it. */
  rest(move: DockMove, at: number = this.#clock.now()): void {
    const hasMoved = this.docked !== (move === 'dock');
    if (move === 'lift') this.#lift();
    else if (hasMoved) this.#dock();
    if (hasMoved) for (const listener of this.#listeners) listener.moved?.(move, at);
  }

  /** The first touch of the dock stops a secret, before it is known whether the phone will stay. */
  touchDown(): void {
    this.#place = 'touching';
    this.#close();
  }

  /** Returns whether the press stood in for the dock, and so means nothing else. */
  pressed(button: Button, step: SecretStep): boolean {
    return this.#standIn(moveFor(button, step));
  }

  /** Nothing private is left to say or to ask. */
  finished(): void {
    this.#standIn('dock');
  }

  /** Nobody can tell who has the phone now. */
  linkLost(): void {
    this.#close();
    this.#standIn('dock');
  }

  /** Someone else may have the phone by the time that it is mended, so a secret never starts again by itself. */
  soundChanged(hasSound: boolean): void {
    this.#hasSound = hasSound;
    if (!hasSound) this.#close();
  }

  /** The phone may have changed hands: its screen was covered, or it has lain idle or been switched off. */
  unattended(): void {
    this.#reachedFor = undefined;
    this.#close();
  }

  /** What one player was shown must not stay up into another's turn, nor show a message before it is logged. */
  nowAsking(prompt: Prompt<unknown> | Auto<unknown> | undefined, player?: string): void {
    const isQuestion = prompt && prompt.kind !== 'auto' && prompt.kind !== 'message';
    const wasCalling = this.#isCalling;
    this.#isCalling = isQuestion ? prompt.atEar !== undefined : prompt?.kind === 'message';
    // A sheet lasts through one private turn. Any other move is for the table to see.
    const staysOpen = this.onScreen ? wasCalling && this.#isCalling : isQuestion;
    if (!staysOpen || player !== this.#holder) this.#close();
  }

  #standIn(move: DockMove | undefined): boolean {
    if (this.#sensing !== 'buttons' || !move) return false;
    this.rest(move);
    return true;
  }

  #lift(): void {
    this.#place = 'lifted';
    for (const listener of this.#listeners) listener.lifted?.();
  }

  #dock(): void {
    this.#place = 'docked';
    this.#holder = undefined;
    for (const listener of this.#listeners) listener.docked?.();
  }

  #close(): void {
    if (this.#holder === undefined) return;
    // A screen with no sheet open is the table's again.
    if (this.onScreen) return this.#dock();
    this.#holder = undefined;
    for (const listener of this.#listeners) listener.closed?.();
  }
}
