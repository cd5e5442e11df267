import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { PassThrough } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import {
  Broadcast,
  MOST_SCREENS,
  openTableScreens,
} from '../../../scripts/app/web/table-screens.js';
import { cli, until } from '../../support/cli.js';
import { trackdownTable } from '../../support/table.js';

async function watch(address) {
  const [response] = await once(get(`${address}events`, { agent: false }), 'response');
  const screen = { text: '', leave: () => response.destroy() };
  response.on('data', (text) => (screen.text += text)).on('error', () => {});
  await until(() => screen.text.endsWith('\n\n'));
  return screen;
}

it('lets screens join late up to its limit, on localhost, and takes nothing from them', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const screens = await openTableScreens({ webPort: '0' });
  const printed = log.mock.calls.join('\n');
  log.mockRestore();
  onTestFinished(screens.close);
  expect(printed).toMatch(
    /The table is at http:\/\/localhost:\d+\/\n\n[█▀▄ \n]{300,}[^]*--host 0.0.0.0/,
  );
  const address = screens.address.replace('localhost', '127.0.0.1');
  const table = await trackdownTable();
  screens.show(table.audience);
  await table.turn();

  const all = await Promise.all(Array.from({ length: MOST_SCREENS }, () => watch(address)));
  for (const { text } of all) expect(text).toMatch(/Goldhawk, your move[^]*"turn":"goldhawk"/);
  expect((await watch(address)).text).toBe(`event: full\ndata: ${MOST_SCREENS}\n\n`);
  all[0].leave();
  await until(async () => (await watch(address)).text.startsWith('event: hello'));

  expect((await fetch(`${address}events`, { method: 'POST', body: 'x' })).status).toBe(405);
  expect(await (await fetch(address)).text()).toContain('table-page.js');
});

async function quietly() {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const screens = await openTableScreens({ webPort: '0' }).finally(() => log.mockRestore());
  onTestFinished(screens.close);
  const { port } = new URL(screens.address);
  async function dial() {
    const socket = connect(Number(port), '127.0.0.1').on('error', () => {});
    onTestFinished(() => void socket.destroy());
    await once(socket, 'connect');
    return socket;
  }
  return { address: `http://127.0.0.1:${port}/`, dial };
}

it('gives one connection one place, however often it asks, and takes that back when it closes', async () => {
  const { address, dial } = await quietly();
  const greeting = async () => (await watch(address)).text.split('\n')[0];
  const greedy = await dial();
  greedy.write('GET /events HTTP/1.1\r\nHost: table\r\n\r\n'.repeat(40));
  await once(greedy, 'data');
  for (let screen = 1; screen < MOST_SCREENS; screen++)
    expect(await greeting()).toBe('event: hello');
  expect(await greeting()).toBe('event: full');
  greedy.destroy();
  await until(async () => (await greeting()) === 'event: hello');
});

it('lets a screen in past any number of idle connections', async () => {
  const { address, dial } = await quietly();
  for (let idle = 0; idle < 300; idle++) await dial();
  expect((await watch(address)).text).toMatch(/^event: hello/);
});

it('drops a screen that has stopped reading, and goes on telling the rest', async () => {
  const table = await trackdownTable();
  const broadcast = new Broadcast();
  broadcast.close();
  broadcast.show(table.audience);
  const [stalled, reading] = [new PassThrough(), new PassThrough().resume()];
  for (const screen of [stalled, reading]) broadcast.join(screen);
  for (let turn = 0; turn < 200 && !stalled.destroyed; turn++) {
    await table.turn();
    await new Promise(setImmediate);
  }
  expect({ stalled: stalled.destroyed, reading: reading.destroyed }).toEqual({
    stalled: true,
    reading: false,
  });
});

it.each([
  [['--host', '0.0.0.0'], 'Add --web'],
  [['--web', '--web-port', 'eighty'], '--web-port takes a whole number'],
  [['--port', '127.0.0.1:3030'], 'Write it as tcp://HOST:PORT'],
  [['--port', 'tcp://127.0.0.1:99999'], 'Write it as tcp://HOST:PORT'],
])('refuses device %j', (flags, message) => {
  expect(cli(['device', '--mute', ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
