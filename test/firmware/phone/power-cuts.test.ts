import { expect, it } from 'vitest';
import { Chance } from '../../../firmware/cartridge/chance.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { Saves } from '../../../firmware/phone/log/saves.js';
import { folderStorage } from '../../../hal/node/folder-storage.js';
import { checkingOnce } from '../../support/check-once.js';
import { playToWin } from '../../support/insider.js';
import { ModelDisk } from '../../support/model-disk.js';
import { sized } from '../../support/sized.js';
import { TWO, Table } from '../../support/table.js';

const games = [checkingOnce(trackdown({ agents: TWO }))];

/** Plays a game, and keeps the disk as a cut at each operation would leave it. */
async function cutsDuringGame(seed, spoil) {
  const [disk, chance, cuts] = [Object.assign(new ModelDisk(), spoil), new Chance(seed), []];
  const table = new Table({
    games,
    seed: `${seed}`,
    hal: { storage: folderStorage('data', disk) },
  });
  // Confirmed is whatever was in the log when the phone last spoke; -1 before the game has begun.
  let confirmed = -1;
  table.said.push = (line) => {
    confirmed = table.phone.log()?.entries.length ?? -1;
    return Array.prototype.push.call(table.said, line);
  };
  disk.onOperation = () =>
    cuts.push({
      disk: disk.afterPowerCut(chance),
      confirmed,
      attempted: table.phone.log()?.entries.length ?? 0,
    });
  await table.phone.powerOn();
  await playToWin(table);
  return { cuts, chance, whole: table.phone.log().entries.map((entry) => JSON.stringify(entry)) };
}

async function recover(disk) {
  const saves = new Saves(folderStorage('data', disk), games);
  const [save] = await saves.list();
  if (!save?.log) return undefined;
  return (await saves.reopen(save.name)).journal.entries.map((entry) => JSON.stringify(entry));
}

/** It stops at the first loss. */
async function tally(wanted, spoil = {}) {
  const count = { cuts: 0, duringRecovery: 0, lost: 0, invented: 0 };
  for (let seed = 1; count.cuts < wanted; seed++) {
    const { cuts, chance, whole } = await cutsDuringGame(seed, spoil);
    for (const cut of cuts) {
      // The list grows as it is walked: a recovery that writes is itself cut at each operation.
      if (!cut.again)
        cut.disk.onOperation = (kind) =>
          kind !== 'read' &&
          kind !== 'list' &&
          cuts.push({ ...cut, again: true, disk: cut.disk.afterPowerCut(chance) });
      const entries = await recover(cut.disk);
      count.cuts++;
      if (cut.again) count.duringRecovery++;
      if ((entries?.length ?? -1) < cut.confirmed) count.lost++;
      if (entries?.some((entry, index) => entry !== whole[index] || index >= cut.attempted))
        count.invented++;
      if (count.lost > 0) return count;
    }
  }
  return count;
}

it(`loses no confirmed action and invents none, over ${sized(10_000)} power cuts`, async () => {
  const count = await tally(sized(10_000));
  expect(count).toMatchObject({ lost: 0, invented: 0 });
  expect(count.duringRecovery).toBeGreaterThan(sized(2000));
});

it.each([
  ['syncing files', { skipsSync: 'files' }],
  ['syncing the folder', { skipsSync: 'folder' }],
  ['padding', { blockSize: 1 }],
])('would lose some without %s', async (_name, spoil) => {
  expect((await tally(1, spoil)).lost).toBeGreaterThan(0);
});
