import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { type BrowserContext, type ConnectOverCDPTransport, chromium } from 'playwright-core';
import { at } from '../../../firmware/cartridge/lists.js';
import { serveSite } from '../../app/web/server.js';
import type { Site } from '../../app/web/site.js';
import { whileStopped } from '../processes.js';
import { UsbBoard } from './board.js';

/** The browser is told which port this stands for, so that rigs that run together have the same policy. */
const HOST = 'spy-phone-rig.localhost';
export const RIG_ORIGIN = `http://${HOST}`;

/** No script can work the browser's chooser, so this grants the board to our page alone. */
const POLICY = {
  SerialAllowUsbDevicesForUrls: [
    { devices: [{ vendor_id: 0x1a86, product_id: 0x7523 }], urls: [RIG_ORIGIN] },
  ],
};

const IS_ROOT = process.getuid?.() === 0;

const FLAGS = [
  '--headless',
  '--window-size=1366,768',
  '--remote-debugging-pipe',
  '--no-first-run',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // The sandbox would refuse the calls of the preloaded libraries.
  '--no-sandbox',
  // Two outputs that play to nobody, and a microphone that is granted when it is asked for.
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  '--disable-audio-output',
];

/** Debian's Chromium with a board on its real Web Serial. Unlike Playwright's own, it slows a hidden tab. */
export interface Rig {
  readonly board: UsbBoard;
  readonly context: BrowserContext;
  /** Stops the whole browser, as a closed lid does, until the task is done. */
  asleep(task: () => Promise<unknown>): Promise<void>;
  close(): Promise<void>;
}

function asRoot(program: string, ...args: string[]): void {
  if (IS_ROOT) execFileSync(program, args);
  else execFileSync('sudo', [program, ...args]);
}

/** Returns what takes it away again. */
function installPolicy(folder: string): () => void {
  const draft = join(folder, 'policy.json');
  const file = `/etc/chromium/policies/managed/${basename(folder)}.json`;
  writeFileSync(draft, JSON.stringify(POLICY));
  asRoot('install', '-D', '-m', '644', draft, file);
  return () => asRoot('rm', '-f', file);
}

/** Playwright tells every page that it is in front, which keeps it from being hidden or slowed. This takes that back. */
function debuggerOf(browser: ChildProcess): ConnectOverCDPTransport {
  const [orders, answers] = browser.stdio.slice(3) as [Writable, Readable];
  const transport: ConnectOverCDPTransport = {
    send(message: { method?: string }) {
      const isFocus = message.method === 'Emulation.setFocusEmulationEnabled';
      orders.write(
        `${JSON.stringify(isFocus ? { ...message, params: { enabled: false } } : message)}\0`,
      );
    },
    close: () => void orders.end(),
  };
  let rest = '';
  answers.setEncoding('utf8').on('data', (text: string) => {
    const messages = (rest + text).split('\0');
    rest = messages.pop() ?? '';
    for (const message of messages)
      setImmediate(() => transport.onmessage?.(JSON.parse(message) as object));
  });
  answers.on('close', () => transport.onclose?.('Chromium has ended.'));
  return transport;
}

/** Needs Linux, `chromium`, `gcc`, `umockdev` and `libsimavr-dev`, and root or `sudo` for the policy. */
export async function openRig(site: Site, slowness: number = 1): Promise<Rig> {
  const undo: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }
  try {
    const folder = mkdtempSync(join(tmpdir(), 'spy-phone-rig-'));
    undo.push(() => rmSync(folder, { recursive: true, maxRetries: 5 }), installPolicy(folder));
    const server = createServer(serveSite(site)).listen(0, '127.0.0.1');
    undo.push(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const board = new UsbBoard(folder, slowness);
    undo.push(() => board.close());

    const { port } = server.address() as AddressInfo;
    const rules = `--host-resolver-rules=MAP ${HOST} 127.0.0.1:${port}, MAP * ~NOTFOUND`;
    const command = [
      // Root could otherwise open a port that another program holds.
      ...(IS_ROOT ? ['setpriv', '--bounding-set=-sys_admin'] : []),
      ...['chromium', ...FLAGS, rules, `--user-data-dir=${join(folder, 'profile')}`, 'about:blank'],
    ];
    const child = spawn(at(command, 0), command.slice(1), {
      env: { ...process.env, ...(await board.env) },
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    });
    // Not 'close': a process that a dead browser left behind would keep the pipes open.
    const ended = once(child, 'exit');
    undo.push(() => child.kill() && ended);
    const browser = await chromium.connectOverCDP(debuggerOf(child), { noDefaults: true });

    const { pid } = child;
    if (!pid) throw new Error('Chromium did not start.');
    const asleep: Rig['asleep'] = (task) => whileStopped(pid, task);
    return { board, context: at(browser.contexts(), 0), asleep, close };
  } catch (error) {
    await close();
    throw error;
  }
}
