import { OfflineAudioContext } from 'node-web-audio-api';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Chance } from '../../firmware/common/chance.js';
import { range } from '../../firmware/common/lists.js';
import { WORLD } from '../../firmware/games/trackdown/board/world.js';
import { ACTIONS } from '../../firmware/games/trackdown/terms.js';
import { word } from '../../firmware/phone/speech/wording.js';
import { AGENTS } from '../../firmware/seating/agents.js';
import { WavFile } from '../../hal/node/wav-file.js';
import { RECORDING_RATE, Recorder } from '../../hal/web-audio/recorder.js';
import { clipSources } from '../../scripts/voice/sound.js';
import { english } from '../../voice-assets/en/index.js';
import { READ_BACK } from '../../voice-assets/en/trackdown.js';
import { scratch } from '../support/cli.js';

const MODEL = '/usr/share/pocketsphinx/model/en-us';
const NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(
    ' ',
  );
/** Words that the recogniser's dictionary lacks. */
const PRONUNCIATIONS = `blackfire B L AE K F AY ER
goldhawk G OW L D HH AO K
silverwing S IH L V ER W IH NG
whitewolf W AY T W UH L F
marrakesh M EH R AH K EH SH
recife R AH S IY F IY
omsk AA M S K
yakutsk Y AA K UW T S K
`;

const plain = (text) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\d+/g, (digits) => NUMBERS[digits])
    .replace(/[^a-z ]/g, '')
    .replace(/ +/g, ' ');
const anyOf = (words) => `(${words.map(plain).join(' | ')})`;

/** Any name and any number fits any slot, so every wrong answer is as legal as the right one. */
const GRAMMAR = `#JSGF V1.0; grammar phone;
<agent> = ${anyOf(AGENTS)};
<city> = ${anyOf(WORLD.zones.map(({ name }) => name))};
<number> = ${anyOf(NUMBERS)};
<away> = <number> (zone | zones) away;
public <line> = <agent> (go to <city> | your move | pick up | misses this turn | goes again | draws a card)
  | <agent> is in <city> ${anyOf(WORLD.continents.map(({ name }) => name))} zone <number> (no cards | holding <number> (card | cards))
  | <agent> found a covert agent and earns <number> (card | cards)
  | the (covert agent | mastermind) is (<away> [from <city>] | in <city>)
  | ${anyOf(Object.values(READ_BACK))};
`;

function sampledLines() {
  const chance = new Chance(4);
  const zones = WORLD.zones.map(({ id }) => id);
  const agent = () => chance.pick(AGENTS);
  const aloud = (id, args) => ({ id, args, channel: 'loud' });
  const atEar = (id, args) => ({ id, args, channel: 'ear' });
  return [
    ...zones.map((zone) => aloud('moved', { agent: agent(), zone })),
    ...zones.map((zone) => aloud('status', { agent: agent(), zone, cards: chance.below(9) })),
    ...range(12).map((index) => atEar('covert-distance', { continent: 'na', distance: index + 1 })),
    ...[...zones, ...chance.shuffled(zones).slice(0, 27)].map((zone, index) =>
      atEar('mastermind-distance', { zone, distance: index % 12 }),
    ),
    ...AGENTS.flatMap((agent) =>
      ['ask-action', 'pick-up', 'turn-lost', 'extra-turn', 'draw'].map((id) =>
        aloud(id, { agent, number: 1 }),
      ),
    ),
    ...[1, 2, 3, 4].map((cards) => aloud('reward', { agent: agent(), cards })),
    ...ACTIONS.map((action) => aloud('confirm-code', { action })),
  ];
}

// SPY_PHONE_VOICE=DIR puts another English pack through the same test.
it('is understood through a small speaker', async () => {
  const folder = scratch();
  const recorder = new Recorder(OfflineAudioContext, clipSources(process.env.SPY_PHONE_VOICE));
  const said = [];
  for (const [index, line] of sampledLines().entries()) {
    const words = word(line, english, 'trackdown', WORLD);
    recorder.say({ ...words, channel: line.channel }, () => {});
    const wav = new WavFile(join(folder, 'line.wav'), RECORDING_RATE);
    for await (const samples of recorder.render()) wav.append(samples);
    wav.close();
    execFileSync(
      'sox',
      [
        '-R',
        'line.wav',
        `${index}.raw`,
        'norm',
        '-6',
        'pad',
        '0.3',
        '0.2',
        'highpass',
        '400',
        'lowpass',
        '4000',
        'norm',
        '-6',
      ],
      { cwd: folder },
    );
    said.push(plain(words.text));
  }
  const known = readFileSync(`${MODEL}/cmudict-en-us.dict`, 'utf8')
    .split('\n')
    .filter((entry) => new RegExp(`\\b${/^[a-z]+(?=[ (])/.exec(entry)?.[0]}\\b`).test(GRAMMAR));
  writeFileSync(join(folder, 'dict'), `${known.join('\n')}\n${PRONUNCIATIONS}`);
  writeFileSync(join(folder, 'grammar'), GRAMMAR);
  writeFileSync(join(folder, 'list'), said.map((_, index) => `${index}\n`).join(''));
  const flags = `-hmm ${MODEL}/en-us -dict dict -jsgf grammar -ctl list -adcin yes -cepdir . -cepext .raw -hyp heard -bestpath no`;
  execFileSync('pocketsphinx_batch', flags.split(' '), { cwd: folder, stdio: 'pipe' });
  const heard = readFileSync(join(folder, 'heard'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.replace(/ ?\(.*/, ''));

  const wrong = said
    .map((text, index) => ({ text, heard: heard[index] }))
    .filter(({ text, heard }) => text !== heard);
  console.log(`${said.length - wrong.length} of ${said.length} sentences heard exactly.`, wrong);
  expect(said.length).toBeGreaterThanOrEqual(200);
  expect(wrong.length / said.length).toBeLessThanOrEqual(0.02);
  const facts = (text) =>
    text.match(new RegExp(`\\b(${[...NUMBERS, ...AGENTS].join('|')})\\b`, 'g')) ?? [];
  expect(wrong.map(({ heard }) => facts(heard))).toEqual(wrong.map(({ text }) => facts(text)));
});
