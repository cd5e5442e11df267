/** Waits until the page's wiring test asks for this. */
export const asking = (page, name) => page.locator(`.wiring[data-asking=${name}]`).waitFor();

/** Takes a phone with the guide's wiring through the test by its own buttons, with no tap. It ends docked. */
export async function passWiringTest(page, perform) {
  await perform('dock');
  for (const [name, words] of [
    ['x', 'x'],
    ['o', 'o'],
    ['enter', 'enter'],
    ['docked', 'o'],
    ['dock', 'lift dock'],
    ['light', 'o'],
    ['result', 'enter'],
  ]) {
    await asking(page, name);
    await perform(words);
  }
  await page.locator('.wiring').waitFor({ state: 'detached' });
}
