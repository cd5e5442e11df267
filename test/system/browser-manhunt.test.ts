import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cutOff, visit } from './page.js';

const MOVES = [...readFileSync('examples/manhunt-win.txt', 'utf8').matchAll(/enter # (\S+)/g)].map(
  ([, move]) => move,
);

it('plays the first case to its stars by touch, with nothing covered, and remembers them', async () => {
  const { page, setUp, start, move, answer, shows } = await visit();
  await setUp();
  await page.getByRole('button', { name: 'Manhunt' }).tap();
  await shows('He has stolen every sweet in the world.');
  await start();
  expect(await page.locator('.fuse').textContent()).toBe('14 rounds left3 smoke bombs');
  for (const each of MOVES) {
    expect(await page.locator('.cover').isVisible()).toBe(false);
    expect(await cutOff(page)).toEqual([]);
    await move(each);
  }
  expect(await page.locator('.winner').textContent()).toBe('The team wins!★★★');
  await shows('This clue gave him away: He is trapped in Perth.');
  await answer('[data-move=yes]');
  expect(await page.locator('.move').first().textContent()).toContain('The Left Socks');

  await page.waitForFunction(() => !window.saving);
  await page.reload();
  await setUp();
  const cases = page.getByLabel('Case', { exact: true });
  expect(await cases.locator('option').first().textContent()).toBe('1. The Missing Sweets ★★★');
  expect(await cases.locator(':checked').textContent()).toBe('2. The Left Socks');
});

it("names the mistake in a family's case, and keeps the words of a sound one as text", async () => {
  const { page, setUp, start, shows } = await visit();
  const text = readFileSync('examples/case.yaml', 'utf8').replace('Mister Fluff', '<img src=x>');
  const load = (yaml) =>
    page
      .getByLabel('Load a case of your own')
      .setInputFiles({ name: 'teddy.yaml', mimeType: 'text/yaml', buffer: Buffer.from(yaml) });
  await setUp();
  await page.getByRole('button', { name: 'Manhunt' }).tap();
  await load(text.replace('twist: no-flying', 'twist: no-fying'));
  await shows('Did you mean "no-flying"?');
  await load(text);
  await shows('calling himself <img src=x>.');
  await start();
  await shows('No more cuddles for you!');
  expect(await page.locator('img[src=x]').count()).toBe(0);
});
