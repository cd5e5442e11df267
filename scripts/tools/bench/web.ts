import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { CDPSession, Page } from 'playwright-core';
import { range, sum } from '../../../firmware/cartridge/lists.js';
import { type Figure, percentile } from '../../../sim/statistics/figure.js';
import { listen, serveSite } from '../../app/web/server.js';
import { buildSite } from '../../app/web/site.js';
import { launchChromium } from '../chromium.js';

const TAPS = 60;
/** How long a quick tap lasts. */
const FINGER_DOWN_MS = 70;

/**
 * `first` is the browser's own time from a finger lifting to the next frame on the screen. It rounds to 8 ms, and
 * reports nothing under 16. `result` runs on until the frame with the tap's new words has been painted.
 */
const STOPWATCH = `
  window.times = { first: [], result: [] };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntriesByName('pointerup')) times.first.push(duration);
  }).observe({ type: 'event', durationThreshold: 16 });
  let touched;
  addEventListener('pointerup', (event) => (touched = event.timeStamp), true);
  new MutationObserver(() => {
    const start = touched;
    touched = undefined;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.result.push(performance.now() - start);
    if (start) requestAnimationFrame(() => port2.postMessage(0));
  }).observe(document.body, { childList: true, subtree: true });
`;

/** What the browser itself takes. */
const ONE_BUTTON = '<button class="skip" onpointerup="this.textContent++">0</button>';

const FIRST_WORD = `
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.buffer.duration > 0.5) console.info('spoken');
    return start.apply(this, args);
  };
`;

/** Whatever goes on with the first game: travel, its confirmation, a skip, a cover or Done. */
async function nextTap(page: Page, session: CDPSession): Promise<void> {
  for (const step of ['.passing .done', '.open', '.move.chosen', 'button.move', '.skip']) {
    const button = page.locator(step).first();
    const box = (await button.isVisible()) && (await button.boundingBox());
    if (!box) continue;
    // A question takes no taps until it has been up for a moment.
    await page.waitForTimeout(400);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await page.waitForTimeout(FINGER_DOWN_MS);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return;
  }
}

/** Taps on with the CPU slowed. */
async function timeTaps(page: Page): Promise<Record<'first' | 'result', number[]>> {
  await page.evaluate(STOPWATCH);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  for (let tap = 0; tap < TAPS; tap++)
    await page.waitForTimeout(400).then(() => nextTap(page, session));
  const { first, result } = await page.evaluate<Record<'first' | 'result', number[]>>('times');
  await page.close();
  return { first: range(TAPS).map((tap) => first[tap] ?? 16), result };
}

/** Needs `chromium`. Every setting is at its default. */
export async function measure(): Promise<Figure[]> {
  const site = await buildSite();
  const asked: string[] = [];
  const server = createServer(serveSite(site));
  server.on('request', ({ url = '' }) => asked.push(url.slice(1).replace(/^\?.*/, 'index.html')));
  const sent = (names: readonly string[]): number =>
    sum(names.map((name) => gzipSync(site.get(name) ?? '').length));
  const [address = ''] = await listen(server, undefined, 0, '--port');
  const browser = await launchChromium();
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  const page = await context.newPage();
  await page.addInitScript(FIRST_WORD);
  await page.goto(`${address}?seed=bench`);
  await page.locator('.game').first().tap();
  // Long enough to fetch whatever it means to while a family reads the screen.
  await page.waitForTimeout(3000);
  await Promise.all([
    page.waitForEvent('console', (message) => message.text() === 'spoken'),
    page.locator('footer .go').tap(),
  ]);
  const first = [...asked];
  // The game does not wait for the coastlines.
  const upToTheBoard = first.slice(
    0,
    first.findIndex((name) => name.startsWith('land-')),
  );
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');

  const times = await timeTaps(page);
  const bare = await context.newPage();
  await bare.setContent(ONE_BUTTON);
  const floor = await timeTaps(bare);
  await browser.close();
  server.close();
  return [
    {
      what: 'gzipped script, up to and including the board',
      value: sent(upToTheBoard.filter((name) => name.endsWith('.js'))) / 1000,
      unit: 'kB',
      atMost: 150,
    },
    {
      what: 'fetched before the first spoken line',
      value: sent(first) / 1e6,
      unit: 'MB',
      atMost: 2,
    },
    {
      what: `touch to frame, CPU slowed 4 times, p95 of ${TAPS}`,
      value: percentile(times.first, 0.95),
      unit: 'ms',
      atMost: 1.5 * percentile(floor.first, 0.95),
    },
    {
      what: '  the same, on a page with one button',
      value: percentile(floor.first, 0.95),
      unit: 'ms',
    },
    {
      what: '  to the frame with its result, median',
      value: percentile(times.result, 0.5),
      unit: 'ms',
    },
    { what: '  the same, p95', value: percentile(times.result, 0.95), unit: 'ms' },
  ];
}
