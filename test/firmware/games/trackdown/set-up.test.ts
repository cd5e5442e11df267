import { describe, expect, it } from 'vitest';
import { WORLD } from '../../../../firmware/games/trackdown/board/world.js';
import { trackdown } from '../../../../firmware/games/trackdown/cartridge.js';
import { checkScenario } from '../../../../firmware/games/trackdown/scenario.js';
import { playToWin } from '../../../support/insider.js';
import { FOUR, TWO, Table, argsOf, ids } from '../../../support/table.js';

const open = (config = {}, seed) => Table.on({ games: [trackdown(config)], seed });
const manyGames = (config, count = 400) =>
  Promise.all(Array.from({ length: count }, (_, seed) => open(config, `${seed}`)));

describe('set-up', () => {
  it('asks about all four agents in order, one press each, and then about the cards', async () => {
    const table = await open();
    await table.do('x o x o');
    expect(argsOf(table.said, 'ask-agent').map(({ agent }) => agent)).toEqual(FOUR);
    expect(ids(table.said).at(-1)).toBe('ask-cards');
    const said = await table.do('o x');
    expect(ids(said)).toEqual(['offer-manhunt', 'ask-extras', 'shuffle', 'start', 'ask-action']);
    expect(argsOf(said, 'start')[0].order.toSorted()).toEqual(['goldhawk', 'whitewolf']);
  });

  it('asks again with fewer than two', async () => {
    const table = await open({ cards: 'dealt' });
    expect(ids(await table.do('xxxx')).slice(-2)).toEqual(['too-few-agents', 'ask-agent']);
    expect(ids(await table.do('ooxx')).slice(-2)).toEqual(['start', 'ask-action']);
  });

  it('asks again without an agent whom the scenario names', async () => {
    const table = await open({ scenario: { first: 'whitewolf' } });
    expect(argsOf(await table.do('ooxx'), 'agent-needed')).toEqual([{ agent: 'whitewolf' }]);
  });

  it('starts everyone in one random zone, with a random first player and the fixed order', async () => {
    const starts = (await manyGames({ agents: FOUR.toReversed() })).map((table) => {
      const [start] = argsOf(table.said, 'start');
      expect(table.view.table.movers.map(({ zone }) => zone)).toEqual(Array(4).fill(start.zone));
      expect([...FOUR, ...FOUR].join()).toContain(start.order.join());
      expect(argsOf(table.said, 'ask-action')).toEqual([{ agent: start.order[0], number: 1 }]);
      return start;
    });
    expect(new Set(starts.map(({ zone }) => zone)).size).toBe(45);
    expect(new Set(starts.map(({ order }) => order[0])).size).toBe(4);
  });

  it('hides the Mastermind anywhere and one Covert Agent on each continent, evenly, never at the start', async () => {
    const hidden = (await manyGames({ agents: TWO, scenario: { start: 'au1' } }, 900)).map(
      (table) => table.hidden,
    );
    const elsewhere = new Set(WORLD.zones.map(({ id }) => id).filter((id) => id !== 'au1'));
    expect(new Set(hidden.map(({ mastermind }) => mastermind))).toEqual(elsewhere);
    expect(new Set(hidden.flatMap(({ covert }) => Object.values(covert)))).toEqual(elsewhere);
    expect(
      hidden.filter(({ covert }) => WORLD.continents.some(({ id }) => !covert[id].startsWith(id))),
    ).toEqual([]);
    expect(
      hidden.some(({ mastermind, covert }) => Object.values(covert).includes(mastermind)),
    ).toBe(true);
    for (const zone of ['au2', 'au3', 'au4']) {
      expect(Math.abs(hidden.filter(({ covert }) => covert.au === zone).length - 300)).toBeLessThan(
        45,
      );
    }
  });

  it("fits a random start around a scenario's hiding places", async () => {
    const tables = await manyGames({
      agents: TWO,
      scenario: { mastermind: 'eu3', covert: { au: 'au2' } },
    });
    expect(
      tables.filter((table) => ['eu3', 'au2'].includes(table.view.table.current.zone)),
    ).toEqual([]);
  });

  it('explains each step in the first game only, and plays again with the same agents', async () => {
    const table = await playToWin(await open({ agents: TWO }));
    const tips = table.said.filter(({ line }) => line.startsWith('tip-')).map(({ line }) => line);
    expect(tips).toEqual([...new Set(tips)]);
    expect(tips).toEqual(
      expect.arrayContaining(['tip-code', 'tip-confirm', 'tip-secret', 'tip-cards']),
    );
    const [first, from] = [table.hidden, table.said.length];
    await table.do('o');
    await playToWin(table);
    expect(table.hidden).not.toEqual(first);
    expect(table.said.slice(from).filter(({ line }) => line.startsWith('tip-'))).toEqual([]);
    expect(ids(await table.do('x'))).toEqual(['goodbye', 'start-game']);
    expect(ids(await table.do('enter'))).toContain('start');
  });
});

describe('a scenario', () => {
  it('is read in any letter case', () => {
    expect(
      checkScenario({ start: 'NA7', first: 'Goldhawk', hands: { Blackfire: ['Capture'] } }, WORLD),
    ).toMatchObject({
      start: 'na7',
      first: 'goldhawk',
      hands: { blackfire: ['search'] },
    });
  });

  it.each([
    [{ start: 'na7', mastermind: 'na7' }, 'nobody may hide in the start zone'],
    [{ start: 'na7', covert: { na: 'na7' } }, 'nobody may hide in the start zone'],
    [{ covert: { na: 'eu1' } }, 'cannot hide in eu1'],
    [{ start: 'eu33' }, 'unknown zone "eu33". Did you mean "eu3"?'],
    [{ mastermnd: 'eu3' }, 'Did you mean "mastermind"?'],
    [{ hands: { goldhawk: ['serch'] } }, 'Did you mean "search"?'],
    [{ hands: { goldhawk: Array(55).fill('trap') } }, 'the deck has 54'],
    [{ start: 7 }, 'start should be text'],
    [[], 'should be an object'],
    [null, 'should be an object'],
  ])('%j is refused', (data, message) => {
    expect(() => checkScenario(data, WORLD)).toThrow(message);
  });
});
