import { EventEmitter } from 'node:events';
import type { Cable } from '../firmata/cable.js';
import type { PortNews, PortOrder } from './port-worker.js';

/** A port that a worker of its own holds open. The worker ends with it. */
export class WorkerCable extends EventEmitter implements Cable {
  /** Says whether the worker reached the port, and rejects if the port would not open. */
  readonly opened: Promise<boolean>;
  readonly closed: Promise<void>;
  heardAt: number | undefined;
  readonly #worker = new Worker('port-worker.js');
  /** The least that a byte has seemed to take, which is how far the two clocks are apart. */
  #offset = Infinity;

  /** `place` is the port's place among those that are granted. */
  constructor(place: number, baudRate: number) {
    super();
    const worker = this.#worker;
    this.closed = new Promise((resolve) => this.once('close', resolve));
    this.opened = new Promise((resolve, reject) => {
      const end = (): void => {
        worker.terminate();
        resolve(false);
        this.emit('close');
      };
      worker.onerror = end;
      worker.onmessage = ({ data: news }: MessageEvent<PortNews>) => {
        if (news.is === 'data') return this.#receive(news.bytes, news.at);
        if (news.is === 'open') return resolve(true);
        if (news.is === 'refused') reject(new Error(news.message));
        end();
      };
    });
    this.#order({ do: 'open', place, baudRate });
  }

  write(bytes: Uint8Array, written?: () => void): void {
    this.#order({ do: 'write', bytes });
    if (written) queueMicrotask(written);
  }

  signal(on: boolean): void {
    this.#order({ do: 'signal', on });
  }

  hangUp(): void {
    this.#order({ do: 'hang-up' });
  }

  #order(order: PortOrder): void {
    this.#worker.postMessage(order);
  }

  #receive(bytes: Uint8Array, at: number): void {
    this.#offset = Math.min(this.#offset, performance.now() - at);
    this.heardAt = at + this.#offset;
    this.emit('data', bytes);
  }
}
