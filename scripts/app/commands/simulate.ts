import progress from 'cli-progress';
import type { ChildProcess } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { InputError } from '../../../firmware/cartridge/input-error.js';
import { systemEntropy } from '../../../hal/system/entropy.js';
import { forkBeside } from '../../../sim/fork.js';
import { wholeNumber } from '../../../sim/manifest/flags.js';
import type { Batch } from '../../../sim/statistics/tally.js';
import { playAll } from '../../../sim/statistics/pool.js';
import { asTable, reportOf } from '../../../sim/statistics/report.js';
import { USER_FILES, chosenGame, textFlags } from '../cli/choose-games.js';

export interface SimulateFlags {
  readonly games?: string;
  readonly jobs?: string;
  readonly seed?: string;
  readonly json?: boolean;
}

/** A batch, with what a helper process needs to play it. */
export interface HelperBatch extends Batch {
  readonly game: string;
  readonly config: unknown;
}

export async function simulate(flags: SimulateFlags): Promise<void> {
  const game = chosenGame(textFlags(flags));
  if (!game.simulation)
    throw new InputError(`${game.id} has no computer players, so it cannot be simulated.`);
  const games = wholeNumber('--games', flags.games ?? '1000', 1, 100_000_000);
  const jobs =
    flags.jobs === undefined ? availableParallelism() : wholeNumber('--jobs', flags.jobs, 1, 256);
  const { withoutPeople, studyOf } = await game.simulation();
  const config = await game.configFrom(withoutPeople(textFlags(flags)), USER_FILES);
  const [study, seed] = [studyOf(config), flags.seed ?? systemEntropy.nextSeed()];
  const all: HelperBatch = { game: game.id, config, seed, from: 0, to: games };
  const startHelper = (): ChildProcess => forkBeside(import.meta.url, 'simulate-process');

  const bar = new progress.SingleBar(
    { format: '{bar} {value}/{total} games, {eta}s left', clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
  bar.start(games, 0);
  const tally = await playAll(study, all, jobs, startHelper, (done) => bar.update(done)).finally(
    () => bar.stop(),
  );
  const report = reportOf(study, tally, seed);
  console.log(flags.json ? JSON.stringify(report, null, 2) : asTable(study, report));
}
