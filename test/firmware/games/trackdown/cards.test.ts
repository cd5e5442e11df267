import { describe, expect, it } from 'vitest';
import { Atlas } from '../../../../firmware/games/trackdown/board/atlas.js';
import { WORLD } from '../../../../firmware/games/trackdown/board/world.js';
import { load } from '../../../../firmware/games/trackdown/cartridge.js';
import { CARDS, DECK, cardsOf } from '../../../../firmware/games/trackdown/terms.js';
import { FIXED, FOUR, TWO, argsOf, ids, only, trackdownTable } from '../../../support/table.js';
import { optionsFor } from '../../../support/trackdown.js';

const atlas = Atlas.of(WORLD);
const plenty = Array(9).fill('search');
const THREE = FOUR.slice(0, 3);

/** Paper cards, so any card can be played. */
function rich({ agents = TWO, seed, ...scenario } = {}) {
  const hands = Object.fromEntries(agents.map((agent) => [agent, plenty]));
  return trackdownTable({ seed, config: { agents }, scenario: { hands, ...scenario } });
}

async function overSeeds(count, play) {
  return Promise.all(Array.from({ length: count }, (_, seed) => play(`${seed}`)));
}

const flow = (said) =>
  only(said, 'reopened', 'turn-lost', 'extra-turn', 'extra-turn-lost', 'ask-action')
    .filter(({ args }) => args.number !== 2)
    .map(({ line, args }) => `${line} ${args.agent ?? args.what}`);
const refusal = async (table, code) => argsOf(await table.do(code), 'refused')[0]?.reason;

describe('holding cards', () => {
  it('starts from 54 cards of nine kinds, 16 of them Search / Capture', () => {
    expect([cardsOf(DECK).length, new Set(cardsOf(DECK)).size, DECK.search]).toEqual([54, 9, 16]);
  });

  it('counts paper cards, says to discard, and refuses at none', async () => {
    const table = await trackdownTable({ scenario: { hands: { blackfire: ['trap'] } } });
    expect(ids(await table.act('search'))).toEqual([
      'confirm-code',
      'card-played',
      'discard',
      'ask-action',
    ]);
    expect(await refusal(table, 'xxoo')).toBe('no-cards');
    expect(ids(await table.act('skip'))).toContain('pick-up');
    expect(ids(await table.do('lift enter'))).not.toContain('new-card');
  });

  it('refuses a dealt card that is not in the hand', async () => {
    const table = await trackdownTable({
      config: { cards: 'dealt' },
      scenario: { hands: { blackfire: ['search', 'trap'] } },
    });
    expect(await refusal(table, 'xoox')).toBe('not-in-hand');
    await table.act('search');
    expect(await refusal(table, 'xxxx')).toBe('not-in-hand');
  });

  it('reshuffles the discards, and deals what there is when they run out too', () => {
    const deck = {
      ...Object.fromEntries(CARDS.map((card) => [card, 0])),
      open: 1,
      bug: 1,
      trap: 1,
    };
    const scenario = {
      ...FIXED,
      covert: { au: 'au1' },
      hands: { blackfire: ['open'], goldhawk: ['bug'] },
    };
    const game = load(optionsFor({ deck, cards: 'dealt', scenario }), 'seed');
    const end = 'open jet pass skip skip pass jet skip'
      .split(' ')
      .reduce(({ state }, move) => game.apply(state, move), game.opening);
    expect(end.events.find(({ id }) => id === 'reward').args.cards).toBe(2);
    expect(end.state.seats[0].hand).toEqual(['trap', 'open']);
  });

  it('gives the clue first, then the results in the order played', async () => {
    const secrets = async (...actions) =>
      ids((await (await rich()).turn(...actions)).filter(({ secret }) => secret));
    expect(await secrets('point', 'search')).toEqual([
      'covert-distance',
      'mastermind-pointer',
      'mastermind-distance',
    ]);
    expect(await secrets('search', 'point')).toEqual([
      'covert-distance',
      'mastermind-distance',
      'mastermind-pointer',
    ]);
  });
});

describe('Global Jump', () => {
  it('goes at once to any zone of the opposite continent, closed airports or not', async () => {
    const zones = await overSeeds(80, async (seed) => {
      const table = await rich({ seed });
      await table.turn('close-airports');
      const said = await table.act('jump');
      expect(argsOf(said, 'ask-action')[0].number).toBe(2);
      return argsOf(said, 'moved')[0].zone;
    });
    expect(new Set(zones)).toEqual(new Set(atlas.zonesIn('af')));
  });
});

describe('Search and Capture', () => {
  it("puts the Mastermind one zone from Australia 1 in just the places of the rulebook's second example", async () => {
    const near = [];
    for (const { id } of WORLD.zones.filter(({ id }) => id !== 'au1')) {
      const said = await (await rich({ start: 'au1', mastermind: id })).turn('search');
      if (argsOf(said, 'mastermind-distance')[0].distance === 1) near.push(id);
    }
    expect(near).toEqual(['na7', 'au2', 'au4']);
  });

  it('measures from where the card is played', async () => {
    const said = await (await rich({ mastermind: 'au3' })).turn('search', 'jet');
    expect(argsOf(said, 'mastermind-distance')).toEqual([{ zone: 'na7', distance: 3 }]);
  });

  it('wins at once, aloud, and reveals every hiding place', async () => {
    const table = await rich({ mastermind: 'au1' });
    const said = await table.act('jet', 'capture');
    expect(only(said, 'won')).toMatchObject([
      { channel: 'loud', args: { agent: 'blackfire', zone: 'au1' } },
    ]);
    expect(argsOf(said, 'covert-was')).toEqual([{ zones: Object.values(FIXED.covert) }]);
    expect(ids(said)).not.toContain('pick-up');
    expect(ids(said).at(-1)).toBe('ask-play-again');
  });

  it('goes on after a wrong capture, and loses the next turn', async () => {
    const table = await rich();
    expect(argsOf(await table.turn('capture', 'jet'), 'capture-failed')).toEqual([
      { agent: 'blackfire', zone: 'na7' },
    ]);
    expect(flow(await table.turn())).toEqual(['turn-lost blackfire', 'ask-action goldhawk']);
    expect(flow(await table.turn())).toEqual(['ask-action blackfire']);
  });

  it('adds lost turns up, even when everyone has some', async () => {
    const table = await rich();
    await table.turn('capture', 'capture');
    expect(flow(await table.turn('capture'))).toEqual([
      'turn-lost blackfire',
      'turn-lost goldhawk',
      'turn-lost blackfire',
      'ask-action goldhawk',
    ]);
  });
});

describe('Point to Mastermind', () => {
  it('names a nearest neighbour, a tie at random, and the same one on a repeat', async () => {
    const named = await overSeeds(20, async (seed) => {
      const table = await rich({ seed, start: 'au1', mastermind: 'au3' });
      await table.act('point', 'jet');
      const [first, again] = argsOf(await table.do('lift enter enter'), 'mastermind-pointer');
      expect(again).toEqual(first);
      return `${first.from} ${first.zone}`;
    });
    expect(new Set(named)).toEqual(new Set(['au1 au2', 'au1 au4']));
  });

  it("says so on the Mastermind's zone", async () => {
    expect(
      only(await (await rich({ mastermind: 'au1' })).turn('jet', 'point'), 'mastermind-pointer'),
    ).toMatchObject([
      { args: { from: 'au1', zone: 'au1' }, text: 'The Mastermind is in Brisbane.' },
    ]);
  });
});

describe('Take Another Turn', () => {
  it('gives a turn for each card, after the secret message', async () => {
    const table = await rich();
    expect(flow(await table.act('another-turn', 'another-turn'))).toEqual([]);
    expect(flow(await table.do('lift enter dock'))).toEqual([
      'extra-turn blackfire',
      'ask-action blackfire',
    ]);
    expect(flow(await table.turn())).toEqual(['extra-turn blackfire', 'ask-action blackfire']);
    expect(flow(await table.turn())).toEqual(['ask-action goldhawk']);
  });

  it('is cancelled by a lost turn', async () => {
    const table = await rich();
    expect(flow(await table.turn('another-turn', 'capture'))).toEqual([
      'extra-turn-lost blackfire',
      'ask-action goldhawk',
    ]);
    expect(flow(await table.turn())).toEqual(['ask-action blackfire']);
  });
});

describe('closures', () => {
  it.each([
    ['roads', ['closed', 'closed', undefined, undefined]],
    ['airports', [undefined, undefined, undefined, 'closed']],
  ])('of %s bind everyone, their player too, until play comes round', async (what, expected) => {
    const table = await rich();
    const refusals = async () => [
      await refusal(table, 'xoxo'),
      await refusal(table, 'oxox'),
      await refusal(table, 'xooo'),
      await refusal(table, 'oxxx'),
    ];
    expect(argsOf(await table.act(`close-${what}`), 'closed')).toEqual([{ what }]);
    expect(await refusals()).toEqual(expected);
    await table.do('oooo enter lift enter dock');
    expect(await refusals()).toEqual(expected);
    expect(flow(await table.turn())).toEqual([`reopened ${what}`, 'ask-action blackfire']);
    expect(await refusals()).toEqual(Array(4).fill(undefined));
  });

  it('refuse only a path that exists', async () => {
    const table = await rich({ start: 'sa4' });
    await table.act('close-airports');
    expect(await refusal(table, 'oxxx')).toBe('no-path');
  });

  it('outlast an extra turn', async () => {
    const table = await rich();
    await table.turn('close-roads', 'another-turn');
    expect(await refusal(table, 'xoxo')).toBe('closed');
  });

  it('end at a lost turn', async () => {
    const table = await rich();
    await table.turn('close-roads', 'capture');
    expect(flow(await table.turn())).toEqual([
      'reopened roads',
      'turn-lost blackfire',
      'ask-action goldhawk',
    ]);
  });

  it('each run on their own, and reopen with the last', async () => {
    const table = await rich();
    await table.turn('close-roads');
    expect(flow(await table.turn('close-roads'))).toEqual(['ask-action blackfire']);
    expect(flow(await table.turn())).toEqual(['reopened roads', 'ask-action goldhawk']);
  });

  it('all end with Open, which is legal when nothing is closed', async () => {
    const table = await rich();
    await table.turn('close-roads', 'close-airports');
    expect(flow(await table.act('open'))).toEqual(['reopened roads', 'reopened airports']);
    expect(ids(await table.act('open'))).toContain('nothing-closed');
    expect(flow(await table.do('lift enter dock'))).toEqual(['ask-action blackfire']);
  });
});

describe('Place Trap', () => {
  it('spares its owner and passers-by', async () => {
    const table = await rich();
    expect(argsOf(await table.turn('jet', 'trap'), 'trap-set')).toEqual([
      { agent: 'blackfire', zone: 'au1' },
    ]);
    await table.turn('jet', 'car');
    expect(only(table.said, 'trap-sprung')).toEqual([]);
  });

  it("springs all of a zone's traps but the victim's own, once, for one turn, even without a move", async () => {
    const table = await rich({ agents: THREE });
    await table.turn('trap', 'jet');
    await table.turn('trap', 'jet');
    expect(argsOf(await table.turn('trap'), 'trap-sprung')).toEqual([
      { agent: 'silverwing', zone: 'na7' },
    ]);
    expect(table.view.table.traps).toEqual([{ agent: 'silverwing', zone: 'na7' }]);
    expect(table.view.table.movers[2].lostTurns).toBe(1);
  });

  it('comes before the reward, and leaves the find standing', async () => {
    const table = await rich({ start: 'na6', covert: { na: 'na7', au: 'au1' } });
    await table.turn('car');
    await table.turn('car', 'jet');
    await table.turn('trap', 'car');
    const said = await table.turn('jet');
    expect(ids(only(said, 'trap-sprung', 'reward', 'pick-up', 'covert-found'))).toEqual([
      'trap-sprung',
      'reward',
      'pick-up',
      'covert-found',
    ]);
  });
});

describe('Bug Another Agent', () => {
  it("measures from a random rival's zone", async () => {
    const results = await overSeeds(20, async (seed) => {
      const table = await rich({ seed, agents: THREE, mastermind: 'au3' });
      await table.turn('jet');
      await table.turn('car');
      const [{ zone, distance }] = argsOf(await table.turn('bug'), 'mastermind-distance');
      return `${zone} ${distance}`;
    });
    expect(new Set(results)).toEqual(new Set(['au1 2', 'na6 4']));
  });
});
