import fc from 'fast-check';
import { fork } from 'node:child_process';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseCards } from '../../hal/sound-card/alsa-cards.js';
import { alsaRemedy } from '../../hal/sound-card/faults.js';
import { passedOverBy, routesTo } from '../../hal/sound-card/plan.js';
import { givesDefaultToServer } from '../../hal/sound-card/sound-server.js';
import { until } from '../support/cli.js';

const LAPTOP = ['PCH', 'HDA Intel PCH', '0xf7f10000 irq 32', { 0: 'ALC892 Analog', 3: 'HDMI 0' }];
const HDMI = ['vc4hdmi', 'vc4-hdmi', '', ['MAI PCM i2s-hifi-0']];
const usb = (id, name, socket) => [
  id,
  name,
  `usb-0000:00:14.0-${socket}, full speed`,
  ['USB Audio'],
];
const ADAPTER = usb('Device', 'USB Audio Device', '1');
const SPEAKER = usb('USB', 'Jabra SPEAK 510 USB', '3');

/** The kernel's two lists for these cards, numbered by their places. */
function cards(...all) {
  const number = (value) => String(value).padStart(2, '0');
  const list = all.map(
    ([id, name, place], index) =>
      ` ${index} [${id.padEnd(15)}]: Driver - ${name}\n                      Maker ${name} at ${place}\n`,
  );
  const pcms = all.flatMap(([, , , devices], index) =>
    Object.entries(devices).map(
      ([device, name]) =>
        `${number(index)}-${number(device)}: ${name} : ${name} : playback 1 : capture 1\n`,
    ),
  );
  return parseCards(list.join(''), pcms.join(''));
}

async function routes(
  channel,
  names,
  present,
  { labels = [], passedOver = [], isLinux = true, hasServer = false } = {},
) {
  const sinks = async () =>
    labels.map((name) => ({
      id: name,
      name,
      fullName: name,
      listedAs: name,
      address: name,
      card: name,
    }));
  const all = [];
  for await (const route of routesTo(
    { channel, names, passedOver },
    { isLinux, hasServer, cards: present, sinks },
  ))
    all.push(route.cause ?? `${route.by} ${(route.card ?? route.sink)?.address ?? ''}`.trim());
  return all;
}

describe("the kernel's cards", () => {
  it('are listed by the names that people know, microphones and all', () => {
    expect(cards(LAPTOP, ADAPTER).map(({ listedAs, address }) => [listedAs, address])).toEqual([
      ['HDA Intel PCH', 'hw:CARD=PCH,DEV=0'],
      ['HDA Intel PCH, HDMI 0', 'hw:CARD=PCH,DEV=3'],
      ['USB Audio Device', 'hw:CARD=Device,DEV=0'],
    ]);
  });

  it('leave out a webcam, which only listens', () => {
    expect(
      parseCards(
        ' 0 [C920           ]: USB-Audio - HD Pro Webcam C920\n                      at usb-1\n',
        '00-00: USB Audio : USB Audio : capture 1\n',
      ),
    ).toEqual([]);
  });
});

describe("the table's output", () => {
  it.each([
    ['USB Audio Device', 'card hw:CARD=Device,DEV=0'],
    [' usb ', 'card hw:CARD=Device,DEV=0'],
    ['hdmi', 'card hw:CARD=PCH,DEV=3'],
    ['hw:CARD=PCH,DEV=3', 'card hw:CARD=PCH,DEV=3'],
    ['plughw:CARD=Device,DEV=0', 'card hw:CARD=Device,DEV=0'],
    ['CARD=Dev', 'card hw:CARD=Device,DEV=0'],
    ['pulse', 'sink pulse'],
    ['default', 'sink default'],
    ['sysdefault:CARD=PCH', 'sink sysdefault:CARD=PCH'],
    ['none', 'nowhere'],
    ['Bose', 'unknown-output'],
    [undefined, 'default'],
  ])('named %s is %s, however the cards are numbered', async (loud, expected) => {
    const labels = ['default', 'pulse', 'sysdefault:CARD=PCH'];
    for (const present of [cards(LAPTOP, ADAPTER), cards(ADAPTER, LAPTOP)])
      expect((await routes('loud', { loud }, present, { labels }))[0]).toBe(expected);
  });

  it("falls back on the system's plug-ins for the same card", async () => {
    const labels = ['default', 'sysdefault:CARD=vc4hdmi1', 'sysdefault:CARD=vc4hdmi'];
    expect(await routes('loud', { loud: 'vc4hdmi' }, cards(HDMI), { labels })).toEqual([
      'card hw:CARD=vc4hdmi,DEV=0',
      'sink sysdefault:CARD=vc4hdmi',
    ]);
  });

  it('is not the earpiece when a reboot makes that card 0', async () => {
    expect(await routes('loud', { ear: 'USB' }, cards(ADAPTER, LAPTOP))).toEqual([
      'default hw:CARD=PCH,DEV=0',
    ]);
    expect(await routes('loud', { ear: 'USB' }, cards(ADAPTER))).toEqual([]);
  });

  it('is the only card when there is no card 0, unless nobody was listening to that one', async () => {
    const present = cards(ADAPTER, HDMI).slice(1);
    expect(await routes('loud', {}, present)).toEqual(['default', 'default hw:CARD=vc4hdmi,DEV=0']);
    expect(await routes('loud', {}, present, { passedOver: ['vc4-hdmi'] })).toEqual(['default']);
  });
});

describe("the table's output, when a sound server does not answer", () => {
  const hasServer = true;

  it.each([
    ['is the only card', {}, [LAPTOP], ['card hw:CARD=PCH,DEV=0']],
    ['is no guess, if it has the secrets too', {}, [LAPTOP, ADAPTER], ['output-closed']],
    [
      "is any card but the earpiece's",
      { ear: 'USB' },
      [ADAPTER, HDMI, LAPTOP],
      ['card hw:CARD=vc4hdmi,DEV=0', 'card hw:CARD=PCH,DEV=0'],
    ],
  ])('%s', async (_, names, present, next) => {
    expect(await routes('loud', names, cards(...present), { hasServer })).toEqual([
      'default',
      ...next,
    ]);
  });

  it("does not move from the server's earphones to the laptop's speakers", async () => {
    const passedOver = passedOverBy({ by: 'default' }, { cards: cards(LAPTOP), hasServer });
    expect(await routes('loud', {}, cards(LAPTOP), { hasServer, passedOver })).toEqual(['default']);
  });

  it.each([
    ['pcm.!default {\n  type pipewire\n}\nctl.!default { type hw }', true],
    ['pcm.!default pulse', true],
    ['pcm.!default { type plug slave.pcm "pipewire" }', true],
    ['pcm.pipewire { type pipewire }\n# pcm.!default pipewire', false],
    ['pcm.!default { type pipewire }\npcm.!default { type hw card Device }', false],
  ])('is looked for under %j: %s', (settings, expected) => {
    expect(givesDefaultToServer(settings)).toBe(expected);
  });
});

describe('the earpiece', () => {
  it('is told from its twin by its socket, and does not move to the twin', async () => {
    const twin = (id, socket) => usb(id, 'USB Audio Device', socket);
    const names = { loud: 'USB Audio Device', ear: 'USB Audio Device at usb-0000:00:14.0-1' };
    const present = cards(twin('Device', '1.2'), twin('Device_1', '1'));
    expect(present[1].listedAs).toBe(names.ear);
    expect(await routes('ear', names, present)).toEqual(['card hw:CARD=Device_1,DEV=0']);
    expect(await routes('loud', names, present)).toEqual(['card hw:CARD=Device,DEV=0']);
    expect(await routes('ear', names, cards(twin('Device', '1.2')))).toEqual(['unknown-output']);
    expect(await routes('ear', { ear: 'USB' }, present)).toEqual(['unclear-output']);
  });

  it.each(['default', 'pulse', 'PipeWire'])('is never "%s", which can move', async (ear) => {
    expect(await routes('ear', { ear }, cards(LAPTOP), { labels: [ear] })).toEqual(['same-output']);
  });

  it('is chosen from the library away from Linux', async () => {
    const system = { labels: ['MacBook Speakers', 'External Headphones'], isLinux: false };
    expect(await routes('ear', { ear: 'head' }, [], system)).toEqual(['sink External Headphones']);
    expect(await routes('ear', { loud: 'MacBook', ear: 'speak' }, [], system)).toEqual([
      'same-output',
    ]);
  });

  it('never shares a card with the table, whatever the names and whichever cards are there', async () => {
    const name = fc.constantFrom('USB', 'Device', 'Audio', 'Jabra', 'PCH', 'HDMI', 'hw', 'a');
    const some = fc.shuffledSubarray([LAPTOP, HDMI, ADAPTER, SPEAKER]);
    let both = 0;
    await fc.assert(
      fc.asyncProperty(name, name, some, async (loud, ear, chosen) => {
        const cardOf = async (channel) =>
          /CARD=(\w+)/.exec((await routes(channel, { loud, ear }, cards(...chosen))).join())?.[1];
        const [table, earpiece] = [await cardOf('loud'), await cardOf('ear')];
        both += Boolean(table && earpiece);
        if (earpiece) expect(table).not.toBe(earpiece);
      }),
      { numRuns: 400 },
    );
    expect(both).toBeGreaterThan(20);
    expect(await routes('ear', { loud: 'Jabra', ear: 'USB' }, cards(SPEAKER))).toEqual([
      'same-output',
    ]);
  });
});

it.each([
  ['ID=debian\nVERSION_CODENAME=bookworm', 'apt install libasound2"'],
  ['ID=raspbian\nID_LIKE=debian\nVERSION_CODENAME=trixie', 'apt install libasound2t64"'],
  ['ID=ubuntu\nID_LIKE=debian\nUBUNTU_CODENAME=noble', 'apt install libasound2t64"'],
  [
    'ID=linuxmint\nID_LIKE="ubuntu debian"\nVERSION_CODENAME=vera\nUBUNTU_CODENAME=jammy',
    'libasound2"',
  ],
  ['ID=fedora', 'dnf install alsa-lib'],
  ['ID=manjaro\nID_LIKE=arch', 'pacman -S alsa-lib'],
  ['', 'alsa-lib'],
])('names the package for %j', (release, remedy) => {
  expect(alsaRemedy(release)).toContain(remedy);
});

it('has a sound process that ends if the phone went while it was loading', async () => {
  const child = fork('scripts/app/voice/sound-process.ts', { execArgv: ['--import', 'tsx'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.disconnect();
  await until(() => child.signalCode === 'SIGKILL');
});
