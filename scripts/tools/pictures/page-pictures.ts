import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Browser, Page } from 'playwright-core';
import { GAMES } from '../../app/games.js';
import { listen, serveSite } from '../../app/web/server.js';
import { buildSite } from '../../app/web/site.js';
import { watchGame } from '../watched-game.js';

const example = (name: string): string => readFileSync(`examples/${name}-win.txt`, 'utf8');
const MANHUNT = example('manhunt').match(/(?<=enter # )\S+/g) ?? [];
const RACE = example(GAMES[0].id).match(/^[^#\n]+/gm) ?? [];

/** It hears each line out, and waits as long as a question takes to accept a tap. */
async function tap(page: Page, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) {
    const target = page.locator(selector).first();
    await target.waitFor({ timeout: 60_000 });
    await page.waitForTimeout(500);
    await target.tap();
    await page.waitForTimeout(500);
  }
}

const twice = (move: string): string[] => [`[data-move=${move}]`, `[data-move=${move}].chosen`];

/** A manhunt on a tablet, beside a secret clue on a mobile. */
export async function browserPicture(browser: Browser): Promise<Buffer> {
  const server = createServer(serveSite(await buildSite()));
  const [address = ''] = await listen(server, undefined, 0, '--port');
  async function shot(width: number, height: number, ...taps: string[]): Promise<string> {
    const page = await browser.newPage({ viewport: { width, height }, hasTouch: true });
    await page.goto(`${address}?seed=demo`);
    await tap(page, '.game', ...taps);
    await page.waitForTimeout(1500);
    const png = await page.screenshot({ animations: 'disabled' });
    return `<img height="640" src="data:image/png;base64,${png.toString('base64')}">`;
  }
  const moves = MANHUNT.slice(0, 4).flatMap(twice);
  const shots = await Promise.all([
    shot(1024, 768, '[aria-pressed=false]', 'footer .go', ...moves, '[data-move=cards]'),
    shot(360, 640, 'footer .go', ...twice('car'), ...twice('skip'), '.open'),
  ]);
  server.close().closeAllConnections();
  const page = await browser.newPage();
  await page.setContent(
    `<main style="display:flex;gap:24px;width:max-content">${shots.join('')}</main>`,
  );
  return page.locator('main').screenshot();
}

/** Two turns into a race, on a television. */
export async function tableScreenPicture(browser: Browser): Promise<Buffer> {
  const game = GAMES[0].cartridge({ agents: ['blackfire', 'goldhawk'] }, 'headless');
  const { page, play, close } = await watchGame(browser, game, 'demo');
  await play(RACE.slice(0, 6).join(' '));
  await page.waitForTimeout(2000);
  return page.screenshot({ animations: 'disabled' }).finally(close);
}
