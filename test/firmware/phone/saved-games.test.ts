import { describe, expect, it } from 'vitest';
import { secretWeapon } from '../../../firmware/games/secret-weapon/cartridge.js';
import { specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { BOARDS } from '../../../firmware/games/trackdown/board/built-in.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { optionsFrom } from '../../../firmware/games/trackdown/dialogue/set-up.js';
import { houseRulesOf, withHouseRules } from '../../../firmware/games/trackdown/options.js';
import { HOUSE_RULES } from '../../../firmware/games/trackdown/terms.js';
import { Saves } from '../../../firmware/phone/log/saves.js';
import { memoryStorage } from '../../../hal/virtual/storage.js';
import { playToWin } from '../../support/insider.js';
import { FIXED, FOUR, TWO, Table, argsOf, ids } from '../../support/table.js';

const ALL = () => [
  trackdown({ agents: TWO, scenario: FIXED }),
  specterOps({ map: 'short' }),
  secretWeapon({ agents: ['silverwing'], rivals: { whitewolf: 'rookie' } }),
];

/** Switches on a phone, lets `play` use it, and switches it off. */
async function evening(texts, play, { games = ALL(), hal = {}, ...options } = {}) {
  const table = await Table.on({
    games,
    hal: { storage: memoryStorage(texts), ...hal },
    ...options,
  });
  const result = await play(table);
  await table.phone.powerOff();
  return result ?? table;
}

async function changeTo(table, title) {
  await table.menu('Another game');
  await table.pick(title);
  await table.do('o');
}

async function threeGames(options) {
  const texts = new Map();
  await evening(
    texts,
    async (table) => {
      await table.turn().then(() => table.turn());
      await changeTo(table, 'Specter');
      await changeTo(table, 'Secret Weapon');
    },
    options,
  );
  return texts;
}

const listed = async (texts) => new Saves(memoryStorage(texts), ALL()).list();
const order = async (texts) => (await listed(texts)).map(({ log }) => log.header.game);

describe('"Reopen a game"', () => {
  it('gives the kind, the players, the progress and the turn of each', async () => {
    const texts = await threeGames();
    const said = await evening(texts, async (table) => {
      await table.do('o');
      return [await table.menu('Reopen'), await table.do('x')];
    });
    expect(
      said.map((lines) =>
        lines
          .map(({ text }) => text)
          .slice(-5)
          .join(' '),
      ),
    ).toEqual([
      expect.stringMatching(/The most recent game. Specter Ops. Hawk, Echo. Round 1.$/),
      'Game 2 Spy Trackdown. Blackfire, Goldhawk. Round 2. Last played 2 games ago.',
    ]);
  });

  it('goes by the order of play, not by number or by the calendar', async () => {
    let now = 9000;
    const hal = { calendar: () => (now -= 10) };
    const texts = await threeGames({ hal });
    await evening(
      texts,
      async (table) => {
        await table.do('o');
        await table.menu('Reopen');
        await table.do('x enter o');
      },
      { hal },
    );
    expect(await order(texts)).toEqual(['trackdown', 'secret-weapon', 'specter-ops']);
    expect((await evening(texts, (table) => table.do('o').then(() => table.view))).game).toBe(
      'trackdown',
    );
  });

  it('does not count leaving a game as playing it', async () => {
    const texts = new Map();
    await evening(texts, (table) => table.act('skip'), { hal: { calendar: () => 1 } });
    await evening(texts, (table) => table.do('x o'), { hal: { calendar: () => 2 } });
    expect((await listed(texts)).map(({ row }) => row.played)).toEqual([2, 1]);
  });

  it('has a game that the disk would not take, with all its moves', async () => {
    const full = () => Promise.reject(new Error('ENOSPC'));
    const storage = { ...memoryStorage(), write: full, append: full };
    const table = await Table.on({ games: ALL(), hal: { storage } });
    await table.act('jet');
    await changeTo(table, 'Specter');
    await table.menu('Reopen');
    await table.do('enter o');
    expect(table.view.table.current.zone).toBe('au1');
  });
});

it('a phone with one game passes over the saves of the others', async () => {
  const texts = await threeGames();
  const others = () => [...texts].filter(([, text]) => /^\w{8} .{12}"game":"s/.test(text));
  const before = others();
  const { said } = await evening(
    texts,
    async (table) => {
      if (ids(table.said).includes('ask-resume')) await table.do('x o');
      await table.menu('Reopen');
    },
    { games: ALL().slice(0, 1) },
  );
  expect(ids(said).filter((id) => id.startsWith('save-'))).toEqual([]);
  expect(argsOf(said, 'last-played')).toEqual([]);
  expect(ids(said)).toContain('saved-round');
  expect([before.length, others()]).toEqual([2, before]);
});

it('tells the end of a finished game again, and adds nothing to it', async () => {
  const texts = new Map();
  const first = await evening(texts, (table) => playToWin(table));
  const before = texts.get('game-000001.spy');
  const { said } = await evening(texts, () => {}, { start: { save: 'game-000001.spy' } });
  expect(ids(said)).toContain('won');
  expect(ids(said).slice(1)).toEqual(ids(first.said).slice(1 - ids(said).length));
  expect(texts.get('game-000001.spy')).toBe(before);
});

describe('a resumed game', () => {
  const OWN = {
    agents: TWO,
    board: BOARDS.islands,
    hints: { goldhawk: 'full' },
    houseRules: ['quick'],
  };
  async function resumed(config, options) {
    const texts = new Map();
    await evening(texts, () => {}, { games: [trackdown(OWN)] });
    const table = await Table.on({
      games: [trackdown(config)],
      hal: { storage: memoryStorage(texts) },
      ...options,
    });
    await table.do('o');
    return { table, texts };
  }
  const quick = async (table) => {
    await table.menu('House rules');
    const said = await table.do('x x');
    return [argsOf(said, 'house-rule-is').at(-1), ...argsOf(said, 'in-this-game')];
  };

  it.each([
    ['asks who plays', {}, {}, 'o o x x x x'],
    ['knows who plays', { agents: TWO }, {}, ''],
    ['has a form', { agents: FOUR, board: BOARDS.world }, { page: true }, ''],
  ])(
    'gives a new game its board, help and house rules, on a phone that %s',
    async (_, config, options, answers) => {
      const { table } = await resumed(config, options);
      await table.menu('New game');
      await table.do(`o ${answers}`);
      expect(table.phone.log().entries).toEqual([]);
      expect(table.phone.log().header.options).toMatchObject({
        agents: TWO,
        board: { name: BOARDS.islands.name },
        help: { goldhawk: 'full' },
        everyoneDraws: true,
      });
    },
  );

  it('gives way to a board that a flag names', async () => {
    const { table } = await resumed({ agents: TWO, board: BOARDS.world });
    await table.menu('New game');
    await table.do('o');
    expect(table.phone.log().header.options.board.name).toBe('World');
  });

  it('reports its own house rules, and a switch made for the next game outlives a restart', async () => {
    const { table, texts } = await resumed({});
    expect(await quick(table)).toEqual([{ on: true }]);
    await table.do('enter');
    const again = await Table.on({ games: [trackdown()], hal: { storage: memoryStorage(texts) } });
    await again.do('o');
    expect(await quick(again)).toEqual([{ on: false }, { on: true }]);
  });
});

it("reads back every set of Trackdown's house rules from a game's options", () => {
  for (const agents of [TWO, FOUR.slice(1), FOUR])
    for (let bits = 0; bits < 16; bits++) {
      const rules = HOUSE_RULES.filter((_, index) => bits & (1 << index));
      expect(houseRulesOf(withHouseRules(optionsFrom({ agents }), rules))).toEqual(rules);
    }
});
