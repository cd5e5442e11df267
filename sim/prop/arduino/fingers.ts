import { CHORD_MS, DOCK_SETTLE_MS, LONG_PRESS_MS } from '../../../firmware/phone/timing.js';
import type { Button } from '../../../hal/ports/buttons.js';
import { DEFAULT_WIRING } from '../../../hal/shared/wiring.js';
import type { Step } from '../../handset/handset.js';
import type { Edge } from './running-chip.js';

/** The time that a finger stays down, and stays away before the next thing it does. */
const BEAT_MS = 50;

function hold(buttons: readonly Button[], ms: number): Edge[] {
  const pins = buttons.map((button) => DEFAULT_WIRING.pins[button]);
  return [
    ...pins.map((pin): Edge => ({ after: 0, pin, drive: 'low' })),
    ...pins.map((pin, index): Edge => ({ after: index ? 0 : ms, pin, drive: 'open' })),
    pause(BEAT_MS),
  ];
}

/** Pin 0 is the serial line, which no edge can disturb. */
function pause(ms: number): Edge {
  return { after: ms, pin: 0, drive: 'open' };
}

/** What a step does to the pins of a phone that is wired the default way. */
export function edgesFor(step: Step): Edge[] {
  switch (step.do) {
    case 'press':
      return hold([step.button], BEAT_MS);
    case 'chord':
      return hold(['x', 'o'], CHORD_MS + BEAT_MS);
    case 'menu-item':
      throw new Error('A board has no pin for an item of the menu.');
    case 'long-press':
      return hold(['enter'], LONG_PRESS_MS + BEAT_MS);
    case 'level':
      return [
        { after: 0, pin: DEFAULT_WIRING.pins[step.button], drive: step.down ? 'low' : 'open' },
      ];
    case 'wait':
      return [pause(step.ms)];
    case 'lift':
    case 'dock':
      return [
        { after: 0, pin: DEFAULT_WIRING.pins.dock, drive: step.do === 'dock' ? 'low' : 'open' },
        pause(DOCK_SETTLE_MS + BEAT_MS),
      ];
  }
}
