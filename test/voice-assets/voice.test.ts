import { statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { phraseText } from '../../firmware/cartridge/wording.js';
import { WORLD } from '../../firmware/games/trackdown/board/world.js';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { wordLine } from '../../firmware/phone/speech/language.js';
import { clipsIn } from '../../hal/node/clip-folder.js';
import { clipName } from '../../hal/shared/clips.js';
import { instantSpeaker } from '../../hal/virtual/speaker.js';
import { GAMES } from '../../scripts/app/games.js';
import { rehearse } from '../../scripts/app/voice/rehearsal.js';
import { rolesIn } from '../../scripts/app/voice/script.js';
import { readClipList, wantedClips } from '../../scripts/app/voice/studio/clip-list.js';
import { packFile } from '../../scripts/app/voice/clips.js';
import { LANGUAGES } from '../../voice-assets/languages.js';
import { FIXED, MENU, TWO, Table } from '../support/table.js';

describe.each(LANGUAGES)('the $code voice', (language) => {
  const clips = clipsIn(packFile(language.code, 'clips'));

  it('has a recording of every phrase as it is worded today, and no other ("npm run voice" mends it)', async () => {
    const roles = await rolesIn(language);
    for (const { phrases, voicing, list } of roles) {
      const { voice, clips: saved } = readClipList(packFile(language.code, list));
      expect({ voice, clips: saved }).toEqual(wantedClips(phrases, voicing));
    }
    expect([...clips.keys()].sort()).toEqual(
      roles.flatMap(({ phrases }) => [...phrases.keys()]).sort(),
    );
    expect(roles[1].voicing.voice).not.toBe(roles[0].voicing.voice);
    expect(roles[1].phrases.size).toBe(46);
  });

  it('is under 15 MB, with no empty clip', () => {
    const sizes = [...clips.values()].map((file) => statSync(file).size);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThan(15_000_000);
    expect(Math.min(...sizes)).toBeGreaterThan(800);
  });

  it('has a recording of all that random games say', () => {
    const texts = GAMES.flatMap((game) => rehearse(game.cartridge({}, 'device'), language)).flatMap(
      ({ phrases, alike = [], padding }) =>
        [phrases, ...alike, ...(padding?.slots.flat() ?? [])].flat().map(phraseText),
    );
    expect(new Set(texts).size).toBeGreaterThan(600);
    expect([...new Set(texts)].filter((text) => !clips.has(clipName(text)))).toEqual([]);
  });

  it.each(['New York', 'NEW YORK CITY', 'Sao Paulo', 'St. Petersburg', 'Sydney', 'Paris'])(
    "says %s on a board of one's own",
    (name) => {
      const board = { ...WORLD, zones: WORLD.zones.map((zone) => ({ ...zone, name })) };
      for (const id of ['moved', 'won', 'mastermind-distance']) {
        const args = { agent: 'goldhawk', zone: 'na1', distance: 2 };
        const { pieces } = wordLine({ id, args }, language, 'trackdown', board).phrases.find(
          ({ text }) => text?.includes(name),
        );
        expect(pieces.map((text) => clips.has(clipName(text)))).toEqual(
          id === 'moved' ? [true] : [true, true],
        );
      }
    },
  );

  it('gives no game a line with the id of one of the phone', () => {
    expect(
      Object.values(language.games)
        .flatMap(({ spoken }) => Object.keys(spoken))
        .filter((id) => id in language.phone),
    ).toEqual([]);
  });
});

it('counts properly in each language', () => {
  const texts = LANGUAGES.flatMap((language) =>
    [1, 2, 40].map(
      (distance) =>
        wordLine({ id: 'covert-distance', args: { distance } }, language, 'trackdown', WORLD).text,
    ),
  );
  expect(texts.map((text) => text.replace(/.*(is|,| a) /, ''))).toEqual([
    '1 zone away.',
    '2 zones away.',
    '40 zones away.',
    'una zona.',
    '2 zonas.',
    '40 zonas.',
  ]);
});

it.each([
  [['trap'], 'You hold Place Trap.', 'Tienes Poner Trampa.'],
  [
    ['search', 'search'],
    'You hold 2 Search or Capture cards.',
    'Tienes 2 cartas de Buscar o Capturar.',
  ],
  [
    ['trap', 'search', 'search', 'close-roads'],
    'You hold Place Trap, 2 Search or Capture cards, and Close Roads.',
    'Tienes Poner Trampa, 2 cartas de Buscar o Capturar, y además Cortar Carreteras.',
  ],
])('reads the hand %j as a sentence', (cards, ...texts) => {
  const line = { to: 'goldhawk', id: 'hand', args: { cards } };
  expect(LANGUAGES.map((language) => wordLine(line, language, 'trackdown', WORLD).text)).toEqual(
    texts,
  );
});

it('changes language and both volumes from the menu', async () => {
  const volumes = [];
  const speaker = {
    ...instantSpeaker((line) => table.said.push(line)),
    setVolume: (volume) => volumes.push(volume),
  };
  const table = new Table({
    games: [trackdown({ agents: TWO, scenario: FIXED })],
    hal: { speaker },
  });
  await table.phone.powerOn();
  await table.menu('Table volume');
  await table.do('o o enter');
  await table.menu('Secret volume');
  expect(await table.do('x')).toMatchObject([{ text: 'Volume 3.', channel: 'ear' }]);
  expect(volumes.at(-1)).toEqual({ loud: 5, ear: 3 });
  await table.do(MENU);
  await table.menu('Language');
  expect((await table.pick('Español')).at(-1)).toMatchObject({
    language: 'es',
    text: 'Blackfire, te toca.',
  });
});
