import { type ChildProcessWithoutNullStreams, execFile, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type { Cancel } from '../ports/cancel.js';

/** The controller of the header on every Pi. Its number differs between kernels of the Pi 5. */
const CONTROLLER = /^(gpiochip\d+) \[pinctrl-(?:bcm2835|bcm2711|rp1)\]/m;

type FaultKind = 'no-gpiod' | 'no-header' | 'denied' | 'busy' | 'lost';

/** Why the header cannot be used. The message names the cause and the remedy. */
export class HeaderFault extends Error {
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

function faultOf(tool: string, complaint: string): HeaderFault {
  if (complaint.includes('ENOENT'))
    return new HeaderFault(
      'no-gpiod',
      `There is no ${tool}. Run "sudo apt install ${tool === 'setpriv' ? 'util-linux' : 'gpiod'}".`,
    );
  if (/permission denied/i.test(complaint))
    return new HeaderFault(
      'denied',
      'You may not use the pins. Run "sudo usermod -aG gpio $USER", then log out and in again.',
    );
  if (/busy/i.test(complaint))
    return new HeaderFault(
      'busy',
      'Something else is using one of the pins, and "gpioinfo" shows what. To stop the service: "sudo systemctl stop spy-phone".',
    );
  const reason = complaint.trim().split('\n').at(-1);
  return new HeaderFault('lost', `${tool} stopped${reason ? ` (${reason})` : ''}.`);
}

/** Their complaints are matched in English. */
const inEnglish = (): { env: NodeJS.ProcessEnv } => ({ env: { ...process.env, LC_ALL: 'C' } });

async function run(tool: string, args: readonly string[]): Promise<string> {
  try {
    return (await promisify(execFile)(tool, args, { ...inEnglish(), timeout: 5000 })).stdout;
  } catch (error) {
    throw faultOf(tool, (error as Error).message);
  }
}

/** A tool that holds its pins until it is stopped. */
export interface Hold {
  /** Resolves once the pins are free, with the reason unless it was stopped. */
  readonly ended: Promise<HeaderFault | undefined>;
  readonly stop: Cancel;
}

/** The kernel ends the tool when this process ends, even by SIGKILL. An orphan would keep the pins from the next run. */
function tethered(tool: string, args: readonly string[]): ChildProcessWithoutNullStreams {
  // No signal comes if this process ended before it was asked for.
  const unlessOrphaned = ['sh', '-c', `[ $PPID = ${process.pid} ] && exec "$0" "$@"`];
  return spawn('setpriv', ['--pdeathsig', 'KILL', ...unlessOrphaned, tool, ...args], inEnglish());
}

function holdOf(tool: string, child: ChildProcessWithoutNullStreams): Hold {
  let [culprit, complaint] = [tool, ''];
  child.on('error', ({ message }) => ([culprit, complaint] = [child.spawnfile, message]));
  child.stderr.on('data', (text: Buffer) => (complaint += text.toString()));
  const ended = new Promise<HeaderFault | undefined>((resolve) =>
    child.once('close', () => resolve(child.killed ? undefined : faultOf(culprit, complaint))),
  );
  return { ended, stop: () => void child.kill() };
}

/** A Raspberry Pi's pins, by GPIO number, through the `gpiod` tools. Version 2 renamed their options. */
export class GpioHeader {
  readonly chip: string;
  readonly version: 1 | 2;

  private constructor(chip: string, version: 1 | 2) {
    [this.chip, this.version] = [chip, version];
  }

  static async find(): Promise<GpioHeader> {
    const version = / v1\./.test(await run('gpiodetect', ['--version'])) ? 1 : 2;
    const chip = CONTROLLER.exec(await run('gpiodetect', []))?.[1];
    if (chip) return new GpioHeader(chip, version);
    throw new HeaderFault(
      'no-header',
      'This computer has no Raspberry Pi header. For an Arduino, use --inputs firmata.',
    );
  }

  async read(pins: readonly number[], pullUps: boolean): Promise<number[]> {
    const numeric = this.version === 1 ? [] : ['--numeric'];
    const levels = await run('gpioget', [...numeric, ...this.#inputs(pins, pullUps)]);
    return levels.trim().split(/\s+/).map(Number);
  }

  watch(
    pins: readonly number[],
    pullUps: boolean,
    listener: (pin: number, value: number) => void,
  ): Hold {
    const unbuffered = this.version === 1 ? ['--line-buffered'] : [];
    const args = [...unbuffered, '--format=%o %e', ...this.#inputs(pins, pullUps)];
    const child = tethered('gpiomon', args);
    createInterface(child.stdout).on('line', (event) => {
      // A rising edge is 1 in both versions.
      const [pin, edge] = event.split(' ');
      listener(Number(pin), Number(edge === '1'));
    });
    return holdOf('gpiomon', child);
  }

  driveHigh(pin: number): Hold {
    const chip = this.version === 1 ? ['--mode=signal', this.chip] : ['--chip', this.chip];
    return holdOf('gpioset', tethered('gpioset', [...chip, `${pin}=1`]));
  }

  /** A Pi's pin keeps its level when it is let go, so it is made an input, which no longer drives anything. */
  async release(pin: number): Promise<void> {
    await this.read([pin], false);
  }

  #inputs(pins: readonly number[], pullUps: boolean): string[] {
    const bias = pullUps ? 'pull-up' : this.version === 1 ? 'disable' : 'disabled';
    const chip = this.version === 1 ? [this.chip] : ['--chip', this.chip];
    return [`--bias=${bias}`, ...chip, ...pins.map(String)];
  }
}
