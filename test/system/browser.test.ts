import { build } from 'esbuild';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DOWNLOADS } from '../../scripts/app/web/downloads.js';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { storageContract } from '../hal/contract.js';
import { cli, isolatedEnv, scratch, until } from '../support/cli.js';
import { TWO, Table, only } from '../support/table.js';
import { violations } from './axe.js';
import { DESKTOP, MOBILE, visit } from './page.js';

const WIN = readFileSync('examples/trackdown-win.txt', 'utf8').split('\n');

/** Skips any line, and returns all that has been said. */
const skipLine = (page) =>
  page.evaluate(
    () => (
      document.querySelector('.skip').click(),
      document.querySelector('.captions').textContent
    ),
  );

describe('on a mobile', () => {
  it('takes two fingers as the chord', async () => {
    const { start, touch, letGo, page } = await visit();
    await start();
    await touch('.key.x', '.key.o');
    await until(() => skipLine(page).then((text) => text.includes("'s turn.")));
    await letGo();
    expect(await page.locator('.entry code').count()).toBe(0);
  });

  it('starts its voice on the first tap, and gets it back after an interruption', async () => {
    const before = () => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...args) {
        window.audio = this.context;
        window.longest = Math.max(window.longest ?? 0, this.buffer.duration);
        return start.apply(this, args);
      };
    };
    const { page, start, tap, shows } = await visit({ before });
    await start();
    await shows('Spy Trackdown.');
    expect(await page.evaluate(() => window.audio.state)).toBe('running');
    expect(await page.evaluate(() => window.longest)).toBeGreaterThan(0.8);
    await page.evaluate(() => window.audio.suspend());
    await tap('.key.x');
    await until(() => page.evaluate(() => window.audio.state === 'running'));
  });

  it('plays with storage denied', async () => {
    const { start, type, shows } = await visit({
      before: () =>
        Object.defineProperty(window, 'indexedDB', {
          get: () => {
            throw new Error('denied');
          },
        }),
    });
    await shows('will not let the game be saved');
    await start();
    await type('xoxo enter');
    await shows('Go to Stockholm');
  });

  it('hands the game to a second tab, and lets the first do no harm even if it missed the news', async () => {
    const { context, url, page, start, type, shows } = await visit({
      host: 'home.test',
      before: () => delete window.BroadcastChannel,
    });
    await start();
    await type('xoxo enter');
    await shows('Second action');
    const second = await context.newPage();
    await second.goto(url);
    await second.getByText('Carry on').waitFor();
    await page.bringToFront();
    await type('oxox enter');
    await shows('I cannot save this game');
    const third = await context.newPage();
    await third.goto(url);
    await second.getByText('open in another tab').waitFor();
    await third.getByText('Carry on').click();
    await third.locator('.captions').waitFor();
    await until(() => skipLine(third).then((text) => text.includes('Blackfire is in Stockholm')));
  });
});

describe('on a desktop', () => {
  it('is played by keyboard alone, with the results of headless and no axe violations, and keeps still when asked', async () => {
    const { page, type, hurry, setUp, start, ready } = await visit({
      device: DESKTOP,
      reducedMotion: 'reduce',
    });
    const found = await violations(page);
    const check = async () => void found.push(...(await violations(page)));
    await page.locator('.game').first().press('Enter');
    await page.getByLabel('Cards', { exact: true }).selectOption('printed');
    await check();
    await page.locator('footer .go').press('Enter');
    await page.locator('.pieces > *').first().waitFor({ state: 'attached' });
    await check();
    const table = await Table.on({ games: [trackdown({ agents: TWO })], seed: 'demo' });
    let hasLooked = false;
    for (const line of WIN) {
      if (line.startsWith('lift') && !hasLooked) {
        await until(() => hurry().then(() => page.locator('.cover').isVisible()));
        for (const key of ['Space', 'Space'])
          await check()
            .then(() => page.keyboard.press(key))
            .then(ready);
        hasLooked = true;
      }
      await Promise.all([type(line), table.do(line)]);
    }
    await until(() => hurry().then(() => page.locator('.winner').isVisible()));
    expect(await page.locator('.captions').textContent()).toContain(
      only(table.said, 'won')[0].text,
    );
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await check();
    await page.keyboard.press('m');
    await page.locator('[data-move=rules]').waitFor().then(ready).then(check);
    await page.locator('[data-move=rules]').click().then(check);
    for (const game of [1, 2]) {
      await page.goBack();
      await page.setViewportSize(MOBILE.viewport);
      await setUp(game);
      await start();
      await page.keyboard.press(game === 1 ? 'x' : 'Enter');
      await ready().then(ready).then(check);
    }
    expect(found).toEqual([]);
  });

  it("has a board's own names said by a voice on the device, and numbers its continents", async () => {
    const { page, setUp, start, shows } = await visit({
      // Debian's Chromium has no voices of its own.
      before: () => {
        window.spoken = [];
        window.SpeechSynthesisUtterance = function (text) {
          this.text = text;
        };
        Object.assign(speechSynthesis, {
          getVoices: () => [
            { name: 'remote', lang: 'en-US', default: true, localService: false },
            { name: 'French', lang: 'fr-FR', localService: true },
            { name: 'local', lang: 'en-GB', localService: true },
          ],
          speak({ text, voice, onend }) {
            if (text) window.spoken.push(`${voice.name}: ${text}`);
            setTimeout(() => onend?.(), 50);
          },
        });
      },
    });
    const spoken = () => page.evaluate(() => window.spoken);
    await setUp();
    await page.getByLabel('Load a board').setInputFiles('examples/starter-board.csv');
    await shows('CONTINENT 2: BIG PARK');
    await start();
    await until(async () => (await spoken()).length > 1);
    expect((await spoken()).slice(0, 2)).toEqual([
      expect.stringMatching(/^local: in /),
      expect.stringMatching(/^local: (Town|Big Park),$/),
    ]);
  });

  it('shows the markup in a custom board as text, prints it, and moves its game to the terminal and back', async () => {
    const { page, setUp, start, shows } = await visit({ device: DESKTOP });
    await setUp();
    const saved = async (label) => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: label }).last().click(),
      ]);
      return download.path();
    };
    expect(execFileSync('pdfinfo', [await saved('Letter (PDF)')], { encoding: 'utf8' })).toMatch(
      /Pages: +29\n[^]*792 x 612/,
    );
    await page.getByLabel('No traps or bugs').check();
    await page.getByLabel('Load a board').setInputFiles('package.json');
    await shows('ontinents is missing');
    await page.getByLabel('Load a board').setInputFiles('test/samples/board.yaml');
    await shows('Two Islands');
    const kit = execFileSync('pdftotext', [await saved('A4 (PDF)'), '-'], { encoding: 'utf8' });
    expect(kit).toContain('Αθήνα');
    expect(kit).not.toContain('Place Trap');
    await start();
    await shows('<b>&"x"</b>');
    expect(await page.locator('.art b, .captions b, .move b b').count()).toBe(0);

    await page.goBack();
    const data = scratch();
    cli(['saves', '--data', data, '--import', await saved('Export')]);
    expect(
      cli(['headless', '--data', data, '--expect', 'pick-up'], 'o oooo enter oooo enter').status,
    ).toBe(0);
    await page.getByLabel('Import a game').setInputFiles(join(data, 'game-000001.spy'));
    await shows('Imported');
    await start('Carry on');
    await page.locator('.open').waitFor();
  });
});

storageContract('IndexedDB', async () => {
  const { page } = await visit();
  const { outputFiles } = await build({
    stdin: {
      contents: "import * as backend from './hal/browser/storage.ts'; window.backend = backend;",
      resolveDir: '.',
    },
    bundle: true,
    write: false,
  });
  await page.evaluate(outputFiles[0].text);
  await page.evaluate(
    async () =>
      void (window.storage = await window.backend.browserStorage('contract', crypto.randomUUID())),
  );
  const call =
    (method) =>
    (...args) =>
      page.evaluate(([method, args]) => window.storage[method](...args), [method, args]);
  return {
    ...Object.fromEntries(
      ['list', 'read', 'write', 'append', 'remove'].map((method) => [method, call(method)]),
    ),
    async claim(name) {
      const handle = await page.evaluateHandle((name) => window.storage.claim(name), name);
      return (await handle.evaluate((release) => release !== undefined))
        ? () => void handle.evaluate((release) => release())
        : undefined;
    },
  };
});

it('serves only its own files, with a QR code when given a host', async () => {
  const child = spawn(
    process.execPath,
    ['dist/spy-phone.js', 'web', '--port', '0', '--host', '127.0.0.1'],
    { env: isolatedEnv() },
  );
  onTestFinished(() => void child.kill());
  let out = '';
  child.stdout.on('data', (text) => (out += text));
  await until(() => out.includes('█'));
  const status = (path) =>
    new Promise((resolve) =>
      get({ host: '127.0.0.1', port: /:(\d+)\//.exec(out)[1], path }, (response) =>
        resolve(response.resume().statusCode),
      ),
    );
  const paths = ['/', '/page.js', '/../package.json', '/%2e%2e/spy-phone.js', '/%'];
  expect(await Promise.all(paths.map(status))).toEqual([200, 200, 404, 404, 404]);
  for (const name of DOWNLOADS.keys()) expect(await status(`/${name}`), name).toBe(200);
});
