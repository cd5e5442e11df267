import type { Command } from 'commander';
import type { FlagUse, GameFlag } from '../../../sim/manifest/flags.js';
import type { HostedGame } from '../../../sim/manifest/hosted-game.js';
import { GAMES } from '../games.js';
import { withSettingFlags } from './flags.js';

/** Every game's own flags. One that games share is listed once. */
export const GAME_FLAGS: readonly GameFlag[] = [
  ...new Map(GAMES.flatMap(({ flags }) => flags).map((flag) => [flag.name, flag])).values(),
];

export function ownersOf({ name }: GameFlag): HostedGame[] {
  return GAMES.filter(({ flags }) => flags.some((flag) => flag.name === name));
}

/** A line for each game that has house rules. */
export function houseRuleLists(): string[] {
  return GAMES.filter(({ houseRules }) => houseRules.length > 0).map(
    (game) => `${game.title('en')}: ${game.houseRules.join(', ')}`,
  );
}

export function withGameChoice(command: Command): Command {
  const [first, ...others] = GAMES.map(({ id }) => id);
  return command.option('--game <name>', `${first} (default), ${others.join(', ')}`);
}

export function withOwnFlags(command: Command, use: FlagUse): Command {
  for (const flag of GAME_FLAGS) {
    const { name, value, help, uses = ['play', 'simulate'] } = flag;
    const owners = ownersOf(flag).map((game) => game.title('en'));
    if (uses.includes(use)) command.option(`--${name} <${value}>`, `${owners.join(', ')}: ${help}`);
  }
  return command;
}

export function withHouseRulesFlag(command: Command): Command {
  return command.option('--house-rules <list>', ['none', ...houseRuleLists()].join('; or for '));
}

/** Who plays, on what, and by which rules. */
export function withTableFlags(command: Command, use: FlagUse): Command {
  return withSettingFlags(withHouseRulesFlag(withOwnFlags(withGameChoice(command), use)), 'seed');
}
