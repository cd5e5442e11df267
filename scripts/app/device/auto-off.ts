import { InputError, quote } from '../../../firmware/cartridge/input-error.js';
import type { Phone } from '../../../firmware/phone/phone.js';
import type { Battery } from '../../../hal/ports/battery.js';
import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Clock } from '../../../hal/ports/clock.js';
import type { Hal } from '../../../hal/ports/hal.js';

/** The exit status that tells the service to switch the computer off. */
export const IDLE_STATUS = 3;
const MOST_MINUTES = 24 * 60;

/** The value of `--idle-off`. Nothing means never. */
export function idleMs(text: string = 'never'): number | undefined {
  if (/^(never|none|off|false|0)$/i.test(text)) return undefined;
  const minutes = Number(/^(\d*\.?\d+) ?(m|min|mins|minutes?)?$/i.exec(text)?.[1]);
  if (minutes > 0 && minutes <= MOST_MINUTES) return minutes * 60_000;
  throw new InputError(
    `idle-off should be a number of minutes up to ${MOST_MINUTES}, or never, not ${quote(text)}.`,
  );
}

/** Resolves once no button or dock has moved for this long. */
export function whenIdle(
  { buttons, dock }: Pick<Hal, 'buttons' | 'dock'>,
  clock: Clock,
  ms: number | undefined,
): Promise<void> {
  return new Promise((resolve) => {
    if (ms === undefined) return;
    let stop: Cancel = clock.after(ms, resolve);
    const restart = (): void => {
      stop();
      stop = clock.after(ms, resolve);
    };
    buttons.watch(restart);
    dock?.watch(restart);
  });
}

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
