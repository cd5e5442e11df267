import fc from 'fast-check';
import { setImmediate } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { BatteryPin } from '../../../hal/gpiod/battery-pin.js';
import { DEFAULT_WIRING, HEADER_WIRING } from '../../../hal/shared/wiring.js';
import { VirtualClock } from '../../../hal/virtual/clock.js';
import { warnOfFlatBattery, whenFlat } from '../../../scripts/app/device/auto-off.js';
import { rewired } from '../../../sim/files/wiring.js';

function withBattery() {
  const clock = new VirtualClock();
  const state = { level: 1, isFlat: false, faults: [] };
  const pin = new BatteryPin(26, clock, ({ message }) => state.faults.push(message));
  pin.start({
    read: async () => (state.level instanceof Error ? Promise.reject(state.level) : [state.level]),
  });
  void whenFlat(pin, clock).then(() => (state.isFlat = true));
  const hold = (level, ms) => ((state.level = level), clock.advance(ms, setImmediate));
  return { state, hold, pin };
}

it('rides out any run of sags, and then finds a flat battery within eight seconds', async () => {
  const sags = fc.array(fc.tuple(fc.nat(4700), fc.integer({ min: 250, max: 4000 })));
  await fc.assert(
    fc.asyncProperty(sags, async (steps) => {
      const { state, hold } = withBattery();
      for (const [low, well] of steps) await hold(0, low).then(() => hold(1, well));
      expect(state.isFlat).toBe(false);
      await hold(0, 8000);
      expect(state.isFlat).toBe(true);
    }),
  );
});

it('takes no pin that it cannot read for a flat battery, says so once, and keeps trying', async () => {
  const { state, hold } = withBattery();
  await hold(0, 1000);
  await hold(new Error('busy'), 60_000);
  expect(state).toMatchObject({ isFlat: false, faults: ['busy'] });
  await hold(0, 8000);
  expect(state.isFlat).toBe(true);
});

it('does not switch the computer off once the phone has been stopped', async () => {
  const { state, hold, pin } = withBattery();
  await hold(0, 4900);
  pin.close();
  await hold(0, 60_000);
  expect(state.isFlat).toBe(false);
});

it('shuts down even if the warning is never heard', async () => {
  const [clock, done] = [new VirtualClock(), vi.fn()];
  void warnOfFlatBattery({ sayGoodbye: () => new Promise(() => {}) }, clock).then(done);
  await clock.advance(10_000, setImmediate);
  expect(done).toHaveBeenCalled();
});

it('gives the battery a pin of its own, and only on the header', () => {
  const wired = rewired(HEADER_WIRING, { pins: { battery: 'GPIO26' } });
  expect(rewired(wired, { pins: { battery: 'none' } })).toEqual(HEADER_WIRING);
  expect(() => rewired(wired, { pins: { x: '26' } })).toThrow('x and battery are both on pin 26');
  expect(() => rewired(DEFAULT_WIRING, { pins: { battery: '6' } })).toThrow('Set inputs to gpio');
});
