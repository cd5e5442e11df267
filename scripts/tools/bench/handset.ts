import { at, range } from '../../../firmware/cartridge/lists.js';
import type { Button } from '../../../hal/ports/buttons.js';
import { DEFAULT_WIRING } from '../../../hal/shared/wiring.js';
import { parseLine } from '../../../sim/headless/script.js';
import type { Edge } from '../../../sim/prop/arduino/running-chip.js';
import { type Figure, percentile } from '../../../sim/statistics/figure.js';
import { english } from '../../../voice-assets/en/index.js';
import { prop } from '../../../voice-assets/en/prop.js';
import { buildSite } from '../../app/web/site.js';
import { OPTIBOOT } from '../web-serial/bootloaders.js';
import { Maker } from '../web-serial/maker.js';
import { openRig } from '../web-serial/rig.js';
import { median } from './measure.js';

interface Press {
  readonly is: Button;
  readonly at: number;
}

const TURNS = 20;
/** A turn has 50 presses. It goes by car and by motorcycle where it can, and skips what is left. */
const MOVES = 'xoxo enter oxox enter oooo enter oooo enter';
/** These click while the secret is told, and do nothing more. */
const FIDGETS = `enter ${'xxoo'.repeat(7)}x`;
/** The waits before each edge of a 30 ms press that bounces at both ends. */
const BOUNCES = [35, 0.5, 1, 28.5, 1, 0.5];
/** The browser's chooser takes two and the microphone's prompt one. The rig grants both. */
const GRANTED_TAPS = 3;

const COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)";
/** From the page's clock to the board's, read at the moment that `Date.now` ticks. */
const CLOCK_OFFSET = `Math.max(...Array.from({ length: 50 }, () => {
  const was = Date.now();
  while (Date.now() === was);
  return was + 1 - performance.now();
}))`;
const KEEP_ZOOMING = `{
  const labels = ${JSON.stringify([english.page.zoomIn, english.page.zoomOut])};
  const zoom = () => document.querySelector('[aria-label="' + labels.reverse()[1] + '"]').click();
  setInterval(zoom, 250);
}`;

async function bounce({ board }: Maker, words: string): Promise<Press[]> {
  const buttons = parseLine(words).flatMap((step) => (step.do === 'press' ? step.button : []));
  const edges = buttons.flatMap((button) =>
    BOUNCES.map((after, index): Edge => {
      return { after, pin: DEFAULT_WIRING.pins[button], drive: index % 2 ? 'open' : 'low' };
    }),
  );
  const times = await board.drive(edges);
  return buttons.map((is, index) => ({ is, at: at(times, index * BOUNCES.length) }));
}

/** From the first screen to the game's first question. */
async function setUp(maker: Maker): Promise<Figure[]> {
  const { page } = maker;
  await maker.unbox(OPTIBOOT.hex, 'bench');
  await page.evaluate(COUNT_TAPS);
  const start = performance.now();
  await page.locator('.connect').click();
  await page.getByRole('button', { name: prop.board.flash }).click();
  await maker.testWiring();
  await maker.do('enter');
  await maker.checkSound();
  await page.getByText('Is Blackfire playing?').first().waitFor();
  const taps = GRANTED_TAPS + (await page.evaluate<number>('taps'));
  return [
    { what: 'taps to the first question, with flashing', value: taps, unit: '', atMost: 6 },
    { what: '  the time that it takes', value: (performance.now() - start) / 1000, unit: 's' },
  ];
}

/** The fewest presses that would have to be added or taken away to make one list of the other. */
function differences(ours: readonly Press[], theirs: readonly Press['is'][]): number {
  let row = range(theirs.length + 1);
  for (const { is } of ours) {
    const next = [at(row, 0) + 1];
    for (const [index, other] of theirs.entries())
      next.push(is === other ? at(row, index) : 1 + Math.min(at(row, index + 1), at(next, index)));
    row = next;
  }
  return at(row, theirs.length);
}

async function play(maker: Maker): Promise<Figure[]> {
  const { page } = maker;
  await maker.do('o o x x o x');
  await page.locator('.pieces > *').first().waitFor({ state: 'attached' });
  await page.evaluate(KEEP_ZOOMING);
  const before = (await maker.sounds()).length;
  const presses: Press[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const player = await page.locator('.watching .status span').first().innerText();
    presses.push(...(await bounce(maker, MOVES)));
    await maker.do('lift wait 200');
    presses.push(...(await bounce(maker, FIDGETS)));
    await maker.silence();
    await maker.do('dock');
    await page.locator('.watching .status', { hasNotText: player }).waitFor();
  }
  const offset = await page.evaluate<number>(CLOCK_OFFSET);
  const clicks = (await maker.sounds())
    .slice(before)
    .flatMap(({ is, ...sound }) => (is === 'line' ? [] : { is, ...sound }));
  const delays = presses.map((press) => {
    const click = clicks.find(({ is, at }) => is === press.is && at + offset >= press.at);
    return (click?.at ?? Infinity) + offset - press.at;
  });
  return [
    { what: 'pin edge to click, median', value: median(delays), unit: 'ms' },
    { what: 'pin edge to click, p95', value: percentile(delays, 0.95), unit: 'ms', atMost: 10 },
    {
      what: `lost or doubled, of ${presses.length.toLocaleString('en')} bouncing 30 ms presses`,
      value: differences(
        presses,
        clicks.map(({ is }) => is),
      ),
      unit: '',
      atMost: 0,
    },
    {
      what: '  those made while the map was moving',
      value: (100 * clicks.filter(({ isAnimating }) => isAnimating).length) / clicks.length,
      unit: '%',
    },
  ];
}

/** Chromium's real Web Serial, and StandardFirmata on simavr. Every setting is at its default. */
export async function measure(): Promise<Figure[]> {
  const rig = await openRig(await buildSite());
  try {
    const maker = await Maker.at(rig);
    return [...(await setUp(maker)), ...(await play(maker))];
  } finally {
    await rig.close();
  }
}
