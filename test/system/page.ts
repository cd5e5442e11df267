import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { serveSite } from '../../scripts/app/web/server.js';
import { launchChromium } from '../../scripts/tools/chromium.js';
import { parseLine } from '../../sim/headless/script.js';
import { until } from '../support/cli.js';

export const MOBILE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TINY = { ...MOBILE, viewport: { width: 320, height: 568 } };
export const SIDEWAYS = { ...MOBILE, viewport: { width: 640, height: 360 } };
export const TABLET = { ...MOBILE, viewport: { width: 1024, height: 768 } };
export const DESKTOP = { viewport: { width: 1366, height: 768 } };
let browser, server;
export let site;

/** Packing the Pi's download takes a second, so the test files share one site for each build. */
function writtenSite() {
  const build = `${statSync('dist').mtimeMs}`;
  const out = `.cache/sites/${build}`;
  if (existsSync(out)) return out;
  const draft = `${out}-${process.pid}`;
  execFileSync(process.execPath, ['dist/spy-phone.js', 'web', '--out', draft]);
  try {
    renameSync(draft, out);
  } catch {
    // Another file was first.
    rmSync(draft, { recursive: true });
  }
  for (const old of readdirSync('.cache/sites').filter((name) => !name.startsWith(build)))
    rmSync(`.cache/sites/${old}`, { recursive: true, force: true });
  return out;
}

beforeAll(async () => {
  const out = writtenSite();
  // The static site, under a sub-path.
  site = new Map(
    readdirSync(out).map((name) => [`family/games/${name}`, readFileSync(join(out, name))]),
  );
  site.set('family/games/', site.get('family/games/index.html'));
  const serve = serveSite(site);
  // Like many hosts, it redirects index.html to the folder.
  server = createServer((request, response) => {
    if (request.url.endsWith('/index.html'))
      return response.writeHead(308, { location: './' }).end();
    request.url = request.url.replace(/\/(\?.*)?$/, '/index.html');
    delete request.headers['accept-encoding'];
    serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // The whole browser would draw a toolbar for each test.
  browser = await launchChromium('chromium-headless-shell');
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

export const address = (host = 'localhost', seed = 'demo') =>
  `http://${host}:${server.address().port}/family/games/?seed=${seed}`;

/** The page ignores taps for 350 ms after it shows something new. */
const SETTLE_MS = 370;

/** Gives the page `skipAhead(ms)`, which moves its clock and the stamps of later touches, and leaves its timers alone. */
function skippableTime() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  window.skipAhead = (ms) => void (skipped += ms);
  performance.now = () => now() + skipped;
  const stamp = (event) =>
    Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + skipped });
  for (const type of ['pointerdown', 'pointerup', 'click'])
    addEventListener(type, stamp, { capture: true });
}

/** Counts the page's open transactions. A move is told only once it is saved, and until then the screen is not at rest. */
function countedSaves() {
  const { transaction } = IDBDatabase.prototype;
  window.saving = 0;
  IDBDatabase.prototype.transaction = function (...args) {
    const change = transaction.apply(this, args);
    window.saving++;
    for (const end of ['complete', 'abort']) change.addEventListener(end, () => window.saving--);
    return change;
  };
}

/** Ends the pulse that draws the eye to a move. With no graphics card it is most of what a waiting page costs. */
function noPulse() {
  addEventListener('animationstart', () => {
    for (const each of document.getAnimations()) if (each.animationName === 'beckon') each.finish();
  });
}

/** Opens the first screen. Every setting is at its default unless an option names it. */
export async function visit({
  host = 'localhost',
  device = MOBILE,
  seed = 'demo',
  before,
  sound,
  hold,
  browser: own = browser,
  finally: afterwards = onTestFinished,
  ...options
} = {}) {
  const context = await own.newContext({ ...device, serviceWorkers: 'block', ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const url = address(host, seed);
  const trouble = [];
  page.on('pageerror', (error) => trouble.push(error.stack));
  context.on(
    'request',
    (request) => request.url().includes(new URL(url).host) || trouble.push(request.url()),
  );
  afterwards(async () => {
    await context.close();
    expect(trouble).toEqual([]);
  });
  for (const script of [skippableTime, countedSaves, noPulse, before])
    if (script) await page.addInitScript(script);
  await page.goto(url);
  if (sound) await page.getByLabel('Sound').selectOption(sound);
  if (hold) await page.getByLabel('only while I hold').check();
  const session = await context.newCDPSession(page);
  const fingers = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });

  /** As if the player had paused for long enough that the next tap counts, and makes no double tap. */
  const pause = () => page.evaluate((ms) => window.skipAhead(ms), SETTLE_MS);
  /** Waits until `look` finds something in what is selected. It takes a quarter of the time of a locator's `evaluate`. */
  async function inspect(selector, look) {
    let found;
    await until(async () => (found = await page.locator(selector).evaluateAll(look)), selector);
    return found;
  }
  /** The middle of something, with the map brought to rest, and whether a finger there would land on it. */
  const aim = (selector) =>
    inspect(selector, ([node]) => {
      if (!node) return;
      for (const layer of document.querySelectorAll('.panned, .zoomed'))
        for (const glide of layer.getAnimations()) glide.finish();
      const { x, y, width, height } = node.getBoundingClientRect();
      const spot = { x: x + width / 2, y: y + height / 2 };
      const target = node.closest('.window') ?? node;
      // A browser moves a touch to a button that is near it.
      const near = target === node ? [0] : [-16, 16];
      const isClear = near.every((dx) =>
        near.every((dy) => target.contains(document.elementFromPoint(spot.x + dx, spot.y + dy))),
      );
      return {
        ...spot,
        isClear,
        isBigEnough: target !== node || Math.min(width, height) >= 43.5,
      };
    });
  async function drag(from, to) {
    await fingers('touchStart', from);
    for (const part of [0.5, 1])
      await fingers('touchMove', {
        x: from.x + (to.x - from.x) * part,
        y: from.y + (to.y - from.y) * part,
      });
    await fingers('touchEnd');
  }
  /** One finger, on something that is in view and uncovered. */
  async function tap(selector) {
    const { x, y, ...state } = await aim(selector);
    expect(state, selector).toEqual({ isClear: true, isBigEnough: true });
    await fingers('touchStart', { x, y });
    await fingers('touchEnd');
  }
  /** The second touch is stamped 150 ms after the first, however slow the machine is. */
  async function doubleTap(selector) {
    const { x, y } = await aim(selector);
    const now = Date.now() / 1000;
    for (const timestamp of [now, now + 0.15]) {
      for (const [type, ...touchPoints] of [['touchStart', { x, y }], ['touchEnd']])
        await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await page.waitForTimeout(150);
    }
  }
  /** Drags the map first, if it has to. */
  async function tapOnMap(selector) {
    for (let tries = 0; tries < 8; tries++) {
      const [spot, middle] = [await aim(selector), await aim('.window')];
      if (spot.isClear) break;
      const pull = (axis) => middle[axis] + Math.max(-90, Math.min(90, middle[axis] - spot[axis]));
      await drag({ x: middle.x, y: middle.y }, { x: pull('x'), y: pull('y') });
    }
    await tap(selector);
  }
  const touch = async (...selectors) => {
    const spots = await Promise.all(selectors.map(aim));
    await fingers('touchStart', ...spots.map(({ x, y }, id) => ({ x, y, id })));
  };
  const letGo = () => fingers('touchEnd');
  const shows = (text) =>
    page
      .waitForFunction((words) => document.body?.textContent.includes(words), text, {
        polling: 30,
        timeout: 30_000,
      })
      .catch((cause) => Promise.reject(new Error(`The page did not show: ${text}`, { cause })));
  /** To save time it skips what is being told. A script does that, so that no late tap can land on a move. */
  const hurry = () =>
    page.evaluate(async () => {
      for (let skip; (skip = document.querySelector('.skip:not([hidden])'));) {
        skip.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
  /**
   * Skips ahead until there is something to tap, which stays for a few frames, and then pauses. That includes a lone
   * player's wait for the clue, unless the page has `mayUndo`.
   */
  const ready = () =>
    page.evaluate(async (settle) => {
      for (let showing, frames; ;) {
        const skip = document.querySelector(
          window.mayUndo ? '.skip:not([hidden])' : '.skip:not([hidden]), [data-move=go-on]',
        );
        const layout = document.querySelector('.layout');
        const canTap = layout.querySelector('.move, .cover:not([hidden]), .done:not([hidden])');
        const now = !skip && !window.saving && canTap && layout.dataset.question + layout.className;
        if (!now || now !== showing) [showing, frames] = [now, 0];
        else if (++frames === 3) return window.skipAhead(settle);
        skip?.click();
        await new Promise(requestAnimationFrame);
      }
    }, SETTLE_MS);
  /** Does something that leads to another question, or opens or shuts a sheet, and waits for that. */
  async function answer(action, then = ready) {
    const state = () =>
      inspect('.layout', ([node]) => node && node.dataset.question + node.matches('.private'));
    const was = await state();
    await (typeof action === 'string' ? tap(action) : action());
    await until(async () => (await state()) !== was, `an answer to ${action}`);
    await then();
  }
  /** Waits for a choice to be marked, and pauses. */
  const picked = (selector) => page.locator(selector).waitFor({ state: 'attached' }).then(ready);
  /** Taps a move that is read back, and then taps it again. */
  async function move(...ids) {
    for (const id of ids) {
      if (!(await page.locator(`[data-move=${id}]`).count())) {
        await tap('[data-move=cards]');
        await picked(`[data-move=${id}]`);
      }
      await tap(`[data-move=${id}]`);
      await picked(`[data-move=${id}].chosen`);
      await answer(`[data-move=${id}]`);
    }
  }
  const setUp = (game = 0) => page.locator('.game').nth(game).click();
  /** From either screen before the game. */
  async function start(label) {
    if (!label && !(await page.locator('.set-up').count())) await setUp();
    await (label ? page.getByText(label) : page.locator('footer .go')).click();
    await page.locator('.pieces > *').first().waitFor({ state: 'attached' });
    await ready();
  }
  /** A line of a headless script, on the keyboard, which is not made to wait. */
  async function type(line) {
    if (line.startsWith('lift')) {
      await page.locator('.cover:not([hidden]), .skip:not([hidden])').waitFor();
      await until(() => hurry().then(() => page.locator('.cover').isVisible()), 'the cover');
      await answer(() => page.keyboard.press('Space'), hurry);
      return answer(() => page.keyboard.press('d'), hurry);
    }
    for (const { button } of parseLine(line))
      await page.keyboard.press(button === 'enter' ? 'Enter' : button);
  }
  /** The example's game is played with paper cards. */
  async function startExample() {
    await setUp();
    await page.getByLabel('Cards', { exact: true }).selectOption('printed');
    await start();
  }
  const choose = async (item) => {
    await answer('.menu');
    await page.locator('.move', { hasText: item }).first().scrollIntoViewIfNeeded();
    await tap(`.move:has-text("${item}")`);
  };
  return {
    context,
    page,
    url,
    pause,
    aim,
    fingers,
    drag,
    tap,
    doubleTap,
    tapOnMap,
    touch,
    letGo,
    shows,
    hurry,
    ready,
    answer,
    picked,
    move,
    setUp,
    start,
    startExample,
    type,
    choose,
  };
}

/** What the table is meant to read or tap now, but cannot see whole. */
export function cutOff(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    for (const each of document.getAnimations()) each.finish();
    const all = (selector) =>
      [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const boxOf = (node) => node.getBoundingClientRect();
    const isIn = (box, frame, slack = 1) =>
      box.top >= frame.top - slack &&
      box.bottom <= Math.min(frame.bottom, innerHeight) + slack &&
      box.left >= frame.left - slack &&
      box.right <= Math.min(frame.right, innerWidth) + slack;
    const name = (node, fault) =>
      `${node.dataset.piece ?? node.dataset.reach ?? node.className}: ${node.textContent.slice(0, 60)} is ${fault}`;
    const faults = [];
    const wanted =
      '.captions p:last-child, .about, .message p, .chip, .move, .notes li:first-child, .open, .done, .key, .window, .banner > *, .controls button';
    for (const node of all(wanted)) {
      const box = boxOf(node);
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (!isIn(box, boxOf(node.parentElement.closest('.captions, .sheet, .map, .play'))))
        faults.push(name(node, 'clipped'));
      else if (!node.contains(top)) faults.push(name(node, 'covered'));
      if (node.matches('.window') ? box.height < 110 : node.scrollWidth > node.clientWidth + 1)
        faults.push(name(node, 'cramped'));
    }
    for (const node of all('.captions p')) {
      const [box, frame] = [boxOf(node), boxOf(node.closest('.captions'))];
      if (box.left < frame.right && !isIn(box, frame)) faults.push(name(node, 'half shown'));
    }
    const [map] = all('.window').map(boxOf);
    const pieces = all('[data-piece]:not([data-piece^=route])');
    // A piece's node is 1.2 times as wide as its disc.
    const discs = pieces
      .map(boxOf)
      .map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2, across: width / 1.2 }));
    for (const [index, { x, y, across }] of discs.entries()) {
      if (across < 23.9) faults.push(name(pieces[index], 'small'));
      const touches = (other) =>
        Math.hypot(x - other.x, y - other.y) < (across + other.across) / 2 - 1;
      if (discs.slice(0, index).some(touches)) faults.push(name(pieces[index], 'under another'));
    }
    const squares = all('[data-reach]');
    for (const node of squares) if (boxOf(node).width < 24) faults.push(name(node, 'small'));
    const pins = all('.pin').map(boxOf);
    for (const node of [...squares, ...all('[data-kind=player]')]) {
      const { x, y, width } = boxOf(node);
      const edge = {
        x: Math.max(map.left, Math.min(map.right, x + width / 2)),
        y: Math.max(map.top, Math.min(map.bottom, y + width / 2)),
      };
      const isPinned = pins.some(
        (pin) => Math.hypot(pin.x + 22 - edge.x, pin.y + 22 - edge.y) < 160,
      );
      if (!isIn(boxOf(node), map, width / 2 - 8) && !isPinned) faults.push(name(node, 'lost'));
    }
    return faults;
  });
}
