import { BoardFault, CHOSEN_PORT, type ChosenPort, type PortInfo } from '../firmata/cable.js';
import { BOARD_VENDORS, looksLikeBoard } from '../firmata/port-search.js';
import { WebSerialCable } from './cable.js';
import { WorkerCable } from './worker-cable.js';

type OpenCable = WorkerCable | WebSerialCable;

const hex = (id: number | undefined): string | undefined => id?.toString(16).padStart(4, '0');

function infoOf(port: SerialPort): PortInfo {
  const { usbVendorId, usbProductId } = port.getInfo();
  return { path: CHOSEN_PORT, vendorId: hex(usbVendorId), productId: hex(usbProductId) };
}

function kindOf(port: SerialPort): string {
  const { vendorId, productId } = infoOf(port);
  return `${vendorId}:${productId}`;
}

/** The port that the maker has granted to this page. After a replug the browser offers it as another object. */
export class WebSerialSocket implements ChosenPort {
  kind: string | undefined;
  readonly #serial: Serial;
  #port: SerialPort | undefined;
  #cable: Promise<OpenCable | undefined> = Promise.resolve(undefined);

  constructor(serial: Serial, kind: string | undefined) {
    [this.#serial, this.kind] = [serial, kind];
  }

  async choose(among: 'boards' | 'all'): Promise<boolean> {
    const vendors = among === 'boards' ? BOARD_VENDORS : [];
    const filters = vendors.map((id) => ({ usbVendorId: parseInt(id, 16) }));
    const port = await this.#serial.requestPort({ filters }).catch(() => undefined);
    if (port) [this.#port, this.kind] = [port, kindOf(port)];
    return port !== undefined;
  }

  async list(): Promise<PortInfo[]> {
    const port = await this.#find();
    return port ? [infoOf(port)] : [];
  }

  /** Any cable that is still open is hung up first. */
  open(_path: string, baudRate: number): Promise<OpenCable> {
    const opening = this.close().then(async () => {
      const port = await this.#find();
      if (!port) throw new BoardFault('no-port', 'The chosen port is not there.');
      // A browser gives the same error for a port that is held and for one that is forbidden.
      const cable = await this.#connect(port, baudRate).catch(({ message }: Error) => {
        throw new BoardFault('busy', message);
      });
      [this.#port, this.kind] = [port, kindOf(port)];
      return cable;
    });
    this.#cable = opening.catch(() => undefined);
    return opening;
  }

  async close(): Promise<void> {
    const cable = await this.#cable;
    cable?.hangUp();
    await cable?.closed;
  }

  /** The page reads the port itself only if a worker cannot: one that was never fetched, or has no Web Serial. */
  async #connect(port: SerialPort, baudRate: number): Promise<OpenCable> {
    const inWorker = new WorkerCable((await this.#serial.getPorts()).indexOf(port), baudRate);
    if (await inWorker.opened) return inWorker;
    await port.open({ baudRate });
    return new WebSerialCable(port);
  }

  /** Opening a port resets whatever is on it, so it is never a guess between two. */
  async #find(): Promise<SerialPort | undefined> {
    const granted = await this.#serial.getPorts();
    if (this.#port && granted.includes(this.#port)) return this.#port;
    const fitting = granted.filter((port) =>
      this.kind === undefined ? looksLikeBoard(infoOf(port)) : kindOf(port) === this.kind,
    );
    return fitting.length === 1 ? fitting[0] : undefined;
  }
}
