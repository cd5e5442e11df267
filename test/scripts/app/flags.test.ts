import { expect, it } from 'vitest';
import { chooseGames } from '../../../scripts/app/cli/choose-games.js';
import { allRivals } from '../../../sim/manifest/seat-flags.js';

it.each([
  [{}, 'blackfire:expert goldhawk:expert silverwing:expert whitewolf:expert'],
  [{ players: '2', rivals: 'whitewolf:rookie' }, 'blackfire:expert whitewolf:rookie'],
  [{ agents: 'goldhawk,silverwing', level: 'agent' }, 'goldhawk:agent silverwing:agent'],
])('simulates with %j', (flags, seats) => {
  expect(allRivals(flags).rivals.split(',').sort().join(' ')).toBe(seats);
});

it('refuses to simulate more agents than players', () => {
  expect(() => allRivals({ players: '2', agents: 'blackfire,goldhawk,silverwing' })).toThrow(
    '--players is 2, but 3 agents are named',
  );
});

it.each([
  ['fair-start', [false, true]],
  ['no-timer', [true, false]],
  ['none', [false, false]],
])(
  'leaves a game its menu of house rules unless the config file has settled them: %s',
  async (list, menus) => {
    const [trackdown, specterOps] = await chooseGames({}, 'headless', { houseRules: list });
    expect([trackdown, specterOps].map(({ houseRules }) => houseRules.length > 0)).toEqual(menus);
  },
);
