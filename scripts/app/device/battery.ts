import type { Phone } from '../../../firmware/phone/phone.js';
import type { Battery } from '../../../hal/ports/battery.js';
import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Clock } from '../../../hal/ports/clock.js';

/** A loud word makes the voltage sag for far less than this. */
const FLAT_MS = 5000;
/** The battery will not wait for a speaker that has gone quiet. */
const WARNING_MS = 10_000;

/** Resolves once the battery has been low without a break. */
export function whenFlat(battery: Battery | undefined, clock: Clock): Promise<void> {
  return new Promise((resolve) => {
    let stop: Cancel | undefined;
    const follow = (isLow: boolean): void => {
      stop?.();
      stop = isLow ? clock.after(FLAT_MS, resolve) : undefined;
    };
    battery?.watch(follow);
    follow(battery?.isLow() ?? false);
  });
}

/** Resolves once the table has been told, or when there is no more time to tell it. */
export function warnOfFlatBattery(phone: Pick<Phone, 'sayGoodbye'>, clock: Clock): Promise<void> {
  return new Promise((resolve) => {
    const stop = clock.after(WARNING_MS, resolve);
    void phone.sayGoodbye('battery-low').then(stop).then(resolve);
  });
}
