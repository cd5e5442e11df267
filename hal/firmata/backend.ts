import type { Firmata } from 'firmata-io';
import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import { Lamp } from '../shared/lamp.js';
import { LinkedSwitches } from '../shared/switches.js';
import type { Wiring } from '../shared/wiring.js';
import { BoardFault, type Cable, type SerialPorts } from './cable.js';
import { findBoard } from './find-board.js';
import type { Connection, PinDriver } from './handshake.js';
import { PortSearch } from './port-search.js';
import { Session } from './session.js';

export interface BoardOptions {
  readonly ports: SerialPorts;
  /** Without one, the board is looked for. */
  readonly port?: string;
  /** Open already on `port`. Opening it again would reset the board, and take seconds. */
  readonly met?: Connection;
  readonly drive?: (io: Firmata) => Promise<PinDriver>;
  readonly wiring: Wiring;
  readonly clock: Clock;
  /** News for the maker's log. The same news is not repeated. */
  readonly onNews?: (news: string) => void;
}

const RETRY_MS = 200;
/** Listing ports runs a program on Linux, so an absent board is looked for less often. */
const SEARCH_MS = 700;

/** Buttons, dock and light on a Firmata board. It connects, and reconnects, until it is closed. */
export class FirmataBackend extends LinkedSwitches {
  readonly light: Lamp;
  /** Resolves when the first try has either connected or failed. */
  readonly firstTry: Promise<void>;

  readonly #options: BoardOptions;
  readonly #search: PortSearch;
  #closed = false;
  #isFirstTry = true;
  #news = '';
  #lastPath: string | undefined;
  #cable: Cable | undefined;
  #connection: Connection | undefined;
  #session: Session | undefined;
  #stopRetry: Cancel = () => {};
  #tried: () => void = () => {};

  constructor(options: BoardOptions) {
    super(options.clock, options.wiring.dock);
    this.#options = options;
    this.#search = new PortSearch(options.ports, options.port, options.clock);
    this.light = new Lamp(options.clock, (on) => this.#session?.light(on));
    this.firstTry = new Promise((resolve) => (this.#tried = resolve));
    void this.#connect(options.met);
  }

  /** While the link is up. */
  get connection(): Connection | undefined {
    return this.link.isUp() ? this.#connection : undefined;
  }

  close(): void {
    this.#closed = true;
    this.#stopRetry();
    this.light.close();
    this.#session?.end();
    this.#cable?.hangUp();
    this.#tried();
  }

  async #connect(met?: Connection): Promise<void> {
    try {
      const [path, result] = await this.#find(met).finally(() => (this.#isFirstTry = false));
      if (result instanceof BoardFault) throw result;
      const board = (await this.#options.drive?.(result.io)) ?? result.board;
      if (!this.#closed) this.#begin(path, { ...result, board });
    } catch (error) {
      this.#cable?.hangUp();
      this.#tell(error instanceof Error ? error.message : String(error));
      this.#tried();
      const absent = error instanceof BoardFault && error.kind === 'no-board';
      this.#retry(absent ? SEARCH_MS : RETRY_MS);
    }
  }

  #find(met: Connection | undefined): ReturnType<typeof findBoard> {
    const { port = '', clock } = this.#options;
    if (met) {
      this.#cable = met.cable;
      this.#search.found(port, met.rate);
      return Promise.resolve([port, met]);
    }
    return findBoard({
      search: this.#search,
      ports: { open: (path, baudRate) => this.#open(path, baudRate) },
      clock,
      progress: (news) => this.#isFirstTry && this.#tell(news),
    });
  }

  /** Keeps hold of the cable, so that closing can end a search. */
  async #open(path: string, baudRate: number): Promise<Cable> {
    if (!this.#closed) this.#cable = await this.#options.ports.open(path, baudRate);
    if (this.#closed || !this.#cable) throw new Error('The backend is closed.');
    return this.#cable;
  }

  #begin(path: string, connection: Connection): void {
    const { wiring, clock } = this.#options;
    this.#lastPath = path;
    this.#connection = connection;
    this.#session = new Session(connection, wiring, clock, {
      level: (input, active, at) => this.set(input, active, at),
      up: () => this.#linked(true),
      down: () => this.#linked(false),
      ended: () => {
        this.#tried();
        this.#retry(RETRY_MS);
      },
    });
  }

  #retry(ms: number): void {
    if (!this.#closed) this.#stopRetry = this.#options.clock.after(ms, () => void this.#connect());
  }

  #linked(up: boolean): void {
    this.#tell(
      up ? `Connected to the board on ${this.#lastPath}.` : 'Lost the board. Trying to reconnect.',
    );
    this.setLinked(up);
    this.#tried();
    if (up) this.light.refresh();
  }

  #tell(news: string): void {
    if (news !== this.#news && !this.#closed) this.#options.onNews?.(news);
    this.#news = news;
  }
}
