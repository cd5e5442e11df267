import { createServer } from 'node:http';
import { range } from '../../../firmware/cartridge/lists.js';
import { type Figure, percentile } from '../../../sim/statistics/figure.js';
import { listen, serveSite } from '../../app/web/server.js';
import { buildSite } from '../../app/web/site.js';
import { launchChromium } from '../chromium.js';

const SIDE = 10;
const MOVES = 120;

/** A hundred zones in a grid, each joined to its four neighbours. */
function grid(): Buffer {
  const cells = range(SIDE * SIDE).map(
    (index) => [index % SIDE, Math.floor(index / SIDE)] as const,
  );
  const id = (column: number, row: number): string => `row${row}-${column + 1}`;
  const board = {
    continents: range(SIDE).map((row) => ({ id: `row${row}` })),
    zones: cells.map(([column, row]) => ({
      ...{
        id: id(column, row),
        continent: `row${row}`,
        number: column + 1,
        name: `Place ${row} ${column}`,
      },
      ...{ x: (column + 0.5) / SIDE, y: (row + 0.5) / SIDE },
    })),
    paths: cells.flatMap(([column, row]) => [
      ...(column > 0
        ? [{ from: id(column - 1, row), to: id(column, row), mode: column % 2 ? 'red' : 'green' }]
        : []),
      ...(row > 0
        ? [{ from: id(column, row - 1), to: id(column, row), mode: row % 2 ? 'blue' : 'yellow' }]
        : []),
    ]),
  };
  return Buffer.from(JSON.stringify(board));
}

const FRAME_CLOCK = `{
  window.frames = [];
  const tick = (now) => (frames.push(now), window.nextFrame = requestAnimationFrame(tick));
  nextFrame = requestAnimationFrame(tick);
}`;

/** Needs `chromium`. */
export async function measure(): Promise<Figure[]> {
  const server = createServer(serveSite(await buildSite()));
  const [address = ''] = await listen(server, undefined, 0, '--port');
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await page.goto(address);
  await page.locator('.game').first().tap();
  await page.getByText('Draw a board').tap();
  await page
    .getByLabel('A board from a file')
    .setInputFiles({ name: 'grid.json', mimeType: 'application/json', buffer: grid() });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const zone = page.locator('.ink [data-zone="row4-5"] path').last();

  /** The gaps between frames while a finger circles. */
  async function circling(x: number, y: number): Promise<number[]> {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await page.evaluate(FRAME_CLOCK);
    for (const step of range(MOVES)) {
      const touchPoints = [{ x: x + 60 * Math.sin(step / 9), y: y + 40 * Math.cos(step / 9) }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    }
    const times = await page.evaluate<number[]>('cancelAnimationFrame(nextFrame), frames');
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.waitForTimeout(1000);
    return times.slice(1).map((time, index) => time - (times[index] ?? time));
  }

  const before = await zone.boundingBox();
  if (!before) throw new Error('The zone is not on the sheet.');
  const dragging = await circling(before.x + before.width / 2, before.y + before.height / 2);
  if ((await zone.boundingBox())?.x === before.x) throw new Error('The zone was not dragged.');
  await page.locator('[data-tool=car]').tap();
  for (let taps = 0; taps < 2; taps++) await page.getByLabel('Zoom in').tap();
  await page.waitForTimeout(1500);
  const panning = await circling(180, 200);
  await browser.close();
  server.close();
  return [
    {
      what: 'between frames while one of 100 zones is dragged, CPU slowed 4 times, p95',
      gaps: dragging,
    },
    { what: '  the same, while the sheet is panned', gaps: panning },
  ].map(({ what, gaps }) => ({ what, value: percentile(gaps, 0.95), unit: 'ms', atMost: 34 }));
}
