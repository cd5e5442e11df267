import firmataIo from 'firmata-io';
import five from 'johnny-five';
import { EventEmitter } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { USUAL_RATE } from '../../hal/firmata/rates.js';
import { forgetBoard } from '../../hal/johnny-five/board.js';
import { DEFAULT_WIRING } from '../../hal/shared/wiring.js';
import { systemClock } from '../../hal/system/clock.js';
import { johnnyFiveInputs } from '../../scripts/app/library/johnny-five.js';
import { FIXED, TWO, argsOf, ids } from '../support/table.js';
import { Workbench } from '../support/workbench.js';
import { inputsContract, lightContract, linkContract } from './contract.js';

const { pins } = DEFAULT_WIRING;
const game = () => [trackdown({ agents: TWO, scenario: FIXED })];

/** As a maker's own program would open it. */
async function ownBoard(bench) {
  const port = await bench.usb.open('emulated-uno', USUAL_RATE.baudRate);
  const io = new firmataIo.Firmata(port);
  const board = new five.Board({ io, repl: false, debug: false, sigint: false });
  port.emit('open');
  onTestFinished(() => forgetBoard(board));
  const inputs = await bench.finish(johnnyFiveInputs(board, { clock: bench.clock }));
  // A part of their own, on the port that the switches are on.
  new five.Led({ pin: 7, board }).on();
  return inputs;
}

async function onTheChip(connect = (bench) => bench.connect(), sketch = undefined) {
  const bench = await Workbench.open(sketch);
  const { buttons, dock, light, link } = await connect(bench);
  const close = (pin, closed) =>
    bench.drive([{ after: 0, pin, drive: closed ? 'low' : 'open' }]).then(() => bench.run(5));
  const plug = (plugged) => {
    bench.usb.plugged = plugged;
    return bench.until(() => link.isUp() === plugged);
  };
  return {
    buttons,
    dock,
    light,
    link,
    clock: bench.clock,
    setButton: (button, down) => close(pins[button], down),
    setDocked: (docked) => close(pins.dock, docked),
    cut: () => plug(false),
    mend: () => plug(true),
    async watch(ms) {
      const states = new Set();
      for (let passed = 0; passed < ms; passed += 10) {
        await bench.run(10);
        states.add(bench.chip.isHigh(pins.light) ? 'on' : 'off');
      }
      return [...states];
    },
  };
}

for (const contract of [inputsContract, lightContract, linkContract])
  contract('Johnny-Five on the emulated chip', onTheChip);
for (const contract of [inputsContract, lightContract])
  contract("a maker's own five.Board", () => onTheChip(ownBoard));
inputsContract("a maker's own five.Board with Firmata 2.4", () =>
  onTheChip(ownBoard, 'StandardFirmata-2.4'),
);
for (const contract of [inputsContract, linkContract])
  contract('Johnny-Five with Firmata 2.4', () => onTheChip(undefined, 'StandardFirmata-2.4'));

inputsContract('an IO plugin with pins of its own names', async () => {
  const io = Object.assign(new EventEmitter(), {
    isReady: true,
    MODES: { INPUT: 0, OUTPUT: 1 },
    normalize: (name) => Number(name.slice(4)),
    pinMode() {},
    digitalWrite() {},
    digitalRead: (pin, listener) => io.on(pin, listener),
  });
  const numbers = { x: 17, o: 27, enter: 22, dock: 23 };
  const named = Object.entries(numbers).map(([part, pin]) => [part, `GPIO${pin}`]);
  const inputs = await johnnyFiveInputs(io, {
    pins: { ...Object.fromEntries(named), light: 'none' },
  });
  const close = (part, closed) => io.emit(numbers[part], closed ? 0 : 1);
  return {
    ...inputs,
    clock: systemClock,
    setButton: close,
    setDocked: (docked) => close('dock', docked),
  };
});

describe('on the emulated board', () => {
  it('makes no phantom at boot, and is not held up by a stuck button', async () => {
    const bench = await Workbench.open();
    bench.chip.drive(pins.x, 'low');
    await bench.powerOn([trackdown()]);
    await bench.run(300);
    expect(bench.clicks).toEqual([]);
    expect(argsOf(await bench.do('o up x wait 100'), 'ask-agent')).toEqual([{ agent: 'goldhawk' }]);
  });

  it('ignores a rattling dock', async () => {
    const bench = await (await Workbench.open()).powerOn(game());
    await bench.do('oooo enter oooo enter');
    const from = bench.said.length;
    await bench.drive(
      Array.from({ length: 20 }, (_, index) => ({
        after: 5 + index * 3,
        pin: pins.dock,
        drive: index % 2 ? 'low' : 'open',
      })),
    );
    await bench.run(300);
    expect(bench.said.slice(from)).toEqual([]);
  });

  it('follows other pins and senses, and keeps its pull-ups while the light beside them blinks', async () => {
    const bench = await Workbench.open();
    const wiring = {
      pins: { x: 8, o: 9, enter: 10, dock: 11, light: 12 },
      active: { x: 'low', o: 'high', enter: 'low' },
      dock: 'normally-closed',
      pullUps: true,
    };
    bench.chip.drive(9, 'low');
    const { buttons, dock, light } = await bench.connect({ wiring });
    expect({ o: buttons.isDown('o'), docked: dock.isDocked() }).toEqual({ o: false, docked: true });
    await bench.drive([8, 11].map((pin) => ({ after: 0, pin, drive: 'low' })));
    light.show('calling');
    await bench.until(() => bench.chip.isHigh(12));
    await bench.until(() => !bench.chip.isHigh(12));
    await bench.drive([
      { after: 0, pin: 8, drive: 'open' },
      { after: 0, pin: 9, drive: 'open' },
    ]);
    await bench.run(10);
    expect({ x: buttons.isDown('x'), o: buttons.isDown('o'), docked: dock.isDocked() }).toEqual({
      x: false,
      o: true,
      docked: false,
    });
  });

  it('never opens a port that does not look like a board, unless it is named', async () => {
    const bench = await Workbench.open();
    const opened = [];
    const list = async () => [
      { path: 'gps', vendorId: '1546', productId: '01a7' },
      { path: 'ttyS0' },
      { path: 'stick', vendorId: '10c4', productId: 'ea60', pnpId: 'Sonoff_Zigbee' },
    ];
    const ports = {
      list,
      open: (path, baud) => (opened.push(path), bench.usb.open('emulated-uno', baud)),
    };
    (await bench.connect({ ports })).close();
    expect([opened, bench.news]).toEqual([[], [expect.stringContaining('name it with --port')]]);
    expect((await bench.connect({ ports, port: 'gps' })).link.isUp()).toBe(true);
  });

  it('takes A0 to A5 for switches and for the light', async () => {
    const bench = await Workbench.open();
    const own = { x: 'A0', o: 'A1', enter: 'A2', dock: 'A5', light: 'A3' };
    const { buttons, dock, light } = await bench.connect({
      wiring: { ...DEFAULT_WIRING, pins: own },
    });
    light.show('ready');
    await bench.drive([15, 19].map((pin) => ({ after: 0, pin, drive: 'low' })));
    await bench.run(20);
    expect({
      down: ['x', 'o', 'enter'].filter((button) => buttons.isDown(button)),
      docked: dock.isDocked(),
      lit: bench.chip.isHigh(17),
    }).toEqual({ down: ['o'], docked: true, lit: true });
  });

  it('names a pin that is used under two names', async () => {
    const bench = await Workbench.open();
    await bench.connect({ wiring: { ...DEFAULT_WIRING, pins: { ...pins, x: 14, o: 'A0' } } });
    expect(bench.news).toEqual([expect.stringContaining('pin A0 is the one that x is on')]);
  });

  it('names a pin that the board lacks', async () => {
    const bench = await Workbench.open();
    await bench.connect({ wiring: { ...DEFAULT_WIRING, pins: { ...pins, o: 40 } } });
    expect(bench.news).toEqual([expect.stringContaining('no digital pin 40')]);
  });

  it('waits for a board that appears late', async () => {
    const bench = await Workbench.open();
    bench.usb.plugged = false;
    await bench.powerOn(game());
    await bench.run(500);
    bench.usb.plugged = true;
    await bench.until(() => ids(bench.said).includes('link-back'));
    expect(ids(bench.said).slice(-3)).toEqual(['link-lost', 'link-back', 'ask-action']);
  });
});
