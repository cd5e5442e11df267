import { readFileSync } from 'node:fs';
import { describe, it } from 'vitest';
import { MOBILE, SIDEWAYS, TABLET, TINY, cutOff, visit } from './page.js';

const SIZES = [TINY, MOBILE, SIDEWAYS, TABLET].map(({ viewport }) => viewport);
const MANHUNT = readFileSync('examples/manhunt-win.txt', 'utf8').match(/(?<=enter # )\S+/g);
/** Name a folder to keep a picture of every screen that is checked. */
const { SPY_PHONE_SHOTS: shots } = process.env;

async function tour(locale, seed, { expect, onTestFinished }) {
  const visitor = await visit({ locale, seed, finally: onTestFinished });
  const { page, ready } = visitor;
  const has = (selector) => page.locator(selector).first().isVisible();
  async function click(...selectors) {
    for (const selector of selectors) {
      await page.locator(selector).first().dispatchEvent('click');
      await ready();
    }
  }
  async function look(name) {
    for (const size of SIZES) {
      await page.setViewportSize(size);
      expect.soft(await cutOff(page), `${name} at ${size.width}`).toEqual([]);
      if (shots) await page.screenshot({ path: `${shots}/${locale}-${size.width}-${name}.png` });
    }
  }
  /** Takes the first move on offer until something shows. */
  async function playUntil(selector) {
    for (let step = 0; !(await has(selector)); step++) {
      expect(step, selector).toBeLessThan(200);
      for (const next of ['.passing .done', '.open', '.move.chosen', 'button.move'])
        if (await has(next)) {
          await click(next);
          break;
        }
    }
  }
  return { ...visitor, click, look, playUntil };
}

describe.concurrent.each(['en', 'es'])(
  'nothing is clipped or covered at any size, in %s',
  (locale) => {
    it('in a race for four, on its sheets and in the menu over one', async (test) => {
      const { page, setUp, start, click, look, playUntil } = await tour(locale, 'demo', test);
      await setUp();
      for (const seat of [2, 3]) await page.locator('.seats button').nth(seat).click();
      await look('set-up');
      await start();
      await look('race');
      await playUntil('.message p');
      await look('message');
      await click('.menu');
      await look('menu');
      await click('.move:has-text("olum")');
      await look('volume');
      await click('[data-move=louder]');
      test.expect(await page.locator('.captions p:last-child').textContent()).toMatch(/[45]/);
      await click('[data-move=close]');
      for (let turn = 0; turn < 8; turn++) {
        await playUntil('.passing .done');
        await click('.done');
      }
      await click('[data-move=cards]', '.open');
      await look('clues');
    });

    it('in a manhunt, with the cards out and a move to take back', async (test) => {
      const { page, url, setUp, start, click, look } = await tour(locale, 'demo', test);
      await setUp();
      await page.locator('[aria-pressed=false]').first().click();
      await start();
      await look('manhunt');
      await page.evaluate('window.mayUndo = true');
      const clues = () => page.locator('.notes').textContent();
      const before = await clues();
      await click(...Array(4).fill('[data-move=skip]'));
      // The clue would come by itself while the sizes are tried.
      await page.evaluate('window.stopped = performance.now(); performance.now = () => stopped');
      await look('undo');
      test.expect(await clues()).toBe(before);
      await click('[data-move=undo]');
      await page.evaluate('window.mayUndo = false');
      await click(...Array(2).fill('[data-move=skip]'));
      await page.goto(url);
      await setUp();
      await start();
      for (const id of MANHUNT) {
        if (await page.locator('[data-move=cards]').count()) break;
        await click(`[data-move=${id}]`, `[data-move=${id}]`);
      }
      await click('[data-move=cards]');
      await look('hand');
    });

    it("in Specter Ops, at the first drive and on the Agent's sheet", async (test) => {
      const { page, setUp, start, click, look, playUntil } = await tour(locale, 's35', test);
      await setUp(1);
      await page.locator('select').first().selectOption('human');
      await start();
      await click('.open');
      await look('identity');
      await playUntil('.private [data-move=stay]');
      await look('agent');
      test.expect(await page.locator('.chip:visible').count()).toBe(3);
      await playUntil('[data-move=hawk]');
      await look('order');
      await playUntil('[data-move=inside]');
      await look('drive');
    });

    it('in Secret Weapon for four, at a Code and at a choice of sections', async (test) => {
      const { page, setUp, start, click, look, playUntil } = await tour(locale, 's36', test);
      await setUp(2);
      for (const seat of [2, 3]) await page.locator('.seats button').nth(seat).click();
      await start();
      await look('weapon');
      await playUntil('[data-move=card]');
      await look('code');
      test.expect(await page.locator('.aim').textContent()).toMatch(/\d/);
      await click('[data-move=card]');
      await playUntil('.move.tile');
      await look('sections');
    });
  },
);
