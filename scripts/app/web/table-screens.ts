import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import type { Audience } from '../../../firmware/phone/audience.js';
import { wholeNumber } from '../../../sim/manifest/flags.js';
import { FEED_BEAT_MS, FEED_PATH, LINES_KEPT } from '../../../sim/web/table-screen/feed.js';
import { invitation } from './addresses.js';
import { listen, serveSite } from './server.js';
import { buildTableSite } from './site.js';

export const MOST_SCREENS = 32;
/** A screen that is this far behind is dropped. It catches up when it connects again. */
const MOST_UNSENT_BYTES = 1_000_000;

const message = (name: string, event: unknown): string =>
  `event: ${name}\ndata: ${JSON.stringify(event)}\n\n`;

/** Sends what the room hears and sees to each screen, as server-sent events. It is given nothing else. */
export class Broadcast {
  readonly #screens = new Set<Writable>();
  readonly #standing = new Map<string, string>();
  #lines: string[] = [];
  readonly #beat = setInterval(() => this.#send(message('beat', null)), FEED_BEAT_MS).unref();

  show(audience: Audience): void {
    for (const name of ['dock', 'table', 'clock'] as const)
      audience.on(name, (event) => {
        const text = message(name, event);
        this.#standing.set(name, text);
        this.#send(text);
      });
    audience.on('line', (line) => {
      const text = message('line', line);
      this.#lines = [...this.#lines, text].slice(-LINES_KEPT);
      this.#send(text);
    });
  }

  join(screen: Writable): void {
    if (this.#screens.size >= MOST_SCREENS) return void screen.end(message('full', MOST_SCREENS));
    this.#screens.add(screen);
    screen.on('close', () => this.#screens.delete(screen));
    screen.write([message('hello', null), ...this.#lines, ...this.#standing.values()].join(''));
  }

  close(): void {
    clearInterval(this.#beat);
  }

  #send(text: string): void {
    const bytes = Buffer.from(text);
    for (const screen of this.#screens) {
      if (screen.writableLength > MOST_UNSENT_BYTES) screen.destroy();
      else screen.write(bytes);
    }
  }
}

export interface TableScreens {
  readonly address: string;
  show(audience: Audience): void;
  close(): void;
}

/** A browser opens about six connections while it loads a page. */
const MOST_CONNECTIONS = 8 * MOST_SCREENS;

/** The server of `device --web`. It prints where it is. */
export async function openTableScreens({
  webPort = '8008',
  host,
}: {
  readonly webPort?: string;
  readonly host?: string;
}): Promise<TableScreens> {
  const port = wholeNumber('--web-port', webPort, 0, 65_535);
  const serve = serveSite(await buildTableSite());
  const broadcast = new Broadcast();
  // Keep-alive frees the place of a screen that has gone without a word.
  const options = { keepAlive: true, keepAliveInitialDelay: 15_000 };
  /** The connections that have not asked for the feed, oldest first. */
  const others = new Set<Socket>();
  const server = createServer(options, (request, response) => {
    const { method, url, socket } = request;
    if (method !== 'GET' || url !== `/${FEED_PATH}`) return serve(request, response);
    // A feed never ends, so a second request on its connection could never be answered.
    if (!others.delete(socket)) return undefined;
    // A response that waits behind another is not told when its connection closes.
    socket.once('close', () => response.emit('close'));
    const headers = { 'content-type': 'text/event-stream', 'cache-control': 'no-store' };
    return broadcast.join(response.writeHead(200, { ...headers, connection: 'close' }));
  });
  // The oldest makes room, since refusing the newest would let idle ones shut a screen out.
  server.on('connection', (socket) => {
    others.add(socket.once('close', () => others.delete(socket)));
    const [oldest = socket] = others;
    if (others.size > MOST_CONNECTIONS && others.delete(oldest)) oldest.destroy();
  });
  const addresses = await listen(server, host, port, '--web-port');
  const [address = ''] = addresses;
  console.log(`The table is at ${address}\n\n${invitation(addresses)}\n`);
  if (host === undefined)
    console.log('Only this computer can open it. For a tablet or television, add --host 0.0.0.0.');
  return {
    address,
    show: (audience) => broadcast.show(audience),
    close() {
      broadcast.close();
      server.close().closeAllConnections();
    },
  };
}
