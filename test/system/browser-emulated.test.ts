import { expect, it } from 'vitest';
import { violations } from './axe.js';
import { DESKTOP, visit } from './page.js';
import { passWiringTest } from './wiring-step.js';

const noSerial = () => delete Navigator.prototype.serial;

it.each([
  ['plain HTTP', { host: 'home.test' }, 'only from a secure page'],
  ['a browser with no Web Serial', { before: noSerial }, 'open this page in Chrome or Edge'],
])('says what to do on %s, and still offers the emulated board', async (_, options, sentence) => {
  const { page, shows } = await visit(options);
  await shows(sentence);
  expect(await page.getByRole('button', { name: 'Connect a handset' }).count()).toBe(0);
  expect(await page.getByText('Try an emulated one').count()).toBe(1);
});

it('flashes, tests and plays the emulated board with no network, and leaves its game on the shelf', async () => {
  const { context, page, shows } = await visit({ device: DESKTOP, serviceWorkers: 'allow' });
  page.setDefaultTimeout(90_000);
  await page.getByText('Download it all').click();
  await shows('Ready to play offline.');
  await page.reload();
  await context.setOffline(true);
  await page.reload();

  await page.getByText('Try an emulated one').click();
  await page.getByText('Cross X and O').click();
  await page.getByText('Put the sketch on').click();
  expect(await violations(page)).toEqual([]);
  const press = (name) => page.locator(`.emulated .key.${name}`).click({ delay: 80 });
  const LABELS = { lift: 'Lift it', dock: 'Put it back' };
  await passWiringTest(page, async (words) => {
    if (await page.locator('[data-asking=result]').count()) await shows('X and O are swapped');
    for (const word of words === 'dock' ? [] : words.split(' ')) {
      if (!LABELS[word]) await press(word);
      else await page.locator('.emulated').getByText(LABELS[word]).click({ delay: 300 });
    }
  });
  await page.getByRole('button', { name: 'on the screen' }).click();

  for (const [question, answer] of [
    ['Is Blackfire', 'o'],
    ['Is Goldhawk', 'o'],
    ['Is Silverwing', 'x'],
    ['Is Whitewolf', 'x'],
    ['paper cards', 'x'],
    ['Any extras', 'x'],
  ]) {
    await shows(question);
    await press(answer);
  }
  await shows('0 cards');
  await page.locator('.led[data-doing=on]').waitFor();
  await page.getByText('Unplug').click();
  await page.getByText('The handset does not answer').waitFor();
  await page.getByText('Plug in', { exact: true }).click();
  await page.getByText('The handset does not answer').waitFor({ state: 'hidden' });

  await page.goBack();
  await page.getByText('Disconnect').click();
  await page.locator('.emulated').waitFor({ state: 'detached' });
  expect(await page.locator('.resume').textContent()).toContain('Blackfire');
});
