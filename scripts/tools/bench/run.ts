import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { oneOf } from '../../../firmware/cartridge/input-error.js';
import { entryOf } from '../../../firmware/cartridge/lists.js';
import type { Figure, Instruments } from '../../../sim/statistics/figure.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { Failure, reportError } from '../../app/cli/failure.js';
import { languageNamed } from '../../app/cli/language.js';
import { GAMES } from '../../app/games.js';
import { Listener } from './listener.js';
import { replayRates } from './replay-rates.js';
import { simulated } from './simulated.js';

const INSTRUMENTS: Instruments = {
  simulated,
  replayRates,
  listenTo: (cartridge, seed, language) => new Listener(cartridge, seed, languageNamed(language)),
};

type Measure = () => Promise<Figure[]>;

/** A game's own benchmark is found by its name, so that nothing that ships has to mention it. */
function gameBenchmark(id: string): [string, Measure][] {
  const file = new URL(`../../../sim/games/${id}/figures.ts`, import.meta.url);
  const measure: Measure = async () =>
    (
      (await import(file.href)) as {
        figures: (instruments: Instruments) => Figure[] | Promise<Figure[]>;
      }
    ).figures(INSTRUMENTS);
  return existsSync(file) ? [[id, measure]] : [];
}

const BENCHMARKS = new Map<string, Measure>([
  ['start-up', async () => (await import('./start-up.js')).measure()],
  ['voice', async () => (await import('./voice.js')).measure()],
  ['pace', async () => (await import('./pace.js')).measure()],
  ['editor', async () => (await import('./editor.js')).measure()],
  ['resume', async () => (await import('./resume.js')).measure()],
  ['saves', async () => (await import('./saves.js')).measure()],
  ['print', async () => (await import('./print.js')).measure()],
  ['case', async () => (await import('./case.js')).measure()],
  ['web', async () => (await import('./web.js')).measure()],
  ...GAMES.flatMap(({ id }) => gameBenchmark(id)),
  ['device', async () => (await import('./device.js')).measure()],
  ['handset', async () => (await import('./handset.js')).measure()],
  ['linux', async () => (await import('./linux.js')).measure()],
  ...LANGUAGES.map((language): [string, Measure] => [
    `hearing-${language.code}`,
    async () => (await import('./hearing.js')).measure(language),
  ]),
]);

function verdict({ value, atMost, atLeast }: Figure): string {
  const aims = [
    ...(atLeast === undefined ? [] : [`at least ${atLeast}`]),
    ...(atMost === undefined ? [] : [`at most ${atMost}`]),
  ];
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  return aims.length ? `${isMet ? 'ok    ' : 'MISSED'} (${aims.join(', ')})` : '';
}

async function run(name: string): Promise<void> {
  console.log(`\n${name}`);
  for (const figure of await entryOf(BENCHMARKS, name)()) {
    const value = figure.value.toFixed(figure.value < 100 ? 2 : 0);
    console.log(
      `  ${figure.what.padEnd(58)}${value.padStart(9)} ${figure.unit.padEnd(4)}${verdict(figure)}`.trimEnd(),
    );
    if (verdict(figure).startsWith('MISSED')) process.exitCode = 1;
  }
}

const names = [...BENCHMARKS.keys()];
const [, self = '', ...args] = process.argv;

if (args[0] === '--only')
  await run(args[1] ?? '').catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    process.exitCode = reportError(error);
  });
else {
  const asked = args.map((name) => oneOf('benchmark', name, names));
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
  // Each has a process of its own. Collecting one's garbage would stall the next for long enough to lose presses.
  for (const name of asked.length ? asked : names)
    if (
      spawnSync(process.execPath, [...process.execArgv, self, '--only', name], { stdio: 'inherit' })
        .status !== 0
    )
      process.exitCode = 1;
}
// A library that was measured may have left a handle open.
process.exit();
