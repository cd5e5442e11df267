import { readFileSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// The games make much short-lived garbage.
const execArgv = ['--min-semi-space-size=64', '--max-semi-space-size=64'];
const SYSTEM = {
  globalSetup: ['test/system/required-programs.ts'],
  testTimeout: 600_000,
  hookTimeout: 600_000,
  maxWorkers: availableParallelism() + 1,
  execArgv,
  sequence: { groupOrder: 1 },
};
/** These keep real time, so they keep their priority. A page would take a starved board for an unplugged one. */
const LIVE = 'test/system/{live,browser-earpiece,browser-wiring}.test.ts';
/** Both suites run these, each at its own size. */
const ENDURANCE = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && readFileSync(file, 'utf8').includes('/sized.js'));
/**
 * The order in which files start. Those that can be starved without harm run beside the live ones, and before any
 * browser. Long ones go early, since one that started last would leave the other cores idle.
 */
const ORDER = [
  /\/(live|app\/device)\.test/,
  /\/(linux|installs)\.test/,
  /\/(print|recognition|released-voice|slicer|adding-a-game|soak|properties)\.test/,
  /\/(package|gpiod|browser-touch|browser-games|other-browsers)\.test/,
  /\/browser/,
  /./,
];

class EarlyFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      ORDER.findIndex((pattern) => pattern.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: EarlyFirst },
    globalSetup: ['test/support/bundle-command.ts'],
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/system/**'],
          setupFiles: ['test/support/seed.ts'],
          testTimeout: 120_000,
          isolate: false,
          // Two to spare, for the files that mostly wait.
          maxWorkers: availableParallelism() + 2,
          execArgv,
        },
      },
      {
        test: {
          ...SYSTEM,
          name: 'system-batch',
          include: ['test/system/**/*.test.ts', ...ENDURANCE],
          exclude: [LIVE],
          setupFiles: ['test/support/seed.ts', 'test/system/give-way.ts'],
          provide: { fullSize: true },
        },
      },
      { test: { ...SYSTEM, name: 'system-live', include: [LIVE] } },
    ],
  },
});
