import { OfflineAudioContext } from 'node-web-audio-api';
import { beforeAll, describe, expect, it } from 'vitest';
import { clipsIn, readClip } from '../../hal/node/clip-folder.js';
import { decodeClip } from '../../hal/web-audio/voice.js';
import { packFile } from '../../scripts/app/voice/clips.js';
import { LANGUAGES } from '../../voice-assets/languages.js';

const RATE = 8000;
const WINDOW = RATE / 100;

/** A plain loop, because `reduce` makes this file take minutes. */
function dot(one, other) {
  let total = 0;
  for (let index = 0; index < other.length; index++) total += one[index] * other[index];
  return total;
}
const rms = (samples) => Math.sqrt(dot(samples, samples) / samples.length);
const levelsOf = (samples) =>
  Array.from({ length: samples.length / WINDOW }, (_, index) =>
    rms(samples.subarray(index * WINDOW, (index + 1) * WINDOW)),
  );

/** By autocorrelation, within an octave either side of `usual`. Nothing, where the sound is not voiced. */
function pitchAt(samples, at, usual) {
  const one = samples.subarray(at, at + 3 * WINDOW);
  const level = rms(one);
  if (level <= 0.004) return undefined;
  let best = { match: 0.55 };
  for (let lag = Math.round(RATE / usual / 1.8); lag < (RATE / usual) * 1.8; lag++) {
    const other = samples.subarray(at + lag, at + lag + one.length);
    const match = dot(one, other) / (level * rms(other) * one.length);
    // A longer lag must be clearly better, since twice the period fits too.
    if (match > best.match + (best.lag && lag > best.lag * 1.5 ? 0.1 : 0)) best = { match, lag };
  }
  return best.lag ? RATE / best.lag : undefined;
}

/** The median of its last 130 ms of voice. */
function endingPitch(samples, usual) {
  const pitches = [];
  for (let at = samples.length - 5 * WINDOW; at >= 0 && pitches.length < 13; at -= WINDOW)
    pitches.push(...[pitchAt(samples, at, usual) ?? []].flat());
  return pitches.sort((a, b) => a - b)[pitches.length >> 1];
}

describe.each(LANGUAGES)('the $code recordings', (language) => {
  const clips = [];
  const namesWhere = (isFaulty, among = clips) =>
    among.filter(({ samples }) => isFaulty(samples)).map(({ name }) => name);

  beforeAll(async () => {
    const context = new OfflineAudioContext(1, 1, RATE);
    for (const [name, file] of clipsIn(packFile(language.code, 'clips')))
      clips.push({ name, samples: await decodeClip(context, await readClip(file)) });
  }, 120_000);

  it('begin and end softly, so that no join clicks', () => {
    const edges = (samples) => [
      ...samples.subarray(0, WINDOW / 2),
      ...samples.subarray(-WINDOW / 2),
    ];
    expect(
      namesWhere((samples) => edges(samples).some((sample) => Math.abs(sample) > 0.05)),
    ).toEqual([]);
  });

  it('have no dead air at either end, and no long gap within', () => {
    const quiet = (samples) =>
      levelsOf(samples)
        .map((level) => (level < 0.001 ? '_' : '#'))
        .join('');
    expect(namesWhere((samples) => /^_{6}|_{6}$|_{45}/.test(quiet(samples)))).toEqual([]);
  });

  it('keep the voice up in a fragment that leads on, unlike many that end in a full stop', async () => {
    const { pitch } = await language.voicing();
    const shareFalling = (among) =>
      namesWhere((samples) => endingPitch(samples, pitch) < 0.9 * pitch, among).length /
      among.length;
    expect(shareFalling(clips.filter(({ name }) => name.endsWith('_more')))).toBeLessThan(0.02);
    expect(shareFalling(clips.filter(({ name }) => !name.includes('_')))).toBeGreaterThan(0.08);
  });
});
