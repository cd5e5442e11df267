import fc from 'fast-check';
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { GpioBackend } from '../../../hal/gpiod/backend.js';
import { BatteryPin } from '../../../hal/gpiod/battery-pin.js';
import { GpioHeader } from '../../../hal/gpiod/header.js';
import { DEFAULT_WIRING, HEADER_WIRING } from '../../../hal/shared/wiring.js';
import { systemClock } from '../../../hal/system/clock.js';
import { VirtualClock } from '../../../hal/virtual/clock.js';
import { warnOfFlatBattery, whenFlat } from '../../../scripts/app/device/auto-off.js';
import { rewired } from '../../../sim/files/wiring.js';
import { cli, isolatedEnv, scratchFile, startCli, until } from '../../support/cli.js';
import { standInHeader } from '../../support/header.js';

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

async function backendOn(header, wiring) {
  vi.stubEnv('PATH', header.PATH);
  const news = [];
  const backend = new GpioBackend({
    wiring,
    clock: systemClock,
    onNews: (each) => news.push(each),
  });
  onTestFinished(() => backend.close().finally(vi.unstubAllEnvs));
  await backend.firstTry;
  return { backend, news };
}

it('touches no further pin of a phone that was built without the wire', async () => {
  const read = vi.spyOn(GpioHeader.prototype, 'read');
  onTestFinished(() => read.mockRestore());
  const { backend } = await backendOn(standInHeader(2), HEADER_WIRING);
  expect(backend.battery).toBeUndefined();
  expect(new Set(read.mock.calls.flatMap(([pins]) => pins))).toEqual(new Set([17, 27, 22, 23]));
});

it("keeps the buttons when another program has the battery's pin", async () => {
  const header = standInHeader(2);
  vi.stubEnv('PATH', header.PATH);
  const motor = (await GpioHeader.find()).driveHigh(26);
  onTestFinished(motor.stop);
  await until(() => header.isHigh(26));
  const { backend, news } = await backendOn(
    header,
    rewired(HEADER_WIRING, { pins: { battery: '26' } }),
  );
  await until(() => news.some((each) => each.startsWith("The battery's pin: Something else")));
  expect(backend.link.isUp()).toBe(true);
  expect(header.isHigh(26)).toBe(true);
});

it('gives the battery a pin of its own, and only on the header', () => {
  const wired = rewired(HEADER_WIRING, { pins: { battery: 'GPIO26' } });
  expect(rewired(wired, { pins: { battery: 'none' } })).toEqual(HEADER_WIRING);
  expect(() => rewired(wired, { pins: { x: '26' } })).toThrow('x and battery are both on pin 26');
  expect(() => rewired(DEFAULT_WIRING, { pins: { battery: '6' } })).toThrow('Set inputs to gpio');
});

it.each([
  ['', false, 'skipped'],
  ['battery: 26', false, 'ok'],
  ['battery: 26', true, 'battery-low'],
])('has a doctor who finds pins {%s}, pulled low: %s, to be %s', (pins, isLow, verdict) => {
  const header = standInHeader(1);
  header.close(26, isLow);
  const config = scratchFile('config.yaml', `inputs: gpio\npull-ups: false\npins: {${pins}}`);
  const flags = ['doctor', '--json', '--mute', '--config', config];
  const { checks } = JSON.parse(cli(flags, '', { ...isolatedEnv(), PATH: header.PATH }).stdout);
  const { status, cause = status } = checks.find(({ id }) => id === 'battery');
  expect(cause).toBe(verdict);
});

it('warns, exits so that the service powers off, and has the game at the next start', async () => {
  const header = standInHeader(2);
  const env = { ...isolatedEnv(), PATH: header.PATH };
  const flags =
    '--mute --inputs gpio --pins battery=26 --game trackdown --agents blackfire,goldhawk';
  function start() {
    const phone = { child: startCli(['device', ...flags.split(' ')], { env }), captions: '' };
    phone.child.stdout.on('data', (text) => (phone.captions += text));
    return phone;
  }
  header.close(26, true);
  const flat = start();
  expect(await once(flat.child, 'close')).toEqual([3, null]);
  expect(flat.captions).toMatch(/your move\.\n.*battery is nearly flat.*\n$/);
  expect(header.isHigh(HEADER_WIRING.pins.light)).toBe(false);

  header.close(26, false);
  const charging = start();
  await until(() => charging.captions.includes('You have an unfinished mission'));
});
