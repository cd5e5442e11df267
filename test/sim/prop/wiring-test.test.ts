import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FirmataBackend } from '../../../hal/firmata/backend.js';
import { handshake } from '../../../hal/firmata/handshake.js';
import { DEFAULT_WIRING, inputsOf } from '../../../hal/shared/wiring.js';
import { VirtualClock } from '../../../hal/virtual/clock.js';
import { CONFIG_TEMPLATE, readConfig } from '../../../scripts/app/cli/config-file.js';
import { wiringConfig } from '../../../sim/files/wiring.js';
import { PinProbe, arduinoPins, watchForLoss } from '../../../sim/prop/test-pins.js';
import { findWiring } from '../../../sim/prop/wiring-test.js';
import { headline, notesOn } from '../../../sim/web/prop/wiring-notes.js';
import { wiring as english } from '../../../voice-assets/en/wiring.js';
import { wiring as spanish } from '../../../voice-assets/es/wiring.js';
import { Workbench } from '../../support/workbench.js';

const PINS = [2, 3, 4, 5, 6, 12, 'A0', 'A5'];
const level = fc.constantFrom('low', 'high');
const anyWiring = fc
  .tuple(
    fc.shuffledSubarray(PINS, { minLength: 4, maxLength: 4 }),
    fc.tuple(level, level, level),
    fc.constantFrom('normally-open', 'normally-closed', 'none'),
  )
  .map(([[x, o, enter, dock], levels, sense]) => ({
    ...DEFAULT_WIRING,
    pins: { x, o, enter, dock, light: 13 },
    active: { x: levels[0], o: levels[1], enter: levels[2] },
    dock: sense,
  }));
const withPins = (pins) => ({ ...DEFAULT_WIRING, pins: { ...DEFAULT_WIRING.pins, ...pins } });

/** Tests a phone that is `built` so. `answers` are given instead of working a control, and `flips` are stray edges. */
async function test(built, { known, answers = {}, flips = {}, firstReadMs = 0 } = {}) {
  const clock = new VirtualClock();
  const levels = new Map(PINS.map((pin) => [pin, 1]));
  for (const input of inputsOf(built)) {
    const isHigh =
      input === 'dock' ? built.dock === 'normally-closed' : built.active[input] === 'low';
    levels.set(built.pins[input], Number(isHigh));
  }
  let tell = () => {};
  const watch = (listener) =>
    clock.after(firstReadMs, () => levels.forEach((value, pin) => (tell = listener)(pin, value)));
  const flip = (input, ...times) => {
    const pin = built.pins[input];
    for (const ms of times)
      clock.after(ms, () => tell(pin, levels.set(pin, 1 - levels.get(pin)).get(pin)));
  };
  const findings = [];
  const tester = {
    async hasDock() {
      // The finger has only just let go of O, and the other hand is already lifting.
      flip('o', 0, 0);
      await new Promise((done) => clock.after(100, done));
      flip('dock', ...(flips.lift ?? []));
      return built.dock === 'none' ? 'no' : 'yes';
    },
    async work(input, stroke) {
      if (answers[input]) return answers[input];
      flip(input, ...(input === 'dock' && flips.lift ? [900] : [100, 300]));
      for (let ms = 0; ms < 3000 && !stroke(); ms += 50)
        await new Promise((done) => clock.after(50, done));
      return stroke() ?? 'nothing';
    },
    triesAgain: async () => false,
    report: (found) => findings.push(...found),
  };
  flip('o', ...(flips.o ?? []));
  const pins = { watch, nameOf: (pin) => pin };
  let result;
  findWiring(
    { pins, wiring: DEFAULT_WIRING, clock, tester },
    new PinProbe(pins, clock),
    known,
  ).then((found) => (result = found));
  for (let ms = 0; ms < 20_000 && !result; ms += 50) {
    await clock.advance(50);
    await new Promise(setImmediate);
  }
  const notes = notesOn(findings, result.wiring, english);
  return { ...result, says: [headline(notes, english), ...notes.map(({ text }) => text)] };
}

describe('the wiring test', () => {
  it.each([900, 2050])('passes a good phone whose pins are first read after %i ms', async (ms) => {
    const slow = await test(DEFAULT_WIRING, { firstReadMs: ms });
    expect(slow).toMatchObject({ wiring: DEFAULT_WIRING, isSure: true });
    expect(slow.says).toEqual((await test(DEFAULT_WIRING)).says);
  });

  it('finds any wiring, whatever was known before', async () => {
    const used = (wiring) => ({
      ...wiring,
      pins: inputsOf(wiring).map((input) => wiring.pins[input]),
    });
    await fc.assert(
      fc.asyncProperty(anyWiring, anyWiring, async (built, known) => {
        const { wiring, isSure } = await test(built, { known });
        expect({ wiring: used(wiring), isSure }).toEqual({ wiring: used(built), isSure: true });
      }),
      { numRuns: 60 },
    );
  });

  it('names a swapped pair once, and no pair where three wires have gone round', async () => {
    expect((await test(withPins({ enter: 5, dock: 4 }))).says).toEqual([
      'Your wiring works',
      'X works, on D2.',
      'O works, on D3.',
      'ENTER and the dock switch are swapped; the phone will allow for it.',
    ]);
    expect((await test(withPins({ x: 3, o: 4, enter: 2 }))).says.slice(1, 4)).toEqual([
      'X is on D3, not D2; the phone will allow for it.',
      'O is on D4, not D3; the phone will allow for it.',
      'ENTER is on D2, not D4; the phone will allow for it.',
    ]);
  });

  it('keeps what was known of a control that is skipped, and never puts two on one pin', async () => {
    const known = withPins({ enter: 'A0' });
    const answers = { o: 'skip', enter: 'skip' };
    const { wiring, isSure, says } = await test(withPins({ x: 3, o: 2 }), { known, answers });
    expect(wiring.pins).toEqual({ x: 3, o: 2, enter: 'A0', dock: 5, light: 13 });
    expect({ isSure, headline: says[0] }).toEqual({ isSure: false, headline: english.notAll });
  });

  it('does not trust a dock switch that never changes', async () => {
    const { wiring, says } = await test(DEFAULT_WIRING, { answers: { dock: 'nothing' } });
    expect(wiring.dock).toBe('none');
    expect(says.at(-1)).toMatch(/^The dock switch is stuck: D5 .* with its buttons\.$/);
  });

  it.each([
    ['a button that is down as its turn comes', { o: [1000, 1250] }],
    ['a phone that is lifted before it is asked for', { lift: [50] }],
  ])('is not misled by %s', async (_, flips) => {
    expect(await test(DEFAULT_WIRING, { flips })).toMatchObject({
      wiring: DEFAULT_WIRING,
      isSure: true,
    });
  });
});

it('writes a config file of the current version that the command reads as the same wiring', () => {
  const [version] = /^version: .*$/m.exec(CONFIG_TEMPLATE);
  fc.assert(
    fc.property(anyWiring, fc.constantFrom(english, spanish), (wiring, { whereItGoes }) => {
      const text = wiringConfig(wiring, whereItGoes);
      expect(text.split('\n').slice(0, 2)).toEqual([`# ${whereItGoes}`, version]);
      expect(readConfig(Buffer.from(text)).wiring).toEqual(wiring);
    }),
  );
});

it.each([
  ['unplugged', 0, ({ usb }) => (usb.plugged = false)],
  ['reset', 4000, ({ chip }) => chip.reset()],
  ['hung', 6500, ({ usb }) => (usb.fromChip = () => {})],
])('notices a board that is %s within %i ms, and not before', async (_, ms, mishap) => {
  const bench = await Workbench.open();
  const cable = await bench.usb.open('emulated-uno', 57_600);
  const connection = await bench.finish(handshake(cable, 'emulated-uno', bench.clock));
  let isLost = false;
  watchForLoss(connection, bench.clock, () => (isLost = true));
  await bench.run(5000);
  expect(isLost).toBe(false);
  mishap(bench);
  await bench.until(() => isLost, ms);
});

it('leaves no spare pin to be driven high with the light, on Firmata 2.4', async () => {
  const bench = await Workbench.open('StandardFirmata-2.4');
  const { usb: ports, clock, chip } = bench;
  const port = 'emulated-uno';
  const met = await bench.finish(handshake(await ports.open(port, 57_600), port, clock));
  arduinoPins(met, DEFAULT_WIRING).watch(() => {});
  await bench.run(100);
  const backend = new FirmataBackend({ ports, port, met, wiring: DEFAULT_WIRING, clock });
  await bench.finish(backend.firstTry);
  met.board.digitalWrite(13, 1);
  await bench.run(100);
  expect([8, 9, 10, 11, 12, 13].filter((pin) => chip.isHigh(pin))).toEqual([13]);
  backend.close();
});
