// For scripts that run inside the emulated machine.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import type { Button } from '../../../hal/ports/buttons.js';
import { whileStopped } from '../processes.js';

export const COMMAND = '/spy-phone/dist/spy-phone.js';

/** The buttons, the dock and the light, at the other end of the process's own channel. */
const BACKEND = `export default ({ switches }) => {
  process.on('message', ([part, on]) => part === 'dock' ? switches.setDocked(on) : switches.setButton(part, on));
  return { light: { show: (glow) => process.send(glow) } };
};`;

/** On a serial port of its own, since the kernel may print in the middle of a line on the console. */
export function found(name: string, value: unknown): void {
  writeFileSync('/dev/ttyS1', `${JSON.stringify([name, value])}\n`);
}

export function modprobe(...args: string[]): void {
  execFileSync('modprobe', args);
}

/** Plugs a USB sound card in or pulls it out, as far as the kernel can tell. */
export function plug(port: number, plugged: boolean): void {
  writeFileSync(`/sys/bus/usb/devices/1-${port}/authorized`, plugged ? '1' : '0');
}

/** What the kernel says of a card's cardFile, by the card's id. */
export function cardFile(card: string, file: 'status' | 'hw_params' = 'status'): string {
  const path = `/proc/asound/${card}/pcm0p/sub0/${file}`;
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

/** Milliseconds until it holds, or nothing if it never does. */
export async function timeUntil(
  condition: () => boolean,
  most: number = 10_000,
): Promise<number | undefined> {
  const start = performance.now();
  while (!condition()) {
    if (performance.now() - start > most) return undefined;
    await setTimeout(50);
  }
  return Math.round(performance.now() - start);
}

/** The built `spy-phone device`, and a pair of hands. */
export class GuestProp {
  readonly captions: string[] = [];
  readonly log: string[] = [];
  readonly glows: unknown[] = [];
  readonly pid: number;
  readonly #process: ChildProcess;

  constructor(flags: readonly string[]) {
    writeFileSync('/tmp/backend.mjs', BACKEND);
    const own = ['--backend', '/tmp/backend.mjs', '--data', mkdtempSync('/tmp/data-')];
    const child = (this.#process = spawn('node', [COMMAND, 'device', ...own, ...flags], {
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    }));
    this.pid = child.pid ?? 0;
    child.on('message', (glow) => this.glows.push(glow));
    for (const [input, lines] of [
      [child.stdout, this.captions],
      [child.stderr, this.log],
    ] as const)
      if (input)
        createInterface(input).on('line', (line) => {
          lines.push(line);
          console.log(`${(performance.now() / 1000).toFixed(2)} ${line}`);
        });
  }

  async press(...buttons: readonly Button[]): Promise<void> {
    for (const button of buttons)
      for (const down of [true, false]) {
        this.#process.send([button, down]);
        await setTimeout(60);
      }
  }

  async setDocked(docked: boolean): Promise<void> {
    this.#process.send(['dock', docked]);
    await setTimeout(250);
  }

  /** Stops every process of the phone for a while, as a busy computer does. */
  stall(ms: number): Promise<void> {
    return whileStopped(this.pid, () => setTimeout(ms));
  }

  async stop(): Promise<void> {
    this.#process.kill('SIGKILL');
    await once(this.#process, 'exit');
    await setTimeout(300);
  }
}
