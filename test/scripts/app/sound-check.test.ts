import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { Switches } from '../../../hal/shared/switches.js';
import { DEFAULT_WIRING } from '../../../hal/shared/wiring.js';
import { VirtualClock } from '../../../hal/virtual/clock.js';
import { loadConfig } from '../../../scripts/app/cli/config.js';
import { saveOutputs } from '../../../scripts/app/cli/config-file.js';
import { needsSoundCheck } from '../../../scripts/app/device/outputs.js';
import { SoundCheck } from '../../../scripts/app/voice/sound-check.js';
import { outputNames } from '../../../scripts/app/voice/sound.js';
import { english } from '../../../voice-assets/en/index.js';
import { scratch, scratchFile } from '../../support/cli.js';
import { timedSpeaker } from '../../support/table.js';

const output = (name) => ({ listedAs: name, card: name });

/** A computer with these cards, the first being its usual one. `answer` is given each line that ends, and its card. */
async function check(cards, answer, { loud, seconds = 200, ...more } = {}) {
  const clock = new VirtualClock();
  const switches = new Switches(clock);
  const [heard, open] = [[], new Set()];
  const press = (button) => {
    clock.after(300, () => switches.setButton(button, true));
    clock.after(350, () => switches.setButton(button, false));
  };
  let found;
  void new SoundCheck({
    buttons: switches.buttons,
    clock,
    language: english,
    loud,
    caption() {},
    ...more,
    open(channel, names) {
      const card = names[channel] ?? cards[0];
      const onEnd = ({ line }, outcome) => {
        if (outcome !== 'done') return;
        heard.push(`${line} on ${card}`);
        const button = answer(line, card);
        if (button) press(button);
      };
      const named = names[channel] && output(card);
      const voice = {
        ...timedSpeaker(clock, 2000, () => {}, onEnd),
        isUp: true,
        firstTry: { is: 'streaming', output: named, outputs: cards.map(output) },
        watch: () => () => {},
        close: async () => void open.delete(voice),
      };
      open.add(voice);
      return voice;
    },
  })
    .run()
    .then((names) => (found = names));
  const wait = async (ms) => {
    await tick();
    await clock.advance(ms, tick);
  };
  await wait(seconds * 1000);
  return { found: () => found, heard, open, press, wait };
}

/** Someone who hears the table's speaker and the earphone, and tells the truth. */
function maker({ table = 'Laptop', earphone, inside = false, whisper = false }) {
  let trying = 0;
  return (line, card) => {
    if (card === earphone && line === 'ask-earpiece') return 'o';
    if (line === 'ask-earpiece') return ++trying % 2 ? undefined : 'x';
    if (line === 'ask-table-hears') return { [table]: 'o', [earphone]: 'x' }[card];
    if (card !== table) return undefined;
    if (line === 'ask-speaker-inside') return inside ? 'o' : 'x';
    return line === 'no-earpiece' && whisper ? 'o' : undefined;
  };
}

it.each([[['Laptop', 'HDMI', 'USB']], [['USB', 'HDMI', 'Laptop']], [['HDMI', 'Laptop', 'USB']]])(
  'finds the table and the earphone among %j',
  async (cards) => {
    const { found, open } = await check(cards, maker({ earphone: 'USB' }));
    expect([found(), open.size]).toEqual([{ loud: 'Laptop', ear: 'USB' }, 0]);
  },
);

it('asks one question of a phone with its own speaker', async () => {
  const { found, heard } = await check(['Laptop'], maker({ inside: true }));
  expect(found()).toEqual({ ear: 'none' });
  expect(heard).toEqual(['ask-speaker-inside on Laptop', 'outputs-kept on Laptop']);
});

it("keeps the name that it was given for the table's output", async () => {
  const asker = maker({ table: 'USB', inside: true });
  const { found } = await check(['Laptop', 'USB'], asker, { loud: 'USB' });
  expect(found()).toEqual({ loud: 'USB', ear: 'none' });
});

it("whispers through a laptop's speakers only when told to", async () => {
  expect((await check(['Laptop', 'HDMI'], maker({}))).found()).toBeUndefined();
  expect((await check(['Laptop'], maker({ whisper: true }))).found()).toEqual({ ear: 'none' });
});

it('finds an earphone that is plugged in when it asks for one', async () => {
  const [cards, usual] = [['Laptop'], maker({ earphone: 'USB' })];
  const { found } = await check(cards, (line, card) =>
    line === 'no-earpiece' ? cards.unshift('USB') && 'x' : usual(line, card),
  );
  expect(found()).toEqual({ loud: 'Laptop', ear: 'USB' });
});

it('takes no yes before the question has been said', async () => {
  const { found, press, wait } = await check(['Laptop'], () => {}, { seconds: 0 });
  press('o');
  await wait(30_000);
  expect(found()).toBeUndefined();
});

describe('with a screen', () => {
  const screen = () => () => {};

  it("offers it in place of a whisper through the table's speaker", async () => {
    const usual = maker({ whisper: true });
    const asker = (line, card) => (line === 'plug-in-earpiece' ? 'o' : usual(line, card));
    const { found } = await check(['Laptop', 'HDMI'], asker, { screen });
    expect(found()).toEqual({ loud: 'Laptop', ear: 'screen' });
  });

  it('names even an only output, since the usual one may move', async () => {
    const { found } = await check(['USB'], maker({ table: 'USB', inside: true }), { screen });
    expect(found()).toEqual({ loud: 'USB', ear: 'none' });
  });

  it('falls silent when it is left', async () => {
    const left = new AbortController();
    const options = { screen, signal: left.signal, seconds: 5 };
    const { heard, wait } = await check(['Laptop', 'USB'], () => {}, options);
    left.abort();
    const said = [...heard];
    await wait(60_000);
    expect(heard).toEqual(said);
  });
});

describe('who is asked', () => {
  const isAsked = (flags, config = {}) =>
    needsSoundCheck({ flags, config: { wiring: DEFAULT_WIRING, ...config } });
  const wiring = { ...DEFAULT_WIRING, inputs: 'gpio' };

  it('is a laptop that has not been told where secrets come out', () => {
    expect([{}, { audioDevice: 'USB' }].filter((flags) => !isAsked(flags))).toEqual([]);
    const others = [{ mute: true }, { emulate: true }, { earDevice: 'USB' }, { earDevice: 'none' }];
    expect([...others.map((flags) => isAsked(flags)), isAsked({}, { wiring })]).not.toContain(true);
  });

  it.each([
    ['no config file', () => join(scratch(), 'config.yaml')],
    ['an empty one', () => scratchFile('config.yaml', '')],
  ])('is asked once, with %s', async (_name, make) => {
    const file = make();
    saveOutputs(file, { ear: 'none' });
    expect(readFileSync(file, 'utf8')).toMatch(/^ear-device: none$/m);
    expect(isAsked((await loadConfig(file)).flags)).toBe(false);
  });
});

it.each(['none', 'None'])('takes "ear-device: %s" for no earpiece', (earDevice) => {
  expect(outputNames({ earDevice }).ear).toBeUndefined();
});
