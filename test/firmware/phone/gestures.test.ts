import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Gestures } from '../../../firmware/phone/input/gestures.js';
import { VirtualClock } from '../../../hal/virtual/clock.js';

/** `+x@0 -x@50` is X down at 0 ms and up at 50. Returns what came out, each with its time. */
async function timeline(levels, alreadyDown = []) {
  const clock = new VirtualClock();
  const out = [];
  const note = (what) => out.push(`${what}@${clock.now()}`);
  const gestures = new Gestures(clock, ({ do: what, button }) =>
    note({ touch: 'click', press: button, status: 'chord', menu: 'menu' }[what]),
  );
  gestures.reset(alreadyDown);
  for (const [, sign, button, at] of levels.matchAll(/([+-])(\w+)@(\d+)/g)) {
    await clock.advance(Number(at) - clock.now());
    gestures.feed({ button, down: sign === '+', at: Number(at) });
  }
  await clock.advance(10_000);
  return out.join(' ');
}

describe('gestures', () => {
  it.each([
    ['clicks on press and acts on release', '+x@0 -x@80', 'click@0 x@100'],
    ['ignores bounce at both ends', '+x@0 -x@1 +x@3 -x@60 +x@62 -x@64', 'click@0 x@84'],
    ['keeps two quick presses apart', '+x@0 -x@30 +x@55 -x@85', 'click@0 x@50 click@55 x@105'],
    ['acts in the order pressed', '+x@0 +o@10 -o@40 -x@90', 'click@0 click@10 x@110 o@110'],
    [
      'takes 149 ms of overlap as two symbols',
      '+x@0 +o@100 -x@249 -o@400',
      'click@0 click@100 x@269 o@420',
    ],
    [
      'takes 150 ms as the chord, and types nothing',
      '+x@0 +o@100 -x@250 -o@900',
      'click@0 click@100 chord@250',
    ],
    [
      'finds a chord whose contact bounced at 150 ms',
      '+x@0 +o@0 -o@149 +o@151 -o@300 -x@300',
      'click@0 click@0 chord@320',
    ],
    ['takes 1,499 ms of ENTER as a press', '+enter@0 -enter@1499', 'click@0 enter@1519'],
    [
      'takes 1,500 ms as the menu, and commits nothing',
      '+enter@0 -enter@4000',
      'click@0 menu@1500',
    ],
    ['carries on past a jammed button', '+x@0 +o@6000 -o@6500', 'click@0 click@6000 o@6520'],
  ])('%s', async (_name, levels, expected) => {
    expect(await timeline(levels)).toBe(expected);
  });

  it('ignores a button that was down at power-on until it has come up', async () => {
    expect(await timeline('+o@10 -o@300 -x@500 +x@600 -x@650', ['x'])).toBe(
      'click@10 o@320 click@600 x@670',
    );
  });

  it('turns each bouncing press into exactly one', async () => {
    const bounces = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 3 });
    const press = fc.tuple(
      fc.constantFrom('x', 'o', 'enter'),
      bounces,
      fc.integer({ min: 1, max: 900 }),
      bounces,
      fc.integer({ min: 20, max: 200 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(press), async (presses) => {
        let [now, levels] = [0, ''];
        for (const [button, closing, held, opening, gap] of presses) {
          levels += `+${button}@${now} `;
          for (const ms of closing)
            levels += `-${button}@${(now += ms)} +${button}@${(now += ms)} `;
          levels += `-${button}@${(now += held)} `;
          for (const ms of opening)
            levels += `+${button}@${(now += ms)} -${button}@${(now += ms)} `;
          now += gap;
        }
        const out = (await timeline(levels)).replace(/@\d+/g, '');
        expect(out).toBe(presses.map(([button]) => `click ${button}`).join(' '));
      }),
    );
  });
});
