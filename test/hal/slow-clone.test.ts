import { EventEmitter } from 'node:events';
import { describe, expect, it } from 'vitest';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { checkArduino } from '../../scripts/app/doctor/board-checks.js';
import { checkSketchRuns } from '../../scripts/app/commands/flash.js';
import { scratchFile } from '../support/cli.js';
import { FIXED, TWO, ids } from '../support/table.js';
import { Workbench } from '../support/workbench.js';

const CH340 = { path: 'ttyUSB0', vendorId: '1a86', productId: '7523' };

/** What a serial port makes of bytes that are sent at `ratio` times its own rate. */
function misheard(bytes, ratio) {
  const bits = [...bytes].flatMap((byte) => [
    0,
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (byte >> bit) & 1),
    1,
  ]);
  const heard = [];
  for (let start = 0; start < bits.length; start++) {
    if (bits[start] || bits[start - 1] === 0) continue;
    const level = (bit) => bits[Math.floor(start + (bit + 1.5) * ratio)] ?? 1;
    heard.push([0, 1, 2, 3, 4, 5, 6, 7].reduce((byte, bit) => byte | (level(bit) << bit), 0));
    start += Math.floor(9.5 * ratio);
  }
  return Uint8Array.from(heard);
}

/**
 * The stock sketch behind a CH340, on a chip whose clock runs at `pace`, so that its serial port does too. Only a cable
 * at that rate is understood. Opening the port resets the chip, unless the board has no wire for that.
 */
async function nano(pace, { resets = true, sketch } = {}) {
  const bench = Object.assign(await Workbench.open(sketch), { pace, opened: [] });
  bench.ports = {
    list: async () => (bench.usb.plugged ? [CH340] : []),
    async open(path, baud) {
      bench.opened.push(baud);
      const wire = await bench.usb.open('emulated-uno', 57_600);
      const ratio = () => (57_600 * bench.pace) / baud;
      const cable = Object.assign(new EventEmitter(), {
        write: (bytes, written) => ratio() === 1 && wire.write(bytes, written),
        hangUp: wire.hangUp,
      });
      wire.on('data', (bytes) =>
        cable.emit('data', ratio() === 1 ? bytes : misheard(bytes, ratio())),
      );
      wire.on('close', () => cable.emit('close'));
      if (resets) bench.chip.reset();
      return cable;
    },
  };
  return bench;
}

describe('a clone that runs at a quarter speed', () => {
  it('plays, and keeps its rate through a reset, an unplug and a hang', async () => {
    const bench = await nano(1 / 4);
    const servo = scratchFile(
      's.mjs',
      'export default ({ five, onBoard }) => onBoard((board) => new five.Servo({ pin: 8, board }));',
    );
    await bench.powerOn([trackdown({ agents: TWO, scenario: FIXED })], {
      ports: bench.ports,
      plugins: [servo],
    });
    expect(bench.news).toEqual([
      'No answer yet on ttyUSB0. Trying 14400 baud.',
      'Connected to the board on ttyUSB0.',
    ]);
    expect(ids(await bench.do('oooo enter'))).toContain('ask-action');
    expect(bench.faults).toEqual([
      expect.stringContaining('LGT8F328P runs too slowly for a servo'),
    ]);
    async function returnsAfter(mishap) {
      bench.opened.length = 0;
      mishap();
      await bench.until(() => !bench.backend.link.isUp());
      await bench.run(500);
      bench.usb.plugged = true;
      await bench.until(() => bench.backend.link.isUp(), 40_000);
      return bench.opened;
    }
    expect(await returnsAfter(() => bench.chip.reset())).toEqual([]);
    expect(await returnsAfter(() => (bench.usb.plugged = false))).toEqual([14_400]);
    expect(await returnsAfter(() => (bench.chip.hung = true))).toEqual([14_400]);
    // An ordinary board is plugged in in its place.
    expect(await returnsAfter(() => ([bench.usb.plugged, bench.pace] = [false, 1]))).toEqual([
      14_400, 57_600,
    ]);
  });

  it('is not taken for a stranger when its greeting is heard at the wrong rate', async () => {
    const bench = await nano(1 / 4, { resets: false });
    await bench.run(5000);
    expect((await bench.connect({ ports: bench.ports })).link.isUp()).toBe(true);
  });

  it('is named by the doctor, who does not say to flash it', async () => {
    const [bench, checks] = [await nano(1 / 4), []];
    const { ports, clock } = bench;
    await bench.finish(
      checkArduino({ ports, clock, report: (check) => checks.push(check), progress() {} }),
    );
    expect(checks.at(-1)).toMatchObject({
      status: 'warning',
      cause: 'slow-clone',
      message: expect.stringContaining('LGT8F328P'),
    });
    expect(JSON.stringify(checks)).not.toContain('flash');
  });

  it.each([
    [1 / 4, 'LGT8F328P'],
    [1 / 8, 'flashing it again will not help'],
  ])('is told apart after flashing, at a pace of %d', async (pace, news) => {
    const bench = await nano(pace);
    const check = checkSketchRuns({ ...bench, path: CH340.path }, () => {});
    expect(await bench.finish(check.catch(String))).toContain(news);
  });
});

describe('an ordinary board', () => {
  it('is reached before any other rate is tried on a silent device beside it', async () => {
    const bench = await nano(1);
    const silent = Object.assign(new EventEmitter(), {
      write() {},
      hangUp: () => silent.emit('close'),
    });
    const ports = {
      list: async () => [{ ...CH340, path: 'silent' }, CH340],
      open: async (path, baud) =>
        path === 'silent' ? (bench.opened.push(baud), silent) : bench.ports.open(path, baud),
    };
    expect((await bench.connect({ ports })).link.isUp()).toBe(true);
    expect(bench.opened).toEqual([57_600, 57_600]);
  });

  it('is listened for at its own rate alone when it hangs', async () => {
    const bench = await nano(1, { resets: false });
    await bench.connect({ ports: bench.ports });
    bench.chip.hung = true;
    await bench.until(() => bench.opened.length === 3);
    expect(bench.opened).toEqual([57_600, 57_600, 57_600]);
  });

  it("is not given up on for waking while a clone's rate is tried", async () => {
    const bench = await nano(1, { resets: false });
    bench.chip.hung = true;
    bench.clock.after(9000, () => bench.chip.reset());
    const { link } = await bench.connect({ ports: bench.ports, port: CH340.path });
    await bench.until(() => link.isUp(), 1000);
    expect(bench.opened).toEqual([57_600, 14_400, 57_600]);
  });
});
