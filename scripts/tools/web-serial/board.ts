import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { parseHex } from '../../../sim/files/intel-hex.js';
import type { Edge } from '../../../sim/prop/arduino/running-chip.js';

const FLASH_BYTES = 32_768;

export interface BoardKind {
  /** As Intel HEX. */
  readonly sketch: string;
  readonly bootloader?: string;
  /** It has its own power and no wire from DTR, so it runs on through a replug and answers at once. */
  readonly isSteady?: boolean;
}

function compile(name: string, folder: string, ...flags: string[]): string {
  const source = fileURLToPath(new URL(`${name}.c`, import.meta.url));
  execFileSync('gcc', ['-O2', '-o', join(folder, name), source, ...flags]);
  return join(folder, name);
}

/** The orders that `board.c` obeys. Each resolves once it has been carried out. */
export class UsbBoard {
  /** A program that is started with these sees this board as its only serial port. */
  readonly env: Promise<NodeJS.ProcessEnv>;
  readonly #child: ChildProcess;
  readonly #image: string;
  readonly #answers: AsyncIterator<string, undefined>;

  /** `slowness` lengthens the sketch's instructions, which saves the host's time. Timers and the port keep their pace. */
  constructor(folder: string, slowness: number) {
    const program = compile(
      'board',
      folder,
      `-DSLOWNESS=${slowness}`,
      '-lsimavr',
      '-l:libumockdev.so.0',
      '-l:libgobject-2.0.so.0',
    );
    const wires = compile('wires', folder, '-shared', '-fPIC');
    this.#image = join(folder, 'flash');
    this.#child = spawn('umockdev-wrapper', [program], {
      stdio: ['pipe', 'ignore', 'inherit', 'pipe'],
    });
    this.#answers = createInterface(this.#child.stdio[3] as Readable)[Symbol.asyncIterator]();
    this.env = this.#answer().then((UMOCKDEV_DIR) => ({
      UMOCKDEV_DIR,
      LD_PRELOAD: `${wires}:libumockdev-preload.so.0`,
    }));
  }

  /** Puts another board on the cable, which is left unplugged. */
  async load({ sketch, bootloader, isSteady = false }: BoardKind): Promise<void> {
    const image = new Uint8Array(FLASH_BYTES).fill(0xff);
    const boot = bootloader ? [...parseHex(bootloader)] : [];
    for (const [address, bytes] of [...parseHex(sketch), ...boot]) image.set(bytes, address);
    await this.do('unplug');
    writeFileSync(this.#image, image);
    await this.#order(`load ${boot[0]?.[0] ?? 0} ${Number(isSteady)} ${this.#image}`);
  }

  /** `hold` takes the port as another program would, until `free`. */
  async do(order: 'plug' | 'unplug' | 'reset' | 'hold' | 'free'): Promise<void> {
    await this.#order(order);
  }

  /** Resolves with when each edge was made, by the clock of `Date.now`. */
  drive(edges: readonly Edge[]): Promise<number[]> {
    return Promise.all(
      edges.map(async ({ after, pin, drive }) => {
        const orders = [
          this.#order(`wait ${after}`),
          this.#order(`drive ${pin} ${drive}`),
        ] as const;
        return (await Promise.all(orders))[1];
      }),
    );
  }

  async isLit(pin: number): Promise<boolean> {
    return (await this.#order(`lit ${pin}`)) === 1;
  }

  async flash(): Promise<Buffer> {
    await this.#order(`save ${this.#image}`);
    return readFileSync(this.#image);
  }

  async close(): Promise<void> {
    if (this.#child.exitCode !== null || this.#child.signalCode) return;
    this.#child.stdin?.end();
    await once(this.#child, 'exit');
  }

  async #order(line: string): Promise<number> {
    this.#child.stdin?.write(`${line}\n`);
    return Number(await this.#answer());
  }

  async #answer(): Promise<string> {
    const { value } = await this.#answers.next();
    if (value === undefined) throw new Error('The simulated board has stopped.');
    return value;
  }
}
