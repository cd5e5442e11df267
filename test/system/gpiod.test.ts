import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { GpioBackend } from '../../hal/gpiod/backend.js';
import { GpioHeader } from '../../hal/gpiod/header.js';
import { HEADER_WIRING as wiring } from '../../hal/shared/wiring.js';
import { systemClock as clock } from '../../hal/system/clock.js';
import { cli, isolatedEnv, scratchFile, startCli, until } from '../support/cli.js';
import { inputsContract, lightContract, linkContract } from '../hal/contract.js';
import { emulatedHeader } from './header.js';

const { pins } = wiring;
vi.setConfig({ testTimeout: 120_000 });

async function onTheHeader(header, more = {}) {
  const news = [];
  vi.stubEnv('PATH', header.PATH);
  const backend = new GpioBackend({
    wiring: { ...wiring, pins: { ...pins, ...more } },
    clock,
    onNews: (each) => news.push(each),
  });
  onTestFinished(() => backend.close().finally(vi.unstubAllEnvs));
  await backend.firstTry;
  const isReady = () => backend.link.isUp() && header.isWatched(pins.dock);
  await until(isReady);
  const { buttons, dock, light, link } = backend;
  let glow = 'off';
  return {
    header,
    news,
    battery: backend.battery,
    buttons,
    dock,
    link,
    clock,
    light: { show: (each) => light.show((glow = each)) },
    async setButton(button, down) {
      header.close(pins[button], down);
      await until(() => buttons.isDown(button) === down);
    },
    async setDocked(docked) {
      header.close(pins.dock, docked);
      await until(() => dock.isDocked() === docked);
    },
    async watch(ms) {
      // A tool takes its time to start, and longer on a busy machine.
      if (glow !== 'calling') await until(() => header.isHigh(pins.light) === (glow === 'ready'));
      const states = [];
      for (let waited = 0; waited < ms; waited += 25)
        states.push(await setTimeout(25).then(() => (header.isHigh(pins.light) ? 'on' : 'off')));
      return states;
    },
    cut: () => process.kill(header.holder(pins.x), 'SIGKILL') && until(() => !link.isUp()),
    mend: () => until(isReady),
  };
}

for (const version of [1, 2])
  for (const contract of [inputsContract, lightContract, linkContract])
    contract(`gpiod ${version}`, () => onTheHeader(emulatedHeader(version)));

it('lights the light again when its tool dies, and waits out pins that are busy', async () => {
  const { header, light, cut, mend, news } = await onTheHeader(emulatedHeader(2));
  light.show('ready');
  await until(() => header.isHigh(pins.light));
  const first = header.holder(pins.light);
  process.kill(first, 'SIGKILL');
  await until(() => header.holder(pins.light) !== first);
  header.trouble('busy');
  await cut();
  await until(() => news.at(-1).includes('Something else is using'));
  header.trouble();
  await mend();
  expect(news.at(-1)).toContain('Reading the buttons');
});

it('touches no further pin of a phone that was built without the wire', async () => {
  const { header, battery } = await onTheHeader(emulatedHeader(2));
  expect(battery).toBeUndefined();
  expect([...Array(28).keys()].filter(header.holder)).toEqual([17, 22, 23, 27]);
});

it("keeps the buttons when another program has the battery's pin", async () => {
  const header = emulatedHeader(2);
  vi.stubEnv('PATH', header.PATH);
  onTestFinished((await GpioHeader.find()).driveHigh(26).stop);
  await until(() => header.isHigh(26));
  const { link, news } = await onTheHeader(header, { battery: 26 });
  await until(() => news.some((each) => each.startsWith("The battery's pin: Something else")));
  expect(link.isUp()).toBe(true);
  expect(header.isHigh(26)).toBe(true);
});

const envOf = ({ PATH }) => ({ ...isolatedEnv(), PATH, NODE_EXTRA_CA_CERTS: undefined });

function startPhone(env, flags) {
  const phone = {
    child: startCli(['device', '--mute', ...flags.split(' ')], { env }),
    captions: '',
  };
  phone.child.stdout.on('data', (text) => (phone.captions += text));
  phone.says = (text) => until(() => phone.captions.includes(text));
  return phone;
}

function doctor(header, settings) {
  const config = scratchFile('config.yaml', settings);
  const flags = ['doctor', '--json', '--mute', '--inputs', 'gpio', '--config', config];
  const { checks } = JSON.parse(cli(flags, '', envOf(header)).stdout);
  return Object.fromEntries(checks.map(({ id, status, cause }) => [id, cause ?? status]));
}

/** The next phone's first reading, of every pin. */
async function untilFree(header) {
  vi.stubEnv('PATH', header.PATH);
  onTestFinished(vi.unstubAllEnvs);
  const next = await GpioHeader.find();
  await until(() => next.read(Object.values(pins), true).catch(() => false), 'free pins', 5000);
}

describe.each([1, 2])('through gpiod %i', (version) => {
  it('leaves every pin free for the next phone when it is killed', async () => {
    const header = emulatedHeader(version);
    const { child } = startPhone(envOf(header), '--inputs gpio');
    await until(() => header.isWatched(pins.dock) && header.isHigh(pins.light));
    child.kill('SIGKILL');
    await untilFree(header);
  });

  it("has a doctor who names each trouble, and passes over an Arduino's pins", () => {
    const header = emulatedHeader(version);
    for (const trouble of ['denied', 'busy']) {
      header.trouble(trouble);
      expect(doctor(header, 'pins: { x: A0 }').gpio).toBe(trouble);
    }
    expect(doctor(emulatedHeader(version, {}), '').gpio).toBe('no-header');
  });
});

it.each([
  ['', false, 'skipped'],
  ['battery: 26', false, 'ok'],
  ['battery: 26', true, 'battery-low'],
])('has a doctor who finds pins {%s}, pulled low: %s, to be %s', (named, isLow, battery) => {
  const header = emulatedHeader(1);
  header.close(26, isLow);
  const settings = `inputs: gpio\npull-ups: false\npins: {${named}}`;
  expect(doctor(header, settings)).toMatchObject({ gpio: 'ok', battery });
});

it('plays from the config file, says goodbye when idle, and leaves the light off', async () => {
  const header = emulatedHeader(1);
  const config = scratchFile('config.yaml', 'inputs: GPIO\npins: { o: GPIO5 }\nidle-off: 0.05\n');
  const phone = startPhone(envOf(header), `--config ${config}`);
  await phone.says('Is Blackfire playing?');
  await until(() => header.isWatched(5) && header.isHigh(pins.light));
  for (const closed of [true, false]) header.close(5, closed);
  expect(await once(phone.child, 'close')).toEqual([3, null]);
  expect(phone.captions).toMatch(/Is Goldhawk playing\?\n.*Over and out\.\n$/);
  expect(header.isHigh(pins.light)).toBe(false);
});

it('warns of a flat battery, exits so that the service powers off, and has the game at the next start', async () => {
  const header = emulatedHeader(2);
  const env = envOf(header);
  const flags = '--inputs gpio --pins battery=26 --game trackdown --agents blackfire,goldhawk';
  header.close(26, true);
  const flat = startPhone(env, flags);
  expect(await once(flat.child, 'close')).toEqual([3, null]);
  expect(flat.captions).toMatch(/your move\.\n.*battery is nearly flat.*\n$/);
  expect(header.isHigh(pins.light)).toBe(false);

  header.close(26, false);
  await startPhone(env, flags).says('You have an unfinished mission');
});

it.each([
  [1, 'SIGTERM', [0, null]],
  [2, 'SIGKILL', [null, 'SIGKILL']],
])('runs the example on gpiod %i, with stdin closed, until %s', async (version, signal, end) => {
  const header = emulatedHeader(version, { gpiochip0: 'pinctrl-bcm2835' });
  const { child, says } = startPhone(envOf(header), '--backend examples/raspberry-pi-gpio.js');
  child.stdin.end();
  await says('Is Blackfire playing?');
  await until(() => header.isWatched(pins.dock));
  for (const closed of [true, false]) header.close(pins.o, closed);
  await says('Is Goldhawk playing?');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual(end);
  await untilFree(header);
});
