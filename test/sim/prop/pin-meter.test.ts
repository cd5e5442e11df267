import { expect, it } from 'vitest';
import { StatusLight } from '../../../firmware/phone/status-light.js';
import { VirtualClock } from '../../../hal/virtual/clock.js';
import { PinMeter } from '../../../sim/prop/arduino/pin-meter.js';

it.each([1, 0.1])(
  'calls the flashes for no sound one steady blinking, on a chip that runs at %d of its speed',
  async (pace) => {
    const [clock, meter, readings] = [new VirtualClock(), new PinMeter(), []];
    const pin = { show: (glow) => meter.see(13, glow !== 'off', clock.now() * pace) };
    const light = new StatusLight(pin, clock);
    light.show('mute');
    for (let ms = 0; ms < 30_000; ms += 20) {
      if (ms === 10_000) light.show('ready');
      await clock.advance(20);
      meter.now = clock.now() * pace;
      const reading = meter.read().get(13);
      if (reading !== readings.at(-1)) readings.push(reading);
    }
    expect(readings).toEqual(['on', 'off', 'blinking', 'on']);
  },
);
