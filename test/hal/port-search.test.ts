import { EventEmitter } from 'node:events';
import { describe, expect, it } from 'vitest';
import { JohnnyFiveBackend } from '../../hal/johnny-five/board.js';
import { looksLikeBoard } from '../../hal/firmata/port-search.js';
import { DEFAULT_WIRING } from '../../hal/shared/wiring.js';
import { VirtualClock } from '../../hal/virtual/clock.js';
import { Workbench } from '../support/workbench.js';

const CH340 = { path: 'ttyUSB0', vendorId: '1a86', productId: '7523' };

function deafCable(clock, greeting) {
  const cable = Object.assign(new EventEmitter(), {
    write() {},
    hangUp: () => cable.emit('close'),
  });
  if (greeting) clock.after(900, () => cable.emit('data', Buffer.from(greeting)));
  return cable;
}

/** A device that is not Firmata, and how often two minutes of searching open it. */
function stranger(greeting, port) {
  const clock = new VirtualClock();
  const device = { plugged: true, opened: 0, news: [] };
  const ports = {
    list: async () => (device.plugged ? [CH340] : []),
    open: async () => (device.opened++, deafCable(clock, greeting)),
  };
  const onNews = (news) => device.news.push(news);
  new JohnnyFiveBackend({ ports, port, wiring: DEFAULT_WIRING, clock, onNews });
  device.wait = async (seconds = 120) => {
    for (let tick = 0; tick < seconds * 10; tick++) {
      await new Promise(setImmediate);
      await clock.advance(100);
    }
    return device.opened;
  };
  return device;
}

it.each([
  ['a Pico', '2e8a:000a', true],
  ['an ESP32', '303a:1001', true],
  ['an FT231X', '0403:6015', true],
  ['a CH343', '1A86:55D3', true],
  ['an HT42B534', '04d9:b534', true],
  ['a Prusa', '2c99:0002', false],
  ['a JTAG adapter', '0403:6010', false],
])('knows whether %s may be a board', (_, id, expected) => {
  const [vendorId, productId] = id.split(':');
  expect(looksLikeBoard({ path: 'tty', vendorId, productId })).toBe(expected);
});

describe('a device that is not Firmata', () => {
  it.each([undefined, CH340.path])('is reset once if it talks, with --port %s', async (port) => {
    const printer = stranger('start\necho:Marlin 2.1\n', port);
    expect(await printer.wait()).toBe(1);
    expect(printer.news.at(-1)).toContain('Leaving ttyUSB0 alone');
  });

  it('is tried twice at each rate if it is silent', async () => {
    expect(await stranger().wait()).toBe(4);
  });

  it('is tried again when it is plugged in again', async () => {
    const blink = stranger('Hello, world\n');
    await blink.wait(20);
    blink.plugged = false;
    await blink.wait(2);
    blink.plugged = true;
    expect(await blink.wait(2)).toBe(2);
  });

  it('is never given up on if it was named and may only have hung', async () => {
    expect(await stranger(undefined, CH340.path).wait(60)).toBeGreaterThan(4);
  });

  it('is not tried while the board that was found beside it is unplugged', async () => {
    const bench = await Workbench.open();
    const opened = [];
    const ports = {
      list: async () => [...(await bench.usb.list()), CH340],
      open: (path, baud) => (opened.push(path), bench.usb.open(path, baud)),
    };
    const { link } = await bench.connect({ ports });
    bench.usb.plugged = false;
    await bench.run(1500);
    bench.usb.plugged = true;
    await bench.until(() => link.isUp());
    expect(opened).toEqual(['emulated-uno', 'emulated-uno']);
  });
});
