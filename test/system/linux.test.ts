import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFailed } from 'vitest';
import { runInLinux } from '../../scripts/tools/linux/machine.js';
import { SECRET_HZ } from './linux/steps.js';

const RATE = 48_000;
const TENTH = RATE / 10;

/** For each tenth of a second that a card played: its peak, and the strength of the secret's tone. */
function tenths(file) {
  const bytes = readFileSync(file).subarray(44);
  return Array.from({ length: Math.floor(bytes.length / 2 / TENTH) }, (_, tenth) => {
    let [peak, sine, cosine] = [0, 0, 0];
    for (let index = 0; index < TENTH; index++) {
      const sample = bytes.readInt16LE(2 * (tenth * TENTH + index)) / 32_768;
      const phase = (index / RATE) * 2 * Math.PI * SECRET_HZ;
      peak = Math.max(peak, Math.abs(sample));
      [sine, cosine] = [sine + sample * Math.sin(phase), cosine + sample * Math.cos(phase)];
    }
    return { peak, tone: (2 * Math.hypot(sine, cosine)) / TENTH };
  });
}

/** `SPY_PHONE_CHECKOUT` names another built checkout to put through the same test. */
async function boot(name, usbCards) {
  const folder = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  try {
    const script = `test/system/linux/${name}.ts`;
    const run = await runInLinux({
      folder,
      script,
      usbCards,
      checkout: process.env.SPY_PHONE_CHECKOUT,
    });
    const cards = Array.from({ length: usbCards }, (_, card) =>
      tenths(join(folder, `card-${card + 1}.wav`)),
    );
    return { ...run, cards };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function finding(machine, name) {
  onTestFailed(() => console.log(machine.console));
  expect(Object.keys(machine.findings)).toContain(name);
  return machine.findings[name];
}

let one, two;
beforeAll(async () => {
  [one, two] = await Promise.all([boot('one-card', 1), boot('two-cards', 2)]);
}, 1_000_000);

describe('on a real kernel, with the default settings', () => {
  it('says and shows that there is no sound', () => {
    const { log, glows } = finding(one, 'mute at boot');
    expect(log).toEqual([expect.stringContaining('There is no sound card')]);
    expect(glows.filter((glow) => glow === 'off')).toHaveLength(3);
  });

  it('rides out a dozen stalls of 20 ms on the same stream', () => {
    const { share, ...rest } = finding(one, 'stall of 20');
    expect(rest).toEqual({ running: true, log: [], captions: expect.anything() });
    expect(share).toBeLessThan(30);
  });

  it.each([
    ['late card', 'Spy Phone online.'],
    ['stall of 200', 'Skip this action?'],
    ['stall of 2000', 'Skip this action?'],
    ['replug in a prompt', 'Blackfire, pick up.'],
    ['replug in a secret', 'Press ENTER.'],
  ])('speaks again within 3 s of a %s, and nothing spins', (name, missed) => {
    const { ms, running, share, captions, log } = finding(one, name);
    expect({ running, last: log.at(-1) }).toEqual({
      running: true,
      last: 'spy-phone: The sound is working again.',
    });
    expect(ms).toBeLessThan(3000);
    expect(captions.slice(captions.indexOf('Back online.'))).toContain(missed);
    expect(share).toBeLessThan(30);
  });

  it('lets go of its card when it is killed', () => {
    expect(finding(one, 'after a kill')).toBeTypeOf('number');
  });

  it("finds its card when the default is PipeWire's, and there is no session", () => {
    expect(finding(one, 'with PipeWire')).toEqual({ running: true, log: [] });
  });

  it('passes the turn only once the secret has been played, and is still heard at the end', () => {
    expect(finding(one, 'docked unheard')).toBe('Blackfire, pick up.');
    expect(finding(one, 'docked heard')).toBe('Goldhawk, your move.');
    expect(one.cards[0].slice(-25).filter(({ peak }) => peak > 0.05).length).toBeGreaterThan(5);
  });
});

describe('with an earpiece', () => {
  it('lists the cards by name, opens one that has a microphone, and will not guess between twins', () => {
    expect(finding(two, 'a card with a microphone')).toMatchObject([
      {
        status: 'ok',
        message: expect.stringMatching(/^Using "Dummy".*"QEMU USB Audio at usb-\S+-2"/),
      },
      { cause: 'unclear-output' },
    ]);
  });

  it('finds both outputs by voice at the first power-on, with PipeWire out of reach, and remembers them', () => {
    expect(finding(two, 'remembered')).toMatch(/audio-device: QEMU.*-1\near-device: QEMU.*-2/);
  });

  it('makes the secret wait while it is out, and tells the table', () => {
    const { captions, log } = finding(two, 'with the earpiece out');
    expect(captions.join()).toContain('I have lost my earpiece');
    expect(captions.at(-1)).toBe('Blackfire, pick up.');
    expect(log.join()).toContain('secrets wait');
  });

  it('finds each card again when they swap numbers', () => {
    expect(finding(two, 'card 0')).toMatch(/-2$/);
    expect(finding(two, 'both back after')).toBeLessThan(3000);
    expect(finding(two, 'with the earpiece in').at(-1)).toBe('Goldhawk, your move.');
  });

  it("plays the secret's samples on the ear's card alone, and the table's on the other", () => {
    const [table, ear] = two.cards;
    const most = (card, key) => Math.max(...card.map((tenth) => tenth[key]));
    expect(ear.filter(({ tone }) => tone > most(ear, 'tone') / 2).length).toBeGreaterThanOrEqual(9);
    // Speech has a trace of every pitch, which must not pass for the tone.
    expect(most(ear, 'tone')).toBeGreaterThan(most(ear, 'peak') / 20);
    expect(most(table, 'tone')).toBeLessThan(most(ear, 'tone') / 20);
    expect(most(ear, 'peak')).toBeLessThan(most(table, 'peak') / 5);
  });
});
