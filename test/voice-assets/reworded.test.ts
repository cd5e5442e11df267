import { expect, it } from 'vitest';
import { phraseText } from '../../firmware/cartridge/wording.js';
import { WORLD } from '../../firmware/games/trackdown/board/world.js';
import { wordLine } from '../../firmware/phone/speech/language.js';
import { clipsIn } from '../../hal/node/clip-folder.js';
import { clipName } from '../../hal/shared/clips.js';
import { chosenReading } from '../../hal/web-audio/reading.js';
import { packFile, rewordings } from '../../scripts/app/voice/clips.js';
import { LANGUAGES } from '../../voice-assets/languages.js';

const SPEECH = Object.fromEntries(
  LANGUAGES.map((language) => [
    language.code,
    { language, rows: rewordings(language.code), ours: clipsIn(packFile(language.code, 'clips')) },
  ]),
);

/** What a family hears who have recorded these phrases. */
async function phrasesHeard(code, game, id, args, recorded, board = WORLD) {
  const { language, rows, ours } = SPEECH[code];
  const clips = { builtIn: ours, own: new Set(recorded.map(clipName)) };
  const voice = {
    hasFamily: true,
    has: async (source, _, text) => clips[source].has(clipName(text)),
    rewordings: (_, text) => rows.filter(({ now }) => now[0] === text),
  };
  const worded = wordLine({ id, args, addressed: true }, language, game, board);
  const { phrases } = await chosenReading(voice, { ...worded, line: id, args, secret: false });
  return phrases.map(phraseText);
}

const heard = async (...args) => (await phrasesHeard(...args)).join(' ');

const [FIRST, SECOND] = ['If that is right, press ENTER.', 'If not, type a new code.'];

it.each([
  [[], 'If so, press ENTER. If not, type again.'],
  [[FIRST], `${FIRST} If not, type again.`],
  [[SECOND], `If so, press ENTER. ${SECOND}`],
  [[FIRST, SECOND], `${FIRST} ${SECOND}`],
  [[FIRST, 'If so, press ENTER. If not, type again.'], 'If so, press ENTER. If not, type again.'],
])('says all of a reworded line, once, with recordings of %j', async (recorded, text) => {
  expect(await heard('en', '', 'tip-confirm', {}, recorded)).toBe(text);
});

it('is no wordier for one phrase that is still said, but plays a whole old line', async () => {
  const clue = (...recorded) =>
    heard('en', 'trackdown', 'covert-distance', { distance: 3 }, recorded);
  expect(await clue('The Covert Agent is')).toBe('Covert Agent, 3 zones away.');
  expect(await clue('The Covert Agent is', '3 zones away.')).toBe(
    'The Covert Agent is 3 zones away.',
  );
});

it("says a clue's distance in the family's voice, if that is all of it that they recorded", async () => {
  const args = ['en', 'trackdown', 'covert-distance', { distance: 3 }, ['3 zones away.']];
  expect(await phrasesHeard(...args)).toEqual(['Covert Agent,', '3 zones away.']);
});

it('plays an old phrase only where it is true', async () => {
  const start = (...order) =>
    heard('en', 'trackdown', 'start', { zone: 'na7', order }, ['Goldhawk goes first.']);
  expect(await start('goldhawk', 'blackfire')).toContain('Goldhawk goes first. All start in');
  expect(await start('blackfire', 'goldhawk')).not.toContain('first');
  const card = (diceCards) =>
    heard('en', 'secret-weapon', 'use-dice-card', { diceCards }, ['You have 3.']);
  expect([await card(2), await card(3)]).toEqual(['Card.', 'Card. You have 3.']);
  expect(await heard('en', 'specter-ops', 'gear', { gear: 'none' }, ['Nothing there.'])).toBe(
    'Nothing.',
  );
  expect(
    await heard('es', 'specter-ops', 'spotted', { square: 'A1' }, ['El Agente se cuela por']),
  ).toContain('El Agente está en');
  const board = { ...WORLD, zones: WORLD.zones.map((zone) => ({ ...zone, name: 'Dice' })) };
  expect(
    await heard('en', 'trackdown', 'covert-was', { zones: ['na7'] }, ['Roll the dice.'], board),
  ).toMatch(/in: Dice\.$/);
});
