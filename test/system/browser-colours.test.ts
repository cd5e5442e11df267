import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { visit } from './page.js';

/** The share of something's pixels that change when it loses a class or an attribute. */
async function shownBy(page, selector, state, owner = selector) {
  const clip = await page.locator(selector).first().boundingBox();
  const shot = async () =>
    PNG.sync.read(await page.screenshot({ clip, animations: 'disabled' })).data;
  const before = await shot();
  const node = await page.locator(owner).first().elementHandle();
  const undo = await node.evaluateHandle((each, name) => {
    const attribute = name.startsWith('aria-') ? name : 'class';
    const was = each.getAttribute(attribute);
    if (attribute === 'class') each.classList.remove(name);
    else each.removeAttribute(name);
    return () => each.setAttribute(attribute, was);
  }, state);
  const after = await shot();
  await undo.evaluate((restore) => restore());
  const changed = before.filter((value, at) => at % 4 === 2 && Math.abs(value - after[at]) > 40);
  return changed.length / (before.length / 4);
}

/** Buttons and notices that have no edge, or that the map shows through. */
const shapeless = (page) =>
  page.locator('button, .alert, .caution, .news, .message:not(:empty)').evaluateAll((all) =>
    all.flatMap((node) => {
      const { borderTopWidth, backgroundColor } = getComputedStyle(node);
      const isLost =
        borderTopWidth === '0px' || (node.closest('.map') && backgroundColor.startsWith('rgba'));
      return node.checkVisibility() && isLost ? [node.ariaLabel ?? node.textContent] : [];
    }),
  );

it.each(['light', 'dark'])('shows every state with forced colours on %s', async (colorScheme) => {
  const { page, setUp, start, tap, picked, answer } = await visit({
    forcedColors: 'active',
    colorScheme,
  });
  async function check(...states) {
    expect(await shapeless(page)).toEqual([]);
    for (const state of states)
      // A line that begins meanwhile has the page put the state back.
      await expect
        .poll(() => shownBy(page, ...state), { message: state[1], timeout: 20_000 })
        .toBeGreaterThan(0.15);
  }
  await start();
  await tap('[data-move=car]');
  await picked('.move.chosen');
  await check(
    ['.chip[aria-current]', 'aria-current'],
    ['.pieces .up', 'up'],
    ['.move.chosen', 'chosen'],
    ['.key.enter', 'confirming', '.keypad'],
  );
  await answer('.key.enter');
  await answer('[data-move=cards]');
  await check();
  await answer('.open');
  await check();
  await page.goBack();
  await page.locator('.first').waitFor();
  await check();
  await setUp(2);
  await check();
  await start();
  await check(['.move.main', 'main']);
});
