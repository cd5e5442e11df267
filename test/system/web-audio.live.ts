import { AudioContext, OfflineAudioContext } from 'node-web-audio-api';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import wavefile from 'wavefile';
import { plain, systemVoice } from '../../hal/say/system-voice.js';
import { systemClock } from '../../hal/system/clock.js';
import { VirtualClock } from '../../hal/virtual/clock.js';
import { Recorder } from '../../hal/web-audio/recorder.js';
import { compose } from '../../hal/web-audio/score.js';
import { synthesise } from '../../hal/web-audio/sounds.js';
import { WebAudioSpeaker } from '../../hal/web-audio/speaker.js';
import { Voice } from '../../hal/web-audio/voice.js';
import { clipSources } from '../../scripts/app/voice/clips.js';
import { speakerContract, utterance } from '../hal/contract.js';
import { scratch, until } from '../support/cli.js';
import { FIXED, only, trackdownTable } from '../support/table.js';

const RATE = 16_000;
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const decibels = (samples) =>
  10 * Math.log10(samples.reduce((total, sample) => total + sample * sample, 0) / samples.length);
const voiceOf = (own) => new Voice(new OfflineAudioContext(1, 1, RATE), clipSources(own));
const pause = () => new Promise((resolve) => setTimeout(resolve, 5));

/** The real speaker on a context whose time is virtual, and which never sends `ended`. */
async function studio({ stalled = false, sayAloud, own } = {}) {
  const clock = new VirtualClock();
  const offline = new OfflineAudioContext(1, RATE * 5, RATE);
  let started = 0;
  const context = {
    get currentTime() {
      return stalled ? 0 : clock.now() / 1000;
    },
    destination: offline.destination,
    createGain: () => offline.createGain(),
    createBufferSource: () => (started++, offline.createBufferSource()),
  };
  const speaker = new WebAudioSpeaker({ context, voice: voiceOf(own), clock, sayAloud });
  const ends = [];
  async function say(line) {
    const before = started;
    const cancel = speaker.say(line, (outcome) => ends.push(outcome));
    await until(() => started > before || ends.length > 0);
    return cancel;
  }
  return {
    speaker,
    say,
    ends,
    started: () => started,
    pass: (ms) => clock.advance(ms, pause),
    render: async () => (await offline.startRendering()).getChannelData(0).slice(),
  };
}

speakerContract('the Web Audio speaker', () => {
  const context = new AudioContext({ sinkId: { type: 'none' } });
  onTestFinished(() => context.close());
  return new WebAudioSpeaker({
    context,
    voice: new Voice(context, clipSources()),
    clock: systemClock,
  });
});
speakerContract('the recorder', () => new Recorder(OfflineAudioContext, clipSources()));

describe('rendered samples', () => {
  const SENTENCE = 'Find Covert Agents, earn cards, and catch the Mastermind.';

  it.each([
    [1, 5],
    [4, 4],
    [5, 5],
    [5, 1],
  ])('put the ear at least 20 dB below the table at volumes %i and %i', async (loud, ear) => {
    const levels = [];
    for (const channel of ['loud', 'ear']) {
      const { speaker, say, render } = await studio();
      speaker.setVolume({ loud, ear });
      await say(utterance(SENTENCE, { channel }));
      levels.push(decibels(await render()));
    }
    expect(levels[0] - levels[1]).toBeGreaterThanOrEqual(20);
    expect(levels[1]).toBeGreaterThan(-80);
  });

  it('fall silent within 20 ms of a cut, with no click', async () => {
    const { say, pass, render } = await studio();
    const cancel = await say(utterance('', { phrases: [SENTENCE, 'Motorcycle?'] }));
    await pass(500);
    cancel();
    const samples = await render();
    expect(peak(samples.subarray(0.48 * RATE, 0.5 * RATE))).toBeGreaterThan(0.02);
    expect(peak(samples.subarray(0.5038 * RATE, 0.51 * RATE))).toBeLessThan(0.02);
    expect(peak(samples.subarray(0.51 * RATE))).toBe(0);
  });

  it('never clip at full volume, even with clicks over the speech', async () => {
    const { speaker, say, pass, render } = await studio();
    speaker.setVolume({ loud: 5, ear: 5 });
    await say(utterance(SENTENCE, { sound: 'victory' }));
    for (let click = 0; click < 70; click++)
      await Promise.all([speaker.click('enter', 'loud'), pass(50)]);
    expect(peak(await render())).toBeLessThan(0.95);
  });

  it('have a different sound for each button and event, starting and ending at rest', () => {
    const sounds =
      'x o enter press put-down car motorcycle helicopter jet whoosh dice ring connect alarm snap reward failure victory'
        .split(' ')
        .map((name) => synthesise(name, RATE));
    expect(new Set(sounds.map((samples) => samples.slice(0, 400).join())).size).toBe(18);
    for (const samples of sounds) {
      expect([Math.abs(samples[0]), Math.abs(samples.at(-1))]).toEqual([0, 0]);
      expect(peak(samples)).toBeGreaterThan(0.2);
    }
  });
});

describe('the speaker', () => {
  it.each([
    [false, 'done'],
    [true, 'failed'],
  ])('needs no "ended": with the stream stalled %s, a line is %s', async (stalled, outcome) => {
    const { say, pass, ends } = await studio({ stalled });
    await say(utterance('Motorcycle?'));
    await pass(3000);
    expect(ends).toEqual([outcome]);
  });

  it('gives an unrecorded name to the system voice aloud, and never at the ear', async () => {
    const spoken = [];
    const phrases = [{ text: 'go to Narnia.', standIn: ['go to', 'Continent 2,', 'zone 7.'] }];
    for (const channel of ['ear', 'loud']) {
      const { say } = await studio({ sayAloud: async (text) => spoken.push(`${channel} ${text}`) });
      await say(utterance('', { channel, phrases }));
    }
    expect(spoken).toEqual(['loud go to Narnia.']);
    expect((await compose(voiceOf(), utterance('', { phrases }))).notes).toHaveLength(3);
    expect(await compose(voiceOf(), utterance('Never recorded.'))).toBeUndefined();
  });

  it.each([
    [8000, 1, '8'],
    [44_100, 2, '16'],
    [48_000, 6, '24'],
    [96_000, 1, '32f'],
  ])('plays a family WAV of %i Hz and %i channels, evenly loud', async (rate, channels, depth) => {
    const folder = scratch();
    const wav = new wavefile.WaveFile();
    const tone = Array.from({ length: rate * 2 }, (_, index) =>
      index > rate ? 0.1 * Math.sin((index / rate) * 2 * Math.PI * 500) : 0,
    );
    wav.fromScratch(channels, rate, '32f', Array(channels).fill(tone));
    wav.toBitDepth(depth);
    writeFileSync(join(folder, 'Motorcycle_ask.WAV'), wav.toBuffer());
    writeFileSync(join(folder, 'jet_ask.wav'), 'not a recording');
    const voice = voiceOf(folder);
    const own = await voice.clip('en', 'Motorcycle?');
    expect(own.duration).toBeCloseTo(1, 1);
    expect(decibels(own.getChannelData(0))).toBeCloseTo(-16.5, 0);
    expect((await voice.clip('en', 'Jet?')).length).toBe(
      (await voiceOf().clip('en', 'Jet?')).length,
    );
  });
});

const OWN_S = 5;

/** A family's pack, whose clips are longer than any of ours. */
function pack(...names) {
  const [folder, wav] = [scratch(), new wavefile.WaveFile()];
  wav.fromScratch(
    1,
    RATE,
    '32f',
    Float32Array.from({ length: RATE * OWN_S }, (_, index) => Math.sin(index / 5) / 5),
  );
  for (const name of names) writeFileSync(join(folder, `${name}.wav`), wav.toBuffer());
  return folder;
}

describe('a line', () => {
  const played = async (line, own) =>
    (await compose(voiceOf(own), line)).notes.map(({ buffer }) =>
      buffer.duration === OWN_S ? 'own' : 'ours',
    );

  it('begins while its effect is playing, and is heard over it', async () => {
    const {
      notes: [effect, words],
    } = await compose(voiceOf(), utterance('go to Rome.', { sound: 'jet' }));
    expect(words.at).toBeLessThan(effect.buffer.duration / 3);
    const under = effect.buffer.getChannelData(0).slice(words.at * RATE);
    expect(decibels(words.buffer.getChannelData(0)) - decibels(under)).toBeGreaterThan(15);
  });

  it("is a family's, wherever they have recorded it, in place of our tones and of newer words", async () => {
    const table = await trackdownTable({
      scenario: { mastermind: 'au1', hands: { blackfire: ['search'] } },
    });
    await table.turn();
    await table.turn();
    await table.turn('jet');
    await table.turn();
    await table.act('capture');
    const last = (id) => only(table.said, id).at(-1);
    expect(await played(last('put-back'))).toEqual(['ours']);
    expect((await compose(voiceOf(), last('put-back'))).seconds).toBeLessThan(0.3);
    const own = pack(
      'put-the-phone-back',
      'blackfire_more',
      'got-him-the-mastermind-was-hiding_more',
    );
    expect(await played(last('put-back'), own)).toEqual(['own']);
    expect(await played(last('moved'), own)).toEqual(['ours', 'ours']);
    expect(await played(last('won'), own)).toEqual(['ours', 'own', 'ours', 'ours']);
    expect(await played(last('moved'), pack('go-to-brisbane'))).toEqual(['ours', 'own']);
  });

  it('has an old recording once, though the system voice is at hand', async () => {
    const { say, started } = await studio({
      own: pack('goldhawk-goes-first'),
      sayAloud: async () => true,
    });
    await say(utterance('All start', { args: { order: ['goldhawk'] } }));
    expect(started()).toBe(2);
  });

  it('has a well-known city in our voice, sooner than in the system voice, unless a family has recorded it', async () => {
    const line = utterance('', {
      phrases: [{ text: 'in Paris.', pieces: ['in', 'Paris.'], standIn: [] }],
    });
    const spoken = [];
    await (await studio({ sayAloud: async (text) => spoken.push(text) })).say(line);
    expect([spoken, await played(line), await played(line, pack('in-paris'))]).toEqual([
      [],
      ['ours', 'ours'],
      ['own'],
    ]);
  });
});

describe.each(['en', 'es'])('a turn in %s', (language) => {
  const seconds = async (said) =>
    (await Promise.all(said.map((line) => compose(voiceOf(), line)))).reduce(
      (total, score) => total + score.seconds,
      0,
    );

  it('has a secret message that lasts as long with a find as without', async () => {
    const lengths = [];
    for (const au of ['au1', 'au2', 'au3']) {
      const table = await trackdownTable({
        language,
        scenario: { covert: { ...FIXED.covert, au } },
      });
      for (const said of [await table.turn('jet'), await table.turn('jet'), await table.turn()])
        lengths.push(await seconds(said.filter(({ secret }) => secret)));
      if (au === 'au1') expect(only(table.said, 'covert-found', 'covert-known')).toHaveLength(3);
    }
    expect(new Set(lengths).size).toBe(1);
  });

  it('has an answer to Search that lasts as long on the Mastermind as far from him', async () => {
    const lengths = [];
    for (const mastermind of ['au1', 'au2', 'eu3']) {
      const table = await trackdownTable({
        language,
        scenario: { mastermind, hands: { blackfire: ['search'] } },
      });
      lengths.push(
        await seconds((await table.turn('jet', 'search')).filter(({ secret }) => secret)),
      );
    }
    expect(new Set(lengths).size).toBe(1);
  });

  it('takes at most 12 s once it is practised, after an opening of about 20', async () => {
    const table = await trackdownTable({ language });
    expect(await seconds(table.said)).toBeLessThan(23);
    await table.turn();
    await table.turn();
    expect(await seconds(await table.turn('car', 'helicopter'))).toBeLessThanOrEqual(12);
  });

  it('has a secret of one length, whichever of its clues a family has recorded', async () => {
    const voice = voiceOf(
      pack(
        { en: 'you-already-found-the-agent-here', es: 'ya-encontraste-al-agente-de-aqui' }[
          language
        ],
      ),
    );
    const table = await trackdownTable({
      language,
      scenario: { covert: { ...FIXED.covert, au: 'au1' } },
    });
    const said = [
      ...(await table.turn('jet')),
      ...(await table.turn('jet')),
      ...(await table.turn()),
    ];
    const scores = await Promise.all(
      said.filter(({ secret }) => secret).map((line) => compose(voice, line)),
    );
    expect(scores.map(({ seconds }) => seconds)).toEqual(
      Array(3).fill(expect.closeTo(OWN_S + 0.64, 2)),
    );
  });
});

describe('the system voice', () => {
  const recorder = (calls) => ({
    speak: (text, _voice, _speed, done) => (calls.push(text), done()),
    export: (text, _voice, _speed, file, done) => (
      calls.push(text),
      writeFileSync(file, 'wav'),
      done()
    ),
  });

  it('is left alone on Linux with no festival', () => {
    expect(systemVoice(recorder([]), 'linux', scratch())).toEqual({});
  });

  it('gets only plain words', async () => {
    const [calls, bin] = [[], scratch()];
    writeFileSync(join(bin, 'festival'), '');
    chmodSync(join(bin, 'festival'), 0o755);
    const { sayAloud, render } = systemVoice(recorder(calls), 'linux', bin);
    expect(await sayAloud('São ") (system "x\\')).toBe(true);
    expect(await sayAloud('go to Αθήνα.')).toBe(false);
    expect(render).toBeUndefined();
    expect(calls).toEqual(['Sao system x']);
    expect(plain('-o $(x) Łódź', false)).toBe('o x Łódź');
  });

  it('renders to a file where it can, so that it never speaks by itself', async () => {
    const { render, sayAloud } = systemVoice(recorder([]), 'darwin');
    expect([(await render('en', 'Narnia')).byteLength, sayAloud]).toEqual([3, undefined]);
  });
});
