import { Draft } from '../../../cartridge/draft.js';
import { type PublicLine, addressedIf, tip, withSound } from '../../../cartridge/line.js';
import { at } from '../../../cartridge/lists.js';
import type { Agent } from '../../../cartridge/seating/agents.js';
import { type CardFrom, aloud } from '../lines.js';
import type { Options } from '../options.js';
import type { Card, Place } from '../terms.js';
import type { Seat, State } from './state.js';
import { cardsIn, seatOf } from './table.js';

export function cardFrom({ section, colour, place }: Card): CardFrom {
  return { section, colour, from: place };
}

export class Play extends Draft<Options, State, 'dice'> {
  constructor(options: Options, state: State) {
    super(options, { ...state });
  }

  get over(): boolean {
    return this.state.phase.is === 'over';
  }

  die(): number {
    return this.byChance('dice', (chance) => 1 + chance.below(6));
  }

  dice(): [number, number] {
    return [this.die(), this.die()];
  }

  /** Says what an agent must do. The last agent to be named is always this one, so a person need not be named again. */
  tell(agent: Agent, line: PublicLine): void {
    this.say(addressedIf(!this.options.rivals[agent], line));
  }

  /** Everyone rolls the dice, and those who tie for highest roll again. */
  highestRoller(agents: readonly Agent[]): Agent {
    const totals = agents.map((agent) => {
      const dice = this.dice();
      this.say(withSound('dice', aloud('rolled', { agent, dice })));
      return dice[0] + dice[1];
    });
    const highest = agents.filter((_, index) => totals[index] === Math.max(...totals));
    if (highest.length === 1) return at(highest, 0);
    this.say(aloud('tie'));
    return this.highestRoller(highest);
  }

  change(agent: Agent, changes: Partial<Seat>): void {
    this.state.seats = this.state.seats.map((seat) =>
      seat.agent === agent ? { ...seat, ...changes } : seat,
    );
  }

  spendDiceCard(agent: Agent): void {
    const diceCards = seatOf(this.state, agent).diceCards - 1;
    this.change(agent, { diceCards });
    this.tell(agent, aloud('dice-card-used', { agent, diceCards }));
  }

  /** A `finder` has just landed on it. */
  putAway(card: Card, place: 'vault' | 'box', finder?: Agent): void {
    this.#put(card, place);
    const line = aloud(place === 'vault' ? 'vaulted' : 'boxed', cardFrom(card));
    if (finder) this.tell(finder, line);
    else this.say(line);
  }

  /** The game is won at the moment that the last section is taken, whoever's turn it is. */
  take(agent: Agent, card: Card, isAtHand: boolean = false): void {
    this.#put(card, agent);
    this.tell(agent, aloud('took', { agent, ...cardFrom(card), isAtHand }));
    this.say(tip(aloud('tip-decoding-card')));
    const toWin = this.options.goal - cardsIn(this.state, agent).length;
    if (toWin === 1) this.tell(agent, aloud('one-more', { agent }));
    if (toWin > 0) return;
    this.state.phase = { is: 'over', winner: agent };
    this.say(withSound('victory', aloud('won', { agent })));
  }

  endTurn(): void {
    if (this.over) return;
    this.state.turns++;
    this.state.phase = { is: 'roll', again: false };
  }

  #put(card: Card, place: Place): void {
    this.state.cards = this.state.cards.map((each) => (each === card ? { ...card, place } : each));
  }
}
