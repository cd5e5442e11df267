import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ISLANDS } from '../../firmware/games/trackdown/board/islands.js';
import { WORLD } from '../../firmware/games/trackdown/board/world.js';
import { readBoard } from '../../sim/games/trackdown/files/board.js';
import { linkText } from '../../sim/games/trackdown/editor/link.js';
import { scratchFile } from '../support/cli.js';
import { violations } from './axe.js';
import { DESKTOP, visit } from './page.js';
import { trackDown } from './players.js';

/** A visitor in Spy Trackdown's set-up, whose every tap is counted. */
async function drawer(options) {
  const visitor = await visit(options);
  const { page, fingers, pause, setUp } = visitor;
  let taps = 0;
  const press = async (name) => {
    taps++;
    await pause();
    return page.getByRole('button', { name, exact: true }).last().tap();
  };
  /** Where a place on the sheet, from 0 to 1, is on the screen. */
  async function spot({ x, y }) {
    const sheet = await page.locator('.ink').boundingBox();
    return { x: sheet.x + x * sheet.width, y: sheet.y + y * sheet.height };
  }
  async function tapAt(place) {
    taps++;
    await pause();
    await fingers('touchStart', await spot(place));
    await fingers('touchEnd');
  }
  async function write(label, text) {
    taps++;
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  async function join({ paths, zones }) {
    for (const { from, to, mode } of paths) {
      const tool = page.locator(`[data-tool=${mode}][aria-pressed=false]`);
      if (await tool.count()) await tool.tap().then(() => taps++);
      for (const end of [from, to]) await tapAt(zones.find(({ id }) => id === end));
    }
  }
  async function exported(form) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(form)]);
    return [readFileSync(await download.path()), download.suggestedFilename()];
  }
  await setUp();
  return { ...visitor, press, spot, tapAt, write, join, exported, taps: () => taps };
}

const waysOf = ({ zones, paths }) =>
  paths
    .map(({ from, to, mode }) =>
      [mode, ...[from, to].map((end) => zones.find(({ id }) => id === end).name).sort()].join(),
    )
    .sort();

it('draws twelve zones on a mobile, teaches two codes, passes it on by link, and is won there', async () => {
  const { page, press, tapAt, write, join, shows, exported, spot, drag } = await drawer();
  await press('Draw a board');
  await press('A blank sheet');
  for (const zone of ISLANDS.zones) {
    await tapAt(zone);
    if (zone.number === 1) {
      await page
        .getByLabel('Continent', { exact: true })
        .selectOption({ label: 'A new one of my own' });
      await write('Name of the continent', `${zone.continent} <b>land</b>`);
    }
    await page
      .getByLabel('Continent', { exact: true })
      .selectOption({ label: `${zone.continent} <b>land</b>` });
    await write('City or place', zone.name);
  }
  expect(await violations(page)).toEqual([]);
  expect(await page.locator('[data-problem]').count()).toBe(11);
  await press('Done');
  await shows('cannot be played until');
  await join(ISLANDS);
  await shows('ready');

  const [first, second] = ISLANDS.paths.filter(({ mode }) => mode === 'jet');
  await join({ ...ISLANDS, paths: [{ ...first, to: second.to }] });
  await shows('has two Jet paths');
  expect(await page.locator('[data-problem]').count()).toBe(2);
  await press('Undo');
  expect(await page.locator('[data-problem]').count()).toBe(0);

  await press('Zone');
  const [moved] = ISLANDS.zones;
  await drag(await spot(moved), await spot({ x: 0.09, y: 0.7 }));
  await write('Name your board', '<img src=x> & Co');
  await page.waitForFunction(() => !window.saving);
  await page.reload();
  await shows(`12 zones, ${ISLANDS.paths.length} paths: ready`);
  await press('Let the computer try it');
  await page.getByText(/a usual one took \d+ rounds.*Whoever began won \d+%/).waitFor();

  await press('Teach it your cards');
  const teach = async (code) => {
    for (const key of code) await press(key);
  };
  await teach('XOXO');
  await shows('XOXO is already the code for Sports Car');
  expect(await violations(page)).toEqual([]);
  await teach('XXXX');
  await page.locator('.taught button', { hasText: 'Capture' }).tap();
  await teach('OXXO');
  await press('Done');
  await press('Done');
  const link = await page.getByLabel('Link to this board').inputValue();
  expect(await violations(page)).toEqual([]);

  const [bytes, file] = await exported('JSON');
  const { board } = await readBoard(bytes, file);
  expect(waysOf(board)).toEqual(waysOf(ISLANDS));
  expect(board.zones[0].y).toBeCloseTo(0.7, 1);
  expect(board.codes).toMatchObject({ jump: 'XXXX', capture: 'OXXO' });
  const headless = [
    'dist/spy-phone.js',
    'headless',
    '--agents',
    'blackfire,goldhawk',
    '--seed',
    'demo',
    '--reveal',
  ];
  const said = execFileSync(process.execPath, [...headless, '--board', scratchFile(file, bytes)], {
    input: '',
    encoding: 'utf8',
  });
  expect(said).toContain('"line":"ask-action"');

  const friend = await visit();
  await friend.page.goto(link.replace('#', '?seed=demo#'));
  await friend.page.getByRole('heading', { name: '<img src=x> & Co' }).waitFor();
  expect(await friend.page.locator('dialog img, dialog .preview b').count()).toBe(0);
  await friend.page.getByText('Play on this board').tap();
  const cards = friend.page.getByLabel('Cards', { exact: true });
  await expect.poll(() => cards.inputValue()).toBe('printed');
  await cards.selectOption('dealt');
  await friend.pause();
  await friend.start();
  for await (const step of trackDown(friend, 'demo', board)) await step;
  await friend.hurry();
  await friend.page.locator('.winner').waitFor();
});

it('traces the world over a picture of it, in at most four taps a zone and three a path, with no network', async () => {
  const visitor = await drawer({ device: { ...DESKTOP, hasTouch: true }, serviceWorkers: 'allow' });
  const { context, page, press, tapAt, write, join, shows, exported, taps } = visitor;
  await page.goBack();
  await press('Download it all (25 MB)');
  await shows('Ready to play offline.');
  await page.reload();
  await context.setOffline(true);
  await page.reload();
  await visitor.setUp();
  await press('Draw a board');
  await page.getByLabel('Choose a photograph').setInputFiles('package.json');
  await shows('cannot read that as a picture');
  await page.getByLabel('Choose a photograph').setInputFiles('docs/images/board.png');
  // Where the map lies on the sheet. The picture also has a margin, and the board's strip of codes.
  const zones = WORLD.zones.map((zone) => ({
    ...zone,
    x: 0.138 + zone.x * 0.725,
    y: 0.029 + zone.y * 0.725,
  }));
  let [before, guessed] = [taps(), 0];
  for (const zone of zones.toSorted((a, b) => a.x - b.x)) {
    await tapAt(zone);
    if ((await page.getByLabel('City or place').inputValue()) === zone.name) guessed++;
    else await write('City or place', zone.name);
    if ((await page.getByLabel('Number').inputValue()) !== String(zone.number))
      await write('Number', String(zone.number));
  }
  expect((taps() - before) / zones.length).toBeLessThanOrEqual(4);
  expect(guessed).toBeGreaterThan(zones.length / 2);
  await page.waitForFunction(() => !window.saving);
  await page.reload();
  await page.locator('.photo').waitFor();
  before = taps();
  await join({ ...WORLD, zones });
  expect((taps() - before) / WORLD.paths.length).toBeLessThanOrEqual(3);
  await press('Let the computer try it');
  await shows('about as fair as our world board');
  await press('Done');

  const { board } = await readBoard(...(await exported('CSV')));
  const places = (each) => each.zones.map(({ id, name }) => `${id} ${name}`).sort();
  expect([places(board), waysOf(board)]).toEqual([places(WORLD), waysOf(WORLD)]);
  await page.locator('.qr svg').waitFor();
});

it("lists a file's board to be taught, printed and deleted, and refuses a link that was cut short", async () => {
  const { page, url, pause, press, shows, exported } = await drawer({ locale: 'es' });
  await page.locator('input[type=file]').setInputFiles('examples/starter-board.csv');
  await page.locator('.preview').waitFor();
  await page.goto(`${url}#trackdown/board/${(await linkText(WORLD)).slice(0, -40)}`);
  await shows('está dañado o cortado');
  await pause();
  await page.locator('.shelved', { hasText: 'starter-board' }).tap();
  await press('Enséñale tus cartas');
  for (const key of 'OOOX') await page.keyboard.press(key);
  await press('Listo');
  await page.locator('.teach').waitFor({ state: 'detached' });
  expect((await readBoard(...(await exported('YAML')))).board.codes.jump).toBe('OOOX');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('dialog').getByText('A4').tap(),
  ]);
  const text = execFileSync('pdftotext', [await download.path(), '-'], { encoding: 'utf8' });
  expect(text).toContain('Library');

  await page.locator('dialog').getByText('Borrar').tap();
  await pause();
  await page.locator('dialog:not(.screen)').getByRole('button', { name: 'Borrar' }).tap();
  await shows('Aquí saldrán los tableros');
  await page.keyboard.press('Escape');
  await expect.poll(() => page.getByLabel('Tablero', { exact: true }).inputValue()).toBe('world');
});
