import type { Cancel } from '../../../hal/ports/cancel.js';
import { Listeners } from '../../../hal/shared/listeners.js';
import type { ChipOrder, Edge, News, Program } from './running-chip.js';
import { UsbSocket } from './socket.js';

/** The process or the worker that runs a chip. */
interface ChipHost {
  order(order: ChipOrder): unknown;
  end(): unknown;
}

/** An emulated Uno, seen from outside: its socket, its pins and its reset button. */
export class RemoteChip {
  readonly usb = new UsbSocket((bytes) => this.#order({ do: 'receive', bytes }), {
    after: (ms, task) => this.#after(ms, task),
  });
  readonly outputs = new Listeners<{ readonly pin: number; readonly doing: string }>();
  readonly #host: ChipHost;
  readonly #waiting: ((at: bigint) => void)[] = [];
  readonly #alarms = new Map<number, () => void>();
  #lastAlarm = 0;

  constructor(host: ChipHost) {
    this.#host = host;
  }

  hear(news: News): void {
    if (news.is === 'bytes') this.usb.fromChip(news.bytes);
    else if (news.is === 'output') this.outputs.tell(news);
    else if (news.is === 'alarm') this.#ring(news.id);
    else this.#waiting.shift()?.(news.at ?? 0n);
  }

  load(program: Program): void {
    this.#order({ do: 'load', ...program });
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
    this.#host.end();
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
    this.#host.order(order);
  }
}
