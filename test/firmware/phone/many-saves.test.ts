import fc from 'fast-check';
import { expect, it } from 'vitest';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { writeLog } from '../../../firmware/phone/log/records.js';
import { Saves } from '../../../firmware/phone/log/saves.js';
import { memoryStorage } from '../../../hal/virtual/storage.js';
import { checkingOnce } from '../../support/check-once.js';
import { FIXED, TWO, Table, argsOf, ids } from '../../support/table.js';

const games = [checkingOnce(trackdown({ agents: TWO, scenario: FIXED }))];
const { header } = (await Table.on({ games, hal: { storage: memoryStorage() } })).phone.log();
const saved = (...types) => writeLog({ header, entries: types.map((type) => ({ type })) });

/** Finished games, which the ledger has come to know. */
async function folderOf(count, others = []) {
  const finished = Array.from({ length: count }, (_, game) => [
    `game-${game + 1}.spy`,
    saved('end'),
  ]);
  const texts = new Map([...finished, ...others]);
  await new Saves(memoryStorage(texts), games).survey();
  return texts;
}

async function evening(texts, play = () => {}) {
  const storage = memoryStorage(texts);
  const cost = { reads: 0, written: 0 };
  const read = (name) => (cost.reads++, storage.read(name));
  const write = (name, text) => ((cost.written += text.length), storage.write(name, text));
  const table = await Table.on({ games, hal: { storage: { ...storage, read, write } } });
  await play(table);
  await table.phone.powerOff();
  return { cost, said: table.said };
}

it('reads and writes as little to start and play a game beside 900 saves as beside 200', async () => {
  const costs = [];
  for (const count of [200, 900])
    costs.push((await evening(await folderOf(count), (table) => table.turn())).cost);
  expect(costs[1]).toEqual(costs[0]);
});

it('reopens a game from long ago, which is then the last played', async () => {
  const texts = await folderOf(60, [['game-1.spy', saved('left')]]);
  const { said } = await evening(texts, async (table) => {
    await table.menu('Reopen');
    await table.do('enter o');
  });
  expect(argsOf(said, 'last-played')).toEqual([{ gamesAgo: 60 }]);
  const [last] = await new Saves(memoryStorage(texts), games).survey();
  expect(last).toMatchObject({ name: 'game-1.spy', standing: 'playing' });
});

it('remembers that a game far down the ledger has been left', async () => {
  const texts = await folderOf(60);
  texts.set('game-1.spy', saved());
  // A full listing finds what was put there by hand.
  await new Saves(memoryStorage(texts), games).list();
  expect(ids((await evening(texts, (table) => table.do('x o'))).said)).toContain('ask-resume');
  const saves = await new Saves(memoryStorage(texts), games).survey();
  expect(saves.at(-1)).toMatchObject({ name: 'game-1.spy', standing: 'left' });
});

it('keeps the order of play, and a short ledger, whatever is played, added and deleted', async () => {
  const small = { ...header, options: {} };
  const step = fc.tuple(fc.constantFrom('add', 'add', 'play', 'delete'), fc.nat());
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 60, maxLength: 200, size: 'max' }),
      async (steps) => {
        const [texts, order] = [new Map(), []];
        const saves = () => new Saves(memoryStorage(texts), games);
        for (const [what, pick] of steps) {
          const log = { header: small, entries: [{ type: 'end' }] };
          if (what === 'add') order.unshift((await saves().adopt(log)).name);
          else if (order.length > 0) {
            const [[name], phone] = [order.splice(pick % order.length, 1), saves()];
            if (what === 'delete') await phone.delete(name);
            else {
              order.unshift(name);
              phone.notePlayed({ name, ...log }, true);
              await phone.settled();
            }
          }
        }
        const found = await saves().survey();
        expect(found.map(({ name, standing }) => [name, standing])).toEqual(
          order.map((name) => [name, 'finished']),
        );
        expect(JSON.parse(texts.get('ledger.json')).games.length).toBeLessThanOrEqual(40);
      },
    ),
    { numRuns: 8 },
  );
});
