import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { visit } from './page.js';

it.each([
  ['LAME', /github.com\/arseneyr\/lame[^]*GNU LESSER GENERAL PUBLIC LICENSE/],
  ['johnny-five', /Rick Waldron[^]*Permission is hereby granted/],
  ['firmata-io', /Julian Gautier[^]*Permission is hereby granted/],
  ['nanotimer', /Kevin Briggs[^]*Permission to use/],
  ['mediabunny', /Source: https[^]*Mozilla Public License/],
  ['libopus', /Xiph.Org[^]*SUCH DAMAGE/],
  ['pdfkit', /Permission is hereby granted/],
  ['Fira Sans', /Mozilla[^]*SIL OPEN FONT LICENSE/],
  ['Natural Earth', /public domain/],
  ['Kokoro', /hexgrad[^]*Apache License/],
])('ships a notice for %s', (name, text) => {
  const notices = readFileSync('dist/THIRD-PARTY-LICENSES.txt', 'utf8').split(
    /^-{80}\n\n(?=.*\nSource)/m,
  );
  expect(notices.find((notice) => notice.startsWith(name))).toMatch(text);
});

it('has credits that a first visit does not fetch, and that open offline and fit a mobile', async () => {
  const { context, page, shows } = await visit({ serviceWorkers: 'allow' });
  await shows('Not ready to play offline yet');
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(fetched.join()).toContain('page.js');
  expect(fetched.join()).not.toContain('credits');
  await page.getByText('Download it all').tap();
  await shows('Ready to play offline.');
  await context.setOffline(true);
  await page.goto(new URL('credits.html', page.url()).href);
  const text = await page.locator('main').innerText();
  expect(text).toMatch(/unofficial fan work[^]*no oficial[^]*Kokoro[^]*Fira[^]*Natural[^]*pdfkit/);
  expect(text).not.toMatch(/johnny-five|LAME/);
  await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
});
