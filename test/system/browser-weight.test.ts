import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { site, visit } from './page.js';

it('needs at most 150 kB of script for a first game, and nothing of the handset', async () => {
  const { page, start } = await visit();
  // The coastlines come afterwards, and the game must not wait for them.
  await page.route('**/land-*.js', () => {});
  await start();
  const names = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname.slice(1)),
  );
  const scripts = names.filter((name) => name.endsWith('.js')).map((name) => site.get(name));
  expect(names.filter((name) => /prop|worker|\.hex$/.test(name))).toEqual([]);
  expect(scripts.filter((script) => script.includes('reportversion'))).toHaveLength(0);
  expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThan(150_000);
});
