import { expect, it } from 'vitest';
import { Chance } from '../../firmware/cartridge/chance.js';
import { Gestures } from '../../firmware/phone/input/gestures.js';
import { DEFAULT_WIRING } from '../../hal/shared/wiring.js';
import { sized } from '../support/sized.js';
import { Workbench } from '../support/workbench.js';

const { pins } = DEFAULT_WIRING;

it(`${sized(1000)} bouncing presses on the emulated board, as short as 30 ms and through stalls, arrive once each`, async () => {
  const bench = await Workbench.open();
  const { buttons } = await bench.connect();
  const [made, got, chance] = [[], [], new Chance(1)];
  const gestures = new Gestures(
    bench.clock,
    ({ do: what, button = what }) => what === 'touch' || got.push(button),
  );
  buttons.watch((level) => gestures.feed(level));
  for (let press = 0; press < sized(1000); press++) {
    const button = chance.pick(['x', 'o', 'enter']);
    const edge = (after, drive) => ({ after, pin: pins[button], drive });
    const chatter = (to, from) =>
      Array.from({ length: chance.below(3) }, () => [edge(1, from), edge(1, to)]).flat();
    const closing = chatter('low', 'open');
    const held = chance.pick([30, 30, 40]) - closing.length;
    // A stall across the press, or across the release: longer than any that the firmware causes.
    if (press % 4 === 0) bench.stalledMs = 15;
    await bench.drive([edge(0, 'low'), ...closing, edge(held, 'open')]);
    if (press % 4 === 2) bench.stalledMs = 15;
    await bench.drive(chatter('open', 'low'));
    await bench.run(40);
    made.push(button);
  }
  expect(got).toEqual(made);
});
