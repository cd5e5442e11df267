import * as v from 'valibot';
import { InputError, oneOf, quote, shaped } from '../../cartridge/input-error.js';
import { sum } from '../../cartridge/lists.js';
import { AGENTS, type Agent, type Seating, seated } from '../../cartridge/seating/agents.js';
import { Atlas } from './board/atlas.js';
import type { Board } from './board/board.js';
import { CARDS, type Card, DECK, cardFor, cardsOf } from './terms.js';

/** Fixes any part of what is normally left to chance. */
export interface Scenario {
  readonly start?: string;
  readonly first?: Agent;
  readonly mastermind?: string;
  /** Continent id to zone id. */
  readonly covert?: Readonly<Record<string, string>>;
  readonly hands?: Readonly<Partial<Record<Agent, readonly Card[]>>>;
}

const text = v.string('should be text');
const ScenarioFile = v.pipe(
  v.custom<object>((data) => !Array.isArray(data), 'should be an object'),
  v.looseObject(
    {
      start: v.optional(text),
      first: v.optional(text),
      mastermind: v.optional(text),
      covert: v.optional(v.record(text, text, 'should map continents to zones')),
      hands: v.optional(
        v.record(text, v.array(text, 'should be a list of cards'), 'should map agents to cards'),
      ),
    },
    'should be an object',
  ),
);

/** The agents who must be playing for the scenario to make sense. */
export function agentsNamed(scenario: Scenario): Agent[] {
  return AGENTS.filter((agent) => agent === scenario.first || scenario.hands?.[agent]);
}

export function checkScenarioSeats(scenario: Scenario, seating: Seating): void {
  const absent =
    seating.agents && agentsNamed(scenario).find((agent) => !seated(seating).includes(agent));
  if (absent)
    throw new InputError(
      `${absent} is named in the scenario, but is not playing. Add ${absent} to the agents.`,
    );
}

/** The zones that the scenario has hidden someone in. */
export function hideouts(scenario: Scenario): (string | undefined)[] {
  return [scenario.mastermind, ...Object.values(scenario.covert ?? {})];
}

/** Checks a scenario against the board and the rules, or throws an `InputError`. */
export function checkScenario(data: unknown, board: Board): Scenario {
  const file = shaped(ScenarioFile, data);
  for (const key of Object.keys(file)) {
    const meant = oneOf('key', key, ['start', 'first', 'mastermind', 'covert', 'hands']);
    if (meant !== key) throw new InputError(`write the key ${quote(key)} as "${meant}".`);
  }
  const zone = (id: string): string =>
    oneOf(
      'zone',
      id,
      board.zones.map((each) => each.id),
    );
  const covert = Object.entries(file.covert ?? {}).map(([name, id]): [string, string] => {
    const continent = oneOf(
      'continent',
      name,
      board.continents.map((each) => each.id),
    );
    if (Atlas.of(board).zone(zone(id)).continent === continent) return [continent, zone(id)];
    throw new InputError(
      `the Covert Agent of ${continent} cannot hide in ${zone(id)}. Choose a zone of ${continent}.`,
    );
  });
  const hands = Object.entries(file.hands ?? {}).map(([agent, cards]): [Agent, Card[]] => [
    oneOf('agent', agent, AGENTS),
    cards.map((card) => cardFor(oneOf('card', card, [...CARDS, 'capture']))),
  ]);
  const scenario: Scenario = {
    start: file.start === undefined ? undefined : zone(file.start),
    first: file.first === undefined ? undefined : oneOf('agent', file.first, AGENTS),
    mastermind: file.mastermind === undefined ? undefined : zone(file.mastermind),
    covert: Object.fromEntries(covert),
    hands: Object.fromEntries(hands),
  };
  if (scenario.start !== undefined && hideouts(scenario).includes(scenario.start)) {
    throw new InputError(
      `nobody may hide in the start zone, ${scenario.start}. Move the start or the hiding place.`,
    );
  }
  const held = sum(hands.map(([, cards]) => cards.length));
  const most = cardsOf(DECK).length;
  if (held > most)
    throw new InputError(`the hands hold ${held} cards, and the deck has ${most}. Take some out.`);
  return scenario;
}
