import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../../firmware/cartridge/seating/agents.js';
import { load, specterOps } from '../../../../firmware/games/specter-ops/cartridge.js';
import { HUNTERS, VEHICLES } from '../../../../firmware/games/specter-ops/cast.js';
import { optionsFrom } from '../../../../firmware/games/specter-ops/dialogue/set-up.js';
import { Grid } from '../../../../firmware/games/specter-ops/grid.js';
import { playOut } from '../../../../firmware/games/specter-ops/rivals/simulation.js';
import { squareCodes } from '../../../../firmware/games/specter-ops/view.js';
import { memoryStorage } from '../../../../hal/virtual/storage.js';
import { script, transcript } from '../../../../sim/headless/replay.js';
import { offered } from '../../../../sim/web/play/moves.js';
import { english } from '../../../../voice-assets/en/index.js';
import { cli } from '../../../support/cli.js';
import { goTo, hunt } from '../../../support/hunt.js';
import { screenOf } from '../../../support/screens.js';
import { MENU, Table, brief, ids } from '../../../support/table.js';

const open = (config, more) => Table.on({ games: [specterOps(config)], ...more });

describe('at the table', () => {
  it('is set up by voice, played to the end and retold, and replays as a script', async () => {
    const table = await open({}, { hal: { storage: memoryStorage() } });
    await table.do('enter enter xxx enter enter x enter');
    expect(table.view.table.options).toMatchObject({
      quarry: 'rookie',
      hunters: ['keeper', 'hawk'],
      vehicle: 'comet',
    });
    await hunt(table);
    expect(ids(table.said).slice(-3)).toEqual(['won', 'route', 'ask-play-again']);
    const again = await open({
      quarry: 'rookie',
      map: 'short',
      hunters: ['keeper', 'hawk'],
      vehicle: 'comet',
    });
    for (const line of script(table.phone.log(), specterOps())) await again.do(line);
    expect(again.view.table).toEqual(table.view.table);
    await expect(
      `${transcript(table.phone.log(), specterOps(), english).join('\n')}\n`,
    ).toMatchFileSnapshot('../../../playthroughs/specter-ops.txt');
  });

  it('stays in the vehicle at one press of ENTER', async () => {
    const table = await open({ map: 'full' });
    expect(ids(await table.do('x enter')).slice(-3)).toEqual(['aboard', 'clear', 'ask-drive']);
  });

  it('reports on X+O, and undoes a drive but not a look', async () => {
    const table = await open({ map: 'full' });
    await table.do('x');
    await goTo(table, 'K12');
    expect(ids(await table.do('x+o')).filter((id) => !/sighting|^agent-/.test(id))).toEqual([
      'round',
      'aboard',
      'aboard',
      'status-vehicle',
      'status-objectives',
      'status-damage',
      'limits',
    ]);
    expect(ids(await table.do('menu undo'))[0]).toBe('undone');
    await table.do('enter');
    expect(ids(await table.do('menu undo'))[0]).toBe('cannot-undo');
  });

  it.each([
    [[], true],
    [['no-timer'], false],
  ])('with house rules %j, ends a turn after two minutes: %s', async (houseRules, ends) => {
    const table = await open({ map: 'full', houseRules });
    expect(ids(await table.do('x wait 60000 x+o wait 59000'))).not.toContain('time-up');
    expect(ids(await table.do('wait 1000')).includes('time-up')).toBe(ends);
  });

  it('warns at thirty seconds, and stops the clock for the menu', async () => {
    const table = await open({ map: 'full' });
    expect(
      ids(await table.do(`x wait 110000 ${MENU} wait 25000 o`)).filter((id) =>
        /hurry|time-up/.test(id),
      ),
    ).toEqual(['hurry']);
    expect(ids(await table.do('wait 10000'))).toContain('time-up');
  });

  it('tells a human Agent what a move brought, and passes the turn only on docking', async () => {
    const table = await open({ quarry: 'human' }, { speechMs: 100 });
    await table.do('lift enter enter enter enter enter enter');
    await goTo(table, 'H6');
    await table.do('enter wait 5000');
    expect(ids(table.heard).slice(-4)).toEqual(['agent-at', 'supply', 'fatigued', 'put-back']);
    expect(ids(await table.do('dock wait 5000')).at(-1)).toBe('ask-order');
  });

  it('resumes', async () => {
    const texts = new Map();
    const table = await open({ map: 'full' }, { hal: { storage: memoryStorage(texts) } });
    await table.do('o enter enter enter enter enter enter enter enter x');
    const again = await open({}, { hal: { storage: memoryStorage(texts) } });
    await again.do('o');
    expect(again.view.table).toEqual(table.view.table);
  });

  it('tells how each side wins before the first move', async () => {
    const { said } = await open({ map: 'short' });
    expect(ids(said).slice(2, 6)).toEqual(['start', 'goal', 'limits', 'round']);
  });

  it('names the hunters for X and O when it asks who is first, and says yes and no to leaving', async () => {
    const table = await open({ hunters: ['bolt', 'echo'] });
    const buttons = () =>
      offered(table.view, {}, { yes: 'Yes', no: 'No' }).map(
        ({ code, label }) => `${code} ${label}`,
      );
    expect(screenOf(table)).toContain('X Bolt · O Echo');
    expect(screenOf(table)).not.toContain('O yes · X no');
    expect(buttons()).toEqual(['X Bolt', 'O Echo']);
    await table.menu('New game');
    expect(screenOf(table)).toContain('O yes · X no');
    expect(buttons()).toEqual(['X No', 'O Yes']);
    await table.do('x');
    expect(await table.do('x')).toContainEqual(
      expect.objectContaining({ line: 'ask-drive', args: { hunter: 'bolt', moves: 10 } }),
    );
  });

  it('shows the code under the cursor at 80×24', async () => {
    const table = await open({ map: 'full' });
    await table.do('x');
    const code = squareCodes(table.view.table).get(
      Grid.of(table.view.table.options.map).named('K14'),
    );
    expect(screenOf(table, { cursor: { x: 0, y: -3 } })).toContain(`K14 ${code}`);
  });

  it('is chosen by flag, and refuses the flags of another game', () => {
    expect(
      cli([
        'headless',
        '--game',
        'specter-ops',
        '--map',
        'short',
        '--seed',
        '1',
        '--expect',
        'ask-order',
      ]).status,
    ).toBe(0);
    expect(cli(['headless', '--quarry', 'human'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--game specter-ops'),
    });
  });
});

it('sounds and looks the same to the table for any two unseen routes of a refereed Agent', async () => {
  const unseen = fc.array(fc.constantFrom('M1', 'N1', 'N2', 'M3', 'N3'), {
    minLength: 3,
    maxLength: 3,
  });
  const route = fc.record({ agent: fc.nat(3), squares: unseen });
  await fc.assert(
    fc.asyncProperty(route, route, async (...routes) => {
      const heard = [];
      for (const { agent, squares } of routes) {
        const table = await open({ quarry: 'human' }, { seed: 'unseen' });
        const screens = [];
        await table.do(`lift enter ${'x'.repeat(agent)} enter enter enter enter`);
        for (const square of squares) {
          await table.do(table.view.docked ? 'lift enter enter' : 'enter');
          await goTo(table, square);
          await table.do('enter dock x+o x enter enter enter enter enter enter enter enter');
          screens.push(screenOf(table), screenOf(table, { page: 'said' }), table.view.table);
        }
        expect(table.said.filter(({ secret }) => secret).length).toBeGreaterThan(10);
        heard.push([brief(table.said.filter(({ secret }) => !secret)), screens]);
      }
      expect(heard[0]).toEqual(heard[1]);
    }),
    { numRuns: 5 },
  );
});

describe('the computer Agent', () => {
  it('ends every game, whoever hunts it', () => {
    const config = fc.record({
      map: fc.constantFrom('short', 'full'),
      quarry: fc.constantFrom(...LEVELS),
      vehicle: fc.constantFrom(...VEHICLES),
      hunters: fc.shuffledSubarray([...HUNTERS], { minLength: 2, maxLength: 2 }),
      houseRules: fc.subarray(['wide-roads']),
    });
    fc.assert(
      fc.property(
        config,
        fc.string(),
        (config, seed) => playOut(optionsFrom(config), seed).winner !== undefined,
      ),
      { numRuns: 15 },
    );
  });

  it('needs 12 to 16 rounds when nobody opposes it', () => {
    const rounds = Array.from({ length: 30 }, (_, seed) => {
      const game = load(optionsFrom({ quarry: 'expert' }), `${seed}`);
      const corner = Grid.of(game.board).named('C32');
      let state = {
        ...game.opening.state,
        vehicle: corner + 1,
        hunters: game.opening.state.hunters.map((figure) => ({
          ...figure,
          square: corner,
          aboard: false,
        })),
      };
      while (state.phase !== 'over') {
        const prompt = game.prompt(state);
        state = game.apply(
          state,
          prompt.kind === 'auto' ? prompt.answer() : (prompt.usual?.answer ?? prompt.no),
        ).state;
      }
      return state.round;
    });
    const median = rounds.sort((a, b) => a - b)[15];
    expect(median).toBeGreaterThanOrEqual(12);
    expect(median).toBeLessThanOrEqual(16);
  });
});

describe('a person who plays the Agent', () => {
  const seated = (options) =>
    Table.on({ games: [specterOps({ quarry: 'human', map: 'short' })], ...options });
  async function doUntil(table, isDone, words) {
    for (let step = 0; step < 200 && !isDone(); step++) await table.do(words());
    expect(isDone(), ids(table.said).slice(0, 60).join()).toBe(true);
  }
  const callsInHand = ({ heard }) =>
    heard.filter(({ line, channel }) => line === 'call-agent' && channel === 'ear');

  it('is never told to pick up a phone that is in their hand', async () => {
    const table = await seated({ speechMs: 200 });
    // They lift it in the middle of the call, look at the menu, and then play a whole turn.
    await doUntil(
      table,
      () => table.said.at(-1).line === 'call-agent',
      () => 'wait 50',
    );
    await table.do(`lift wait 3000 ${MENU} o wait 3000`);
    await doUntil(
      table,
      () => table.view.waiting.kind === 'secret' && ids(table.said).includes('agent-square'),
      () => 'enter wait 3000',
    );
    expect([table.said.at(-1).line, callsInHand(table)]).toEqual(['press-enter', []]);
  });

  it('is called from the dock, if a hunter ends the round with the phone in hand', async () => {
    const table = await seated();
    await table.do(`lift ${'enter '.repeat(9)} dock lift`);
    const kind = () => table.view.waiting.kind;
    await doUntil(
      table,
      () => kind() === 'secret',
      () => (kind() === 'code' ? 'enter enter' : 'x'),
    );
    expect(table.said.at(-1).line).toBe('put-back');
    expect((await table.do('dock')).at(-1)).toMatchObject({ line: 'call-agent', channel: 'loud' });
  });
});
