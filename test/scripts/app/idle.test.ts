import { expect, it } from 'vitest';
import { Switches } from '../../../hal/shared/switches.js';
import { VirtualClock } from '../../../hal/virtual/clock.js';
import { idleMs, whenIdle } from '../../../scripts/app/device/auto-off.js';

it.each([
  ['a button', (switches) => switches.setButton('x', true)],
  ['the dock', (switches) => switches.setDocked(false)],
])('starts the idle time again when %s moves', async (_, move) => {
  const clock = new VirtualClock();
  const switches = new Switches(clock);
  let isIdle = false;
  void whenIdle(switches, clock, idleMs('10 min')).then(() => (isIdle = true));
  await clock.advance(599_000);
  move(switches);
  await clock.advance(599_000);
  expect(isIdle).toBe(false);
  await clock.advance(2000);
  expect(isIdle).toBe(true);
});
