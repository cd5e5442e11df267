import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Figure } from '../../../sim/statistics/figure.js';
import { GAMES } from '../../app/games.js';
import { BUILT, PLAIN_ENV, timeSideBySide } from './measure.js';

const HEADLESS = [BUILT, 'headless', '--agents', 'blackfire,goldhawk', '--seed', 'demo'];

function peakMiB(args: readonly string[], input: string): number {
  const folder = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  const probe = join(folder, 'probe.cjs');
  // The kernel's high-water mark: `maxRSS` would inherit this much larger parent's on Linux.
  writeFileSync(
    probe,
    `process.on('exit', () => process._rawDebug(process.platform === 'linux'
      ? /VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1]
      : process.resourceUsage().maxRSS));`,
  );
  const { stderr } = spawnSync(process.execPath, ['-r', probe, ...args], {
    env: PLAIN_ENV,
    input,
    encoding: 'utf8',
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  rmSync(folder, { recursive: true });
  return Number(stderr) / 1024;
}

export async function measure(): Promise<Figure[]> {
  const [bare = NaN, headless = NaN] = await timeSideBySide([['-e', '0'], HEADLESS]);
  const bareMemory = peakMiB(['-e', '0'], '');
  const memory = peakMiB(HEADLESS, readFileSync(`examples/${GAMES[0].id}-win.txt`, 'utf8'));
  const turns = (count: number): number =>
    peakMiB(HEADLESS, 'oooo enter oooo enter lift enter dock\n'.repeat(count));
  return [
    { what: 'bare Node starts and ends', value: bare, unit: 'ms' },
    { what: 'headless reaches its first prompt', value: headless, unit: 'ms' },
    { what: '  against bare Node', value: headless / bare, unit: '×', atMost: 2.3 },
    { what: 'headless peak memory over a whole game', value: memory, unit: 'MiB' },
    { what: '  against bare Node', value: memory / bareMemory, unit: '×', atMost: 1.6 },
    {
      what: 'memory after 100,000 turns against 20,000',
      value: turns(100_000) / turns(20_000),
      unit: '×',
      atMost: 1.2,
    },
  ];
}
