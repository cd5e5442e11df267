import fc from 'fast-check';
import { expect, it } from 'vitest';
import { load } from '../../../../firmware/games/trackdown/cartridge.js';
import { optionsFrom } from '../../../../firmware/games/trackdown/dialogue/set-up.js';
import { rivalMove } from '../../../../firmware/games/trackdown/rivals/decide.js';
import { HOUSE_RULES } from '../../../../firmware/games/trackdown/terms.js';
import { memoryStorage } from '../../../../hal/virtual/storage.js';
import '../../../support/seed.js';
import { ON_PAGE, FIXED, TWO, argsOf, ids, only, trackdownTable } from '../../../support/table.js';

const dealt = (hand, { config, ...rest } = {}) =>
  trackdownTable({
    config: { cards: 'dealt', ...config },
    scenario: { hands: { blackfire: hand }, covert: { ...FIXED.covert, au: 'au1' } },
    ...rest,
  });
const cardsIn = (said) => argsOf(said, 'new-card').map(({ card }) => card);

it('names each card once, with its codes, and leaves the hand to My cards', async () => {
  const table = await dealt(['search', 'trap', 'bug']);
  expect(only(await table.turn('trap'), 'new-card', 'hand').map(({ text }) => text)).toEqual([
    'New card: Search: X X O O. Capture: X X X X.',
    'New card: Place Trap. Already played.',
    'New card: Bug Another Agent: X X O X.',
  ]);
  await table.turn('jet');
  expect(only(await table.turn(), 'new-card', 'hand')).toEqual([]);
});

it('names a reward in the message that follows it', async () => {
  const table = await dealt([]);
  await table.turn('jet');
  await table.turn();
  await table.act('jet', 'skip');
  const told = cardsIn(await table.do('lift enter'));
  expect(told).toHaveLength(4);
  expect(told).toEqual(table.view.table.dossier.hand);
});

it('keeps the turn until the cards and the clue have been heard', async () => {
  const table = await dealt(['trap', 'bug'], { speechMs: 1000 });
  await table.act('skip', 'skip');
  for (const ms of [1500, 2500, 3500]) {
    expect(table.view.table.current.agent).toBe('blackfire');
    await table.do(`wait 15000 lift wait 2000 enter wait ${ms} dock`);
  }
  expect(table.view.table.current.agent).toBe('goldhawk');
});

it('still names them after an undo and a power cut', async () => {
  const hal = { storage: memoryStorage() };
  const table = await dealt(['trap'], { hal });
  await table.act('skip', 'trap');
  await table.do('menu undo');
  await table.act('skip');
  await table.do('lift enter');
  await table.phone.powerOff();
  const again = await dealt([], { hal });
  expect(argsOf(await again.do('o lift enter'), 'new-card')).toEqual([
    { card: 'trap', code: 'XXXO', played: false },
  ]);
});

it('names them on a screen, under a cover or to a lone player', async () => {
  const two = await dealt(['trap'], ON_PAGE);
  await two.act('skip', 'skip');
  await two.send({ do: 'reveal', player: 'blackfire' });
  expect(two.phone.view('player').sheet.message[0]).toBe('New card: Place Trap: X X X O.');
  const config = { agents: ['blackfire'], rivals: { goldhawk: 'rookie' } };
  const lone = await dealt(['trap'], { ...ON_PAGE, config });
  await lone.act('skip', 'skip');
  expect(ids(await lone.do('enter'))).toContain('new-card');
});

it('leaves no card in a hand unnamed, and names as many as the table heard dealt', () => {
  const holds = (houseRules, seed) => {
    const options = optionsFrom({ agents: TWO, cards: 'dealt', houseRules });
    const game = load(options, seed);
    const [known, owed] = [
      { blackfire: [], goldhawk: [] },
      { blackfire: 0, goldhawk: 0 },
    ];
    for (let step = game.opening; step.state.phase !== 'over';) {
      const { state, events } = step;
      for (const { id, args } of events)
        if (['starting-cards', 'reward', 'draw'].includes(id)) owed[args.agent] += args.cards ?? 1;
      if (state.phase === 'message') {
        const { agent, hand } = state.seats[state.turn];
        const told = game.prompt(state).secrets.filter(({ id }) => id === 'new-card');
        expect(told).toHaveLength(owed[agent]);
        const tally = [...known[agent], ...told.map(({ args }) => args.card)];
        for (const action of state.played) {
          const index = tally.indexOf(action === 'capture' ? 'search' : action);
          if (index >= 0) tally.splice(index, 1);
        }
        expect(tally.toSorted()).toEqual(hand.toSorted());
        [known[agent], owed[agent]] = [hand, 0];
      }
      step = game.apply(state, rivalMove(options, seed, state));
    }
  };
  fc.assert(fc.property(fc.subarray([...HOUSE_RULES]), fc.string(), holds), { numRuns: 20 });
});
