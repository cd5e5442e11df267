import fc from 'fast-check';
import MemoryMap from 'nrf-intel-hex';
import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { VirtualClock } from '../../../hal/virtual/clock.js';
import { targetPort } from '../../../scripts/app/commands/flash.js';
import { flashSketch } from '../../../sim/prop/flasher.js';
import { readSketch } from '../../../sim/files/intel-hex.js';
import { cli, scratchFile } from '../../support/cli.js';

const hexOf = (...blocks) => new MemoryMap(blocks).asHexString();
const GOOD = hexOf([0, new Uint8Array(64).fill(7)]);

it('reads a sketch whatever its case and spacing, and never one with a digit changed', () => {
  const bytes = fc.uint8Array({ minLength: 1, maxLength: 300 });
  fc.assert(
    fc.property(bytes, fc.constantFrom('\n', '\r\n', ' \n\n'), fc.nat(), (code, gap, spot) => {
      const hex = hexOf([0, code]);
      expect(readSketch(gap + hex.toLowerCase().replaceAll('\n', gap) + gap, 300)).toEqual(code);
      const at = spot % hex.length;
      const spoilt = hex.slice(0, at) + (hex[at] === '1' ? '2' : '1') + hex.slice(at + 1);
      expect(() => readSketch(spoilt, 300)).toThrow(/damaged|not a compiled/);
    }),
  );
});

it.each([
  ['void setup() {}', 'not a compiled sketch'],
  [GOOD.split('\n').slice(0, 2).join('\n'), 'damaged or cut short'],
  [hexOf([0, Uint8Array.of(1)], [0x7e00, new Uint8Array(512)]), 'with_bootloader'],
  [':00000001FF', 'no program at address 0'],
  ['', 'empty'],
])('refuses a bad --hex before it opens a port (%#)', (text, message) => {
  expect(
    cli(['flash', '--yes', '--port', 'nowhere', '--hex', scratchFile('a.hex', text)]),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

it.each([
  [
    ['2341:0042'],
    'is an Arduino Mega, which this cannot flash. For another kind of board, use the Arduino IDE',
  ],
  [['2E8A:000A'], 'Raspberry Pi Pico'],
  [['2341:0043', '1a86:7523'], 'tty0 and tty1 could each be the board'],
  [[], 'No Arduino is plugged in'],
])('with %j plugged in, opens nothing and says why', async (ids, message) => {
  const list = async () =>
    ids.map((id, index) => ({
      path: `tty${index}`,
      vendorId: id.slice(0, 4),
      productId: id.slice(5),
    }));
  const [ports, clock] = [{ list }, new VirtualClock()];
  await expect(
    targetPort(ports, undefined, clock).then((path) => flashSketch({ ports, path, clock })),
  ).rejects.toThrow(message);
});

/** Flashes a board with the new bootloader, whose flash always reads as empty. */
async function flashed(sketch, [vendorId, productId] = []) {
  const [clock, signals] = [new VirtualClock(), []];
  const replies = { 0x75: [0x1e, 0x95, 0x0f], 0x74: Array(128).fill(0xff) };
  async function open() {
    const cable = Object.assign(new EventEmitter(), {
      signal: (on) => signals.push(on ? 'on' : 'off'),
      write: ([order]) => cable.emit('data', [0x14, ...(replies[order] ?? []), 0x10]),
      hangUp: () => cable.emit('close'),
    });
    return cable;
  }
  let outcome;
  const job = {
    ports: { open, list: async () => [{ path: 'tty', vendorId, productId }] },
    path: 'tty',
    clock,
    sketch,
    progress() {},
  };
  flashSketch({ ...job, mayReplace: async () => true })
    .then(String, String)
    .then((end) => (outcome = end));
  while (!outcome) await clock.advance(50).then(() => new Promise(setImmediate));
  return { outcome, signals };
}

it('resets the chip by its wire, and notices flash that does not keep what is written', async () => {
  const { outcome, signals } = await flashed(Uint8Array.of(1));
  expect(outcome).toContain('read back differs');
  expect(signals).toEqual(['off', 'on', 'off', 'on']);
});

it.each([
  [30_720, '1a86:7523', /^true$/],
  [30_721, '1a86:7523', /room for 30720. Nothing was written/],
  [30_721, '0403:6001', /room for 30720/],
  [32_256, '2341:0043', /^true$/],
])("gives only an Uno more than a Nano's room: %i bytes on %s", async (size, id, expected) => {
  expect((await flashed(new Uint8Array(size).fill(0xff), id.split(':'))).outcome).toMatch(expected);
});
