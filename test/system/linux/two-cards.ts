// Runs inside the emulated machine: two USB cards of one name, and a third card that has a microphone.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import wavefile from 'wavefile';
import {
  COMMAND,
  GuestProp,
  found,
  modprobe,
  plug,
  timeUntil,
} from '../../../scripts/tools/linux/guest.js';
import { GAME, SECRET_HZ, SKIP, defaultToPipeWire, runningSince, said } from './steps.js';

function doctor(...flags) {
  const { stdout } = spawnSync('node', [COMMAND, 'doctor', '--json', ...flags], {
    encoding: 'utf8',
  });
  return JSON.parse(stdout).checks.filter(({ id }) => id === 'audio' || id === 'earpiece');
}

// The clue is a second of a tone above anything in the voice, so that it can be found in a recording.
const wav = new wavefile.WaveFile();
const tone = (_, index) => 9000 * Math.sin((index / 48_000) * 2 * Math.PI * SECRET_HZ);
wav.fromScratch(1, 48_000, '16', Array.from({ length: 48_000 }, tone));
mkdirSync('/tmp/voice');
writeFileSync('/tmp/voice/2-zones-away.wav', wav.toBuffer());

modprobe('snd-usb-audio');
modprobe('snd-dummy', 'pcm_substreams=1', 'fake_buffer=0');
found('a card with a microphone', doctor('--audio-device', 'dummy', '--ear-device', 'USB'));

// No output is named, so the phone asks. The table has the first card, and the earphone is on the second.
writeFileSync('/tmp/config.yaml', '');
defaultToPipeWire();
const prop = new GuestProp([...GAME, '--config', '/tmp/config.yaml', '--voice', '/tmp/voice']);
for (const [question, button] of [
  [/whole table/, 'o'],
  [/phone itself/, 'x'],
  [/only in your ear/, 'o'],
]) {
  await said(prop, question, 0, 30_000);
  await setTimeout(300);
  for (const asked = prop.captions.length; prop.captions.length === asked; await setTimeout(500))
    await prop.press(button);
}
await said(prop, /online/, 0, 30_000);
found('remembered', readFileSync('/tmp/config.yaml', 'utf8'));
await prop.press(...SKIP, ...SKIP);
await said(prop, /pick up/, 0, 30_000);

async function listen(expected) {
  const from = prop.captions.length;
  await prop.setDocked(false);
  await prop.press('enter');
  await said(prop, expected, from);
  await setTimeout(500);
  const docking = prop.captions.length;
  await prop.setDocked(true);
  await said(prop, /pick up|your move/, docking);
  return prop.captions.slice(from);
}

plug(2, false);
await said(prop, /earpiece/);
found('with the earpiece out', { captions: await listen(/earpiece/), log: prop.log });

// They come back in the other order, so each takes the number and the id that the other had.
plug(1, false);
await setTimeout(1000);
plug(2, true);
plug(1, true);
found(
  'both back after',
  await timeUntil(() => runningSince('Audio') && runningSince('Audio_1'), 3000),
);
found('card 0', /usb-\S+\d/.exec(readFileSync('/proc/asound/cards', 'utf8'))[0]);
await said(prop, /pick up/, prop.captions.length);
found('with the earpiece in', await listen(/Put the phone back/));
await prop.stop();
