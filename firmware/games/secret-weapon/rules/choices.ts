import * as v from 'valibot';
import { AGENTS, type Agent } from '../../../cartridge/seating/agents.js';
import { type Card, SECTIONS } from '../terms.js';
import type { Table } from './state.js';
import { cardsIn, chooser, mover, needs, others, wanted } from './table.js';

const Action = v.union([
  v.picklist(['roll', 'dice-card']),
  v.strictObject({ section: v.picklist(SECTIONS), colour: v.picklist(AGENTS) }),
  v.strictObject({ battle: v.picklist(AGENTS) }),
]);
export type Action = Readonly<v.InferOutput<typeof Action>>;

export function isAction(data: unknown): data is Action {
  return v.is(Action, data);
}

/** The agents who share the mover's square, the one with most sections first. */
export function opponents(table: Table): Agent[] {
  const { square } = mover(table);
  return leadersFirst(
    table,
    others(table).flatMap((seat) => (seat.square === square ? [seat.agent] : [])),
  );
}

function leadersFirst(table: Table, agents: readonly Agent[]): Agent[] {
  return agents.toSorted((a, b) => cardsIn(table, b).length - cardsIn(table, a).length);
}

/** What a cracked Code may take. A rival's sections come first, and then each section once before any twice. */
function prizes(table: Table): Card[] {
  const { agent } = mover(table);
  const rivals = leadersFirst(
    table,
    others(table).map((seat) => seat.agent),
  );
  const inLabs = wanted(table, agent, 'lab');
  const isFirst = (card: Card, index: number): boolean =>
    inLabs[index - 1]?.section !== card.section;
  return [
    ...rivals.flatMap((rival) => wanted(table, agent, rival)),
    ...inLabs.filter(isFirst),
    ...inLabs.filter((card, index) => !isFirst(card, index)),
  ];
}

/** The cards that may be picked up now. A battle's winner takes a useless one only if there is no other. */
export function cardChoices(table: Table): Card[] {
  const { phase } = table;
  if (phase.is === 'take') return prizes(table);
  if (phase.is !== 'spoils') return [];
  const useful = wanted(table, phase.winner, phase.loser);
  return useful.length > 0 ? useful : cardsIn(table, phase.loser);
}

/** Whether there is anything to ask: more than one card, and not just a choice of ways to win. */
export function isOpenChoice(table: Table, goal: number): boolean {
  const [first, second] = cardChoices(table);
  const agent = chooser(table);
  const wins =
    first && needs(table, agent, first.section) && cardsIn(table, agent).length + 1 === goal;
  return second !== undefined && !wins;
}

/** Every legal action, in the order that the phone offers them. */
export function choices(table: Table): Action[] {
  switch (table.phase.is) {
    case 'set-up':
    case 'roll':
      return ['roll'];
    case 'code':
    case 'attack':
      return ['roll', 'dice-card'];
    case 'take':
    case 'spoils':
      return cardChoices(table).map(({ section, colour }) => ({ section, colour }));
    case 'opponent':
      return opponents(table).map((battle) => ({ battle }));
    case 'over':
      return [];
  }
}
