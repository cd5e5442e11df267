import { readFileSync } from 'node:fs';
import { expect,it } from 'vitest';
import { Saves } from '../../firmware/phone/log/saves.js';
import { Settings } from '../../firmware/phone/settings.js';
import { Stars } from '../../firmware/phone/stars.js';
import { readCase } from '../../sim/games/trackdown/files/case.js';
import { memoryStorage } from '../../hal/virtual/storage.js';
import { chooseGames } from '../../scripts/app/cli/choose-games.js';
import { GAMES } from '../../scripts/app/games.js';
import { readRewordings } from '../../scripts/app/voice/reworded.js';
import { readClipList } from '../../scripts/app/voice/studio/clip-list.js';
import { readSave } from '../../sim/files/save.js';
import { boardFromLink } from '../../sim/games/trackdown/editor/link.js';
import { Shelf } from '../../sim/games/trackdown/editor/shelf.js';
import { recallHandset, rememberHandset } from '../../sim/web/prop/memory.js';
import { loadPreferences,moveToSettings } from '../../sim/web/preferences.js';

// These files were written by a release. They are never rewritten: a change that breaks one needs a migration.
const sample = (name) => readFileSync(`test/samples/${name}`);

it.each(GAMES.map(({ id }) => id))('a saved game of %s opens whole, and where it stood', async (game) => {
  const { lost, match } = readSave(sample(`${game}-format-1.spy`), await chooseGames({}, 'headless'));
  const status = match.game.status(match.view()).map(({ id, args }) => [id, args]);
  expect(lost).toBe(0);
  expect(JSON.parse(JSON.stringify({ hidden: match.game.hidden(match.state), status }))).toMatchObject(
    JSON.parse(sample(`${game}-format-1.json`)),
  );
});

it("the page's preferences open whole, with their language and house rules moved to the settings", async () => {
  const text = sample('page-1.json').toString();
  const storage = memoryStorage(new Map([['page.json', text]]));
  await moveToSettings(storage, await loadPreferences(storage), new Settings(storage));

  const [preferences, settings] = [await loadPreferences(storage), new Settings(storage)];
  await settings.load();
  const { language, houseRules } = settings.values;
  const games = GAMES.filter(({ id }) => id in preferences.choices).map(async ({ id, onPage }) => [
    id,
    { ...(await onPage(preferences.choices[id])).choices, houseRules: houseRules[id] },
  ]);
  expect(preferences.language).toBeUndefined();
  const stored = JSON.parse(text);
  Object.assign(stored.choices.trackdown, { mode: 'race', case: 'next', difficulty: 'normal' });
  expect({ ...preferences, language, choices: Object.fromEntries(await Promise.all(games)) }).toEqual({ ...stored, toggle: undefined, hold: false, sound: 'on' });
});

it('a saved manhunt opens whole, and where it stood', async () => {
  const { lost, match } = readSave(sample('trackdown-rules-2.spy'), await chooseGames({}, 'headless'));
  expect(lost).toBe(0);
  expect({ ...match.state.hunt, clues: match.state.hunt.clues.length }).toMatchObject(JSON.parse(sample('trackdown-rules-2.json')));
});

it('the stars and a case of your own open whole', async () => {
  const stars = new Stars(memoryStorage(new Map([['stars.json', sample('stars-1.json').toString()]])));
  await stars.load();
  expect(stars.of('trackdown')).toEqual({ 'case 1': 3, 'case 2': 1, 'day 2027-01-31': 2, 'own The Lost Teddy': 2 });
  expect(readCase(sample('case-1.yaml'))).toEqual({
    title: 'The Lost Teddy',
    villain: 'Mister Fluff',
    plot: 'He has taken every teddy bear in town. Catch him before bedtime!',
    threat: 'No more cuddles for you!',
    clock: 'easy',
    twist: 'no-flying',
  });
});

it("what the page remembers of a handset opens whole, and a newer release's is left alone", async () => {
  const text = sample('handset-1.json').toString();
  expect(await recallHandset(memoryStorage(new Map([['handset.json', text]])))).toEqual(JSON.parse(text));

  const newer = text.replace('"version":1', '"version":2');
  const storage = memoryStorage(new Map([['handset.json', newer]]));
  rememberHandset(storage, { ...(await recallHandset(storage)), kind: '2341:0043' });
  expect(await storage.read('handset.json')).toBe(newer);
});

it("the page's list of boards, its draft and a link to a board open whole", async () => {
  const [list, draft, link] = ['boards-1.json', 'board-draft-1.json', 'board-link-1.txt'].map((name) => sample(name).toString());
  const shelf = await Shelf.open(memoryStorage(new Map([['boards.json', list], ['board-draft.json', draft]])));
  expect(shelf.boards).toEqual(JSON.parse(list).boards);
  expect(await shelf.draft()).toEqual(JSON.parse(draft));
  expect(await boardFromLink(link.trim())).toEqual(shelf.boards[0].board);
});

it('the ledger gives the order of play, and when', async () => {
  const texts = ['trackdown', 'specter-ops', 'secret-weapon'].map((game, index) => [
    `game-00000${index + 1}.spy`,
    sample(`${game}-format-1.spy`).toString(),
  ]);
  const storage = memoryStorage(new Map([...texts, ['ledger.json', sample('ledger-1.json').toString()]]));
  const saves = await new Saves(storage, await chooseGames({}, 'headless')).list();
  expect(saves.map(({ name, row, log }) => [name, row.played, log.damaged])).toEqual([
    ['game-000002.spy', 1_798_200_000_000, false],
    ['game-000003.spy', undefined, false],
    ['game-000001.spy', undefined, false],
  ]);
});

it('the ledger of older games describes saves that are not opened', async () => {
  const { games } = JSON.parse(sample('ledger-older-1.json'));
  const texts = new Map([...games.map(({ name }) => [name, '']), ['ledger-older.json', sample('ledger-older-1.json').toString()]]);
  const saves = await new Saves(memoryStorage(texts), await chooseGames({}, 'headless')).survey();
  expect(saves.slice(20).map(({ name, standing, row }) => [name, standing, row.game, row.played])).toEqual([
    ['game-000002.spy', 'left', 'specter-ops', 1_798_200_000_000],
    ['game-000001.spy', 'finished', 'trackdown', undefined],
  ]);
});

it("a voice pack's list of the clips that were made for it opens whole", () => {
  expect(readClipList('test/samples/clips-1.json')).toEqual(JSON.parse(sample('clips-1.json')));
});

it('a table of reworded phrases opens whole', () => {
  expect(readRewordings('test/samples/reworded-1.json')).toEqual([
    { old: [['Roll the dice.']], now: ['Dice.'] },
    ...['2', '3'].map((diceCards) => ({
      old: [['Use a Dice Card.', 'Card.'], [`You have ${diceCards}.`, '']],
      now: ['Card.'],
      when: { diceCards },
    })),
  ]);
});
