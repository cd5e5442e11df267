import { EventEmitter } from 'node:events';
import type { Cable } from '../firmata/cable.js';

/** An open Web Serial port. It emits `close` once the port can be opened again. */
export class WebSerialCable extends EventEmitter implements Cable {
  readonly closed: Promise<void>;
  readonly #port: SerialPort;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array> | undefined;
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  #isHungUp = false;

  constructor(port: SerialPort) {
    super();
    this.#port = port;
    this.#writer = port.writable?.getWriter();
    this.closed = this.#read().then(() => this.#close());
  }

  write(bytes: Uint8Array, written?: () => void): void {
    this.#writer?.write(bytes).then(written, () => this.hangUp());
  }

  signal(on: boolean): void {
    // Not every port has these wires.
    this.#port.setSignals({ dataTerminalReady: on, requestToSend: on }).catch(() => {});
  }

  hangUp(): void {
    this.#isHungUp = true;
    this.#reader?.cancel().catch(() => {});
  }

  /** Noise on the line, as at a wrong speed, ends one stream and starts another. A lost port has no stream. */
  async #read(): Promise<void> {
    while (!this.#isHungUp && this.#port.readable) {
      const reader = (this.#reader = this.#port.readable.getReader());
      const next = (): Promise<ReadableStreamReadResult<Uint8Array> | undefined> =>
        reader.read().catch(() => undefined);
      let result = await next();
      for (; result?.value; result = await next()) this.emit('data', result.value);
      reader.releaseLock();
      if (result?.done) return;
    }
  }

  async #close(): Promise<void> {
    await this.#writer?.abort().catch(() => {});
    this.#writer?.releaseLock();
    await this.#port.close().catch(() => {});
    this.emit('close');
  }
}
