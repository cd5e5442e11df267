import { InputError, oneOf } from '../../firmware/common/input-error.js';
import { AGENTS, type Agent, LEVELS, type Seating, seated } from '../../firmware/seating/agents.js';
import type { GameFlags, SimulateFlags } from '../cli/flags.js';
import { listOf, wholeNumber } from '../cli/values.js';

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

/** From `--agents` and `--rivals`. With no `agents`, the phone asks. */
export function seatingFrom(flags: GameFlags): Seating {
  const rivals = levelsIn('--rivals', flags.rivals ?? '', LEVELS, 'agent');
  const nobody = AGENTS.every((agent) => rivals[agent]) ? [] : undefined;
  const agents = flags.agents === undefined ? nobody : agentsIn('--agents', listOf(flags.agents));
  if (agents && seated({ agents, rivals }).length < 2) {
    throw new InputError(
      'a game needs two to four agents, as in --agents blackfire,goldhawk or --agents blackfire --rivals goldhawk:rookie.',
    );
  }
  return { agents, rivals };
}

/** The seats of a simulation: those that `--rivals` does not name play at `--level`. */
export function allRivals(flags: SimulateFlags): Seating {
  const level = oneOf('level', flags.level ?? 'expert', LEVELS);
  const named = flags.agents !== undefined || flags.rivals !== undefined;
  const seats =
    named && !flags.players
      ? []
      : AGENTS.slice(0, wholeNumber('--players', flags.players ?? '4', 2, 4));
  const { agents = [], rivals } = seatingFrom({ ...flags, agents: flags.agents ?? seats.join() });
  return {
    agents,
    rivals: { ...Object.fromEntries(agents.map((agent) => [agent, level])), ...rivals },
  };
}
