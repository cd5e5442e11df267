import { setImmediate as tick } from 'node:timers/promises';
import { afterEach, expect, it, vi } from 'vitest';
import { BrowserOutput } from '../../hal/browser/output.js';
import { askToListOutputs, listOutputs } from '../../hal/browser/output-devices.js';
import { VirtualClock } from '../../hal/virtual/clock.js';
import { timedSpeaker } from '../support/table.js';

const EARPHONE = { id: 'usb', label: 'Earphone' };
const SECRET = { line: 'clue', channel: 'ear', secret: true };

afterEach(() => vi.unstubAllGlobals());

/** What the real Chromium cannot be made to do in a test. `world` may be changed at any time. */
async function browser(changes) {
  const clock = new VirtualClock();
  const world = { outputs: [EARPHONE], isTapped: true, isAllowed: true, tracks: 0, ...changes };
  const said = [];
  vi.stubGlobal(
    'ConstantSourceNode',
    class {
      connect() {}
      start() {}
    },
  );
  vi.stubGlobal(
    'AudioContext',
    class extends EventTarget {
      state = world.isTapped ? 'running' : 'suspended';
      get currentTime() {
        return clock.now();
      }
      async setSinkId(id) {
        if (world.refuses) throw new DOMException('', 'AbortError');
        this.sinkId = id;
      }
      close = async () => (this.state = 'closed');
    },
  );
  const listed = ({ id, label }) => ({ kind: 'audiooutput', deviceId: id, label });
  vi.stubGlobal('navigator', {
    get userActivation() {
      return { hasBeenActive: world.isTapped };
    },
    mediaDevices: {
      enumerateDevices: async () => (world.isAllowed ? world.outputs : [{ id: '' }]).map(listed),
      async getUserMedia() {
        Object.assign(world, { isAllowed: true, tracks: 1 });
        return { getTracks: () => [{ stop: () => world.tracks-- }] };
      },
    },
  });
  const speakerOn = (context) => timedSpeaker(clock, 2000, () => said.push(context.sinkId));
  const output = new BrowserOutput({ device: EARPHONE, clock, speakerOn });
  const wait = (ms) => tick().then(() => clock.advance(ms, tick));
  async function whisper() {
    let outcome;
    output.say(SECRET, (how) => (outcome = how));
    await wait(2100);
    return outcome;
  }
  await wait(1000);
  return { world, output, said, wait, whisper };
}

it.each([
  ['is absent', 'lost', { outputs: [] }],
  ['has become a loudspeaker', 'lost', { outputs: [{ id: 'usb', label: 'Speakers' }] }],
  ['will not open', 'lost', { refuses: true }],
  ['may not be listed', 'unlisted', { isAllowed: false }],
  ['waits for a tap', 'asleep', { isTapped: false }],
])('says nothing while its device %s, and speaks once that is mended', async (_, state, fault) => {
  const { world, output, said, wait, whisper } = await browser(fault);
  expect([output.state, await whisper(), said]).toEqual([state, 'failed', []]);
  Object.assign(world, { outputs: [EARPHONE], refuses: false, isAllowed: true, isTapped: true });
  await wait(1000);
  expect([output.state, await whisper(), said]).toEqual(['up', 'done', ['usb']]);
});

it('fails the line that a loss cuts short, and only then tells of the loss', async () => {
  const { world, output, wait } = await browser();
  const news = [];
  output.watch(() => news.push(output.state));
  output.say(SECRET, (outcome) => news.push(`${outcome} while ${output.state}`));
  await wait(510);
  world.outputs = [];
  await wait(20);
  expect(news).toEqual(['failed while lost', 'lost']);
});

it('lists no alias, and lets go of the microphone', async () => {
  const aliases = ['default', 'communications'].map((id) => ({ id, label: 'Earphone' }));
  const { world } = await browser({ isAllowed: false, outputs: [...aliases, EARPHONE] });
  expect([await askToListOutputs(), world.tracks]).toEqual(['listed', 0]);
  expect(await listOutputs()).toEqual([EARPHONE]);
});
