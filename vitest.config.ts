import { readFileSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SYSTEM = {
  globalSetup: ['test/system/required-programs.ts'],
  testTimeout: 600_000,
  hookTimeout: 600_000,
};
/** These keep real time with an emulated board or a sound stream, so they have the machine to themselves. */
const LIVE = [
  'test/system/{device,flash,header,table-screen,terminal,voice-commands,web-audio,web-serial}.test.ts',
];
/** Both suites run these, each at its own size. */
const ENDURANCE = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && readFileSync(file, 'utf8').includes('/sized.js'));
/** Files that are long or mostly wait. Started last, one would leave the other cores idle. */
const EARLY =
  /\/(gpiod|app\/device|linux|installs|package|browser-touch|other-browsers)\.test\.ts$/;

class EarlyFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (EARLY.test(moduleId) ? 0 : 1);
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
          // The games make much short-lived garbage.
          execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
        },
      },
      {
        test: {
          ...SYSTEM,
          name: 'system-batch',
          include: ['test/system/**/*.test.ts', ...ENDURANCE],
          exclude: LIVE,
          setupFiles: ['test/support/seed.ts'],
          provide: { fullSize: true },
          maxWorkers: availableParallelism() + 1,
          sequence: { groupOrder: 2 },
        },
      },
      {
        test: {
          ...SYSTEM,
          name: 'system-live',
          include: LIVE,
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
