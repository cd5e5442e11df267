import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { range } from '../../firmware/cartridge/lists.js';
import { type Batch, type Study, type Tally, counter, playBatch } from './tally.js';

const BATCH = 100;

/** Shares the games out among `jobs` processes, each of which answers a batch with its tally. The result does not depend on how many. */
export async function playAll(
  study: Study,
  all: Batch,
  jobs: number,
  startHelper: () => ChildProcess,
  onProgress: (games: number) => void,
): Promise<Tally> {
  const tally: Tally = {};
  const count = counter(tally);
  let [next, done] = [all.from, 0];
  async function work(play: (batch: Batch) => Tally | Promise<Tally>): Promise<void> {
    while (next < all.to) {
      const batch = { ...all, from: next, to: (next = Math.min(all.to, next + BATCH)) };
      for (const [table, counts] of Object.entries(await play(batch)))
        for (const [key, times] of Object.entries(counts)) count(table, key, times);
      onProgress((done += batch.to - batch.from));
    }
  }
  const helpers = Math.min(jobs, Math.ceil((all.to - all.from) / BATCH));
  if (helpers < 2) await work((batch) => playBatch(study, batch));
  await Promise.all(
    range(helpers < 2 ? 0 : helpers).map(async () => {
      const child = startHelper();
      const died = once(child, 'exit').then(() =>
        Promise.reject(new Error('A simulation process stopped.')),
      );
      died.catch(() => {});
      await work(async (batch) => {
        child.send(batch);
        return (await Promise.race([once(child, 'message'), died]))[0] as Tally;
      }).finally(() => child.kill());
    }),
  );
  return tally;
}
