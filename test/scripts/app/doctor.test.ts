import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BoardFault } from '../../../hal/firmata/cable.js';
import { systemPorts } from '../../../hal/johnny-five/serial-ports.js';
import { DEFAULT_WIRING } from '../../../hal/shared/wiring.js';
import { checkArduino } from '../../../scripts/app/doctor/board-checks.js';
import { testLight, testWiring } from '../../../scripts/app/doctor/wiring-test.js';
import { KeyPrompt } from '../../../scripts/app/doctor/key-prompt.js';
import { checkNode, checkService } from '../../../scripts/app/doctor/system-checks.js';
import { arduinoPins } from '../../../sim/prop/test-pins.js';
import { cli, scratch } from '../../support/cli.js';
import { Workbench } from '../../support/workbench.js';

const MACHINE = {
  nodeVersion: '20.19.0',
  usbDevices: () => [],
  programs: () => [],
  holders: () => [],
  serviceUnit: () => undefined,
};
const causes = (checks) =>
  checks.filter(({ cause }) => cause).map(({ id, cause }) => `${id} ${cause}`);

async function examine(bench, { ports = {}, machine = {}, port } = {}) {
  const checks = [];
  const all = {
    list: () => bench.usb.list(),
    open: (...args) => bench.usb.open(...args),
    ...ports,
  };
  const parts = {
    ports: all,
    port,
    machine: { ...MACHINE, ...machine },
    clock: bench.clock,
    report: (check) => checks.push(check),
    progress() {},
  };
  return { checks, connection: await bench.finish(checkArduino(parts)) };
}

describe("the doctor's diagnosis", () => {
  const nothing = { list: async () => [] };
  const refuses = (kind) => ({ open: () => Promise.reject(new BoardFault(kind, kind)) });
  const usbDevices = () => ['1a86:7523'];

  it.each([
    ['port no-board', { ports: nothing }],
    ['port no-driver', { ports: nothing, machine: { usbDevices } }],
    ['port brltty', { ports: nothing, machine: { usbDevices, programs: () => ['brltty'] } }],
    ['port no-port', { port: 'nowhere' }],
    ['permissions denied', { ports: refuses('denied') }],
    [
      'permissions busy',
      {
        ports: refuses('busy'),
        machine: { holders: () => ['screen'], programs: () => ['ModemManager'] },
      },
    ],
    [
      'permissions modem-manager',
      { ports: refuses('busy'), machine: { programs: () => ['ModemManager'] } },
    ],
  ])('%s', async (expected, trouble) => {
    expect(causes((await examine(await Workbench.open(), trouble)).checks)).toEqual([expected]);
  });

  it('tells another sketch from a wrong port, a wrong baud rate and a board that drops out', async () => {
    expect(causes((await examine(await Workbench.open('Blink'))).checks)).toEqual([
      'firmata no-firmata',
    ]);
    const bench = await Workbench.open();
    const silent = () =>
      bench.usb
        .open('emulated-uno', 1)
        .then((cable) => cable.prependListener('data', (bytes) => bytes.fill(0)));
    const withOpen = async (open, port) =>
      causes((await examine(bench, { ports: { open }, port })).checks);
    expect(await withOpen(silent, 'other')).toEqual(['firmata wrong-port']);
    const open = (path, baud) => (baud === 115_200 ? bench.usb.open(path, 57_600) : silent());
    const { checks } = await examine(bench, { ports: { open } });
    expect(causes(checks)).toEqual(['firmata wrong-baud']);
    expect(JSON.stringify(checks)).toContain('57600. Change the sketch to Firmata.begin(57600)');
    bench.clock.after(50, () => (bench.usb.plugged = false));
    expect(await withOpen(silent)).toEqual(['firmata drops-out']);
  });

  it('knows an old Node, a native module that fails, and a unit that needs stdin', async () => {
    expect(
      ['18.20.0', '20.18.9', '20.19.0', '22.0.0'].map(
        (nodeVersion) => checkNode({ nodeVersion }).status,
      ),
    ).toEqual(['failed', 'failed', 'ok', 'ok']);
    await expect(
      systemPorts(() => Promise.reject(new Error('No native build'))),
    ).rejects.toMatchObject({ kind: 'no-library' });
    const unit = readFileSync('test/samples/spy-phone-1.service', 'utf8');
    const check = (text) => causes(checkService({ serviceUnit: () => text }));
    expect(
      [unit, unit.replace(' device', ''), unit.replace('Restart=always', '')].map(check),
    ).toEqual([[], ['service needs-stdin'], ['service no-restart']]);
  });

  it('prints JSON and exits 1 for a port that is not there', () => {
    const { status, stdout } = cli(['doctor', '--json', '--port', `${scratch()}/ttyACM9`]);
    expect({ status, ok: JSON.parse(stdout).ok }).toEqual({ status: 1, ok: false });
    expect(JSON.parse(stdout).checks.find(({ id }) => id === 'port').message).toContain(
      'There is no port',
    );
  });
});

describe('the wiring test', () => {
  /**
   * Each hand is a pin, its drive at rest, and how many times it chatters. `keys` has what is typed for a
   * control before any hand moves, and the person takes `dawdleMs` to find X.
   */
  async function wired(hands, { stuckPin, keys = {}, dawdleMs = 0 } = {}) {
    const bench = await Workbench.open();
    bench.chip.drive(5, 'open');
    for (const [pin, rest] of [...Object.values(hands), ...(stuckPin ? [[stuckPin, 'low']] : [])])
      bench.chip.drive(pin, rest);
    const { connection } = await examine(bench);
    const checks = [];
    let input;
    const prompt = new KeyPrompt(bench.clock, (text) => {
      input =
        /Press (X|O|ENTER),|Lift the phone off its (dock)/
          .exec(text)
          ?.findLast(Boolean)
          .toLowerCase() ?? input;
      const key = keys[input]?.shift();
      if (key) return bench.clock.after(10, () => prompt.pressed(key));
      const [pin, rest, chatter = 0] = hands[input];
      [100, ...Array.from({ length: chatter * 2 }, (_, index) => 105 + index * 5), 300].forEach(
        (ms, index) =>
          bench.clock.after(ms + (input === 'x' ? dawdleMs : 0), () =>
            bench.chip.drive(pin, index % 2 ? rest : rest === 'low' ? 'open' : 'low'),
          ),
      );
    });
    const report = (check) => checks.push(check);
    const found = await bench.finish(
      testWiring({
        pins: arduinoPins(connection, DEFAULT_WIRING),
        wiring: DEFAULT_WIRING,
        clock: bench.clock,
        prompt,
        report,
      }),
    );
    const skipped = checks.filter(({ status }) => status === 'skipped').map(({ id }) => id);
    return { found, causes: causes(checks), skipped };
  }
  const GOOD = { x: [2, 'open', 1], o: [3, 'open'], enter: [4, 'open'], dock: [5, 'low'] };

  it('passes the default wiring, however long the person takes', async () => {
    expect(await wired(GOOD, { dawdleMs: 17_000 })).toEqual({
      found: DEFAULT_WIRING,
      causes: [],
      skipped: [],
    });
  });

  it('lets a step be skipped, or tried again with no mark against it', async () => {
    expect(
      await wired({ ...GOOD, enter: [16, 'open'] }, { keys: { o: ['n', 'r'], dock: ['s'] } }),
    ).toMatchObject({
      found: { pins: { o: 3, enter: 'A2', dock: 5 } },
      causes: ['enter swapped'],
      skipped: ['dock'],
    });
  });

  it("offers no settings that would put a control on a skipped one's pin", async () => {
    expect(
      (await wired({ ...GOOD, x: [3, 'open'] }, { keys: { o: ['s'] } })).found,
    ).toBeUndefined();
  });

  it('finds swapped, inverted and bouncing wires, and the settings that fit', async () => {
    expect(
      await wired({ x: [3, 'open'], o: [9, 'open', 4], enter: [4, 'low'], dock: [5, 'open'] }),
    ).toMatchObject({
      found: { pins: { x: 3, o: 9 }, active: { x: 'low', enter: 'high' }, dock: 'normally-closed' },
      causes: ['x swapped', 'o swapped', 'o bouncing', 'enter inverted', 'dock inverted'],
    });
  });

  it('finds a stuck wire and a dead one, and offers no settings', async () => {
    expect(
      await wired(
        { enter: [4, 'open'], dock: [5, 'low'] },
        { stuckPin: 2, keys: { x: ['n', 's'], o: ['n', 's'] } },
      ),
    ).toMatchObject({
      found: undefined,
      causes: ['x stuck', 'o no-signal'],
    });
  });
});

it.each([
  ['y', 'ok'],
  ['nry', 'ok'],
  ['ns', 'warning'],
  ['s', 'skipped'],
])('blinks the light, and with the answers %s calls it %s', async (typed, status) => {
  const bench = await Workbench.open();
  const { connection } = await examine(bench);
  const [keys, checks, levels] = [[...typed], [], new Set()];
  const prompt = new KeyPrompt(bench.clock, () => {
    for (const ms of [100, 500]) bench.clock.after(ms, () => levels.add(bench.chip.isHigh(13)));
    bench.clock.after(600, () => prompt.pressed(keys.shift()));
  });
  const report = (check) => checks.push(check);
  await bench.finish(
    testLight({
      pins: arduinoPins(connection, DEFAULT_WIRING),
      wiring: DEFAULT_WIRING,
      clock: bench.clock,
      prompt,
      report,
    }),
  );
  expect(levels.size).toBe(2);
  expect(checks).toMatchObject([{ id: 'light', status }]);
});
