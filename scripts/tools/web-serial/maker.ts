// What a maker does on the page with the rig's board, for the system tests and the benchmark.
import type { Page } from 'playwright-core';
import type { Button } from '../../../hal/ports/buttons.js';
import { parseLine } from '../../../sim/headless/script.js';
import { edgesFor, loadSketch } from '../../../sim/prop/arduino/index.js';
import type { Edge } from '../../../sim/prop/arduino/running-chip.js';
import type { UsbBoard } from './board.js';
import { RIG_ORIGIN, type Rig } from './rig.js';

/** A button's click as it is started, or a line that is started after the last was heard out. */
export interface PageSound {
  readonly is: Button | 'line';
  /** By `performance.now` in the page. */
  readonly at: number;
  readonly isAnimating: boolean;
}

/** It only listens. A click is known by its length in milliseconds. */
const LISTENER = `
  window.sounds = [];
  const CLICKS = { 40: 'x', 50: 'o', 80: 'enter' };
  window.playing = new Set();
  let isHeardOut = false;
  const note = (is) => {
    const sound = { is, at: performance.now() };
    sounds.push(sound);
    setTimeout(() => (sound.isAnimating = document.getAnimations().length > 0));
  };
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    start.apply(this, args);
    const click = CLICKS[Math.round(this.buffer.duration * 1000)];
    if (click || isHeardOut) note(click ?? 'line');
    isHeardOut = false;
    if (click) return;
    playing.add(this);
    this.context.addEventListener('statechange', () => playing.delete(this), { once: true });
    this.addEventListener('ended', () => (isHeardOut ||= playing.delete(this) && !playing.size));
  };
  AudioBufferSourceNode.prototype.stop = function (...args) {
    playing.delete(this);
    stop.apply(this, args);
  };
`;

const PATIENCE_MS = 60_000;
const WIRING_ANSWERS = {
  x: 'x',
  o: 'o',
  enter: 'enter',
  docked: 'o',
  dock: 'lift dock',
  light: 'o',
};
const SOUND_ANSWERS = { 'ask-table-hears': 'o', 'ask-speaker-inside': 'x', 'ask-earpiece': 'o' };

export class Maker {
  readonly board: UsbBoard;
  readonly page: Page;
  /** Where a wire has gone instead of to the guide's pin. */
  miswired: Readonly<Record<number, number>> = {};

  constructor(board: UsbBoard, page: Page) {
    [this.board, this.page] = [board, page];
  }

  static async at({ board, context }: Rig): Promise<Maker> {
    const page = await context.newPage();
    await page.addInitScript(`{${LISTENER}}`);
    return new Maker(board, page);
  }

  /** Plugs in a new board, which has Blink on it, and opens the first screen. */
  async unbox(bootloader: string, seed: string): Promise<void> {
    await this.board.load({ sketch: await loadSketch('.cache/spy-phone', 'Blink'), bootloader });
    await this.do('dock');
    await this.board.do('plug');
    await this.page.goto(`${RIG_ORIGIN}/?seed=${seed}`);
  }

  /** Works the handset by the words of a headless script. */
  async do(words: string): Promise<void> {
    const rewired = (edge: Edge): Edge => ({ ...edge, pin: this.miswired[edge.pin] ?? edge.pin });
    await this.board.drive(parseLine(words).flatMap(edgesFor).map(rewired));
  }

  /** As far as its findings. */
  async testWiring(): Promise<void> {
    for (const [asked, words] of Object.entries(WIRING_ANSWERS)) {
      await this.page.locator(`.wiring[data-asking=${asked}]`).waitFor();
      await this.do(words);
    }
    await this.page.locator('.wiring[data-asking=result]').waitFor();
  }

  /** The first output is the table's, and the second the earpiece. */
  async checkSound(): Promise<void> {
    for (const [asked, words] of Object.entries(SOUND_ANSWERS)) {
      await this.page.locator(`[data-question=${asked}]`).waitFor();
      if (words === 'o')
        await this.page.locator('.step button:disabled').waitFor({ state: 'detached' });
      await this.do(words);
    }
  }

  sounds(): Promise<PageSound[]> {
    return this.page.evaluate('sounds');
  }

  /** Waits until the line that ENTER began has been heard out. */
  hearOut(): Promise<void> {
    return this.#until(
      `sounds.findLast(({ is }) => is === 'enter' || is === 'line').is === 'line'`,
      1,
    );
  }

  /** Waits for a silence that is longer than any between two lines. */
  silence(): Promise<void> {
    return this.#until('playing.size === 0', 20);
  }

  /** It asks from outside, since a hidden page would be slow to look. */
  async #until(condition: string, timesRunning: number): Promise<void> {
    const end = Date.now() + PATIENCE_MS;
    for (let times = 0; times < timesRunning; await this.page.waitForTimeout(50)) {
      if (Date.now() > end) throw new Error(`Gave up waiting for ${condition}.`);
      times = (await this.page.evaluate(condition)) ? times + 1 : 0;
    }
  }
}
