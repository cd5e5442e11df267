import type { Browser } from 'playwright-core';
import { byHand } from '../../../firmware/phone/handover/by-hand.js';
import { Phone } from '../../../firmware/phone/phone.js';
import { seededEntropy } from '../../../hal/virtual/entropy.js';
import { instantSpeaker } from '../../../hal/virtual/speaker.js';
import { Handset } from '../../../sim/handset/handset.js';
import { parseLine } from '../../../sim/headless/script.js';
import { Canvas } from '../../../sim/terminal/canvas.js';
import { AT_REST, drawScreen } from '../../../sim/terminal/screen.js';
import { english } from '../../../voice-assets/en/index.js';
import { GAMES } from '../../app/games.js';

const STYLE = `<style>
  main { width: max-content; padding: 8px; background: #121212 }
  div { display: flex }
  span { width: 9px; font: 15px/18px 'DejaVu Sans Mono', monospace; white-space: pre }
</style>`;

/** One of xterm's colours from 16 up. */
function colourOf(number: number): string {
  const level = (unit: number): number => {
    const step = Math.floor((number - 16) / unit) % 6;
    return step && 55 + 40 * step;
  };
  const levels = [36, 6, 1].map((unit) => (number > 231 ? 10 * number - 2312 : level(unit)));
  return `rgb(${levels.join()})`;
}

function cellsOf(row: string): string[] {
  const runs = [...row.matchAll(/\[0(;1)?(;7)?;38;5;(\d+);48;5;(\d+)m(\P{Cc}*)/gu)];
  return runs.flatMap(([, bold, inverse, colour, ground, text = '']) => {
    const [ink, paper] = (inverse ? [ground, colour] : [colour, ground]).map(Number).map(colourOf);
    const style = `color:${ink};background:${paper};font-weight:${bold ? 700 : 400}`;
    return [...text].map((cell) => `<span style="${style}">&#${cell.codePointAt(0)};</span>`);
  });
}

/** A few turns into a game of one person against two rivals, as PNG. */
export async function terminalPicture(browser: Browser): Promise<Buffer> {
  const [game] = GAMES;
  const config = {
    agents: ['blackfire', 'goldhawk', 'silverwing'],
    rivals: { goldhawk: 'agent', silverwing: 'rookie' },
    scenario: {
      start: 'eu3',
      first: 'blackfire',
      hands: { blackfire: ['search', 'search', 'trap'] },
    },
  };
  const handset = new Handset(
    (ports) =>
      new Phone({
        hal: { ...ports, speaker: instantSpeaker(), entropy: seededEntropy('picture') },
        games: [game.cartridge(config, 'screen')],
        languages: [english],
        handover: byHand({ hasEarpiece: false }),
      }),
  );
  await handset.phone.powerOn();
  for (const step of parseLine('xxoo enter xoxo enter oxox enter xoxo enter ox'))
    await handset.perform(step);
  const canvas = drawScreen(new Canvas(132, 40), {
    view: handset.phone.view('player'),
    game: await game.screen('en'),
    words: await english.terminal(),
    ui: AT_REST,
  });
  const rows = canvas.rows(true).map((row) => `<div>${cellsOf(row).join('')}</div>`);
  const page = await browser.newPage();
  await page.setContent(`${STYLE}<main>${rows.join('')}</main>`);
  return page.locator('main').screenshot();
}
