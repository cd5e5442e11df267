import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { USUAL_RATE } from '../../hal/firmata/rates.js';
import { parseLine } from '../../sim/headless/script.js';
import { Emulator, edgesFor } from '../../sim/prop/arduino/index.js';
import { plugIn } from '../../sim/prop/arduino/pseudo-terminal.js';
import { isolatedEnv, scratch, until } from '../support/cli.js';
import { TWO, Table } from '../support/table.js';
import { sketch } from '../support/workbench.js';

/** At its true speed the chip needs a whole core, and without one it would seem dead to whatever waits for it. */
export async function docked() {
  const emulator = new Emulator(await sketch(), { slowness: 8 });
  onTestFinished(() => emulator.close());
  const perform = (words) => emulator.drive(parseLine(words).flatMap(edgesFor));
  await perform('dock');
  return { emulator, perform };
}

/** The emulated board, in real time, behind a real serial port. */
export async function board() {
  const { emulator, perform } = await docked();
  const path = join(scratch(), 'tty');
  let unplug = await plugIn(emulator, path);
  onTestFinished(() => unplug());
  return {
    emulator,
    path,
    perform,
    unplug: () => unplug(),
    plug: async () => (unplug = await plugIn(emulator, path)),
  };
}

/** The same, listening on loopback as a board with Wi-Fi would. `drop` falls silent, and closes nothing. */
export async function networkBoard() {
  const { emulator, perform } = await docked();
  const sockets = [];
  let cable;
  const server = createServer({ noDelay: true }, async (socket) => {
    sockets.push(socket);
    const own = (cable = await emulator.usb.open('emulated-uno', USUAL_RATE.baudRate));
    own.on('data', (bytes) => socket.write(bytes));
    socket.on('data', (bytes) => own.write(bytes)).on('error', () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    path: `tcp://127.0.0.1:${server.address().port}`,
    perform,
    drop: () => cable.hangUp(),
    cut: () => sockets.at(-1).resetAndDestroy(),
  };
}

export function running(program, args, options = {}) {
  const child = spawn(program, args, { env: isolatedEnv(), ...options });
  onTestFinished(() => void child.kill('SIGKILL'));
  let [out, log] = ['', ''];
  child.stdout.on('data', (text) => (out += text));
  child.stderr.on('data', (text) => (log += text));
  return { child, out: () => out, log: () => log };
}

export const run = (...args) => running(process.execPath, ['dist/spy-phone.js', ...args]);

export const DEMO = ['--agents', TWO.join(), '--seed', 'demo'];

/** Plays the example on the pins, in step with a headless phone. Resolves with that one's captions. */
export async function playExample(perform, out, afterLine = async () => {}) {
  const table = await Table.on({ games: [trackdown({ agents: TWO })], seed: 'demo' });
  const captions = (lines) =>
    lines.map(({ secret, text }) => `${secret ? '[secret] ' : ''}${text}\n`).join('');
  let [from, due] = [0, captions(table.said)];
  for (const [index, line] of readFileSync('examples/trackdown-win.txt', 'utf8')
    .split('\n')
    .entries()) {
    await until(() => out().includes(due, from), out);
    await afterLine(index, table);
    // A person waits to be told to press ENTER, and for the secret. On a busy machine the phone notices each late.
    for (const words of line.split(/(?<=lift) | (?=dock)/)) {
      await until(() => out().includes(due, from), out);
      from = out().length;
      const before = table.said.length;
      await Promise.all([perform(words), table.do(words)]);
      due = captions(table.said.slice(before));
    }
  }
  await until(() => out().includes('Play again?'), out);
  return captions(table.said);
}
