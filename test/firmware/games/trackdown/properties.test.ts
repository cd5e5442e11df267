import fc from 'fast-check';
import { expect, it } from 'vitest';
import { WORLD } from '../../../../firmware/games/trackdown/board/world.js';
import { load, trackdown } from '../../../../firmware/games/trackdown/cartridge.js';
import { ACTIONS, DECK, cardsOf } from '../../../../firmware/games/trackdown/terms.js';
import { parseLine } from '../../../../sim/headless/script.js';
import { playToWin } from '../../../support/insider.js';
import { CALM_DOWN, mash } from '../../../support/mashing.js';
import { FOUR, TWO, Table, ids, trackdownTable } from '../../../support/table.js';
import { optionsFor } from '../../../support/trackdown.js';

const SECRET_LINES =
  /^(covert-(distance|found|known)|mastermind-|hand|new-card|card-code|paper-hand)/;
const cards = fc.constantFrom('printed', 'dealt');
const zoneIn = (continent) =>
  fc.constantFrom(
    ...WORLD.zones
      .filter((zone) => zone.id !== 'na7' && zone.id.startsWith(continent))
      .map(({ id }) => id),
  );
const hideouts = fc.record({
  mastermind: zoneIn(''),
  covert: fc.record(Object.fromEntries(WORLD.continents.map(({ id }) => [id, zoneIn(id)]))),
});
const session = fc.array(mash, { minLength: 150, maxLength: 400 });

it('sounds and looks the same to the table wherever things hide, until a reward or a capture', async () => {
  const hand = [
    'search',
    'search',
    'point',
    'point',
    'bug',
    'jump',
    'jump',
    'trap',
    'another-turn',
  ];
  const hands = { blackfire: hand, goldhawk: hand };
  let secretsThatDiffered = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.string(),
      cards,
      hideouts,
      hideouts,
      session,
      async (seed, cards, one, other, words) => {
        const tables = await Promise.all(
          [one, other].map((hidden) =>
            trackdownTable({ seed, config: { cards }, scenario: { ...hidden, hands } }),
          ),
        );
        for (const line of words) {
          const [a, b] = [await tables[0].do(line), await tables[1].do(line)];
          if (ids([...a, ...b]).some((id) => id === 'reward' || id === 'won')) return;
          expect(a.filter(({ secret }) => !secret)).toEqual(b.filter(({ secret }) => !secret));
          if (tables[0].view.docked) expect(tables[0].view).toEqual(tables[1].view);
          if (JSON.stringify(a) !== JSON.stringify(b)) secretsThatDiffered++;
        }
      },
    ),
    { numRuns: 10 },
  );
  expect(secretsThatDiffered).toBeGreaterThan(25);
});

it('keeps its secrets through any mashing, and can then be played to a win', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string(), session, async (seed, words) => {
      const table = await Table.on({ games: [trackdown({ mode: 'race' })], seed });
      for (const step of parseLine(words.join(' '))) {
        const from = table.said.length;
        await table.handset.perform(step);
        const docked = table.handset.switches.dock.isDocked();
        for (const { line, channel } of table.said.slice(from)) {
          if (SECRET_LINES.test(line))
            expect({ channel, docked }).toEqual({ channel: 'ear', docked: false });
          if (!docked && step.do !== 'lift') expect(channel).toBe('ear');
        }
        if (
          docked &&
          (table.view.table?.dossier || table.view.captions.some(({ secret }) => secret))
        ) {
          throw new Error('A secret is in view on the dock.');
        }
      }
      await table.do(CALM_DOWN);
      await playToWin(table);
      expect(ids(table.said)).toContain('won');
    }),
    { numRuns: 15 },
  );
});

it('never changes a state it was given, and never loses or invents a dealt card', () => {
  const moves = fc.array(fc.constantFrom(...ACTIONS, 'pass', 'pass', 'jet', 'car'), {
    minLength: 300,
    maxLength: 600,
  });
  const taken = new Set();
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(TWO, FOUR), moves, (seed, agents, moves) => {
      // Everyone draws at every turn, so that cards are held, played and shuffled back.
      const game = load(optionsFor({ agents, cards: 'dealt', everyoneDraws: true }), seed);
      let { state } = game.opening;
      for (const move of moves) {
        const before = JSON.stringify(state);
        const result = game.apply(state, move);
        expect(JSON.stringify(state)).toBe(before);
        if (result.refusal) continue;
        taken.add(move);
        ({ state } = result);
        const held = state.seats.flatMap(({ hand }) => hand);
        expect([...state.pile, ...state.discards, ...held].sort()).toEqual(cardsOf(DECK).sort());
      }
    }),
    { numRuns: 10 },
  );
  expect([...ACTIONS, 'pass'].filter((move) => !taken.has(move))).toEqual([]);
});
