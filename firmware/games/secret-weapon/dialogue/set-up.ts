import { type SetUp, oneFrom } from '../../../cartridge/questions.js';
import { seated } from '../../../cartridge/seating/agents.js';
import { askPlayers, askRivals } from '../../../cartridge/seating/questions.js';
import { BOARD } from '../board.js';
import type { WeaponConfig } from '../config.js';
import { type WeaponLines, aloud } from '../lines.js';
import type { Options } from '../options.js';
import { GOAL, LENGTHS, type Length } from '../terms.js';

/**
 * By the number of players: at a slow pace, and at the built-in voice's, which is the one that is said.
 * `npm run bench -- secret-weapon` holds the latter against simulated games.
 */
const MINUTES: Readonly<Record<Length, Readonly<Record<number, readonly [number, number]>>>> = {
  short: { 2: [10, 7], 3: [15, 10], 4: [25, 20] },
  full: { 2: [20, 15], 3: [35, 25], 4: [65, 50] },
};

export function gameLength(length: Length, players: number): WeaponLines['length'] {
  const [minutes, briefMinutes] = MINUTES[length][players] ?? [0, 0];
  return { length, minutes, briefMinutes };
}

export function optionsFrom(config: WeaponConfig): Options {
  const { rivals = {}, length = 'full' } = config;
  return { board: BOARD, agents: seated(config), rivals, goal: GOAL[length] };
}

export function* setUp(config: WeaponConfig): SetUp<Options> {
  if (config.agents) return optionsFrom(config);
  const [agents, first] = yield* askPlayers(config.rivals ?? {});
  const rivals = yield* askRivals(agents, first);
  const players = seated({ agents, rivals }).length;
  const length =
    config.length ??
    (yield* oneFrom(aloud('ask-length'), LENGTHS, (length) =>
      aloud('length', gameLength(length, players)),
    ));
  return optionsFrom({ agents, rivals, length });
}
