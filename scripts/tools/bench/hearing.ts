import { OfflineAudioContext } from 'node-web-audio-api';
import { Chance } from '../../../firmware/cartridge/chance.js';
import { sum } from '../../../firmware/cartridge/lists.js';
import { Recorder } from '../../../hal/web-audio/recorder.js';
import type { AnyLanguage } from '../../../sim/manifest/language.js';
import type { Figure } from '../../../sim/statistics/figure.js';
import { Failure, notify } from '../../app/cli/failure.js';
import { GAMES } from '../../app/games.js';
import { clipSources } from '../../app/voice/clips.js';
import { type RehearsedLine, rehearse } from '../../app/voice/rehearsal.js';
import { type Hearing, type Sample, errorsIn, speltAlike } from '../../app/voice/studio/hearing.js';
import { type Whisper, openWhisper } from '../../app/voice/studio/whisper.js';
import { wordsIn } from '../../app/voice/studio/word-errors.js';

const LINES_FROM_EACH_GAME = 70;
const TARGETS: Readonly<Record<string, number>> = { en: 3, es: 5 };

/** Different lines from each game. Every kind of line has its turn before any has another. */
function sampleLines(language: AnyLanguage): RehearsedLine[] {
  const chance = new Chance(17);
  const lines = GAMES.flatMap((game) => {
    const different = new Map(
      rehearse(game.cartridge({}, 'device'), language).map((each) => [each.text, each]),
    );
    const seen = new Map<string, number>();
    const ranked = chance.shuffled([...different.values()]).map((each) => {
      seen.set(each.line.id, (seen.get(each.line.id) ?? 0) + 1);
      return { each, rank: seen.get(each.line.id) ?? 0 };
    });
    return ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, LINES_FROM_EACH_GAME)
      .map(({ each }) => each);
  });
  return chance.shuffled(lines);
}

/** Each line as a table hears it: stitched, with its effect under it. */
async function mixed(lines: readonly RehearsedLine[]): Promise<Sample[]> {
  const recorder = new Recorder(OfflineAudioContext, clipSources(undefined));
  const all: Sample[] = [];
  for (const { line, language, text, phrases } of lines) {
    const { id, args, sound } = line;
    recorder.say(
      { line: id, args, sound, language, text, phrases, secret: false, channel: 'loud' },
      () => {},
    );
    for await (const samples of recorder.render()) all.push({ text, samples });
  }
  return all;
}

async function bestWhisper(): Promise<[string, Whisper]> {
  try {
    return ['small', await openWhisper('small')];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    notify(`${error.message}\nGoing on with the base model, which is a poor listener in Spanish.`);
    return ['base', await openWhisper('base')];
  }
}

/** As a percentage of the words said. `SPY_PHONE_DEBUG=1` shows each error. */
async function wordErrorRate(samples: readonly Sample[], hearing: Hearing): Promise<number> {
  const errors = await errorsIn(samples, hearing, speltAlike);
  if (process.env.SPY_PHONE_DEBUG)
    for (const [index, { text }] of samples.entries())
      for (const { said, heard } of errors[index] ?? [])
        console.error(`"${heard}" for "${said}" in: ${text}`);
  return (100 * errors.flat().length) / sum(samples.map(({ text }) => wordsIn(text).length));
}

export async function measure(language: AnyLanguage): Promise<Figure[]> {
  const [size, whisper] = await bestWhisper();
  const hearing = { whisper, language: language.code, voicing: await language.voicing() };
  const lines = sampleLines(language);
  return [
    {
      what: `word error in ${lines.length} lines, by Whisper ${size}`,
      value: await wordErrorRate(await mixed(lines), hearing),
      unit: '%',
      atMost: TARGETS[language.code],
    },
  ];
}
