import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { secretWeapon } from '../../../firmware/games/secret-weapon/cartridge.js';
import { specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { Broadcast } from '../../../scripts/app/web/table-screens.js';
import { goTo } from '../../support/hunt.js';
import { FIXED, MENU, TWO, Table } from '../../support/table.js';

/** A table with everything that a plugin is told, and every byte that a screen is sent. */
async function watched(game, options = {}) {
  const table = new Table({ games: [game], speechMs: 40, ...options });
  const room = { events: [], bytes: '' };
  for (const name of ['line', 'sound', 'light', 'dock', 'table', 'clock'])
    table.audience.on(name, (event) => room.events.push([name, event]));
  const broadcast = new Broadcast();
  broadcast.close();
  broadcast.show(table.audience);
  broadcast.join(new PassThrough().on('data', (bytes) => (room.bytes += bytes)));
  await table.phone.powerOn();
  const told = (wanted) => room.events.flatMap(([name, event]) => (name === wanted ? [event] : []));
  return { table, room, told };
}

it("counts a hunter's time down for a screen", async () => {
  const { table, room, told } = await watched(specterOps({ map: 'short' }));
  await table.do('wait 2000 x wait 3500');
  await new Promise(setImmediate);
  expect(told('clock').slice(-4)).toEqual([120, 119, 118, 117]);
  expect(room.bytes).toContain('event: clock\ndata: 117');
});

async function expectAlike(games) {
  await new Promise(setImmediate);
  const [secrets, others] = games.map(({ table }) => table.said.filter(({ secret }) => secret));
  fc.pre(JSON.stringify(secrets) !== JSON.stringify(others));
  expect(games[0].room.bytes).toContain('event: table');
  expect(games[0].room).toEqual(games[1].room);
}

describe('two games that differ only in their secrets give a plugin and a screen the same', () => {
  it('in Spy Trackdown, wherever they hide, whatever is in the hands, and whatever is asked in private', async () => {
    const secrets = fc.record({
      mastermind: fc.constantFrom('eu3', 'na3', 'sa1', 'au4', 'as5'),
      na: fc.constantFrom('na1', 'na2', 'na4'),
      hand: fc.tuple(...[1, 2].map(() => fc.constantFrom('search', 'jump', 'trap', 'bug'))),
      inHand: fc.constantFrom('', 'enter wait 3000', 'x+o wait 2000', `${MENU} x x ${MENU}`),
    });
    await fc.assert(
      fc.asyncProperty(secrets, secrets, async (...pair) => {
        const games = [];
        for (const { mastermind, na, hand, inHand } of pair) {
          const covert = { ...FIXED.covert, na };
          const scenario = { ...FIXED, mastermind, covert, hands: { blackfire: hand } };
          const game = await watched(trackdown({ agents: TWO, cards: 'dealt', scenario }));
          for (let turn = 0; turn < 3; turn++)
            await game.table.do(
              `wait 1000 oooo enter wait 500 oooo enter wait 1000 lift enter wait 2000 ${inHand} wait 1000 dock`,
            );
          games.push(game);
        }
        await expectAlike(games);
      }),
      { numRuns: 15 },
    );
  });

  it('in Specter Ops, whoever the Agent is, wherever they go, and however they fumble', async () => {
    const route = fc.record({
      agent: fc.nat(3),
      squares: fc.array(fc.constantFrom('M1', 'N1', 'N2', 'M3', 'N3'), {
        minLength: 2,
        maxLength: 2,
      }),
      fumbles: fc.constantFrom('', 'x wait 11000', 'x+o wait 1000'),
    });
    await fc.assert(
      fc.asyncProperty(route, route, async (...routes) => {
        const games = [];
        for (const { agent, squares, fumbles } of routes) {
          const config = { quarry: 'human' };
          const game = await watched(specterOps(config), { seed: 'unseen' });
          const { table } = game;
          await table.do(`wait 2000 lift enter ${'x'.repeat(agent)} enter enter enter enter`);
          for (const square of squares) {
            await table.do(`${table.view.docked ? 'lift enter enter' : 'enter'} ${fumbles}`);
            await goTo(table, square);
            await table.do(`enter wait 2000 dock wait 2000 x ${'enter wait 500 '.repeat(8)}`);
          }
          expect(game.told('table').at(-1).details.round).toBe(3);
          games.push(game);
        }
        await expectAlike(games);
      }),
      { numRuns: 10 },
    );
  });
});

describe('the audience', () => {
  const game = () => trackdown({ agents: TWO, scenario: FIXED });

  it('hears each loud line once, with its sound, and sees the light and the dock', async () => {
    const { table, told } = await watched(game());
    await table.do(
      'wait 2000 oxxx enter wait 500 oooo enter wait 5000 lift enter wait 900 dock wait 900',
    );
    const loud = table.said.filter(
      ({ channel, cue }) => channel === 'loud' && cue?.words !== 'late',
    );
    expect(told('line')).toEqual(loud.map(({ line, args, text }) => ({ line, args, text })));
    expect(told('sound')).toEqual(expect.arrayContaining(['jet', 'ring']));
    expect(told('dock').join()).toBe('true,false,true');
    expect(told('light')).toEqual(['off', 'ready', 'calling', 'ready']);
  });

  it('sees no move that is made off the dock until the phone is back', async () => {
    const { table, told } = await watched(game());
    const zones = () =>
      told('table')
        .at(-1)
        .details.movers.map(({ zone }) => zone);
    await table.do('wait 2000');
    const before = zones();
    await table.do('lift oxxx enter wait 2000');
    expect(zones()).toEqual(before);
    await table.do('dock wait 2000');
    expect(zones()).not.toEqual(before);
  });

  it("is told of a rival's turn while that is being said", async () => {
    const rivals = { goldhawk: 'expert' };
    const { table, room } = await watched(
      trackdown({ agents: ['blackfire'], rivals, scenario: FIXED }),
    );
    await table.do('wait 2000 oooo enter oooo enter wait 900 lift enter wait 900 dock wait 3000');
    const moved = room.events.findIndex(([, event]) => event?.line === 'moved');
    const [, view] = room.events.slice(0, moved).findLast(([name]) => name === 'table');
    expect(view).toMatchObject({ turn: 'goldhawk', telling: true, over: false });
    expect(view.details.movers[1].zone).toBe(room.events[moved][1].args.zone);
    expect(room.events.findLast(([name]) => name === 'table')[1].turn).toBe('blackfire');
  });

  it('sees the game end as the win is said, and no sooner', async () => {
    const agents = { blackfire: 'expert', goldhawk: 'expert' };
    const { table, room } = await watched(
      secretWeapon({ agents: [], rivals: agents, length: 'short' }),
    );
    await table.do('wait 100000');
    const over = room.events.findIndex(([, event]) => event?.over);
    expect(room.events[over][1].turn).toBeUndefined();
    expect(room.events.slice(over).find(([name]) => name === 'line')[1].line).toBe('won');
  });

  it('is given copies, so it cannot change the game', async () => {
    const { table, told } = await watched(game());
    told('table').at(-1).details.board.zones.length = 0;
    expect(table.view.table.board.zones.length).toBeGreaterThan(30);
  });

  it('names an event that does not exist', async () => {
    const { table } = await watched(game());
    expect(() => table.audience.on('lines', () => {})).toThrow('Did you mean "line"?');
  });
});
