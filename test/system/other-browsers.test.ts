import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { it } from 'vitest';
import { PHONE, openBrowser } from './other-browsers.js';
import { address, visit } from './page.js';

/** Each with the number of taps that make its first moves. */
const GAMES = [
  ['Spy Trackdown', 2],
  ['Specter Ops', 1],
  ['Secret Weapon', 3],
];
const PATIENCE = { timeout: 60_000, interval: 50 };

/** The same few steps in any browser. */
function player(browser, expect) {
  const { evaluate } = browser;
  const boxOf = (selector) =>
    evaluate((each) => document.querySelector(each)?.getBoundingClientRect().toJSON(), selector);
  const shows = (selector) => expect.poll(() => boxOf(selector), PATIENCE).toBeTruthy();
  async function tap(selector) {
    await shows(selector);
    // Any sooner, and the page would take it for half of a double tap.
    await setTimeout(380);
    const { x, y, width, height } = await boxOf(selector);
    await browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
  }
  /** Skips what is being said until a question has stayed up for a few frames, with everything at rest. */
  const ready = () =>
    evaluate(async () => {
      for (let frames = 0; frames < 4; await new Promise(requestAnimationFrame)) {
        const skip = document.querySelector('.skip:not([hidden])');
        skip?.click();
        for (const each of document.getAnimations()) {
          if (each.animationName !== 'beckon') each.finish();
          // While it lasts, it gives a piece a layer of its own.
          else Object.assign(each, { currentTime: 0 }).pause();
        }
        const isAsked = ['.move', '.pieces > *'].every((each) => document.querySelector(each));
        frames = isAsked && !skip ? frames + 1 : 0;
      }
    });
  const asked = () =>
    evaluate(() => [
      document.querySelector('.layout').dataset.question,
      !document.querySelector('.chosen'),
    ]);
  return {
    tap,
    ready,
    async move() {
      const was = await asked();
      await tap('button.move');
      await expect.poll(asked, PATIENCE).not.toEqual(was);
      await ready();
    },
    async start(game) {
      await browser.goto(address('127.0.0.1'));
      await shows('.game');
      await evaluate((index) => document.querySelectorAll('.game')[index].click(), game);
      await tap('footer .go');
    },
    position: () =>
      evaluate(() => [
        ...[...document.querySelectorAll('.pieces > *')]
          .map(({ dataset }) => `${dataset.piece} ${dataset.place}`)
          .sort(),
        ...[...document.querySelectorAll('.chip:not(:has([role=timer])), .move')].map(
          ({ textContent }) => textContent,
        ),
      ]),
    /** By the button and then by the wheel, which stretches the map as a pinch does. */
    async zoomIn() {
      // Otherwise the map's size would depend on which line is being said.
      await evaluate(() => void (document.querySelector('.captions').style.height = '68px'));
      await ready();
      await evaluate(() => document.querySelector('.controls > :last-child').click());
      await ready();
      await evaluate(() => {
        const map = document.querySelector('.window');
        const { x, y, width, height } = map.getBoundingClientRect();
        const turn = { deltaY: -1, clientX: x + width / 2, clientY: y + height / 2 };
        for (let turns = 0; turns < 4; turns++) map.dispatchEvent(new WheelEvent('wheel', turn));
      });
      await setTimeout(200).then(ready);
    },
    /** Of the map above its buttons, and of a piece if one is in view. */
    async sharpness() {
      const boxes = await evaluate(() => {
        const map = document.querySelector('.window').getBoundingClientRect();
        const clear = { ...map.toJSON(), height: map.height - 50 };
        const piece = [...document.querySelectorAll('.pieces svg')]
          .map((each) => each.getBoundingClientRect().toJSON())
          .find(
            ({ x, y, right, bottom }) =>
              x > map.x && y > map.y && right < map.right && bottom < map.bottom,
          );
        return piece ? [clear, piece] : [clear];
      });
      const screen = await browser.screen();
      return boxes.map((box) => edgesIn(screen, box));
    },
  };
}

/** The sum of the squared steps in green between neighbouring pixels. An edge that is twice as soft gives half. */
function edgesIn({ data, width: stride }, box) {
  const [left, top, width, height] = [box.x, box.y, box.width, box.height].map((length) =>
    Math.round(length * PHONE.deviceScaleFactor),
  );
  const green = (x, y) => data[4 * (y * stride + x) + 1];
  let total = 0;
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++)
      total += (green(x, y) - green(x + 1, y)) ** 2 + (green(x, y) - green(x, y + 1)) ** 2;
  return total;
}

async function sharpnessInChromium(expect, afterwards) {
  const { page } = await visit({ device: PHONE, finally: afterwards, host: '127.0.0.1' });
  const browser = {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    screen: async () => PNG.sync.read(await page.screenshot()),
  };
  const { start, ready, zoomIn, sharpness } = player(browser, expect);
  const all = [];
  for (const game of GAMES.keys()) {
    await start(game).then(ready).then(zoomIn);
    all.push(await sharpness());
  }
  return all;
}

let inChromium;

it.concurrent.for(['Firefox', 'WebKit'])(
  'in %s, each game starts, speaks, draws its map as sharply as Chromium, and is saved and resumed',
  async (name, { expect, onTestFinished }) => {
    inChromium ??= sharpnessInChromium(expect, onTestFinished);
    const [browser, wanted] = await Promise.all([openBrowser(name, onTestFinished), inChromium]);
    const { start, tap, ready, move, position, zoomIn, sharpness } = player(browser, expect);
    for (const [game, [title, taps]] of GAMES.entries()) {
      await start(game);
      const before = browser.heard();
      // The ring and the clicks come to far less.
      await expect.poll(() => browser.heard() - before, PATIENCE).toBeGreaterThan(1);
      await ready().then(zoomIn);
      const isAsSharp = async () =>
        (await sharpness()).map((edges, part) => Math.abs(edges / wanted[game][part] - 1) < 0.15);
      await expect
        .poll(isAsSharp, { ...PATIENCE, message: title })
        .toEqual(wanted[game].map(() => true));

      const opening = await position();
      for (let tapped = 0; tapped < taps; tapped++) await move();
      const left = await position();
      expect(left, title).not.toEqual(opening);
      await browser.goto(address('127.0.0.1'));
      await tap('.resume').then(ready);
      expect(await position(), title).toEqual(left);
    }
  },
);
