import { describe, it } from 'vitest';
import { MOBILE, SIDEWAYS, TABLET, cutOff, visit } from './page.js';
import { hunt, steal, trackDown } from './players.js';

/** Each seed gives a short game. */
const GAMES = [
  ['Spy Trackdown', 0, 's19', trackDown],
  ['Specter Ops', 1, 's13', (visitor, seed) => hunt(visitor, seed, 'rookie')],
  [
    'Specter Ops with a person as the Agent',
    1,
    's35',
    (visitor, seed) => hunt(visitor, seed, 'human'),
  ],
  ['Secret Weapon', 2, 's36', steal],
];

const [TRACKDOWN, HUNT, HIDE, WEAPON] = GAMES;

// Each game is played upright and on one wider screen. `browser-fit` takes their fullest moments to every size.
describe.concurrent.each([
  ['360×640', MOBILE, 'en', [HUNT, WEAPON]],
  ['360×640 in Spanish', MOBILE, 'es', [TRACKDOWN, HIDE]],
  ['1024×768', TABLET, 'en', [TRACKDOWN, HUNT]],
  ['640×360', SIDEWAYS, 'en', [HIDE, WEAPON]],
])('one finger, at %s', (_, device, locale, games) => {
  it.concurrent.for(games)(
    'plays %s to its end, with nothing cut off',
    async ([name, index, seed, play], { expect, onTestFinished }) => {
      const visitor = await visit({ device, locale, seed, finally: onTestFinished });
      const { page, tap, ready } = visitor;
      await page.evaluate(() => {
        window.overflows = [];
        // Each line is looked at as it is said, since most are skipped.
        new MutationObserver(() => {
          const [last, box] = ['.captions p:last-child', '.captions'].map((each) =>
            document.querySelector(each)?.getBoundingClientRect(),
          );
          if (last?.height && (last.top < box.top || last.bottom > innerHeight))
            window.overflows.push(document.querySelector('.captions p:last-child').textContent);
        }).observe(document.body, { childList: true, subtree: true });
      });
      await tap(`.game >> nth=${index}`);
      if (name.includes('person')) await page.locator('select').first().selectOption('human');
      await tap('footer .go');
      await page.locator('.pieces > *').first().waitFor({ state: 'attached' });
      await ready();
      for await (const step of play(visitor, seed)) expect(await cutOff(page), step).toEqual([]);
      expect(await page.locator('.winner').isVisible()).toBe(true);
      expect(await page.locator('[data-move=yes]').innerText()).toMatch(/Play again|Otra partida/);
      expect(await page.evaluate(() => window.overflows)).toEqual([]);
    },
  );
});
