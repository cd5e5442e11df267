// What went wrong in a family's hands. The voice is on, and every touch is a real one.
import { describe, it } from 'vitest';
import { Chance, stream } from '../../firmware/cartridge/chance.js';
import { until } from '../support/cli.js';
import { MOBILE, SIDEWAYS, TABLET, visit } from './page.js';
import { hunt } from './players.js';

const test = (name, options, run) =>
  it.concurrent(name, async ({ expect, onTestFinished }) =>
    run(await visit({ ...options, finally: onTestFinished }), expect),
  );

const isOpen = (page) => page.locator('.private').isVisible();
const captions = (page) => page.locator('.captions').textContent();
const camera = (page) =>
  page
    .locator('.panned, .zoomed')
    .evaluateAll((nodes) => nodes.map((node) => getComputedStyle(node).transform));

/** With this seed, the first player's two cards include a Search and a Trap. */
const CARDS = 'c66';

async function withCards({ page, setUp, start }) {
  await setUp();
  await page.getByLabel('Start with two cards').check();
  await start();
}

async function asAgent({ page, setUp, start, answer, move }, map = 'short') {
  await setUp(1);
  await page.getByLabel('Who hides?').selectOption('human');
  await page.getByLabel('Map', { exact: true }).selectOption(map);
  await start();
  await answer('.open');
  for (let step = 0; step < 5; step++) await move('choice-0');
}

/** One finger holds the cover, and another taps. */
async function holding({ aim, fingers, answer }) {
  const held = { ...(await aim('.open')), id: 0 };
  await answer(() => fingers('touchStart', { x: held.x, y: held.y, id: 0 }));
  return async (selector) => {
    const { x, y } = await aim(selector);
    await fingers('touchStart', { x: held.x, y: held.y, id: 0 }, { x, y, id: 1 });
    await fingers('touchEnd', { x, y, id: 1 });
  };
}

describe.concurrent('Spy Trackdown', () => {
  for (const hold of [false, true])
    test(
      `plays a Search from the hand on a tablet, ${hold ? 'while holding' : 'by taps'}`,
      { device: TABLET, seed: CARDS, hold },
      async (visitor, expect) => {
        const { page, answer, shows } = visitor;
        await withCards(visitor);
        await answer('[data-move=cards]');
        const tap = hold ? await holding(visitor) : await answer('.open').then(() => visitor.tap);
        await tap('[data-move=search]');
        await visitor.picked('[data-move=search].chosen');
        await answer(() => tap('[data-move=search]'));
        await shows('Searching.');
        expect(await isOpen(page)).toBe(false);
      },
    );

  test(
    'speaks no secret to ENTER, after a hold and a release',
    { hold: true },
    async (visitor, expect) => {
      const { page, start, move, answer, letGo, tap, shows } = visitor;
      await start();
      await move('skip', 'skip');
      await tap('.key.enter');
      await shows('Tap the pink cover');
      await holding(visitor);
      await answer(letGo);
      await shows('tap Done');
      await page.keyboard.press('Enter');
      await page.waitForTimeout(500);
      expect(await page.content()).not.toMatch(/zones? away|Press ENTER/);
    },
  );

  test(
    'passes the turn on Done after the shortest look, and then names the next player',
    { hold: true },
    async (visitor, expect) => {
      const { page, start, move, answer, letGo, shows } = visitor;
      await start();
      await move('skip', 'skip');
      await holding(visitor);
      await answer(letGo);
      await answer('.done');
      await shows('Goldhawk, your move');
      await answer('[data-move=cards]');
      expect(await page.locator('.open').textContent()).toContain('Only for Goldhawk');
      expect(await isOpen(page)).toBe(false);
    },
  );

  test(
    'shows the same clue after a glance and 23 seconds',
    { hold: true },
    async (visitor, expect) => {
      const { page, start, move, answer, letGo } = visitor;
      await start();
      await move('skip', 'skip');
      await holding(visitor);
      const clue = await page.locator('.message').textContent();
      await answer(letGo);
      await page.waitForTimeout(23_000);
      await holding(visitor);
      expect([clue, await page.locator('.message').textContent()]).toEqual([
        expect.stringContaining('away'),
        clue,
      ]);
      expect(await page.content()).not.toContain('destruct');
    },
  );

  test(
    'takes a double tap on the cover or on Done as one',
    {},
    async ({ page, start, move, doubleTap, ready }, expect) => {
      await start();
      await move('skip', 'skip');
      for (const [button, staysOpen] of [
        ['.open', true],
        ['.done', false],
      ]) {
        await doubleTap(button);
        await ready();
        expect(await isOpen(page)).toBe(staysOpen);
      }
      expect(await page.locator('[aria-current]').textContent()).toContain('Goldhawk');
      expect(await page.locator('.entry code').count()).toBe(0);
    },
  );

  test(
    'leads from My clues in the menu to the clues, and undoes a move after a look',
    {},
    async (visitor, expect) => {
      const { page, start, move, answer, choose, shows } = visitor;
      await start();
      await move('car');
      await answer(() => choose('My clues'));
      await page.locator('.open').waitFor();
      await answer('.open');
      await shows('You have no clues yet');
      await answer('.done');
      await choose('Undo');
      await shows('Last action undone');
      expect(await page.locator('[data-piece=blackfire]').getAttribute('data-place')).toBe(
        await page.locator('[data-piece=goldhawk]').getAttribute('data-place'),
      );
    },
  );

  test(
    'takes a path with the menu open, and a zone that has a trap',
    { device: TABLET, seed: CARDS },
    async (visitor, expect) => {
      const { page, answer, move, tapOnMap } = visitor;
      await withCards(visitor);
      const home = await page.locator('.pieces .up').getAttribute('data-place');
      await answer('[data-move=cards]');
      await answer('.open');
      await move('trap');
      await answer('.menu');
      const path = `[data-mode=car]:is([data-from=${home}], [data-to=${home}])`;
      await answer(() => tapOnMap(path));
      await answer('[data-move=car].chosen');
      for (const step of ['.open', '.done']) await answer(step);
      await move('car', 'skip');
      for (const step of ['.open', '.done']) await answer(step);
      expect(await page.locator(`[data-piece^=trap][data-place=${home}]`).count()).toBe(1);
      await tapOnMap(`[data-zone=${home}]`);
      await visitor.picked('[data-move=car].chosen');
    },
  );

  test(
    'marks where Point led, on its own sheet only, and says why a closed road cannot be taken',
    { seed: 'c116' },
    async (visitor, expect) => {
      const { page, answer, move, tap, shows } = visitor;
      await withCards(visitor);
      for (const card of ['point', 'close-roads']) {
        await answer('[data-move=cards]');
        await answer('.open');
        await move(card);
      }
      const marks = page.locator('[data-piece^=pointer]');
      await answer('.open');
      expect(await marks.getAttribute('data-place')).toBe('na4');
      await answer('.done');
      expect(await marks.count()).toBe(0);
      await tap('.move.shut');
      await shows('Roads are closed. You can');
    },
  );

  test(
    "keeps a lone player's hand and clues in view",
    {},
    async ({ page, setUp, start, move, ready }, expect) => {
      await setUp();
      await page.getByLabel('Goldhawk').selectOption('rookie');
      await page.getByLabel('Start with two cards').check();
      await start();
      await move('skip', 'skip');
      await ready();
      expect(await page.locator('.notes li').first().textContent()).toContain('Covert Agent');
      expect(await page.locator('button.move').count()).toBeGreaterThan(4);
      expect(await page.locator('.cover').isVisible()).toBe(false);
    },
  );
});

describe.concurrent('Specter Ops', () => {
  test(
    "gives the hunters nothing of the Agent's, whatever they press",
    {},
    async (visitor, expect) => {
      const { page, move, answer, tap, ready } = visitor;
      await asAgent(visitor);
      await move('stay');
      await answer('.done');
      await answer('.menu');
      expect(await page.locator('.moves').textContent()).not.toMatch(/sheet|cards/);
      await answer('.menu');
      await answer('[data-move=hawk]');
      await move('stay', 'stay', 'stay', 'stay');
      await tap('.key.enter');
      await ready();
      expect(await page.locator('.open').textContent()).toContain('Only for the Agent');
      expect(await page.content()).not.toMatch(/data-own|You are at|charge/);
    },
  );

  test("takes the Agent's choice only at a second tap on it", {}, async (visitor, expect) => {
    const { page, setUp, start, answer, tap } = visitor;
    await setUp(1);
    await page.getByLabel('Who hides?').selectOption('human');
    await start();
    await answer('.open');
    for (const id of ['choice-1', 'choice-0', 'choice-2']) {
      await tap(`[data-move=${id}]`);
      await visitor.picked(`[data-move=${id}].chosen`);
    }
    await answer('[data-move=choice-2]');
    expect(await page.locator('.facts').textContent()).toContain('Shade');
    expect(await page.locator('.facts .icon').count()).toBe(1);
    expect(await page.locator('.move .icon').count()).toBe(await page.locator('.move').count());
  });

  test(
    "says on the Agent's sheet that a choice needs a second tap",
    {},
    async (visitor, expect) => {
      const { page, setUp, start, answer, tap } = visitor;
      await setUp(1);
      await page.getByLabel('Who hides?').selectOption('human');
      await start();
      await answer('.open');
      await tap('[data-move=choice-1]');
      const chosen = page.locator('[data-move=choice-1].chosen');
      expect(await chosen.evaluate((node) => getComputedStyle(node, '::after').content)).toContain(
        'Tap it again',
      );
    },
  );

  test('gives the hunters the map where they left it', {}, async (visitor, expect) => {
    const { page, move, answer, tap, drag, aim } = visitor;
    await asAgent(visitor, 'full');
    await answer('.done');
    const before = await camera(page);
    await answer('.open');
    await tap('[aria-label="Zoom in"]');
    const { x, y } = await aim('.window');
    await drag({ x, y }, { x: x + 80, y: y + 60 });
    expect(await camera(page)).not.toEqual(before);
    await move('stay');
    await answer('.done');
    await aim('.window');
    expect(await camera(page)).toEqual(before);
  });

  test(
    'lets an Agent who holds think for 23 seconds, and then tap a square',
    { hold: true },
    async (visitor, expect) => {
      const { page, setUp, start, answer } = visitor;
      await setUp(1);
      await page.getByLabel('Who hides?').selectOption('human');
      await start();
      const tap = await holding(visitor);
      for (let step = 0; step < 5; step++) {
        await tap('[data-move=choice-0]');
        await visitor.picked('[data-move=choice-0].chosen');
        await answer(() => tap('[data-move=choice-0]'));
      }
      await page.waitForTimeout(23_000);
      await tap('[data-square=I3]');
      await page.locator('[data-chosen=I3]').waitFor({ state: 'attached' });
      expect(await isOpen(page)).toBe(true);
    },
  );

  test(
    'refuses a square out of reach, and forgets the one before it',
    {},
    async (visitor, expect) => {
      const { page, setUp, start, answer, tapOnMap, tap, shows, ready } = visitor;
      await setUp(1);
      await start();
      await answer('[data-move=hawk]');
      await tapOnMap('[data-square=H7]');
      await visitor.picked('[data-chosen=H7]');
      await tapOnMap('[data-square=G7]');
      await shows('Out of reach.');
      await tap('.key.enter');
      await ready();
      expect(await page.locator('[data-piece=vehicle]').getAttribute('data-place')).toBe('H9');
      expect(await page.getByRole('timer').textContent()).toMatch(/^(2:00|1:\d\d)$/);
    },
  );

  test(
    'picks no square at a tap on a map that is still gliding',
    { device: TABLET },
    async ({ page, setUp, start, answer, aim, tap, fingers, pause, picked }, expect) => {
      await setUp(1);
      await start();
      await answer('[data-move=hawk]');
      // Each glide hangs just short of its end, so the square is already where it will rest.
      await page.evaluate(() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
          const hanging = { playbackRate: 1e-9, currentTime: timing.duration - 1 };
          return Object.assign(animate.call(this, frames, timing), hanging);
        };
      });
      await tap('[aria-label="Zoom in"]');
      await page.waitForFunction(() => document.querySelector('.zoomed').getAnimations().length);
      const { x, y, width, height } = await page.locator('[data-square=H7]').boundingBox();
      async function tapSquare() {
        await pause();
        await fingers('touchStart', { x: x + width / 2, y: y + height / 2 });
        await fingers('touchEnd');
      }
      await tapSquare();
      await page.waitForTimeout(500);
      expect(await page.locator('[data-chosen=H7]').count()).toBe(0);
      await aim('.window');
      await tapSquare();
      await picked('[data-chosen=H7]');
    },
  );

  for (const device of [MOBILE, SIDEWAYS])
    test(
      `zooms to squares of 44 px, by a pinch, at ${device.viewport.width} px wide`,
      { device },
      async ({ page, setUp, start, aim, fingers }, expect) => {
        await setUp(1);
        await start();
        const { x, y } = await aim('.window');
        const spread = (by) => [-by, by].map((dx, id) => ({ x: x + dx, y, id }));
        await fingers('touchStart', ...spread(20));
        for (const by of [40, 70]) await fingers('touchMove', ...spread(by));
        await fingers('touchEnd');
        await until(async () => (await page.locator('[data-square=H7]').boundingBox()).width >= 44);
        expect((await page.locator('.window').boundingBox()).height).toBeGreaterThan(280);
      },
    );
});

describe.concurrent('Secret Weapon', () => {
  test(
    'answers nothing unseen to a double tap on ENTER, with captions only',
    { sound: 'off' },
    async ({ page, setUp, start, doubleTap, answer, ready }, expect) => {
      await setUp(2);
      await start();
      await answer(() => doubleTap('.key.enter'));
      await ready();
      expect(await page.locator('[data-move=go]').textContent()).toContain('Stock the Vault');
    },
  );

  test(
    'takes each card off the board as it is named, and a tap skips ahead',
    {},
    async ({ page, setUp, start, answer, tap }, expect) => {
      await setUp(2);
      await start();
      await answer('[data-move=go]', () => {});
      for (const gone of [1, 2]) {
        await until(async () => (await captions(page)).split('in the box').length > gone);
        expect(await page.locator('[data-card]').count()).toBe(36 - gone);
        await tap('.window');
      }
    },
  );
});

test(
  'goes Back to the first screen, from the rules and from a game',
  {},
  async ({ page, start, choose, shows }, expect) => {
    await start();
    await choose('Rules');
    await shows('Make two moves');
    await page.goBack();
    await page.locator('.resume').waitFor();
    expect(await page.locator('.game').count()).toBe(3);
  },
);

/** Notes whatever is secret while no sheet is open, and any sound or buzz that nobody asked for while one is. */
function watchForLeaks() {
  const leaks = (window.leaks = JSON.parse(sessionStorage.leaks ?? '[]'));
  const soft = new Set();
  const { connect } = AudioNode.prototype;
  const { start, stop } = AudioBufferSourceNode.prototype;
  const noise = () => document.querySelector('.private') && !window.asked && leaks.push('noise');
  // The ring that follows a sheet begins just before the page is drawn again.
  navigator.vibrate = () => setTimeout(noise);
  Object.assign(AudioBufferSourceNode.prototype, {
    connect(fader) {
      this.isSoft = fader.gain.value < 0.1 && this.buffer.duration > 0.2;
      return connect.call(this, fader);
    },
    start(...args) {
      noise();
      if (this.isSoft) sessionStorage.whispers = soft.add(this).size;
      this.addEventListener('ended', () => soft.delete(this));
      return start.apply(this, args);
    },
    stop(...args) {
      soft.delete(this);
      return stop.apply(this, args);
    },
  });
  let named;
  function look() {
    const cover = document.querySelector('.cover:not([hidden]) b');
    if (cover) named = cover.textContent.replace('Only for ', '');
    if (document.querySelector('.private')) {
      sessionStorage.openings = 1;
      if (document.hidden || !document.querySelector('h1').textContent.endsWith(named))
        leaks.push('opened unasked');
    } else if (document.querySelector('.layout:not(:has(dialog))')) {
      const text = /zones? away|You hold|New card|Found!|already found|You are at|charges?\b/.exec(
        document.body.textContent,
      );
      const drawn = document.querySelector('[data-own], [data-piece^=clue], .message p, .notes li');
      if (text || drawn || soft.size > 0) leaks.push(text?.[0] ?? drawn?.outerHTML ?? 'sound');
    }
    sessionStorage.leaks = JSON.stringify(leaks);
  }
  new MutationObserver(look).observe(document, {
    childList: true,
    subtree: true,
    attributes: true,
  });
  setInterval(look, 50);
}

describe.concurrent.each([
  ['Spy Trackdown', withCards],
  ['Specter Ops', null],
])('%s, under random taps, holds, reloads and hiding', (_, begin) => {
  for (const hold of [false, true])
    test(
      `has no secret outside an open sheet, with holding ${hold ? 'on' : 'off'}`,
      { hold, before: watchForLeaks },
      async (visitor, expect) => {
        const { page, setUp, start, aim, fingers, drag, hurry } = visitor;
        if (begin) await begin(visitor);
        else {
          await setUp(1);
          await page.getByLabel('Who hides?').selectOption('human');
          await start();
        }
        const chance = new Chance(stream(`${hold}`, 'taps'));
        let held;
        async function tapAt({ x, y }, stays) {
          const down = { x, y, id: held ? 1 : 0 };
          await fingers('touchStart', ...(held ? [held] : []), down);
          if (stays && !held) held = down;
          else await fingers('touchEnd', ...(held ? [down] : []));
        }
        const tapAny = async (selector, stays) => {
          const boxes = await page
            .locator(selector)
            .evaluateAll((nodes) =>
              nodes
                .filter((node) => node.checkVisibility())
                .map((node) => node.getBoundingClientRect().toJSON()),
            );
          if (boxes.length === 0) return false;
          const { x, y, width, height } = chance.pick(boxes);
          await tapAt({ x: x + width / 2, y: y + height / 2 }, stays);
          return true;
        };
        const release = async () => void (held &&= await fingers('touchEnd').then(() => undefined));
        const goOn = async () =>
          (await tapAny('.passing .done')) ||
          (await tapAny('.open', hold)) ||
          (await tapAny('.confirming .enter')) ||
          tapAny('.layout:not(.in-menu) button.move, .in-menu .menu');
        const steps = [
          ...Array(9).fill(goOn),
          release,
          () => tapAny('.key, .done, .menu'),
          () => tapAny('.window, [aria-label^=Zoom]'),
          () =>
            page.evaluate(() => {
              for (const value of [true, false]) {
                Object.defineProperty(document, 'hidden', { value, configurable: true });
                document.dispatchEvent(new Event('visibilitychange'));
                if (document.querySelector('.private')) window.leaks.push('open while hidden');
              }
            }),
        ];
        for (let step = 1; step <= 70; step++) {
          await chance.pick(steps)();
          // A stray tap on the captions opens them all.
          await page.evaluate(() => document.querySelector('dialog')?.close());
          await hurry();
          await page.waitForTimeout(chance.pick([30, 370, 370, 370]));
          if (step % 30 > 0) continue;
          await release();
          await page.reload();
          await start('Carry on');
        }
        await release();
        // Whatever its owner does with the map, it is back where it was when the sheet is shut.
        await until(
          async () =>
            (await page.locator('.cover').isVisible()) ||
            void (
              ((await isOpen(page)) && (await tapAny('.done'))) || (await goOn()),
              await hurry(),
              await page.waitForTimeout(370)
            ),
          'a cover',
          60_000,
        );
        const { x, y } = await aim('.window');
        const before = await camera(page);
        await visitor.answer(() => page.keyboard.press('Space'));
        await drag({ x, y: y - 40 }, { x: x - 60, y: y - 90 });
        await visitor.answer(() => page.keyboard.press('Space'));
        if (!begin) expect(await camera(page)).toEqual(before);
        const seen = await page.evaluate(() => ({ ...sessionStorage }));
        expect(seen).toMatchObject({ leaks: '[]', openings: '1' });
      },
    );
});

test(
  'says a secret softly at one tap, until its sheet is shut',
  { before: watchForLeaks },
  async ({ page, start, move, answer, tap }, expect) => {
    const whispers = () => page.evaluate(() => sessionStorage.whispers);
    await start();
    await move('skip', 'skip');
    await answer('.open');
    await page.waitForTimeout(1500);
    expect(await whispers()).toBeUndefined();
    await page.evaluate(() => (window.asked = true));
    await tap('.hear');
    await until(whispers);
    await answer('.done');
    expect(await page.evaluate(() => sessionStorage.leaks)).toBe('[]');
  },
);

describe.concurrent('what a choice depends on', () => {
  test('is the same question and clock after a reload', {}, async (visitor, expect) => {
    const { page, setUp, start, answer } = visitor;
    await setUp(1);
    await start();
    await answer('[data-move=hawk]');
    await page.evaluate(() => window.skipAhead(60_000));
    const clock = () => page.getByRole('timer').textContent();
    await until(async () => (await clock()).startsWith('0:'));
    await page.reload();
    await start('Carry on');
    expect(await page.locator('.about').textContent()).toContain('Hawk, drive where?');
    expect(await clock()).toMatch(/^0:/);
  });

  test("is a hunter's stun, on their button", { seed: 's39' }, async (visitor, expect) => {
    const { page, setUp, start } = visitor;
    await setUp(1);
    await start();
    const steps = hunt(visitor, 's39', 'rookie');
    for (let step = 0; step < 5; step++) await steps.next();
    expect(await page.locator('.move small').allTextContents()).toEqual([
      expect.stringContaining('Stunned'),
      expect.not.stringContaining('Stunned'),
    ]);
  });

  test('is found by an arrow when it is off the map', {}, async (visitor, expect) => {
    const { page, setUp, start, answer, tap, aim } = visitor;
    await setUp(1);
    await page.getByLabel('Map', { exact: true }).selectOption('full');
    await start();
    await answer('[data-move=hawk]');
    await aim('.window');
    const before = await camera(page);
    const { x, y } = await aim('.pin path');
    await page.touchscreen.tap(x, y);
    await until(async () => `${await camera(page)}` !== `${before}`);
    await tap('.captions');
    expect(await page.locator('dialog').textContent()).toContain('Specter Ops.');
  });

  test('leaves no die out after Play again', { seed: 's36' }, async (visitor, expect) => {
    const { page, setUp, start, answer } = visitor;
    await setUp(2);
    await start();
    while (!(await page.locator('.winner').isVisible()))
      await answer(`button.move >> nth=${await page.locator('[data-move=card]').count()}`);
    await answer('[data-move=yes]');
    expect(await page.locator('.die').count()).toBe(0);
  });
});

describe.concurrent('a double tap commits nothing', () => {
  /** The question that is being asked must outlive it. */
  async function check({ page, doubleTap }, expect, selector) {
    const question = () => page.locator('.layout').getAttribute('data-question');
    const before = await question();
    await doubleTap(selector);
    await page.waitForTimeout(500);
    expect(await question(), selector).toBe(before);
  }

  test('in Spy Trackdown', { device: TABLET }, async (visitor, expect) => {
    await visitor.start();
    const home = await visitor.page.locator('.pieces .up').getAttribute('data-place');
    const path = `[data-mode=car]:is([data-from=${home}], [data-to=${home}])`;
    for (const selector of [path, '[data-move=skip]']) await check(visitor, expect, selector);
  });

  test('for a hunter', { device: TABLET }, async (visitor, expect) => {
    await visitor.setUp(1);
    await visitor.start();
    await visitor.answer('[data-move=hawk]');
    for (const selector of ['[data-move=inside]', '[data-square=H7]', '[data-move=stay]'])
      await check(visitor, expect, selector);
  });

  test('for the Agent', { device: TABLET }, async (visitor, expect) => {
    const { page, setUp, start, answer, move } = visitor;
    await setUp(1);
    await page.getByLabel('Who hides?').selectOption('human');
    await start();
    await answer('.open');
    await move('choice-0');
    await check(visitor, expect, '[data-move=choice-1]');
    await move('choice-0', 'choice-0', 'choice-0', 'choice-0');
    await check(visitor, expect, '[data-square=I3]');
  });

  test('in Secret Weapon', { device: TABLET, seed: 's36' }, async (visitor, expect) => {
    const { page, setUp, start, answer } = visitor;
    await setUp(2);
    await start();
    const tiles = page.locator('button.tile');
    while ((await tiles.count()) < 2) await answer('button.move');
    const card = await tiles.last().getAttribute('data-move');
    await check(visitor, expect, `[data-card=${card}]`);
  });

  test('on a button that gives way to another', {}, async ({ page, doubleTap }, expect) => {
    // Whichever button comes under the finger, on whatever screen.
    await page.evaluate(() =>
      document.styleSheets[0].insertRule('.set-up footer .go { position: fixed; inset: 0 }'),
    );
    await doubleTap('.game');
    await page.waitForTimeout(500);
    expect(await page.locator('.set-up').count()).toBe(1);
  });
});

test(
  'keeps the mover in view, on a map large enough to read',
  {},
  async ({ page, start, move, aim }, expect) => {
    await start();
    await move('car');
    expect(await aim('[data-piece=blackfire] svg')).toMatchObject({ isClear: true });
    expect((await page.locator('[data-zone=eu2]').boundingBox()).width).toBeGreaterThan(26);
  },
);
