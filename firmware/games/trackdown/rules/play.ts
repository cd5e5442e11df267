import { Draft, type Writable } from '../../../cartridge/draft.js';
import { addressedIf, withSound } from '../../../cartridge/line.js';
import { at } from '../../../cartridge/lists.js';
import type { Sound } from '../../../cartridge/sounds.js';
import type { Atlas } from '../board/atlas.js';
import { type Refused, aloud } from '../lines.js';
import type { Plot } from '../manhunt/plot.js';
import { type Options, isDealt } from '../options.js';
import type { CovertAction } from '../terms.js';
import { copyOfSeat, copyOfState } from './copy.js';
import { type Finding, type Hunt, type Seat, type State, type Trace, isMove } from './state.js';

/** Where a race and a manhunt differ. */
export interface Rules {
  playCard(play: Play, action: CovertAction): Refused | undefined;
  /** After the second action. */
  endTurn(play: Play): void;
  /** After the secret message. */
  passTurn(play: Play): void;
}

type StreamName = 'jumpChance' | 'deckChance' | 'pointChance' | 'bugChance';

/** Routes are kept only to be drawn, so an endless game need not keep them all. */
const LONGEST_ROUTE = 400;

function isSameClue(one: Finding | Trace, other: Finding | Trace): boolean {
  if (one.kind !== other.kind || !('zone' in one && 'zone' in other) || one.zone !== other.zone)
    return false;
  return one.kind !== 'pointer' || other.kind !== 'pointer' || one.towards === other.towards;
}

function ofManhunt<Part>(part: Part | undefined): Part {
  if (!part) throw new Error('This game is not a manhunt.');
  return part;
}

export class Play extends Draft<Options, State, StreamName> {
  readonly atlas: Atlas;
  #seat: Writable<Seat>;

  constructor(options: Options, atlas: Atlas, state: State) {
    super(options, copyOfState(state));
    this.atlas = atlas;
    this.#seat = this.#copySeat();
  }

  /** The seat whose turn it is. */
  get seat(): Writable<Seat> {
    return this.#seat;
  }

  /** Whether the phone holds this seat's cards. */
  get dealt(): boolean {
    return isDealt(this.options, this.seat.agent);
  }

  get plot(): Plot {
    return ofManhunt(this.options.plot);
  }

  get hunt(): Hunt {
    return ofManhunt(this.state.hunt);
  }

  changeHunt(change: Partial<Hunt>): void {
    this.state.hunt = { ...this.hunt, ...change };
  }

  nextSeat(): void {
    this.state.turn = (this.state.turn + 1) % this.state.seats.length;
    if (this.state.turn === 0) this.state.round++;
    this.#seat = this.#copySeat();
  }

  sayMoved(sound: Sound): void {
    const { agent, zone } = this.seat;
    this.say(
      addressedIf(!this.options.rivals[agent], withSound(sound, aloud('moved', { agent, zone }))),
    );
  }

  moveTo(zone: string): void {
    const { route } = this.seat;
    this.seat.zone = zone;
    if (route.length < LONGEST_ROUTE)
      this.seat.route = { zone, length: route.length + 1, before: route };
  }

  /** A clue heard twice is kept once, so even an endless game has a bounded state. Returns whether it is new. */
  note(clue: Finding | Trace): boolean {
    const { hunt, round } = this.state;
    const { clues } = hunt ?? this.seat;
    // Once he has moved, the same question has a new answer.
    const since = clue.kind === 'covert' ? -1 : clues.findLastIndex(isMove);
    if (!isMove(clue) && clues.some((known, index) => index > since && isSameClue(known, clue)))
      return false;
    if (hunt) this.changeHunt({ clues: [...clues, { round, ...clue }] });
    else this.seat.clues = [...clues, { round, ...clue }];
    return true;
  }

  #copySeat(): Writable<Seat> {
    const seat = copyOfSeat(at(this.state.seats, this.state.turn));
    this.state.seats = this.state.seats.with(this.state.turn, seat);
    return seat;
  }
}
