import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { sampledPhrases, standIns } from '../../firmware/cartridge/samples.js';
import { phraseText } from '../../firmware/cartridge/wording.js';
import * as weapon from '../../firmware/games/secret-weapon/samples.js';
import * as specter from '../../firmware/games/specter-ops/samples.js';
import * as trackdown from '../../firmware/games/trackdown/samples.js';
import { PHONE_SAMPLES } from '../../firmware/phone/speech/phone-samples.js';
import { clipFolder } from '../../hal/node/clip-folder.js';
import { clipName } from '../../hal/shared/clips.js';
import { compose } from '../../hal/web-audio/score.js';
import { Voice } from '../../hal/web-audio/voice.js';
import { clipSources, rewordings } from '../../scripts/app/voice/clips.js';
import { LANGUAGES } from '../../voice-assets/languages.js';
import { cli, scratch } from '../support/cli.js';

const RECORDING = readFileSync('test/released/recording.wav');
const [RATE, OWN_S] = [1000, 1];

/** Decoding is what takes time, so this only tells the family's file from ours, by making it longer. */
const context = {
  sampleRate: RATE,
  createBuffer: (_, length) => ({ duration: length / RATE, copyToChannel() {} }),
  decodeAudioData: async (bytes) => ({
    sampleRate: RATE,
    numberOfChannels: 1,
    length: RATE * (RECORDING.equals(Buffer.from(bytes)) ? OWN_S : OWN_S / 10),
    copyFromChannel: (samples) => samples.forEach((_, at) => (samples[at] = Math.sin(at) / 5)),
  }),
};

/** Every sample line that a phone with buttons can say, under the name of each clip in it. */
function linesByClip(language) {
  const lines = new Map();
  const noting = (wording) =>
    Object.fromEntries(
      Object.entries(wording).map(([line, words]) => [
        line,
        (args, telling) => {
          const phrases = telling.forTouch ? [] : words(args, telling);
          const said = { line, args, phrases, language: language.code, secret: false };
          for (const text of phrases.flatMap((each) => [phraseText(each), ...standIns(each)]))
            if (lines.has(text)) lines.get(text).push(said);
            else lines.set(text, [said]);
          return [];
        },
      ]),
    );
  sampledPhrases(noting(language.phone), PHONE_SAMPLES);
  const games = { trackdown, 'specter-ops': specter, 'secret-weapon': weapon };
  for (const [id, game] of Object.entries(games))
    game.phrasesToRecord(noting(language.games[id].spoken));
  const byClip = new Map();
  for (const [text, said] of lines)
    byClip.set(clipName(text), said.concat(byClip.get(clipName(text)) ?? []));
  return byClip;
}

// A family's recordings are stored data. However a line is reworded, no released name may fall out of use.
describe.each(LANGUAGES)('a released $code voice pack', (language) => {
  const { code } = language;
  const files = readFileSync(`test/released/voice-${code}.txt`, 'utf8').trimEnd().split('\n');
  const [rows, sources] = [rewordings(code), clipSources('')];
  let lines;
  beforeAll(() => void (lines = linesByClip(language)));

  it('has each file played in some line, even if it is the only one ("reworded.json" mends it)', async () => {
    const [packs, unplayed] = [scratch(), []];
    const oldNames = rows.map(({ old }) => old.map(([text]) => clipName(text)));
    async function isPlayed(name) {
      mkdirSync(join(packs, name));
      writeFileSync(join(packs, name, `${name}.wav`), RECORDING);
      const own = clipFolder(() => join(packs, name));
      const its = rows.filter((_, index) => oldNames[index].includes(name));
      const voice = new Voice(context, { ...sources, own, rewordings: () => its });
      for (const clip of new Set([name, ...its.map(({ now }) => clipName(now[0]))]))
        for (const line of lines.get(clip) ?? []) {
          const score = await compose(voice, line);
          if (score?.notes.some(({ buffer }) => buffer.duration > OWN_S / 2)) return true;
        }
      return false;
    }
    for (const file of files) if (!(await isPlayed(file.replace('.wav', '')))) unplayed.push(file);
    expect(unplayed).toEqual([]);
  });

  it('has no file that "voice check" calls unused', () => {
    const pack = scratch();
    const reworded = files.filter((file) => !lines.has(file.replace('.wav', '')));
    for (const file of [...reworded, 'never-released.wav'])
      writeFileSync(join(pack, file), RECORDING);
    const { stdout } = cli(['voice', 'check', pack, '--lang', code]);
    expect(stdout.match(/^unused +\S+\.wav/gm).map((row) => row.split(/ +/)[1])).toEqual([
      'never-released.wav',
    ]);
    expect(stdout).toMatch(/will be played too: \d\d/);
  });
});
