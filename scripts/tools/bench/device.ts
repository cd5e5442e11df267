import five from 'johnny-five';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { range } from '../../../firmware/cartridge/lists.js';
import { Audience } from '../../../firmware/phone/audience.js';
import { Phone } from '../../../firmware/phone/phone.js';
import { JohnnyFiveBackend, readyBoard } from '../../../hal/johnny-five/board.js';
import { USUAL_RATE } from '../../../hal/firmata/rates.js';
import { type Connection, handshake } from '../../../hal/firmata/handshake.js';
import { systemPorts } from '../../../hal/johnny-five/serial-ports.js';
import { DEFAULT_WIRING as wiring } from '../../../hal/shared/wiring.js';
import { BUFFER_S } from '../../../hal/sound-card/supervised-output.js';
import { systemClock as clock } from '../../../hal/system/clock.js';
import { seededEntropy } from '../../../hal/virtual/entropy.js';
import { instantSpeaker } from '../../../hal/virtual/speaker.js';
import { parseLine } from '../../../sim/headless/script.js';
import type { Edge } from '../../../sim/prop/arduino/running-chip.js';
import { Emulator, edgesFor, loadSketch } from '../../../sim/prop/arduino/index.js';
import { plugIn } from '../../../sim/prop/arduino/pseudo-terminal.js';
import { type Figure, percentile } from '../../../sim/statistics/figure.js';
import { english } from '../../../voice-assets/en/index.js';
import { type PluginHost, openPlugins } from '../../app/device/plugins.js';
import { GAMES } from '../../app/games.js';
import { openOutput } from '../../app/voice/sound.js';
import { Broadcast } from '../../app/web/table-screens.js';
import { coreShare } from '../processes.js';
import { BUILT, PLAIN_ENV, median } from './measure.js';

const PLUGINS = 'examples/plugins';
const { x: PIN } = wiring.pins;
/** The library rounds the buffer up to a power of two frames. The `linux` benchmark reads it back from the driver. */
const BUFFER_MS = 2 ** Math.ceil(Math.log2(BUFFER_S * 48_000)) / 48;
const NO_WORDS = {
  channel: 'loud',
  secret: false,
  line: '',
  args: {},
  language: 'en',
  text: '',
  phrases: [],
} as const;

/** Milliseconds from each of 150 pin edges to the moment that `noticed` records. */
async function latencies(emulator: Emulator, noticed: bigint[]): Promise<number[]> {
  const times: number[] = [];
  for (const press of range(150)) {
    noticed.length = 0;
    const edge = await emulator.drive([{ after: 45 + (press % 7), pin: PIN, drive: 'low' }]);
    await emulator.drive([{ after: 50, pin: PIN, drive: 'open' }]);
    const first = noticed.find((time) => time >= edge);
    if (first !== undefined) times.push(Number(first - edge) / 1e6);
  }
  return times;
}

/** Whole turns as 30 ms presses with bounce, so that each lands while the last is being acted on. */
async function missedPresses(emulator: Emulator, clicks: bigint[]): Promise<number> {
  await setTimeout(100);
  clicks.length = 0;
  const turn = parseLine('oooo enter oooo enter lift enter dock').flatMap((step): Edge[] => {
    if (step.do !== 'press') return edgesFor(step);
    const pin = wiring.pins[step.button];
    return [35, 0.5, 1, 28.5, 1, 0.5].map((after, index) => ({
      after,
      pin,
      drive: index % 2 ? 'open' : 'low',
    }));
  });
  await emulator.drive(range(91).flatMap(() => turn));
  return Math.abs(clicks.length - 91 * 11);
}

/** In a process of their own, as screens are. They read all that they are sent. */
const SCREENS = `
  for (let screen = 0; screen < 10; screen++)
    fetch(process.argv[1]).then(({ body }) => body.pipeTo(new WritableStream(), {}).catch(() => {}));
`;

/** The same edges with every example plugin on the board, and ten screens watching. */
async function withCompany(host: PluginHost, time: () => Promise<number[]>): Promise<number[]> {
  const files = readdirSync(PLUGINS).map((name) => join(PLUGINS, name));
  const plugins = await openPlugins(files, host);
  const broadcast = new Broadcast();
  broadcast.show(host.audience);
  let joined = 0;
  const server = createServer((_, response) => {
    broadcast.join(response);
    joined++;
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const screens = spawn(process.execPath, ['-e', SCREENS, address], { stdio: 'inherit' });
  while (joined < 10) await setTimeout(50);
  const times = await time();
  screens.kill();
  server.close().closeAllConnections();
  broadcast.close();
  plugins.stop();
  return times;
}

async function idleShare(port: string, data: string): Promise<number> {
  const env = { ...PLAIN_ENV, XDG_DATA_HOME: data, XDG_CONFIG_HOME: data };
  const child = spawn(
    process.execPath,
    [BUILT, 'device', '--port', port, '--audio-device', 'none'],
    {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  await once(child.stdout, 'data');
  await setTimeout(10_000);
  const share = await coreShare(child.pid ?? 0, () => setTimeout(20_000));
  child.kill();
  await once(child, 'exit');
  return share;
}

/** Needs Linux and `socat`. */
export async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  const port = join(folder, 'tty');
  const emulator = new Emulator(await loadSketch('.cache/spy-phone'));
  await emulator.drive(edgesFor({ do: 'dock' }));
  let unplug = await plugIn(emulator, port);
  const ports = await systemPorts();
  const noticed: bigint[] = [];
  const notice = (): void => void noticed.push(process.hrtime.bigint());

  // A line with no words comes back once the sound process has started the click that went before it.
  const output = openOutput('loud', { loud: 'none' }, undefined);
  await output.firstTry;
  const sounded: bigint[] = [];
  const speaker = instantSpeaker(undefined, (button, channel) => {
    notice();
    output.click(button, channel);
    output.say(NO_WORDS, () => sounded.push(process.hrtime.bigint()));
  });

  const backend = new JohnnyFiveBackend({ ports, port, wiring, clock });
  const { buttons, dock, light, link } = backend;
  const hal = {
    buttons,
    dock,
    light,
    link,
    clock,
    entropy: seededEntropy('bench'),
    speaker,
  };
  const phone = new Phone({
    hal,
    games: [GAMES[0].cartridge({ agents: ['blackfire', 'goldhawk'] }, 'device')],
    languages: [english],
  });
  await backend.firstTry;
  await phone.powerOn();
  const ours = await latencies(emulator, noticed);
  const toSound = (await latencies(emulator, sounded)).map((ms) => ms + BUFFER_MS);
  const inputs = { link, connection: (): Connection | undefined => backend.connection };
  const host = { audience: new Audience(phone), inputs, wiring, clock, onFault: console.error };
  const crowded = await withCompany(host, () => latencies(emulator, noticed));
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const missed = await missedPresses(emulator, noticed);
  stalls.disable();
  const returns: number[] = [];
  for (const round of range(5)) {
    await unplug();
    await setTimeout(500 + round * 45);
    unplug = await plugIn(emulator, port);
    const back = performance.now();
    while (!link.isUp()) await setTimeout(2);
    returns.push(performance.now() - back);
  }
  await phone.powerOff();
  backend.close();
  await output.close();
  await setTimeout(200);

  const stock = await handshake(await ports.open(port, USUAL_RATE.baudRate), port, clock);
  new five.Button({ pin: PIN, board: await readyBoard(stock.io), isPullup: true }).on(
    'press',
    notice,
  );
  const theirs = await latencies(emulator, noticed);
  stock.close();
  await setTimeout(200);

  const idle = await idleShare(port, folder);
  await unplug();
  emulator.close();
  rmSync(folder, { recursive: true });
  return [
    { what: 'pin edge to click, median', value: median(ours), unit: 'ms' },
    { what: 'pin edge to click, p95', value: percentile(ours, 0.95), unit: 'ms', atMost: 5 },
    {
      what: '  with four plugins and ten screens',
      value: percentile(crowded, 0.95),
      unit: 'ms',
      atMost: 5,
    },
    { what: 'stock five.Button, median', value: median(theirs), unit: 'ms' },
    { what: '  ours against it', value: median(ours) / median(theirs), unit: '×', atMost: 0.5 },
    {
      what: 'pin edge to sound, with the whole buffer, p95',
      value: percentile(toSound, 0.95),
      unit: 'ms',
      atMost: 60,
    },
    {
      what: 'lost or doubled, of 1,001 bouncing 30 ms presses',
      value: missed,
      unit: '',
      atMost: 0,
    },
    { what: '  longest stall of the loop that reads them', value: stalls.max / 1e6, unit: 'ms' },
    {
      what: "playable after a running board's return, worst of 5",
      value: Math.max(...returns),
      unit: 'ms',
      atMost: 1000,
    },
    { what: 'device while waiting, share of a core', value: idle, unit: '%', atMost: 3 },
  ];
}
