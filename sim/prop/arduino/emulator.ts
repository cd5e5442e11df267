import type { Cancel } from '../../../hal/ports/cancel.js';
import { Listeners } from '../../../hal/shared/listeners.js';
import { forkBeside } from '../../fork.js';
import type { ChipOrder, Edge, News } from './chip-process.js';
import { UsbSocket } from './socket.js';

/** An emulated Uno running in real time. It has a process of its own, as a real one has a chip. */
export class Emulator {
  readonly usb = new UsbSocket((bytes) => this.#order({ do: 'receive', bytes }), {
    after: (ms, task) => this.#after(ms, task),
  });
  readonly outputs = new Listeners<{ readonly pin: number; readonly doing: string }>();
  readonly #process = forkBeside(import.meta.url, 'chip-process');
  readonly #waiting: ((at: bigint) => void)[] = [];
  readonly #alarms = new Map<number, () => void>();
  #lastAlarm = 0;

  constructor(hex: string, bootloader?: string) {
    this.#process.on('message', (news: News) => {
      if (news.is === 'bytes') this.usb.fromChip(news.bytes);
      else if (news.is === 'output') this.outputs.tell(news);
      else if (news.is === 'alarm') this.#ring(news.id);
      else this.#waiting.shift()?.(news.at);
    });
    // Its time has stopped, so nothing else would end a wait for it.
    this.#process.on('exit', () => (this.usb.plugged = false));
    this.#order({ do: 'load', hex, bootloader });
  }

  /** Makes these edges, after any given before. Resolves with the `hrtime` of the last. */
  drive(edges: readonly Edge[]): Promise<bigint> {
    this.#order({ do: 'edges', edges });
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  reset(): void {
    this.#order({ do: 'reset' });
  }

  hang(): void {
    this.#order({ do: 'hang' });
  }

  close(): void {
    this.usb.plugged = false;
    this.#process.kill();
  }

  /** By the chip's own time. */
  #after(ms: number, task: () => void): Cancel {
    const id = ++this.#lastAlarm;
    this.#alarms.set(id, task);
    this.#order({ do: 'alarm', id, ms });
    return () => void this.#alarms.delete(id);
  }

  #ring(id: number): void {
    const task = this.#alarms.get(id);
    this.#alarms.delete(id);
    task?.();
  }

  #order(order: ChipOrder): void {
    this.#process.send(order, () => {});
  }
}
