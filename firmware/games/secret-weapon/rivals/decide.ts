import type { Chance } from '../../../cartridge/chance.js';
import { at } from '../../../cartridge/lists.js';
import type { Level } from '../../../cartridge/seating/agents.js';
import { type Action, choices } from '../rules/choices.js';
import type { Table } from '../rules/state.js';

/**
 * The expert robs the leader, whose sections are offered first, and spends Dice Cards at once:
 * in simulation, no way of saving them that was tried wins more often.
 */
export function decide(table: Table, level: Level, chance: Chance): Action {
  const all = choices(table);
  if (level === 'rookie') return chance.pick(all);
  if (!all.includes('dice-card')) return at(all, 0);
  return level === 'expert' ? 'dice-card' : chance.pick(all);
}
