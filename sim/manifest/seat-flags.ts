import { InputError, oneOf } from '../../firmware/cartridge/input-error.js';
import {
  AGENTS,
  type Agent,
  LEVELS,
  type Seating,
  seated,
} from '../../firmware/cartridge/seating/agents.js';
import { type Flags, type GameFlag, listOf, wholeNumber } from './flags.js';

export const SEAT_FLAGS: readonly GameFlag[] = [
  {
    name: 'agents',
    value: 'list',
    help: 'who plays, such as blackfire,goldhawk; skips the set-up questions',
    example: 'blackfire,goldhawk',
  },
  {
    name: 'rivals',
    value: 'list',
    help: 'seats that the phone plays, such as silverwing:expert (rookie, agent, expert)',
  },
  {
    name: 'players',
    value: 'number',
    help: '2 to 4, or 1 in a manhunt (default: 4, or those named)',
    uses: ['simulate'],
  },
];

function agentsIn(flag: string, names: readonly string[]): Agent[] {
  const agents = names.map((name) => oneOf('agent', name, AGENTS));
  const twice = agents.find((agent, index) => agents.indexOf(agent) < index);
  if (twice) throw new InputError(`${flag} names ${twice} twice. Name each agent once.`);
  return agents;
}

/** A list such as `goldhawk:expert,whitewolf`. */
export function levelsIn<Level extends string>(
  flag: string,
  list: string,
  levels: readonly Level[],
  usual: Level,
): Partial<Record<Agent, Level>> {
  const pairs = listOf(list).map((pair) => pair.split(/[:=]/));
  const agents = agentsIn(
    flag,
    pairs.map(([name = '']) => name),
  );
  return Object.fromEntries(
    agents.map((agent, index) => [agent, oneOf('level', pairs[index]?.[1] ?? usual, levels)]),
  );
}

function seatsNamed(flags: Flags): Seating {
  return {
    agents: flags.agents === undefined ? undefined : agentsIn('--agents', listOf(flags.agents)),
    rivals: levelsIn('--rivals', flags.rivals ?? '', LEVELS, 'agent'),
  };
}

/** From `--agents` and `--rivals`. With no `agents`, the phone asks. */
export function seatingFrom(flags: Flags): Seating {
  const { rivals, agents = AGENTS.every((agent) => rivals?.[agent]) ? [] : undefined } =
    seatsNamed(flags);
  return { agents, rivals };
}

/** The flags of a simulation: the seats that `--rivals` does not name play at `--level`. */
export function allRivals(flags: Flags, fewest: number = 2): Flags {
  const level = oneOf('level', flags.level ?? 'expert', LEVELS);
  const named = seatsNamed(flags);
  const taken = seated(named);
  const players = wholeNumber(
    '--players',
    flags.players ?? `${taken.length ? Math.max(fewest, taken.length) : 4}`,
    fewest,
    4,
  );
  if (taken.length > players)
    throw new InputError(
      `--players is ${players}, but ${taken.length} agents are named. Leave it out, or name fewer.`,
    );
  const free = AGENTS.filter((agent) => !taken.includes(agent));
  const agents = [...taken, ...free].slice(0, players);
  const rivals = agents.map((agent) => `${agent}:${named.rivals?.[agent] ?? level}`);
  return { ...flags, agents: agents.join(), rivals: rivals.join() };
}
