import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import { Lamp } from '../shared/lamp.js';
import { LinkedSwitches } from '../shared/switches.js';
import type { Wiring } from '../shared/wiring.js';
import { BAUD_RATE, BoardFault, type Cable, type SerialPorts } from './cable.js';
import { type Connection, handshake } from './handshake.js';
import { PortSearch } from './port-search.js';
import { Session } from './session.js';

export interface BoardOptions {
  readonly ports: SerialPorts;
  /** Without one, the board is looked for. */
  readonly port?: string;
  readonly wiring: Wiring;
  readonly clock: Clock;
  /** News for the maker's log. The same news is not repeated. */
  readonly onNews?: (news: string) => void;
}

const RETRY_MS = 200;
/** Listing ports runs a program on Linux, so an absent board is looked for less often. */
const SEARCH_MS = 700;

/** Buttons, dock and light on a Firmata board. It connects, and reconnects, until it is closed. */
export class JohnnyFiveBackend extends LinkedSwitches {
  readonly light: Lamp;
  /** Resolves when the first try has either connected or failed. */
  readonly firstTry: Promise<void>;

  readonly #options: BoardOptions;
  readonly #search: PortSearch;
  #closed = false;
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
    void this.#connect();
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

  async #connect(): Promise<void> {
    try {
      let fault: unknown;
      for (const path of await this.#search.candidates()) {
        try {
          return await this.#begin(path);
        } catch (error) {
          this.#cable?.hangUp();
          if (this.#closed) return;
          await this.#search.failed(path, error);
          fault ??= error;
        }
      }
      throw fault;
    } catch (error) {
      this.#tell(error instanceof Error ? error.message : String(error));
      this.#tried();
      const absent = error instanceof BoardFault && error.kind === 'no-board';
      this.#retry(absent ? SEARCH_MS : RETRY_MS);
    }
  }

  async #begin(path: string): Promise<void> {
    const { ports, wiring, clock } = this.#options;
    const cable = await ports.open(path, BAUD_RATE);
    if (this.#closed) return cable.hangUp();
    this.#cable = cable;
    const connection = await handshake(cable, path, clock);
    if (this.#closed) return;
    this.#lastPath = path;
    this.#connection = connection;
    this.#search.found(path);
    this.#session = new Session(connection, wiring, clock, {
      level: (input, active) => this.set(input, active),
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
