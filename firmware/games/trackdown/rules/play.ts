import { Chance } from '../../../common/chance.js';
import { at } from '../../../common/lists.js';
import type { Writable } from '../../../common/writable.js';
import type { PublicLine } from '../../../phone/speech/line.js';
import type { Atlas } from '../board/atlas.js';
import { type Options, isDealt } from '../options.js';
import { copyOfSeat, copyOfState } from './copy.js';
import type { Finding, Seat, State } from './state.js';

type StreamName = 'jumpChance' | 'deckChance' | 'pointChance' | 'bugChance';

/** Routes are kept only to be drawn, so an endless game need not keep them all. */
const LONGEST_ROUTE = 400;

function isSameClue(one: Finding, other: Finding): boolean {
  if (one.kind !== other.kind || one.zone !== other.zone) return false;
  return one.kind !== 'pointer' || other.kind !== 'pointer' || one.towards === other.towards;
}

/** One move being worked out: a copy of the state to change, and the events so far. */
export class Play {
  readonly options: Options;
  readonly atlas: Atlas;
  readonly state: Writable<State>;
  readonly events: PublicLine[] = [];
  #seat: Writable<Seat>;

  constructor(options: Options, atlas: Atlas, state: State) {
    this.options = options;
    this.atlas = atlas;
    this.state = copyOfState(state);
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

  nextSeat(): void {
    this.state.turn = (this.state.turn + 1) % this.state.seats.length;
    if (this.state.turn === 0) this.state.round++;
    this.#seat = this.#copySeat();
  }

  moveTo(zone: string): void {
    const { route } = this.seat;
    this.seat.zone = zone;
    if (route.length < LONGEST_ROUTE)
      this.seat.route = { zone, length: route.length + 1, before: route };
  }

  say(line: PublicLine): void {
    this.events.push(line);
  }

  /** A clue heard twice is kept once, so even an endless game has a bounded state. */
  note(clue: Finding): void {
    if (!this.seat.clues.some((known) => isSameClue(known, clue))) {
      this.seat.clues = [...this.seat.clues, { round: this.state.round, ...clue }];
    }
  }

  byChance<Result>(name: StreamName, draw: (chance: Chance) => Result): Result {
    const chance = new Chance(this.state[name]);
    const result = draw(chance);
    this.state[name] = chance.stream;
    return result;
  }

  #copySeat(): Writable<Seat> {
    const seat = copyOfSeat(at(this.state.seats, this.state.turn));
    this.state.seats = this.state.seats.with(this.state.turn, seat);
    return seat;
  }
}
