import { describe, expect, it } from 'vitest';
import { BOARDS } from '../../../../firmware/games/trackdown/board/built-in.js';
import { trackdown } from '../../../../firmware/games/trackdown/cartridge.js';
import { plotFor } from '../../../../firmware/games/trackdown/manhunt/plot.js';
import { notebook } from '../../../../firmware/games/trackdown/rivals/notebook.js';
import { memoryStorage } from '../../../../hal/virtual/storage.js';
import {
  FIXED,
  IN_TERMINAL,
  ON_PAGE,
  TWO,
  Table,
  argsOf,
  ids,
  only,
  trackdownTable,
} from '../../../support/table.js';

// Everyone starts in Los Angeles (na7), whose ways are Denver by car, Mexico City by motorcycle, Vancouver by
// helicopter and Brisbane by jet. Unless a test moves him, he starts in London (eu3).
const hunt = ({ scenario, config, ...options } = {}) =>
  trackdownTable({ scenario, config: { mode: 'manhunt', cards: 'dealt', ...config }, ...options });
const holding = (...cards) => ({ hands: { blackfire: cards } });
const twisted = (twist, clock = 12) => ({
  case: { title: 'T', villain: 'V', plot: 'P', twist, clock },
});
const marks = ({ view: { table } }) => notebook(table, table.dossier).mastermind;

async function rounds(table, count) {
  const said = [];
  for (let turn = 0; turn < 2 * count; turn++) said.push(...(await table.turn()));
  return said;
}

describe('the clock', () => {
  it('is said at the start, half way, in the last three rounds and on request, and then the team loses', async () => {
    const table = await hunt();
    expect(argsOf(await table.do('x+o'), 'plot-clock')).toEqual([{ rounds: 11 }]);
    await rounds(table, 11);
    expect(argsOf(table.said, 'plot-clock').map(({ rounds }) => rounds)).toEqual([
      11, 11, 6, 3, 2, 1,
    ]);
    expect(argsOf(table.said, 'lost')).toEqual([{ zone: table.hidden.mastermind }]);
    expect(ids(table.said).slice(-3)).toEqual([
      'debrief-trail',
      'debrief-places',
      'ask-play-again',
    ]);
    expect(only(table.said, 'mastermind-fled')).toHaveLength(5);
  });

  it('is shorter for a larger team, a harder hunt and a smaller board', () => {
    const clock = (team, difficulty, board = BOARDS.world) =>
      plotFor(board, team, undefined, difficulty).rounds;
    expect([1, 2, 3, 4].map((team) => clock(team, 'normal'))).toEqual([18, 11, 8, 7]);
    expect(['easy', 'normal', 'hard'].map((each) => clock(2, each))).toEqual([13, 11, 9]);
    expect(clock(2, 'normal', BOARDS.islands)).toBe(6);
  });
});

describe('a capture', () => {
  it('needs no card, wins for everyone and earns stars', async () => {
    const table = await hunt({ scenario: { mastermind: 'na6' }, config: { cards: 'printed' } });
    const said = await table.act('car', 'capture');
    expect(argsOf(said, 'won')).toEqual([{ agent: 'blackfire', zone: 'na6', team: true }]);
    expect(argsOf(said, 'stars')).toEqual([{ stars: 3 }]);
    expect(ids(said)).not.toContain('discard');
  });

  it('that is wrong costs a round and no turn, and he flees', async () => {
    const table = await hunt();
    const said = await table.act('capture');
    expect(ids(said)).toEqual([
      'confirm-code',
      'capture-failed',
      'taunt',
      'mastermind-fled',
      'plot-clock',
      'ask-action',
    ]);
    expect(argsOf(said, 'plot-clock')).toEqual([{ rounds: 10 }]);
    expect(table.view.table.current.lostTurns).toBe(0);
    expect(ids(await table.do('menu undo'))).toContain('cannot-undo');
  });

  it('that is wrong in the last round loses at once', async () => {
    const table = await hunt({ config: twisted('none', 1) });
    expect(argsOf(await table.act('capture'), 'lost')).toEqual([{ zone: 'eu3' }]);
  });
});

it('pays a Covert Agent at once, to the first finder only, with news of him', async () => {
  const table = await hunt();
  const first = await table.turn('helicopter', 'car');
  expect(argsOf(first, 'reward')).toEqual([{ agent: 'blackfire', cards: 2 }]);
  expect(only(first, 'mastermind-distance')).toMatchObject([
    { channel: 'ear', args: { zone: 'na2', distance: 4 } },
  ]);
  expect(ids(await table.turn('helicopter', 'car'))).not.toContain('reward');
});

it('lets everyone draw once the last Covert Agent is found', async () => {
  const board = {
    name: 'Pair',
    continents: [
      { id: 'a', name: 'A', opposite: 'b' },
      { id: 'b', name: 'B', opposite: 'a' },
    ],
    zones: ['a1', 'a2', 'b1', 'b2', 'b3', 'b4'].map((id) => ({
      id,
      continent: id[0],
      number: +id[1],
      name: id,
    })),
    paths: [
      ['a1', 'a2', 'car'],
      ['a1', 'b1', 'jet'],
      ['b1', 'b2', 'car'],
      ['b2', 'b3', 'motorcycle'],
      ['b3', 'b4', 'car'],
    ].map(([from, to, mode]) => ({ from, to, mode })),
    codes: BOARDS.world.codes,
  };
  const scenario = { start: 'a1', mastermind: 'b4', covert: { a: 'a2', b: 'b1' } };
  const table = await hunt({ scenario, config: { board, ...twisted('none') } });
  expect(ids(await table.turn('car'))).not.toContain('draw');
  expect(ids(await table.turn('jet'))).toEqual(expect.arrayContaining(['all-met', 'draw']));
});

describe('a smoke bomb', () => {
  const beside = { mastermind: 'na4' };

  it('is thrown when a traveller stops beside him, and the marks spread', async () => {
    const table = await hunt({ scenario: beside, ...IN_TERMINAL });
    const said = await table.act('car', 'skip');
    expect(argsOf(said, 'smoke-bomb')).toEqual([{ agent: 'blackfire', steps: 3 }]);
    expect(argsOf(said, 'bombs-left')).toEqual([{ bombs: 2 }]);
    expect(table.hidden.mastermind).not.toBe('na4');
    expect(marks(table)).toContain(table.hidden.mastermind);
    expect(marks(table).length).toBeGreaterThan(5);
  });

  it('cannot be taken back', async () => {
    const table = await hunt({ scenario: beside });
    await table.act('car', 'skip');
    table.phone.send({ do: 'menu-item', id: 'undo' });
    await table.phone.settled();
    expect(ids(table.said)).toContain('cannot-undo');
  });

  it('is not thrown at someone who lies in wait, or who has another turn', async () => {
    expect(ids(await (await hunt({ scenario: { mastermind: 'na6' } })).turn())).not.toContain(
      'smoke-bomb',
    );
    const table = await hunt({ scenario: { ...beside, ...holding('another-turn') } });
    await table.turn('another-turn', 'car');
    expect(ids(await table.act('helicopter', 'capture'))).toContain('won');
  });
});

describe('the cards', () => {
  it('a trap beside him holds him for good', async () => {
    const table = await hunt({ scenario: { mastermind: 'na4', ...holding('trap') } });
    expect(argsOf(await table.turn('car', 'trap'), 'mastermind-trapped')).toEqual([
      { agent: 'blackfire', zone: 'na4' },
    ]);
    await rounds(table, 4);
    expect(only(table.said, 'smoke-bomb', 'mastermind-fled', 'mastermind-stirs')).toEqual([]);
  });

  it('a closure binds him, and can leave him no way out', async () => {
    // Yakutsk has only roads.
    const table = await hunt({
      scenario: { mastermind: 'as2', ...holding('close-roads') },
      ...IN_TERMINAL,
    });
    expect(ids(await table.act('close-roads', 'capture'))).toContain('mastermind-stuck');
    expect([table.hidden.mastermind, marks(table)]).toEqual(['as2', ['as2']]);
  });

  it('the bug names his continent, and a spare Open draws a card', async () => {
    const table = await hunt({ scenario: holding('bug', 'open') });
    const said = await table.turn('bug', 'open');
    expect(argsOf(said, 'mastermind-clue')).toMatchObject([{ kind: 'continent', continent: 'eu' }]);
    expect(argsOf(said, 'draw')).toEqual([{ agent: 'blackfire' }]);
  });

  it('a Search is answered from where he is when it is heard', async () => {
    const table = await hunt({ scenario: { mastermind: 'na6', ...holding('search') } });
    const [{ distance }] = argsOf(await table.turn('search', 'capture'), 'mastermind-distance');
    expect(distance).toBe(2);
  });
});

it.each([
  ['tip-off', (said) => expect(argsOf(said, 'tip-off')).toMatchObject([{ continent: 'eu' }])],
  [
    'no-flying',
    (said) =>
      expect(new Set(argsOf(said, 'mastermind-fled').map(({ mode }) => mode))).toEqual(
        new Set(['car', 'motorcycle']),
      ),
  ],
  [
    'airports-closed',
    (said) =>
      expect(
        only(said, 'closed', 'plot-clock', 'reopened')
          .map(({ line }) => line)
          .slice(0, 4),
      ).toEqual(['closed', 'plot-clock', 'reopened', 'plot-clock']),
  ],
  ['restless', (said) => expect(only(said, 'mastermind-fled')).toHaveLength(11)],
  [
    'roadblocks',
    (said) =>
      expect(only(said, 'closed')).toHaveLength(
        argsOf(said, 'mastermind-fled').filter(({ mode }) => mode !== 'helicopter').length,
      ),
  ],
  [
    'near-or-far',
    (said) =>
      expect(argsOf(said, 'mastermind-clue')).toEqual([
        { kind: 'range', zone: 'na7', near: 3, isNear: false },
      ]),
  ],
  ['double-dash', (said) => expect(only(said, 'mastermind-fled')).toHaveLength(10)],
  [
    'silent',
    (said) =>
      expect(ids(only(said, 'mastermind-fled', 'mastermind-slipped'))).toEqual(
        Array(5).fill('mastermind-slipped'),
      ),
  ],
])('has the twist %s', async (twist, check) => {
  const table = await hunt({ scenario: holding('search'), config: twisted(twist) });
  await table.turn('search');
  while (!table.view.over) await table.turn();
  check(table.said);
});

describe('secrets', () => {
  it('come to one ear on the prop, and never to the room', async () => {
    const table = await hunt({ scenario: holding('search') });
    const said = await table.turn('search');
    expect(
      only(said, 'covert-distance', 'mastermind-distance', 'suspects').map(
        ({ channel }) => channel,
      ),
    ).toEqual(['ear', 'ear', 'ear']);
    expect(table.phone.view('room').table.dossier).toBeUndefined();
  });

  it.each([IN_TERMINAL, ON_PAGE])(
    'are not covered on a screen, where the team has one notebook',
    async (body) => {
      const table = await hunt({ scenario: holding('search'), ...body });
      await table.act('search', 'skip');
      await table.do('wait 6000');
      expect(ids(table.said)).toEqual(expect.arrayContaining(['mastermind-distance', 'suspects']));
      expect(table.view).toMatchObject({ sheet: undefined, turn: 'goldhawk' });
      const before = marks(table);
      expect(before).toContain('eu3');
      await table.act('capture');
      expect(marks(table)).toContain(table.hidden.mastermind);
      expect(marks(table)).not.toEqual(before);
    },
  );

  it('of a computer teammate are told to the team', async () => {
    const table = await hunt({ config: { agents: ['blackfire'], rivals: { goldhawk: 'expert' } } });
    expect(only(await table.turn(), 'report')).toMatchObject([
      { channel: 'loud', args: { agent: 'goldhawk', kind: 'covert' } },
    ]);
  });
});

it('undoes a move, and resumes after a power cut with his flights as they were', async () => {
  const hal = { storage: memoryStorage() };
  const table = await hunt({ hal });
  await rounds(table, 4);
  await table.act('car');
  await table.do('menu undo');
  expect(table.view.table.current.zone).toBe('na7');
  await table.phone.powerOff();
  const again = await Table.on({ games: [trackdown()], hal });
  expect(argsOf(await again.do('o'), 'plot-clock')).toContainEqual({ rounds: 7 });
  expect([again.hidden, again.view.table]).toEqual([table.hidden, table.view.table]);
});

describe('the spoken set-up', () => {
  const story = ({ said }) => argsOf(said, 'case-story').at(-1);

  it('offers a manhunt on ENTER, so that the presses for a race are unchanged', async () => {
    const table = await Table.on({ games: [trackdown()] });
    expect(ids(await table.do('ooxx x')).slice(-2)).toEqual(['offer-manhunt', 'ask-extras']);
    await table.do('enter x enter');
    expect(story(table).number).toBe(1);
    expect(table.view.table.movers).toHaveLength(2);
  });

  it('offers it to someone alone, with a plain one at any difficulty', async () => {
    const table = await Table.on({ games: [trackdown()] });
    await table.do('oxxx enter x x');
    await table.pick('A plain manhunt');
    expect(argsOf(await table.pick('Hard'), 'plot-clock')).toEqual([{ rounds: 17 }]);
  });

  it('remembers the best stars, and offers the next case that is unsolved', async () => {
    const hal = { storage: memoryStorage() };
    const games = [
      trackdown({
        agents: TWO,
        mode: 'manhunt',
        case: 'next',
        scenario: { ...FIXED, mastermind: 'na6' },
      }),
    ];
    const table = await Table.on({ games, hal });
    await table.act('car', 'capture');
    expect(argsOf(await table.do('o'), 'case-choice')).toMatchObject([{ number: 2, stars: 0 }]);
    await table.pick('Case 1. The Missing Sweets. 3 stars.');
    await table.turn();
    await table.phone.powerOff();
    expect(JSON.parse(await hal.storage.read('stars.json'))).toEqual({
      version: 1,
      stars: { trackdown: { 'case 1': 3 } },
    });
    expect(story(await Table.on({ games, hal, start: 'new' })).number).toBe(2);
  });

  it('gives everyone the same case on one day, and another the next', async () => {
    const on = async (date, seed, agents) => {
      const table = await Table.on({
        games: [trackdown({ agents, mode: 'manhunt', case: 'today' })],
        seed,
        hal: { today: () => date },
      });
      return [story(table).number, table.view.table.start, table.hidden];
    };
    const today = await on('2027-01-31', 'one', TWO);
    expect(await on('2027-01-31', 'other', ['whitewolf'])).toEqual(today);
    const tomorrow = await on('2027-02-01', 'one', TWO);
    expect(
      today.map((each, index) => JSON.stringify(each) === JSON.stringify(tomorrow[index])),
    ).not.toContain(true);
  });

  it('asks for another case where the date is not known', async () => {
    const table = await Table.on({
      games: [trackdown({ agents: TWO, mode: 'manhunt', case: 'today' })],
    });
    expect(table.view.waiting.choices.join()).toMatch(/^Case 1\.(?!.*Today)/);
  });
});
