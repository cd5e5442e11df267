import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../../firmware/cartridge/seating/agents.js';
import { Atlas } from '../../../../firmware/games/trackdown/board/atlas.js';
import { BOARDS } from '../../../../firmware/games/trackdown/board/built-in.js';
import { WORLD } from '../../../../firmware/games/trackdown/board/world.js';
import { load, trackdown } from '../../../../firmware/games/trackdown/cartridge.js';
import { optionsFrom } from '../../../../firmware/games/trackdown/dialogue/set-up.js';
import {
  deduce,
  expectedLeft,
  outcomes,
} from '../../../../firmware/games/trackdown/rivals/deduction.js';
import { hints, notebook } from '../../../../firmware/games/trackdown/rivals/notebook.js';
import { rivalMove } from '../../../../firmware/games/trackdown/rivals/decide.js';
import { playOut } from '../../../../firmware/games/trackdown/rivals/simulation.js';
import { ACTIONS, HOUSE_RULES } from '../../../../firmware/games/trackdown/terms.js';
import { studyOf } from '../../../../sim/games/trackdown/simulation.js';
import { playBatch } from '../../../../sim/statistics/tally.js';
import { reportOf } from '../../../../sim/statistics/report.js';
import { shareOf } from '../../../../sim/statistics/summaries.js';
import { cli } from '../../../support/cli.js';
import { playToWin } from '../../../support/insider.js';
import {
  FIXED,
  FOUR,
  TWO,
  Table,
  argsOf,
  ids,
  only,
  trackdownTable,
} from '../../../support/table.js';

const atlas = Atlas.of(WORLD);
const names = (suspects) => suspects.map((index) => WORLD.zones[index].id);
const rivalsOf = (levels) => Object.fromEntries(levels.map((level, seat) => [FOUR[seat], level]));
const anyGame = fc
  .record({
    board: fc.constantFrom(...Object.values(BOARDS)),
    rivals: fc.array(fc.constantFrom(...LEVELS), { minLength: 2, maxLength: 4 }).map(rivalsOf),
    houseRules: fc.subarray([...HOUSE_RULES]),
  })
  .map(optionsFrom);

function* statesOf(options, seed) {
  const game = load(options, seed);
  for (
    let { state } = game.opening;
    state.phase !== 'over';
    state = game.apply(state, rivalMove(options, seed, state)).state
  )
    yield [game, state];
}

function statistics(config, games) {
  const study = studyOf(config);
  return reportOf(study, playBatch(study, { seed: 'test', from: 0, to: games }), 'test');
}

describe('deduction', () => {
  it("reaches the rulebook's two conclusions, and says what each clue would leave", () => {
    const clue = (kind) => [{ kind, zone: 'au1', distance: 1, round: 1 }];
    const australia = deduce(atlas, 'eu1', []).covert[5];
    expect(names(deduce(atlas, 'eu1', clue('covert')).covert[5])).toEqual(['au2', 'au4']);
    expect(names(deduce(atlas, 'eu1', clue('distance')).mastermind)).toEqual(['na7', 'au2', 'au4']);
    expect(
      [...outcomes(atlas, 'au1', australia)].map(
        ([distance, left]) => `${distance} ${names(left)}`,
      ),
    ).toEqual(['0 au1', '1 au2,au4', '2 au3']);
    expect(expectedLeft(atlas.distancesFrom('au1'), australia)).toBe(1.5);
  });

  it("reads a rival's reward and a failed capture", () => {
    const knows = deduce(atlas, 'eu1', [], {
      rewards: [{ agent: 'goldhawk', stops: ['au1', 'au3'] }],
      misses: [{ zone: 'na1' }],
    });
    expect(names(knows.covert[5])).toEqual(['au1', 'au3']);
    expect(names(knows.mastermind)).not.toContain('na1');
  });

  it('never rules out the true zone, with or without public signs', () => {
    fc.assert(
      fc.property(anyGame, fc.string(), (options, seed) => {
        const own = Atlas.of(options.board);
        for (const [game, state] of statesOf(options, seed)) {
          const view = game.view(state, game.player(state));
          const knows = deduce(own, view.start, view.dossier.clues, view.signs);
          const { mastermind, covert } = notebook(view, view.dossier);
          const marked = (zone) =>
            covert.includes(zone) ||
            !covert.some((other) => own.zone(other).continent === own.zone(zone).continent);
          const sound =
            knows.mastermind.includes(own.index(state.mastermind)) &&
            state.covert.every(
              (zone, index) => knows.covert[index].includes(own.index(zone)) && marked(zone),
            );
          if (!sound || (mastermind.length > 0 && !mastermind.includes(state.mastermind)))
            return false;
        }
      }),
    );
  });
});

describe('a rival', () => {
  it('chooses the same when secrets that it has not been told change', () => {
    fc.assert(
      fc.property(anyGame, fc.string(), fc.nat(), (options, seed, pick) => {
        const { zones } = options.board;
        for (const [, state] of statesOf(options, seed)) {
          const seats = state.seats.map((seat, index) =>
            index === state.turn
              ? seat
              : {
                  ...seat,
                  hand: seat.hand.map(() => 'open'),
                  clues: [],
                  found: [],
                  owed: undefined,
                },
          );
          const other = {
            ...state,
            seats,
            mastermind: zones[pick % zones.length].id,
            covert: state.covert.toReversed(),
            results: [],
            pile: [],
            jumpChance: pick,
          };
          if (rivalMove(options, seed, other) !== rivalMove(options, seed, state)) return false;
        }
      }),
      { numRuns: 40 },
    );
  });

  it.each(LEVELS)('at %s level uses every card, and ends every game', (level) => {
    const { actionsPerGame, unfinished } = statistics(
      { rivals: rivalsOf([level, level, level]) },
      200,
    );
    expect([ACTIONS.filter((action) => actionsPerGame[action] === 0), unfinished]).toEqual([[], 0]);
  });

  it('is offered at once to a lone player, and narrates its turns with no secret, beside paper cards', async () => {
    const table = await Table.on({ games: [trackdown({ cards: 'printed', scenario: FIXED })] });
    expect(ids(await table.do('oxxx')).at(-1)).toBe('ask-rival');
    await table.do('o xx enter');
    const said = await table.turn();
    expect(argsOf(said, 'moved').at(-1)).toEqual({
      agent: 'goldhawk',
      zone: table.view.table.movers[1].zone,
    });
    while (table.view.table.phase !== 'over') await table.turn();
    expect(argsOf(table.said, 'won')[0].agent).toBe('goldhawk');
    expect(
      only(table.said, 'take-cards', 'discard', 'card-played', 'mastermind-distance', 'hand'),
    ).toEqual([]);
    expect(new Set(argsOf(table.said, 'pick-up').map(({ agent }) => agent))).toEqual(
      new Set(['blackfire']),
    );
  });

  it('is offered to a larger table among the extras, with help for each person', async () => {
    const table = await Table.on({ games: [trackdown()] });
    await table.do('ooxx x o o enter x enter xx enter');
    expect(table.view.table.rivals).toEqual({ silverwing: 'rookie' });
    expect(argsOf(table.said, 'starting-cards')).toEqual([{ agent: 'goldhawk', cards: 2 }]);
  });
});

it('ends a game in which a trap lies on the Mastermind', () => {
  const rivals = rivalsOf(Array(4).fill('expert'));
  const options = optionsFrom({ rivals, houseRules: ['fair-start'] });
  expect(playOut(options, 'figures/3440').rounds).toBeLessThan(25);
});

describe('help', () => {
  it('adds hints to the secret message of that agent only', async () => {
    const table = await trackdownTable({
      config: { hints: { blackfire: 'full' } },
      scenario: { mastermind: 'au3' },
    });
    const secrets = async (...actions) =>
      (await table.turn(...actions)).filter(({ secret }) => secret).map(({ text }) => text);
    expect((await secrets('jet', 'search')).slice(2)).toEqual([
      'Your notebook puts the agent in 2 places. To look, go to Melbourne.',
      expect.stringMatching(/^It puts the Mastermind in 6 places. To look, go to /),
    ]);
    expect(await secrets('jet')).toHaveLength(1);
    expect((await secrets('car'))[1]).toBe('Your work here is done. Next, go to Santiago.');
  });

  it('teaches the first code by ear, and again when asked', async () => {
    const table = await trackdownTable();
    expect(only(table.said, 'tip-example')[0].text).toBe('X O X O means go to Denver.');
    expect(only(await table.menu('Teach me'), 'tip-example')).toHaveLength(1);
  });
});

describe('house rules', () => {
  it('leave out our two cards, give a starting hand, and draw every turn', async () => {
    const table = await trackdownTable({
      config: { houseRules: ['seven-cards', 'starting-hand', 'quick'] },
    });
    expect(table.view.table.movers.map(({ cards }) => cards)).toEqual([3, 2]);
    expect(ids(await table.do('xxxo'))[0]).toBe('refused');
    expect(argsOf(await table.turn(), 'draw')).toEqual([{ agent: 'goldhawk' }]);
  });

  it('are switched in the menu, and count from the next game', async () => {
    const table = await Table.on({ games: [trackdown({ agents: TWO })] });
    await table.menu('House rules');
    expect(ids(await table.pick('Fair start'))).toEqual(['house-rule-is', 'next-game']);
    await table.do('o');
    await playToWin(table);
    expect(only(table.said, 'starting-cards')).toEqual([]);
    expect(argsOf(await table.do('o'), 'starting-cards')).toMatchObject([{ cards: 1 }]);
  });
});

it('debriefs as the notebook said, turn by turn', () => {
  let decidedByMiss = 0;
  const agrees = (options, seed) => {
    const game = load(options, seed);
    const told = Object.fromEntries(options.agents.map((agent) => [agent, new Map()]));
    const places = (view) => hints(view, view.dossier).mastermind?.places;
    let step = game.opening;
    while (step.state.phase !== 'over') {
      const { state } = step;
      const agent = game.player(state);
      if (state.phase === 'message') told[agent].set(state.round, places(game.view(state, agent)));
      step = game.apply(state, rivalMove(options, seed, state));
    }
    for (const { id, args } of step.events.filter(({ id }) => /^debrief-(knew|unsure)/.test(id))) {
      const view = game.view(step.state, args.agent);
      if (!places(view)) continue;
      expect(args.places ?? 1).toBe(places(view));
      expect(id === 'debrief-knew').toBe(places(view) === 1);
      // The last round may have added to the notebook after its message.
      for (const [round, left] of told[args.agent])
        if (round < view.round) expect(left === 1).toBe(round >= args.round);
      const byClues = deduce(Atlas.of(options.board), view.start, view.dossier.clues);
      if (args.round && byClues.mastermind.length > 1) decidedByMiss++;
    }
  };
  fc.assert(fc.property(anyGame, fc.string(), agrees), { numRuns: 200 });
  expect(decidedByMiss).toBeGreaterThan(0);
});

it('debriefs after the win', async () => {
  const table = await trackdownTable({
    scenario: {
      mastermind: 'au1',
      covert: { au: 'au1' },
      hands: { blackfire: ['search', 'search'] },
    },
  });
  await table.turn('jet');
  await table.turn();
  await table.turn('search');
  await table.turn('car');
  expect(
    (await table.act('capture'))
      .filter(({ line }) => line.startsWith('debrief'))
      .map(({ text }) => text),
  ).toEqual([
    'Blackfire found agents in: Australia.',
    'Blackfire had clues enough to know from turn 2',
    'Goldhawk met no Covert Agent.',
    'Goldhawk was still in the dark.',
    'Goldhawk came closest: 2 zones away.',
  ]);
  expect(table.view.table.revealed.routes).toEqual([
    ['na7', 'au1'],
    ['na7', 'na6'],
  ]);
});

describe('spy-phone simulate', () => {
  it('gives the same result on any number of cores', () => {
    const run = (jobs) =>
      cli([
        'simulate',
        '--games',
        '250',
        '--seed',
        's',
        '--json',
        '--board',
        'islands',
        '--rivals',
        'goldhawk:rookie,whitewolf',
        '--jobs',
        jobs,
      ]).stdout;
    const alone = run('1');
    expect(JSON.parse(alone)).toMatchObject({ games: 250, winsByLevel: { rookie: {}, agent: {} } });
    expect(run('3')).toBe(alone);
  });

  it("uses Wilson's interval, and refuses nonsense", () => {
    expect(shareOf(50, 100).interval).toEqual([0.4038, 0.5962]);
    expect(cli(['simulate', '--games', '0'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('whole number'),
    });
  });
});
