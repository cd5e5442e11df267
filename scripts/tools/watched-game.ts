import type { Browser, Page } from 'playwright-core';
import type { Cartridge } from '../../firmware/cartridge/cartridge.js';
import { Audience } from '../../firmware/phone/audience.js';
import { Phone } from '../../firmware/phone/phone.js';
import { seededEntropy } from '../../hal/virtual/entropy.js';
import { instantSpeaker } from '../../hal/virtual/speaker.js';
import { Handset } from '../../sim/handset/handset.js';
import { parseLine } from '../../sim/headless/script.js';
import { english } from '../../voice-assets/en/index.js';
import { openTableScreens } from '../app/web/table-screens.js';

export interface WatchedGame {
  readonly page: Page;
  /** Takes the words of a headless script. */
  readonly play: (words: string) => Promise<void>;
  readonly close: () => void;
}

/** A phone in virtual time with its table screen open on a television, for the tests and the pictures. */
export async function watchGame(
  browser: Browser,
  game: Cartridge,
  seed: string,
): Promise<WatchedGame> {
  const hal = { speaker: instantSpeaker(), entropy: seededEntropy(seed) };
  const handset = new Handset(
    (ports) => new Phone({ hal: { ...ports, ...hal }, games: [game], languages: [english] }),
  );
  const screens = await openTableScreens({ webPort: '0' });
  screens.show(new Audience(handset.phone));
  await handset.phone.powerOn();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(screens.address);
  await page.locator('.pieces > *').first().waitFor({ state: 'attached' });
  async function play(words: string): Promise<void> {
    for (const step of parseLine(words)) await handset.perform(step);
  }
  return { page, play, close: () => screens.close() };
}
