import { expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/tools/chromium.js';
import { until } from '../support/cli.js';
import { violations } from './axe.js';
import { DESKTOP, visit } from './page.js';
import { answerSoundCheck, soundRoom } from './sound-room.js';
import { plugIntoPage, standInSerial } from './stand-in-serial.js';
import { passWiringTest } from './wiring-step.js';

/** Well under the secret's length. */
const MOMENT_S = 0.5;
/** The soft start of a loud line, which the recording may take for a whisper. */
const ONSET_S = 0.15;

/** Runs in the page. It keeps every text that the document has held. */
function witness() {
  window.texts = new Set();
  new MutationObserver((changes) => {
    for (const { target } of changes) window.texts.add(target.outerHTML ?? target.data);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function connect(options, ...scripts) {
  const visitor = await visit({
    before: `(${[standInSerial, ...scripts].join(')();(')})()`,
    ...options,
  });
  const { perform } = await plugIntoPage(visitor.page);
  await visitor.page.locator('.connect').click();
  await passWiringTest(visitor.page, perform);
  return { ...visitor, perform };
}

it('says a secret only in the earpiece, whatever becomes of it', async () => {
  const room = await soundRoom();
  const browser = await launchChromium('chromium', room.launch);
  onTestFinished(() => browser.close());
  const options = { browser, device: DESKTOP, permissions: ['microphone'] };
  const { page, perform, shows, ready, answer, type } = await connect(options, witness);
  await answerSoundCheck(page, perform);
  expect(room.heard('table').loud).toBeGreaterThan(1);
  expect(room.heard('ear').loud).toBe(0);

  // One move is made on the handset and the next by touch, in the same game.
  await shows('Spy Phone online');
  await perform('o x o o x x xoxo enter');
  await page.locator('[data-piece=blackfire][data-place=eu2]').waitFor({ state: 'attached' });
  await page.getByText('Play by touch').click();
  await page.locator('.layout').waitFor();
  await ready();
  await answer(() => type('oxox enter'));
  await answer(() => page.keyboard.press('m'));
  await page.getByText('Play on the handset').click();
  await page.locator('.watching').waitFor();
  // Until then the phone says where everyone is, which would pass for the secret in the earpiece.
  await shows('Blackfire, pick up.');
  await page.evaluate(() => window.texts.clear());

  const notice = page.locator('.sound-notice');
  async function listen(seconds) {
    room.forget();
    await perform('enter');
    await until(() => room.heard('ear').soft > seconds, 'the secret in the earpiece');
  }

  // It is lost before the secret, and the page is given no time to notice.
  await room.unplug('ear');
  room.forget();
  await perform('lift wait 200 enter');
  await shows('The earpiece is lost (Earphone)');
  await page.waitForTimeout(1500);
  expect(room.heard('table').soft).toBeLessThan(ONSET_S);
  await perform('dock');
  await room.plug('ear');
  await notice.waitFor({ state: 'hidden' });

  // The sound server takes the earpiece's stream along when the usual output changes back.
  await room.makeUsual('ear');
  await room.makeUsual('table');
  await perform('wait 500 lift wait 200');
  room.forget();
  await until(() => room.heard('ear').soft > 0.2, 'a prompt in the earpiece');
  await listen(1);
  expect(room.heard('table').soft).toBeLessThan(ONSET_S);

  // It is lost in the middle of the secret.
  await listen(0.5);
  await room.unplug('ear');
  await notice.waitFor();
  await page.waitForTimeout(300);
  expect(room.heard('table').soft).toBeLessThan(MOMENT_S);

  // It is back so soon that Chromium still has the stream that was moved to the table.
  await room.plug('ear');
  await notice.waitFor({ state: 'hidden' });
  await listen(1);
  expect(room.heard('table').soft).toBeLessThan(ONSET_S);
  const texts = await page.evaluate(() => [...window.texts].join());

  // It is absent after a reload, and the cover shows what the table's screen never held.
  await room.unplug('ear');
  expect(await violations(page)).toEqual([]);
  await page.reload();
  await shows('The earpiece is lost (Earphone)');
  // Not before the reload: the secret may have been heard out by then, and docking would pass the turn.
  await perform('dock');
  await page.getByText('Show secrets on the screen instead').click();
  await page.locator('.layout').waitFor();
  await ready();
  await answer(() => page.keyboard.press('Space'));
  const secret = await page.locator('.message p').first().textContent();
  expect(texts).toContain('The earpiece is lost');
  expect(texts).not.toContain(secret);
});

/** Runs in the page, and makes it the browser that `localStorage` describes. */
function lesserBrowser() {
  if (localStorage.hasNoSinks) delete AudioContext.prototype.setSinkId;
  navigator.mediaDevices.enumerateDevices = async () =>
    localStorage.hasNoOutput ? [] : [{ kind: 'audiooutput', deviceId: '' }];
  navigator.mediaDevices.getUserMedia = () =>
    Promise.reject(new DOMException('', localStorage.microphone ?? 'NotAllowedError'));
}

it('says why it cannot find an earpiece, and goes on with covers', async () => {
  const { page, perform, shows, pause } = await connect({ locale: 'es' }, lesserBrowser);
  await shows('Sin el micrófono');
  expect(await violations(page)).toEqual([]);
  await page.evaluate(() => (localStorage.microphone = 'NotFoundError'));
  await pause();
  await page.getByText('Buscar otra vez').click();
  await shows('ningún micrófono');
  await page.evaluate(() => (localStorage.hasNoOutput = 'yes'));
  await pause();
  await page.getByText('Buscar otra vez').click();
  await shows('ninguna salida');
  await page.evaluate(() => (localStorage.hasNoSinks = 'yes'));
  await page.reload();
  await shows('Este navegador no puede');
  await perform('o');
  await page.locator('.layout').waitFor();
});

it('asks nothing with captions only, and uses covers', async () => {
  const { page } = await connect({ sound: 'off' });
  await page.locator('.layout').waitFor();
});
