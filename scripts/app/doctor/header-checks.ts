import { GpioHeader, HeaderFault, type Hold } from '../../../hal/gpiod/header.js';
import { OutputPin } from '../../../hal/gpiod/output-pin.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { GUIDE_BATTERY_PIN, type Wiring, inputsOf } from '../../../hal/shared/wiring.js';
import type { TestPins } from '../../../sim/prop/test-pins.js';
import { type Check, failed, ok, skipped, warning } from './check.js';

/** Those with no usual job. Reading any other would take it from the amplifier, the console or a bus. */
const SPARE_PINS = [5, 6, 12, 13, 16, 17, 22, 23, 24, 25, 26, 27];

const wiredPins = (wiring: Wiring): number[] =>
  inputsOf(wiring).map((input) => Number(wiring.pins[input]));

async function checkBattery(header: GpioHeader, pin: number | undefined): Promise<Check> {
  if (pin === undefined)
    return skipped(
      'battery',
      `No battery is watched. If you have wired the PowerBoost's LBO, add --pins battery=${GUIDE_BATTERY_PIN}.`,
    );
  try {
    // The first reading only switches the pull-up on.
    await header.read([pin], true);
    const [level] = await header.read([pin], true);
    return level
      ? ok('battery', `GPIO ${pin} shows no flat battery. A loose wire would show the same.`)
      : warning(
          'battery',
          'battery-low',
          `GPIO ${pin} shows a flat battery, so the phone would shut down. Charge it. If the PowerBoost's red light is off, look for a short to GND.`,
        );
  } catch (error) {
    if (!(error instanceof HeaderFault)) throw error;
    return failed('battery', error.kind, error.message);
  }
}

/** Reports on the tools, the header and its pins. Returns the header if all are well. */
export async function checkHeader(
  wiring: Wiring,
  report: (check: Check) => void,
): Promise<GpioHeader | undefined> {
  try {
    const header = await GpioHeader.find();
    await header.read(wiredPins(wiring), wiring.pullUps);
    if (wiring.pins.light !== 'none') await header.release(Number(wiring.pins.light));
    report(ok('gpio', `The pins of ${header.chip} are free, through gpiod ${header.version}.`));
    report(await checkBattery(header, wiring.pins.battery));
    return header;
  } catch (error) {
    if (!(error instanceof HeaderFault)) throw error;
    report(failed('gpio', error.kind, error.message));
    return undefined;
  }
}

export async function headerPins(
  header: GpioHeader,
  wiring: Wiring,
  clock: Clock,
  onFault: (fault: HeaderFault) => void,
): Promise<TestPins & { close(): Promise<unknown> }> {
  const { light, battery } = wiring.pins;
  const pins: number[] = [];
  for (const pin of new Set([...wiredPins(wiring), ...SPARE_PINS]))
    if (pin !== light && pin !== battery && (await header.read([pin], true).catch(() => false)))
      pins.push(pin);
  const levels = await header.read(pins, true);
  const output =
    light === 'none' ? undefined : new OutputPin(header, Number(light), clock, onFault);
  let hold: Hold | undefined;
  return {
    watch(listener) {
      pins.forEach((pin, index) => listener(pin, levels[index] ?? 1));
      hold = header.watch(pins, true, listener);
      void hold.ended.then((fault) => fault && onFault(fault));
    },
    nameOf: (pin) => pin,
    setLight: output && ((on): void => void output.set(on)),
    close() {
      hold?.stop();
      return Promise.all([hold?.ended, output?.set(false)]);
    },
  };
}
