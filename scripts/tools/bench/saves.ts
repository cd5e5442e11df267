import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { at, range } from '../../../firmware/cartridge/lists.js';
import type { Figure } from '../../../sim/statistics/figure.js';
import { GAMES } from '../../app/games.js';
import { BUILT, median, timeSideBySide } from './measure.js';

const [FEW, MANY] = [20, 2000];
const TURNS = 50;
const HEADLESS = [BUILT, 'headless', '--agents', 'blackfire,goldhawk', '--seed', 'bench'];

/** Milliseconds for a whole run. */
function run(args: readonly string[], input: string = ''): number {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, args, {
    input,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed.`);
  return performance.now() - start;
}

/** The save of a game's example, which names its own command. */
function finishedGame(id: string, folder: string): Buffer {
  const script = readFileSync(`examples/${id}-win.txt`, 'utf8');
  const args = /spy-phone (headless .*)/.exec(script)?.[1]?.split(' ') ?? [];
  run([BUILT, ...args, '--data', folder], script);
  return readFileSync(join(folder, 'game-000001.spy'));
}

export async function measure(): Promise<Figure[]> {
  const root = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  const finished = GAMES.map(({ id }) => finishedGame(id, join(root, id)));
  const data = [FEW, MANY].map((count) => {
    const folder = join(root, String(count));
    mkdirSync(folder);
    // The first power-on begins the last game, and the others offer it.
    for (const game of range(count - 1))
      writeFileSync(
        join(folder, `game-${String(game + 1).padStart(6, '0')}.spy`),
        at(finished, game % finished.length),
      );
    return ['--data', folder];
  });
  const phones = data.map((flags) => [...HEADLESS, ...flags]);
  const [, first = NaN] = phones.map((args) => run(args));
  const [few = NaN, many = NaN] = await timeSideBySide(phones, 41);
  const [, listing = NaN] = await timeSideBySide(
    data.map((flags) => [BUILT, 'saves', ...flags]),
    5,
  );
  const all = run([BUILT, 'saves', '--all', ...at(data, 1)]);
  const turns = `o\n${'oooo enter oooo enter lift enter dock\n'.repeat(TURNS)}`;
  const playing = range(7).map(() => run(at(phones, 1), turns) / run(at(phones, 0), turns));
  rmSync(root, { recursive: true });
  return [
    ...GAMES.map(({ id }, game) => ({
      what: `a finished game of ${id}`,
      value: at(finished, game).length / 1000,
      unit: 'kB',
    })),
    { what: 'power-on with 20 saves', value: few, unit: 'ms' },
    { what: 'power-on with 2,000', value: many, unit: 'ms' },
    { what: '  against 20', value: many / few, unit: '×', atMost: 1.5 },
    { what: '  the first time, with no ledger', value: first, unit: 'ms' },
    { what: `power-on and ${TURNS} turns, 2,000 against 20`, value: median(playing), unit: '×' },
    { what: 'listing 2,000', value: listing, unit: 'ms' },
    { what: '  with --all', value: all, unit: 'ms' },
  ];
}
