import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Listeners } from '../../../hal/shared/listeners.js';
import { ids, only, trackdownTable } from '../../support/table.js';

const BOTH = ['loud', 'ear'];

/** A table whose outputs can be cut. Every line lasts a second, and `played` has those that reached their end. */
async function tableWithSound({ down: initially = [], hal: more = {}, scenario } = {}) {
  const [down, listeners, played, glows] = [new Set(initially), new Listeners(), [], []];
  let playing;
  const hal = ({ clock }) => ({
    light: { show: (glow) => glow === glows.at(-1) || glows.push(glow) },
    outputs: { isUp: (channel) => !down.has(channel), watch: (each) => listeners.add(each) },
    speaker: {
      click() {},
      say(line, finished) {
        const end = (outcome) => {
          stop();
          playing = undefined;
          if (outcome === 'done') played.push(line);
          finished(outcome);
        };
        const stop = clock.after(1000, () => end('done'));
        playing = { line, end };
        if (down.has(line.channel)) end('failed');
        return () => playing?.line === line && end('cancelled');
      },
    },
    ...more,
  });
  const table = await trackdownTable({ hal, scenario });
  async function change(channels, how) {
    for (const channel of channels) down[how](channel);
    if (down.has(playing?.line.channel)) playing.end('failed');
    listeners.tell();
    await table.phone.settled();
  }
  const sound = {
    glows,
    played,
    cut: (channels = BOTH) => change(channels, 'add'),
    mend: (channels = BOTH) => change(channels, 'delete'),
    /** What has been played since the last call, once the phone has finished. */
    async hear() {
      await table.do('wait 15000');
      return played.splice(0);
    },
  };
  if (initially.length === 0) await sound.hear();
  return { table, sound };
}

async function atPickUp(options, action = 'skip') {
  const { table, sound } = await tableWithSound(options);
  await table.act(action, 'skip');
  await sound.hear();
  return { table, sound, turn: () => table.view.table.current.agent };
}

describe('when the sound comes back', () => {
  it('the table hears each result that it missed, once, and then the question', async () => {
    const intact = await tableWithSound();
    await intact.table.act('jet');
    const expected = ids(await intact.sound.hear());
    const { table, sound } = await tableWithSound();
    await table.act('jet');
    await table.do('wait 500');
    await sound.cut();
    await sound.mend();
    expect(expected).toContain('moved');
    expect(ids(await sound.hear())).toEqual(['link-back', ...expected]);
  });

  it('a phone that started mute gives its whole opening, tips and all', async () => {
    const { table, sound } = await tableWithSound({ down: BOTH });
    const captions = table.view.captions.map(({ text }) => text);
    await table.do('wait 5000');
    await sound.mend();
    const heard = (await sound.hear()).map(({ text }) => text);
    expect(captions.length).toBeGreaterThan(3);
    expect(captions.filter((text) => !heard.includes(text))).toEqual([]);
  });

  it('a stumble in a silence costs nothing, not even a half-typed code', async () => {
    const { table, sound } = await tableWithSound();
    await table.do('ox');
    await sound.cut();
    await table.do('wait 800');
    await sound.mend();
    expect(table.view.waiting.typed).toBe('OX');
    expect(ids(await sound.hear())).not.toContain('link-back');
  });

  it('after a long silence the phone says that it is back', async () => {
    const { table, sound } = await tableWithSound();
    await sound.cut();
    await table.do('wait 3000');
    await sound.mend();
    expect(ids(await sound.hear())).toEqual(['link-back', 'ask-action']);
  });

  it('with the cable still out, it says so instead', async () => {
    const link = { isUp: () => false, watch: () => () => {} };
    const { table, sound } = await tableWithSound({ down: BOTH, hal: { link } });
    await table.do('wait 3000');
    await sound.mend();
    expect(ids(only(await sound.hear(), 'link-lost', 'link-back'))).toEqual(['link-lost']);
  });
});

describe('a secret', () => {
  it('is not begun with no sound, and the turn does not pass', async () => {
    const { table, sound, turn } = await atPickUp();
    await sound.cut();
    await table.do('lift enter wait 9000');
    expect(table.view.holder).toBeUndefined();
    await table.do('dock');
    expect(turn()).toBe('blackfire');
    await sound.mend();
    await table.do('wait 9000 lift enter wait 9000 dock');
    expect(turn()).toBe('goldhawk');
  });

  it.each([
    ['first', 500],
    ['second', 1500],
  ])('that is cut in its %s line is not heard, and waits for ENTER', async (_, ms) => {
    const { table, sound, turn } = await atPickUp(
      { scenario: { hands: { blackfire: ['search'] } } },
      'search',
    );
    await table.do(`lift enter wait ${ms}`);
    expect(table.view.captions.at(-1).secret).toBe(true);
    await sound.cut();
    await sound.hear();
    await sound.mend();
    const after = await sound.hear();
    expect(after.filter(({ secret }) => secret)).toEqual([]);
    expect(ids(after).at(-1)).toBe('press-enter');
    await table.do('dock');
    expect(turn()).toBe('blackfire');
  });

  it('that was played to its end stays heard', async () => {
    const { table, sound, turn } = await atPickUp();
    await table.do('lift enter wait 9000');
    await sound.cut();
    await table.do('dock');
    expect(turn()).toBe('goldhawk');
  });

  it.each([
    ['with a dock', {}, 'lift', 'dock'],
    ['with none', { dock: undefined }, 'enter', 'o'],
  ])('waits for a lost earpiece, and the table is told why, %s', async (_, hal, lift, dock) => {
    const { table, sound, turn } = await atPickUp({ hal });
    const heard = async () => (await sound.hear()).map(({ line, channel }) => `${channel} ${line}`);
    await sound.cut(['ear']);
    expect(await heard()).toEqual(['loud earpiece-lost']);
    await table.do(`${lift} enter`);
    expect(await heard()).toEqual(['loud earpiece-lost']);
    await table.do(dock);
    expect(turn()).toBe('blackfire');
    await sound.mend(['ear']);
    await table.do(`wait 9000 ${lift} enter wait 9000 ${dock}`);
    expect(turn()).toBe('goldhawk');
  });
});

it('flashes the light in threes while either output is down, and only then', async () => {
  const { table, sound } = await tableWithSound();
  await sound.cut(['ear']);
  sound.glows.length = 0;
  await table.do('wait 1400');
  expect(sound.glows).toEqual(['off', 'ready', 'off', 'ready', 'off']);
  await sound.mend(['ear']);
  await table.do('wait 5000');
  expect(sound.glows.slice(5)).toEqual(['ready']);
});

it('passes no turn on a secret that was not played, however the outputs come and go', async () => {
  const words = fc.constantFrom(
    'lift',
    'dock',
    'enter',
    'lift enter',
    'wait 400',
    'wait 1100',
    'wait 2500',
  );
  const change = fc.tuple(fc.constantFrom('cut', 'mend'), fc.subarray(BOTH, { minLength: 1 }));
  let passed = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(words, words, change), { minLength: 15, maxLength: 40 }),
      async (steps) => {
        const { table, sound, turn } = await atPickUp();
        for (const step of steps)
          await (Array.isArray(step) ? sound[step[0]](step[1]) : table.do(step));
        const secrets = sound.played.filter(({ secret }) => secret);
        if (turn() === 'goldhawk') expect(secrets.length, `turn ${++passed}`).toBeGreaterThan(0);
        await sound.mend();
        await sound.hear();
        await table.do('dock lift enter wait 9000 dock');
        expect(turn()).toBe('goldhawk');
      },
    ),
    { numRuns: 150 },
  );
  expect(passed).toBeGreaterThan(3);
});
