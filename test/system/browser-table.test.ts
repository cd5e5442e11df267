// What a television shows of each game. `table-screen` follows a whole game on the emulated board.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { secretWeapon } from '../../firmware/games/secret-weapon/cartridge.js';
import { specterOps } from '../../firmware/games/specter-ops/cartridge.js';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { launchChromium } from '../../scripts/tools/chromium.js';
import { watchGame } from '../../scripts/tools/watched-game.js';
import { TWO } from '../support/table.js';

const { SPY_PHONE_SHOTS: shots } = process.env;
const example = (name) => readFileSync(`examples/${name}-win.txt`, 'utf8').match(/^[^#\n]+/gm);

let browser;
beforeAll(async () => void (browser = await launchChromium('chromium-headless-shell')));
afterAll(() => browser?.close());

async function watch(game) {
  const { page, play, close } = await watchGame(browser, game, 'demo');
  onTestFinished(async () => {
    await page.close();
    close();
  });
  const keep = (name) =>
    shots && page.screenshot({ path: `${shots}/table-${name}.png`, animations: 'disabled' });
  const shows = (selector, text) =>
    expect.poll(() => page.locator(selector).first().textContent(), { timeout: 20_000 }).toBe(text);
  return { page, play, keep, shows };
}

it("runs the hunters' clock down", async () => {
  const { play, keep, shows } = await watch(specterOps({ map: 'short', quarry: 'rookie' }));
  await play('x wait 45000');
  await shows('[role=timer]', '1:15');
  await keep('specter-ops');
});

it("shows Secret Weapon's sections at a size that can be read, and no die after Play again", async () => {
  const { page, play, keep, shows } = await watch(secretWeapon({ agents: TWO }));
  const lines = example('secret-weapon');
  await play(lines.slice(0, 8).join(' '));
  await page.locator('.die').first().waitFor();
  await keep('secret-weapon');
  const heights = await page
    .locator('.blueprint text, [data-card] text')
    .filter({ hasText: /^\d+$/ })
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));
  expect(heights.length).toBeGreaterThan(40);
  expect(Math.min(...heights)).toBeGreaterThan(16);
  await play(`${lines.slice(8).join(' ')} o`);
  await shows('.chip span span:not(.blueprint)', '0/9');
  expect(await page.locator('.die').count()).toBe(0);
});

it("shows a manhunt's rounds and its stars", async () => {
  const manhunt = trackdown({ agents: TWO, mode: 'manhunt', case: 1, cards: 'dealt' });
  const { play, keep, shows } = await watch(manhunt);
  await shows('.fuse b', '14 rounds left');
  const lines = example('manhunt');
  await play(lines.slice(0, 6).join(' '));
  await shows('.fuse b', '13 rounds left');
  await keep('manhunt');
  await play(lines.slice(6).join(' '));
  await shows('.winner', 'The team wins!★★★');
});
