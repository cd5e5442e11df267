import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ISLANDS } from '../../firmware/games/trackdown/board/islands.js';
import { DEFAULT_WIRING } from '../../hal/shared/wiring.js';
import { readConfig } from '../../scripts/app/cli/config-file.js';
import { linkText } from '../../sim/games/trackdown/editor/link.js';
import { violations } from './axe.js';
import { DESKTOP, visit } from './page.js';
import { plugIntoPage, standInSerial } from './stand-in-serial.js';
import { asking } from './wiring-step.js';

async function connect(options) {
  const { page, shows } = await visit({ before: standInSerial, ...options });
  const board = await plugIntoPage(page);
  const drive = (pin, level, after = 0) => board.drive([{ after, pin, drive: level }]);
  /** Waits for a question, and closes the switch on this pin for a moment. */
  async function answer(name, pin) {
    await asking(page, name);
    await drive(pin, 'low');
    await drive(pin, 'open', 120);
  }
  await page.locator('.connect').click();
  return { page, shows, emulator: board.emulator, drive, answer };
}

const lit = (page) =>
  page
    .locator('.wiring .lit')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.part ?? dataset.pin));
const findings = (page) => page.locator('.findings li').allTextContents();

it('finds a swapped pair, a wrong pin and a reversed dock, and saves them for the command', async () => {
  const { page, drive, answer } = await connect({ device: DESKTOP });
  await drive(5, 'open');
  await asking(page, 'x');
  expect(await page.locator('.asked').getAttribute('data-part')).toBe('x');
  await drive(3, 'low');
  await expect.poll(() => lit(page), { timeout: 10_000 }).toEqual(['o', 'D3']);
  await drive(3, 'open');
  for (const [name, pin] of Object.entries({ o: 2, enter: 16, docked: 2, dock: 5, light: 2 }))
    await answer(name, pin);
  await asking(page, 'result');
  expect(await findings(page)).toEqual([
    'X and O are swapped; the phone will allow for it.',
    'ENTER is on A2, not D4; the phone will allow for it.',
    'The dock switch is reversed, so that docking opens it; the phone will allow for it.',
    'The light works, on D13.',
  ]);
  expect(await violations(page)).toEqual([]);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save as config.yaml').click(),
  ]);
  expect(file.suggestedFilename()).toBe('config.yaml');
  expect(readConfig(readFileSync(await file.path())).wiring).toEqual({
    ...DEFAULT_WIRING,
    pins: { x: 3, o: 2, enter: 'A2', dock: 5, light: 13 },
    dock: 'normally-closed',
  });
  await answer('result', 16);
  const past = page.locator('[data-stage=sound], .layout, .watching').first();
  await past.waitFor();
  await page.reload();
  await past.waitFor();
});

it('starts afresh after a replug, and finds a dead button and no dock, in Spanish on a small screen', async () => {
  const { page, shows, emulator, answer } = await connect({ locale: 'es' });
  const tap = async (name, label) => {
    await asking(page, name);
    await page.getByRole('button', { name: label }).click();
  };
  await answer('x', 2);
  await asking(page, 'o');
  emulator.usb.plugged = false;
  await shows('Enchufa el Arduino');
  emulator.usb.plugged = true;
  await answer('x', 2);
  await answer('o', 3);
  await tap('enter', 'No responde');
  await shows('ENTER no ha cambiado ningún pin. Revisa sus cables a D4 y a GND.');
  expect(await violations(page)).toEqual([]);
  await answer('fault', 2);
  await answer('docked', 2);
  await tap('light', 'Sí');
  await shows('Hay algo que arreglar');
  expect((await findings(page))[3]).toContain('La base no lleva interruptor');
  expect(await page.locator('[data-part=dock]').count()).toBe(0);
  await tap('result', 'Probar otra vez');
  await tap('x', 'Saltar la prueba');
  await page.locator('.wiring').waitFor({ state: 'detached' });
});

it('plays a board from a link on the handset', async () => {
  const { page, url, shows, pause } = await visit({
    device: DESKTOP,
    before: standInSerial,
    sound: 'off',
  });
  const { perform } = await plugIntoPage(page);
  await page.getByText('Connect a handset').click();
  await page.getByText('Skip the test').click({ timeout: 60_000 });
  await shows('Is Blackfire playing?');
  const board = { ...ISLANDS, name: 'Ours', codes: { ...ISLANDS.codes, skip: 'OOOX' } };
  await page.goto(`${url}#trackdown/board/${await linkText(board)}`);
  await page.getByText('Play on this board').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await pause();
  await page.getByText('Start a new game').click();
  await page.locator('[data-zone=palm1]').waitFor();
  await shows('your move');
  await perform('ooox');
  await page.locator('[data-move=skip].chosen').waitFor();
});
