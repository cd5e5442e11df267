import { execFile, spawn } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { until } from '../support/cli.js';

const RATE = 8000;
/** A whisper peaks below this, and the table's voice above it. */
const LOUD = 0.06;
const AUDIBLE = 0.0002;
const GAP_S = 0.1;

const OUTPUTS = { table: 'Speakers', ear: 'Earphone' };

/**
 * A private PulseAudio with two recorded outputs, of which `table` is the usual one. Launch the whole Chromium with
 * `launch`, since the headless shell lists no outputs, and grant its page the microphone.
 */
export async function soundRoom(afterwards = onTestFinished) {
  const home = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  const socket = join(home, 'pulse-socket');
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, PULSE_SERVER: socket };
  const children = [];
  afterwards(async () => {
    for (const child of children) child.kill();
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });
  const run = (program, ...args) =>
    children[children.push(spawn(program, args, { env, stdio: ['ignore', 'pipe', 'ignore'] })) - 1];
  const pactl = async (...args) =>
    (await promisify(execFile)('pactl', args, { env })).stdout.trim();
  run(
    'pulseaudio',
    '-n',
    '--exit-idle-time=-1',
    `--load=module-native-protocol-unix socket=${socket}`,
  );
  await until(() => existsSync(socket), 'PulseAudio');

  const plugged = {};
  /** Each stretch of sound, with its peak. */
  const sounds = { table: [], ear: [] };
  async function plug(name) {
    const module = await pactl(
      ...['load-module', 'module-null-sink', `sink_name=${name}`, 'norewinds=1'],
      `sink_properties=device.description=${OUTPUTS[name]}`,
    );
    const recorder = run(
      ...['parec', `--device=${name}.monitor`, '--latency-msec=20'],
      ...['--format=s16le', '--channels=1', `--rate=${RATE}`],
    );
    let [now, last] = [0, -Infinity];
    recorder.stdout.on('data', (bytes) => {
      for (let at = 0; at + 1 < bytes.length; at += 2, now += 1 / RATE) {
        const level = Math.abs(bytes.readInt16LE(at)) / 2 ** 15;
        if (level < AUDIBLE) continue;
        if (now - last > GAP_S) sounds[name].push({ seconds: 0, peak: 0 });
        else sounds[name].at(-1).seconds += now - last;
        const sound = sounds[name].at(-1);
        sound.peak = Math.max(sound.peak, level);
        last = now;
      }
    });
    plugged[name] = { module, recorder };
  }
  // The microphone comes first, or the server would move a recorder to it.
  await pactl('load-module', 'module-null-source');
  await plug('table');
  await plug('ear');
  await pactl('set-default-sink', 'table');
  await pactl('set-default-source', 'source.null');
  const total = (name, isLoud) =>
    sounds[name].reduce(
      (sum, { seconds, peak }) => sum + (peak > LOUD === isLoud ? seconds : 0),
      0,
    );
  return {
    launch: { env, ignoreDefaultArgs: ['--mute-audio'] },
    plug,
    unplug(name) {
      // The server would move the recorder to the other output.
      plugged[name].recorder.stdout.removeAllListeners('data');
      plugged[name].recorder.kill();
      return pactl('unload-module', plugged[name].module);
    },
    makeUsual: (name) => pactl('set-default-sink', name),
    /** The seconds of each level of sound that have come out of this output. */
    heard: (name) => ({ loud: total(name, true), soft: total(name, false) }),
    forget() {
      for (const each of Object.values(sounds)) {
        each.splice(0, each.length - 1);
        // The rest of a loud line that is under way is still loud.
        if (each[0]) each[0].seconds = 0;
      }
    },
  };
}

/** Waits for a question of the sound check, and answers on the handset. A yes waits until it has been said. */
async function answerQuestion(page, press, question, button) {
  const asked = page.locator(`h2[data-question=${question}]`);
  const heading = await asked.elementHandle({ timeout: 60_000 });
  if (button === 'o') await page.locator('.step button:disabled').waitFor({ state: 'detached' });
  await press(button);
  if (button === 'x') await heading.waitForElementState('hidden');
}

/** Chooses the room's table and earpiece. `press` is given `o` or `x`. */
export async function answerSoundCheck(page, press) {
  await answerQuestion(page, press, 'ask-table-hears', 'o');
  await answerQuestion(page, press, 'ask-speaker-inside', 'x');
  await answerQuestion(page, press, 'ask-earpiece', 'o');
  await page.locator('.stage').waitFor({ state: 'detached' });
}
