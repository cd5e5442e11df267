import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/tools/chromium.js';
import { until } from '../support/cli.js';
import { violations } from './axe.js';
import { DEMO, board, playExample, run } from './prop.js';

it('shows a whole game on the emulated board to Chromium, which can join late and come back', async () => {
  const { path, perform } = await board();
  const flags = ['device', '--mute', '--port', path, '--web', ...DEMO];
  const { child, out } = run(...flags, '--web-port', '0');
  await until(() => out().includes('your move'), out);
  const [url, port] = /http:\/\/localhost:(\d+)\S*/.exec(out());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const trouble = [];
  async function watch() {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on('pageerror', (error) => trouble.push(error.stack));
    await page.goto(url);
    await page.locator('.pieces > *').first().waitFor({ state: 'attached' });
    return page;
  }
  const page = await watch();
  const status = (text) => page.locator('.status', { hasText: text }).waitFor();
  const places = (screen) =>
    screen
      .locator('.pieces > *')
      .evaluateAll((all) => all.map((each) => each.style.cssText).join());
  const seen = new Set();
  await playExample(perform, out, async (_, table) => {
    const last = table.said.findLast(({ secret }) => !secret).text;
    await page.locator('.spoken p:last-child', { hasText: last }).waitFor();
    const text = await page.locator('body').textContent();
    expect(table.said.filter((said) => said.secret && text.includes(said.text))).toEqual([]);
    const turn = /^(\w+), your move/.exec(last)?.[1];
    if (turn) await status(turn);
    if (turn) await page.locator('.codes p', { hasText: 'SkipOOOO' }).waitFor();
    seen.add(await places(page));
  });
  expect(seen.size).toBeGreaterThan(10);
  const [art, frame] = await Promise.all(
    ['.art', '.window'].map((part) => page.locator(part).boundingBox()),
  );
  expect(art.y).toBeGreaterThanOrEqual(frame.y);
  expect(art.y + art.height).toBeLessThanOrEqual(frame.y + frame.height);
  const late = await watch();
  expect(await late.locator('.board').textContent()).toBe(
    await page.locator('.board').textContent(),
  );
  expect(await violations(page)).toEqual([]);

  child.kill();
  await once(child, 'exit');
  await page.locator('.status.trouble').waitFor();
  run('device', '--mute', '--port', path, '--web', '--web-port', port, '--game', 'secret-weapon');
  await page.getByRole('heading', { name: 'Secret Weapon' }).waitFor();
  expect(trouble).toEqual([]);
});
