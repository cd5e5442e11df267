import { OfflineAudioContext } from 'node-web-audio-api';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import wavefile from 'wavefile';
import { Voice } from '../../hal/web-audio/voice.js';
import { clipSources } from '../../scripts/app/voice/clips.js';
import { cli, isolatedEnv, scratch, scratchFile } from '../support/cli.js';

const [RATE, PITCH, SECONDS] = [16_000, 500, 0.5];

/** The same tone, encoded by FFmpeg. Like a mobile, it writes an MP4's index last. */
const sample = (name) => readFileSync(join('test/system/recordings', name));

function wav(gains, { whole, sound } = {}) {
  const file = new wavefile.WaveFile();
  const tone = (gain) =>
    Array.from({ length: RATE * SECONDS }, (_, at) =>
      Math.round(6000 * gain * Math.sin((2 * Math.PI * PITCH * at) / RATE)),
    );
  file.fromScratch(gains.length, RATE, '16', gains.map(tone));
  const bytes = Buffer.from(file.toBuffer());
  if (whole !== undefined) bytes.writeUInt32LE(whole, 4);
  if (sound !== undefined) bytes.writeUInt32LE(sound, 40);
  return bytes;
}

it.each([
  ['a voice memo', 'm4a', sample('memo.m4a')],
  ['a voice memo that was named as the script lists', 'wav.m4a', sample('memo.m4a')],
  ['a voice memo that was renamed', 'wav', sample('memo.m4a')],
  ['a video', 'MOV', sample('video.mov')],
  ['an Opus note', 'opus', sample('note.opus')],
  ['an Opus note called Ogg', 'ogg', sample('note.opus')],
  ["a browser's Opus", 'webm', sample('note.webm')],
  ['Opus in opposite phase', 'opus', sample('opposite.opus')],
  ['a WAV in opposite phase', 'wav', wav([1, -1])],
  ['the same after a dead channel', 'wav', wav([0, 1, -1])],
  ['a WAV with no lengths', 'wav', wav([1], { whole: 0, sound: 0 })],
  ['a WAV with the lengths of an empty one', 'wav', wav([1], { whole: 36, sound: 0 })],
  ['a WAV with no length for its sound', 'wav', wav([1], { sound: 0 })],
])('plays %s, whole and at its pitch', async (_, ending, bytes) => {
  const folder = dirname(scratchFile(`help.${ending}`, bytes));
  const voice = new Voice(new OfflineAudioContext(1, 1, RATE), clipSources(folder));
  const clip = await voice.from('own', 'en', 'Help.');
  expect(clip?.duration).toBeGreaterThanOrEqual(SECONDS);
  expect(clip.duration).toBeLessThan(SECONDS + 0.06);
  const middle = clip.getChannelData(0).slice(0.1 * RATE, 0.4 * RATE);
  const cycles = middle.filter((each, at) => each < 0 && middle[at + 1] >= 0).length;
  expect(Math.abs(cycles - PITCH * 0.3)).toBeLessThanOrEqual(1);
});

it('has a check that passes what plays, and says what to do with the rest', () => {
  const pack = scratch();
  for (const [name, bytes] of Object.entries({
    'help.m4a': sample('memo.m4a'),
    'undo.opus': sample('note.opus'),
    'language.m4a': sample('lossless.m4a'),
    'new-game.wav': wav([0, 0]),
  }))
    writeFileSync(join(pack, name), bytes);
  const { stdout, stderr } = cli(['voice', 'check', pack]);
  expect(stdout.replace(/^missing.*\n/gm, '')).toMatch(
    /^unreadable +language.m4a: .*Apple Lossless.*ffmpeg -i "language.m4a" "language.wav"\nsilent +new-game.wav.*\n2 of \d+ clips/,
  );
  expect(stderr).toMatch(/^[^\n]*not complete[^\n]*\n$/);
});

it('plays a note in the installed `headless`, which runs as a script', () => {
  const secondsWith = (name, bytes) => {
    const folder = dirname(scratchFile(name, bytes));
    const file = join(scratch(), 'game.wav');
    const command = [
      'dist/spy-phone.js',
      'headless',
      '--seed=1',
      '--audio',
      file,
      '--voice',
      folder,
    ];
    const { stderr } = spawnSync(process.execPath, command, { env: isolatedEnv() });
    expect(stderr.toString()).toBe('');
    return readFileSync(file).length / 2 / RATE;
  };
  expect(secondsWith('spy-phone-online.opus', sample('note.opus'))).toBeCloseTo(
    secondsWith('spy-phone-online.wav', wav([1])),
    1,
  );
});
