import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { PACKAGE_FILE } from '../../scripts/app/web/pack.js';
import { until } from '../support/cli.js';
import { violations } from './axe.js';
import { site, visit } from './page.js';

const WIN = readFileSync('examples/trackdown-win.txt', 'utf8').split('\n');

it('says when it is ready offline, and then opens and speaks with no network, on a host that redirects', async () => {
  const { context, page, start, move, shows } = await visit({ serviceWorkers: 'allow' });
  await shows('Not ready to play offline yet');
  await page.getByText('Download it all').tap();
  await shows('Ready to play offline.');
  await page.reload();
  await context.setOffline(true);
  await page.reload();
  await shows('Ready to play offline.');
  await start();
  await move('car');
  await shows('Go to Stockholm');
  expect(await page.locator('.notices').textContent()).toBe('');
});

const ALL_CACHES = async () =>
  Promise.all((await caches.keys()).map((name) => caches.delete(name)));
const ONE_CHUNK = async () => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.delete((await cache.keys()).find(({ url }) => url.includes('/publish-')));
};

async function withCopy() {
  const visitor = await visit({ serviceWorkers: 'allow' });
  const { page, shows } = visitor;
  await page.getByText('Download it all').tap();
  await shows('Ready to play offline.');
  const held = () =>
    page.evaluate(async () => {
      const names = await caches.keys();
      const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return keys.flat().map(({ url }) => new URL(url).pathname.slice(1));
    });
  return { ...visitor, held: async () => (await held()).sort() };
}

/** As a host does when it is given a new release. */
function publishAnother() {
  for (const [name, from, to] of [
    ['index.html', '<title>Spy', '<title>New'],
    ['service-worker.js', 'RELEASE = "', 'RELEASE = "new'],
  ]) {
    const old = site.get(`family/games/${name}`);
    site.set(`family/games/${name}`, Buffer.from(String(old).replace(from, to)));
    onTestFinished(() => void site.set(`family/games/${name}`, old));
  }
}

it('mends its copy after another app has cleared it, and is not ready until then', async () => {
  const { context, page, setUp, shows, held } = await withCopy();
  const everything = [...site.keys()]
    .filter((name) => !/\/(service-worker.js)?$|\.(tgz|stl|pdf)$/.test(name))
    .sort();
  expect(everything).toContain('family/games/StandardFirmata.hex');
  expect(await held()).toEqual(everything);
  for (const clear of [ALL_CACHES, ONE_CHUNK]) {
    await page.evaluate(clear);
    await page.reload();
    await shows('Ready to play offline.');
    expect(await held()).toEqual(everything);
  }

  const [name, bytes] = [...site].find(([each]) => each.includes('/publish-'));
  site.delete(name);
  onTestFinished(() => void site.set(name, bytes));
  await page.evaluate(ONE_CHUNK);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await shows('Not ready to play offline');
  expect(await held()).toEqual(everything.filter((each) => each !== name));
  site.set(name, bytes);
  await page.getByText('Try again').tap();
  await shows('Ready to play offline.');

  // The browser's own downloads pay no heed to `setOffline`.
  const starter = site.get('family/games/starter-board.csv');
  site.delete('family/games/starter-board.csv');
  onTestFinished(() => void site.set('family/games/starter-board.csv', starter));
  await context.setOffline(true);
  await page.reload();
  await setUp();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Get the starter file').click(),
  ]);
  expect(download.suggestedFilename()).toBe('starter-board.csv');
  expect(readFileSync(await download.path())).toEqual(starter);
});

it('gives up a release that has lost files for the one that the host now has', async () => {
  const { page, start, shows, held } = await withCopy();
  const everything = await held();
  await start();
  await page.evaluate(ONE_CHUNK);
  publishAnother();
  await page.goBack();
  await until(async () => `${await held()}` === `${everything}`);
  await shows('Ready to play offline.');
  await page.reload();
  expect(await page.title()).toBe('New Phone');
  await start('Carry on');
});

it('fetches little before its first line, then the chosen game, and the rest last', async () => {
  const { context, page, setUp, start, shows } = await visit({ serviceWorkers: 'allow' });
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url().split('/').at(-1)));
  const groupOf = new Map(
    JSON.parse(site.get('family/games/voice-en.json')).map(({ file, group }) => [file, group]),
  );
  const groups = () => [...new Set(fetched.flatMap((file) => groupOf.get(file) ?? []))];
  await setUp(2);
  await page.waitForTimeout(1500);
  expect(groups().filter((group) => group !== 'phone')).toEqual([]);
  await start();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goBack();
  await shows('Ready to play offline.');
  const own = [...groupOf].filter(([, group]) => group === 'secret-weapon').map(([file]) => file);
  const rest = fetched.findIndex((file) => groupOf.get(file) === 'rest');
  expect(
    own.filter((file) => !fetched.slice(0, rest < 0 ? undefined : rest).includes(file)),
  ).toEqual([]);
});

it('says so when the voice cannot be fetched, plays on, and tries again', async () => {
  const { page, start, move, shows } = await visit();
  await page.route('**/*.bin', (route) => route.abort());
  await start();
  await shows('The voice could not be downloaded');
  await move('car');
  await shows('Go to Stockholm');
  await page.unrouteAll();
  await page.getByText('Try again').tap();
  await until(async () => (await page.locator('.notices').textContent()) === '');
});

it('shows that a print button is at work, and prints once however often it is tapped', async () => {
  const { page, setUp } = await visit();
  await setUp(2);
  const files = [];
  page.on('download', (download) => files.push(download.suggestedFilename()));
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/*.ttf', (route) => held.then(() => route.continue()));
  const print = page.getByText('A4 (PDF)');
  for (let tap = 0; tap < 2; tap++) await print.dispatchEvent('click');
  expect(await print.getAttribute('aria-busy')).toBe('true');
  letThrough();
  await page.locator('[aria-busy]').waitFor({ state: 'detached' });
  await expect.poll(() => files).toEqual([expect.stringMatching(/\.pdf$/)]);
});

it('says so when the board or the kit cannot be fetched, and tries again', async () => {
  const { page, setUp, start, shows } = await visit();
  await page.locator('.game').first().waitFor();
  await page.route('**/*.js', (route) => route.abort());
  await setUp();
  await page.getByText('A4 (PDF)').tap();
  await shows('Part of Spy Phone could not be downloaded');
  await page.locator('footer .go').tap();
  await shows('The board could not be downloaded');
  expect(await page.content()).not.toContain('TypeError');
  await page.unrouteAll();
  await page.getByText('Try again').tap();
  await start('Carry on');
});

it('keeps an update waiting until the game has ended', async () => {
  const { page, start, startExample, type, hurry, shows } = await visit({
    serviceWorkers: 'allow',
  });
  await startExample();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  publishAnother();
  await page.evaluate(async () => {
    const changed = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await page.reload();
  await start('Carry on');
  for (const line of WIN) await type(line);
  await until(() => hurry().then(() => page.locator('[data-move=yes]').isVisible()));
  await shows('wins!');
  expect(await page.title()).toBe('Spy Phone');
  await page.goBack();
  await page.waitForFunction(() => document.title === 'New Phone');
});

it.each([
  ['en', 'How to build one', 'Connect a handset', 'ENTER button'],
  ['es', 'Cómo construir uno', 'Conectar un teléfono', 'Botón ENTER'],
])(
  "has a maker's page in %s that fits a mobile, and gives its own address to a Pi",
  async (locale, link, last, label) => {
    const { context, page: first, url } = await visit({ locale });
    const [page] = await Promise.all([context.waitForEvent('page'), first.getByText(link).tap()]);
    await page.waitForLoadState();
    expect(await page.locator('li').last().innerText()).toContain(last);
    expect(await page.locator('.diagram').textContent()).toContain(label);
    expect(await page.locator('code').allInnerTexts()).toContain(
      `curl -fLO ${new URL(PACKAGE_FILE, url)}`,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await violations(page)).toEqual([]);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'A4' }).tap(),
    ]);
    expect(download.suggestedFilename()).toBe(`desk-phone-${locale}-a4.pdf`);

    expect(await page.locator('.only-here').isVisible()).toBe(true);
  },
);
