import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readLog, writeLog } from '../../firmware/phone/log/records.js';
import { until } from '../support/cli.js';
import { violations } from './axe.js';
import { visit } from './page.js';

const WIN = readFileSync('examples/trackdown-win.txt', 'utf8').split('\n');
const SAVE = readFileSync('test/samples/trackdown-format-1.spy', 'utf8');
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function open(options) {
  const visitor = await visit(options);
  const { page } = visitor;
  async function press(name, within = page) {
    // Any sooner, and it could count as the second half of a double tap.
    await visitor.pause();
    await within.getByRole('button', { name, exact: true }).first().tap();
  }
  return {
    ...visitor,
    press,
    rows: () => page.locator('.saves li > p:first-child').allTextContents(),
    async leave() {
      await page.goBack();
      await page.locator('.first').waitFor();
    },
    async download(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return readFileSync(await download.path(), 'utf8');
    },
  };
}

/** Lets a test make the browser's storage full, or close its database as Safari does. */
function fickleStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isFull) throw new DOMException('Full', 'QuotaExceededError');
    window.database = this.transaction.db;
    return put.apply(this, args);
  };
  navigator.storage.persist = async () => (window.askedToPersist = true);
}

describe('the saved games', () => {
  it('are all listed, and Carry on takes the last one played of the kind that is chosen', async () => {
    const { page, setUp, start, type, shows, press, rows, leave } = await open();
    await start();
    await type('xoxo enter');
    await leave();
    await setUp();
    await shows('your unfinished game is kept');
    await leave();
    await setUp(2);
    expect(await page.getByText('Carry on').count()).toBe(0);
    await start();
    await leave();
    expect(await rows()).toEqual([
      'Secret Weapon. Blackfire, Goldhawk. Round 1.',
      'Spy Trackdown. The world. Blackfire, Goldhawk. Round 1.',
    ]);
    await shows(`Last played`);
    expect(await violations(page)).toEqual([]);

    await setUp();
    await start('Carry on');
    await page.locator('[data-piece=blackfire][data-place=eu2]').waitFor({ state: 'attached' });
    await page.reload();
    await shows('Saved games');
    expect((await rows())[0]).toContain('Trackdown');
    await press('Delete');
    await press('Keep it');
    expect(await rows()).toHaveLength(2);
    await press('Delete');
    await press('Delete', page.locator('dialog'));
    await shows('Deleted: Spy Trackdown');
    expect(await rows()).toEqual([expect.stringContaining('Secret Weapon')]);
  });

  it('offer an unfinished game behind a finished one, whose debrief outlives a reload', async () => {
    const { page, start, startExample, type, ready, shows, leave } = await open();
    await start();
    await page.reload();
    await startExample();
    for (const line of WIN) await type(line);
    await page.locator('.winner').waitFor();
    await ready();
    await page.reload();
    await start('See how your last game ended');
    await shows('wins!');
    await shows('Show the route');
    await leave();
    await shows('Carry on');
  });

  it('say what came of every import, and ask before taking a damaged one', async () => {
    const { page, shows, press, rows } = await open({ before: fickleStorage });
    const take = (name, text) => page.getByLabel('Import a game').setInputFiles(file(name, text));
    await take('notes.txt', 'hello');
    await shows('notes.txt was not imported. It is not a saved game');
    const lines = SAVE.split('\n').filter((line) => line.trim());
    await take('typo.spy', lines.with(3, lines[3].replace('t', 'x')).join('\n'));
    await shows('Only its first 2 moves can be recovered');
    expect(await violations(page)).toEqual([]);
    await press('Cancel');
    await shows('typo.spy was not imported');
    await take('short.spy', lines.join('\n').slice(0, -300));
    await press('Import that much');
    await shows('Your other games are kept');
    await take('short.spy', lines.join('\n').slice(0, -300));
    await press('Import that much');
    await shows('You already have that game');
    await page.evaluate(() => (window.isFull = true));
    await take('whole.spy', SAVE);
    await shows('It could not be saved');
    expect(await rows()).toHaveLength(2);
  });

  it('can all be reached when there are many, and so can the copy of a damaged one', async () => {
    const { page, shows, press, rows, download } = await open();
    await shows('Saved games');
    const left = writeLog({ ...readLog(SAVE), entries: [{ type: 'left' }] });
    const texts = Array.from({ length: 45 }, (_, game) => [`game-${game + 1}.spy`, left]);
    await page.evaluate(
      async (all) => {
        const opening = indexedDB.open((await indexedDB.databases())[0].name);
        await new Promise((done) => (opening.onsuccess = done));
        const change = opening.result.transaction('texts', 'readwrite');
        for (const [name, text] of all) change.objectStore('texts').put(text, name);
        await new Promise((done) => (change.oncomplete = done));
      },
      [...texts, ['game-1.spy.damaged-1', 'spoilt']],
    );
    // The first visit reads them all, and the second has the ledger.
    for (let visit = 0; visit < 2; visit++) await page.reload().then(() => shows('Show all 46'));
    await press('Show all 46 games');
    await shows('a copy of a damaged game');
    expect((await rows()).filter((row) => row.startsWith('Spy Trackdown'))).toHaveLength(45);
    expect(await download(() => press('Export', page.locator('.saves li').last()))).toBe('spoilt');
  });

  it('keep their moves in memory when the storage is full, with a notice and a way out', async () => {
    const { page, start, type, shows, press, leave, download } = await open({
      before: fickleStorage,
    });
    await start();
    await page.evaluate(() => (window.isFull = true));
    await type('xoxo enter');
    await shows('Not saved');
    await leave();
    await shows('Not saved');
    await start('Carry on');
    await page.locator('[data-piece=blackfire][data-place=eu2]').waitFor({ state: 'attached' });
    expect(readLog(await download(() => press('Export'))).entries).toEqual([
      { type: 'action', action: 'car' },
    ]);
    await page.evaluate(() => (window.isFull = false));
    await type('oooo enter');
    await until(async () => (await page.locator('.notices').textContent()) === '');
    await page.reload();
    await start('Carry on');
    await shows('Only for Blackfire');
  });

  it.each([
    ['closed', () => window.database.close()],
    [
      'evicted',
      () =>
        new Promise(
          (done) => (indexedDB.deleteDatabase(window.database.name).onsuccess = () => done()),
        ),
    ],
  ])('go on being saved after the database is %s', async (_, spoil) => {
    const { page, start, type, shows } = await open({ before: fickleStorage });
    await start();
    await type('xoxo enter');
    await shows('Second action');
    expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
    await page.evaluate(spoil);
    await type('oooo enter');
    await shows('Only for Blackfire');
    expect(await page.content()).not.toMatch(/cannot save|Not saved/);
    await page.reload();
    await start('Carry on');
    await page.locator('[data-piece=blackfire][data-place=eu2]').waitFor({ state: 'attached' });
    await shows('Only for Blackfire');
  });
});

it('has one language and one set of house rules, in the form and in the spoken menu', async () => {
  const { page, setUp, start, answer, tap, shows, choose, leave } = await open();
  await setUp();
  await page.getByLabel('Start with two cards').check();
  await page.getByLabel('Board', { exact: true }).selectOption('islands');
  await start();
  await page.reload();
  await start('Carry on');
  await choose('House rules');
  await shows('Start with two cardsThat is on.');
  await page.waitForTimeout(400);
  await tap('.move:has-text("Quick game")');
  await shows('In this game it is off');
  await answer('.menu');
  await choose('Language');
  await page.getByText('Español').waitFor();
  await page.waitForTimeout(400);
  await tap('.move:has-text("Español")');
  await page.getByRole('button', { name: 'Menú' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('es');
  await leave();
  await page.reload();
  await setUp();
  await shows('Reglas de la casa');
  expect(await page.locator('fieldset:has-text("Reglas de la casa") input:checked').count()).toBe(
    2,
  );
});

it("offers the starter, and reports on a board with a preview, in the page's language", async () => {
  const { page, setUp, leave, shows, download } = await open();
  await setUp();
  const starter = await download(() => page.getByText('Get the starter file').tap());
  await page
    .getByLabel('Load a board')
    .setInputFiles(
      file('our town.csv', starter.replaceAll('Pond', 'Home').replaceAll('Swings', '公園')),
    );
  await shows('our town.csv is ready to play: 2 continents, 9 zones, 11 paths.');
  await shows('Row 2, row 7: Town 1, Big Park 1 share the name "Home"');
  await shows(`Row 7: the print kit's font cannot print "公園"`);
  expect(await page.locator('.preview > svg').textContent()).toContain('Bandstand');
  expect(await violations(page)).toEqual([]);
  await leave();
  await page.getByLabel('Language').selectOption('es');
  await setUp();
  await shows('Fila 2, fila 7: «Town 1», «Big Park 1» comparten el nombre «Home»');
  await page
    .getByLabel('Cargar')
    .setInputFiles(file('roto.csv', starter.replace('helicopter', 'barco')));
  await shows('Fila 6: no existe el medio «barco»');
  expect(
    await page.getByLabel('Tablero', { exact: true }).locator('option:checked').textContent(),
  ).toBe('our town.csv');
});

describe('a game that is left unfinished', () => {
  const APPLE = 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/605.1.15';
  const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';
  const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) ${APPLE}`;
  const MAC = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${APPLE}`;
  const ANDROID = `Mozilla/5.0 (Linux; Android 10; K) ${CHROME}`;
  const fingers = (count) =>
    `Object.defineProperty(navigator, 'maxTouchPoints', { value: ${count} })`;

  it('brings the Home Screen step with Export, until that is put away', async () => {
    const { page, start, type, shows, press, leave, download } = await open({ userAgent: IPHONE });
    const advice = page.locator('.keep');
    await shows('Saved games');
    expect(await advice.count()).toBe(0);
    await start();
    await type('xoxo enter');
    await shows('Second action');
    await leave();
    expect(await advice.textContent()).toMatch(/7 days.*Export.*Add to Home Screen.*Import a game/);
    expect(await violations(page)).toEqual([]);
    expect(readLog(await download(() => press('Export', advice))).header.game).toBe('trackdown');
    await press('Got it');
    await start();
    await leave();
    await page.reload();
    await shows('Carry on');
    expect(await advice.count()).toBe(0);
  });

  it.each([
    ['an iPad', { userAgent: MAC, before: fingers(5) }, /Share, then Add to Home Screen/],
    ['a Mac', { userAgent: MAC, before: fingers(0) }, /Add to Dock/],
    ['Android', { userAgent: ANDROID }, /Add to Home screen in the browser/],
    ['Android over plain HTTP', { userAgent: ANDROID, host: 'home.test' }, /To be safe, export/],
    ['the Home Screen', { userAgent: IPHONE, before: 'navigator.standalone = true' }, /^$/],
    ['lasting storage', { before: 'navigator.storage.persisted = async () => true' }, /^$/],
  ])('has the right advice, or none, for %s', async (_, options, words) => {
    const { page, shows } = await open(options);
    await page.getByLabel('Import a game').setInputFiles(file('game.spy', SAVE));
    await shows('Carry on');
    expect((await page.locator('.keep').allTextContents()).join()).toMatch(words);
  });
});
