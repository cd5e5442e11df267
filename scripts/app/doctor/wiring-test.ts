import { RELEASE_CALM_MS } from '../../../firmware/phone/timing.js';
import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { type Input, type Pin, type Wiring, inputsOf } from '../../../hal/shared/wiring.js';
import { type Check, failed, ok, skipped, warning } from './check.js';
import { type KeyPrompt, TRY_AGAIN } from './key-prompt.js';
import { type PinChange, PinProbe, STILL_MS, type TestPins, longestBounce } from './test-pins.js';

export interface WiringTest {
  readonly pins: TestPins;
  readonly wiring: Wiring;
  readonly clock: Clock;
  readonly prompt: KeyPrompt;
  readonly report: (check: Check) => void;
}

export const CONTROL_NAMES: Readonly<Record<Input, string>> = {
  x: 'X',
  o: 'O',
  enter: 'ENTER',
  dock: 'The dock switch',
};

export function promptFor(input: Input): string {
  const step =
    input === 'dock'
      ? 'Lift the phone off its dock, then put it back.'
      : `Press ${CONTROL_NAMES[input]}, and let go.`;
  return `${step} (Type N if nothing happens, or S to skip.)`;
}

function verdict(
  input: Input,
  changes: readonly PinChange[],
  expected: { pin: Pin; rests: number },
  probe: PinProbe,
): Check[] {
  const name = CONTROL_NAMES[input];
  const [first] = changes;
  if (!first) {
    return probe.levelOf(expected.pin) === expected.rests && input !== 'dock'
      ? [
          failed(
            input,
            'no-signal',
            `${name} changed no pin. Check its wires to pin ${expected.pin} and to GND.`,
          ),
        ]
      : [
          failed(
            input,
            'stuck',
            `${name} is stuck: pin ${expected.pin} never changes. Look for a short or a loose wire; on a four-legged switch, use legs at opposite corners.`,
          ),
        ];
  }
  if (changes.length % 2)
    return [
      failed(input, 'stuck', `${name} moved but did not come back. Check that nothing jams it.`),
    ];
  const checks: Check[] = [];
  if (first.pin !== expected.pin)
    checks.push(
      warning(input, 'swapped', `${name} is on pin ${first.pin}, not pin ${expected.pin}.`),
    );
  if (first.value === expected.rests)
    checks.push(warning(input, 'inverted', `${name} works the other way round from the settings.`));
  const bounce = longestBounce(changes);
  if (bounce > RELEASE_CALM_MS) {
    checks.push(
      warning(
        input,
        'bouncing',
        `${name} bounces for ${Math.round(bounce)} ms, so a press may count twice. Fit a 100 nF capacitor across it, or replace it.`,
      ),
    );
  }
  return checks.length ? checks : [ok(input, `${name} works, on pin ${first.pin}.`)];
}

/** Asks for one control until it works or the person goes on. Returns its first change, if it worked. */
async function testInput(
  { pins, wiring, prompt, report }: WiringTest,
  input: Input,
  probe: PinProbe,
  taken: ReadonlyMap<Pin, Input>,
): Promise<PinChange | 'skipped' | 'failed'> {
  const name = CONTROL_NAMES[input];
  const restsHigh =
    input === 'dock' ? wiring.dock === 'normally-closed' : wiring.active[input] === 'low';
  const expected = { pin: pins.nameOf(wiring.pins[input]), rests: restsHigh ? 1 : 0 };
  for (;;) {
    probe.forget();
    const answer = await prompt.ask(promptFor(input), ['n'], () => probe.stroke());
    if (answer === 's') {
      report(skipped(input, `${name} was not tested.`));
      return 'skipped';
    }
    const changes = answer === 'n' ? probe.movement() : answer;
    const [first] = changes;
    const twin = first && taken.get(first.pin);
    const checks = twin
      ? [
          failed(
            input,
            'shared-pin',
            `${name} moved pin ${first.pin}, as ${CONTROL_NAMES[twin]} did. Look for wires that touch.`,
          ),
        ]
      : verdict(input, changes, expected, probe);
    const fault = checks.find(({ status }) => status === 'failed');
    if (fault && (await prompt.ask(`${fault.message}\n${TRY_AGAIN}`, ['r'])) === 'r') continue;
    checks.forEach(report);
    return first && !fault ? first : 'failed';
  }
}

/** Asks for each control in turn. Returns the wiring that was found, unless a control failed or none was tried. */
export async function testWiring(test: WiringTest): Promise<Wiring | undefined> {
  const { wiring, clock, prompt } = test;
  const probe = new PinProbe(test.pins, clock);
  await prompt.pause(STILL_MS);
  const [pins, active] = [{ ...wiring.pins }, { ...wiring.active }];
  let { dock } = wiring;
  let hasFailed = false;
  const taken = new Map<Pin, Input>();
  for (const input of inputsOf(wiring)) {
    const first = await testInput(test, input, probe, taken);
    hasFailed ||= first === 'failed';
    if (typeof first === 'string') continue;
    taken.set(first.pin, input);
    pins[input] = first.pin;
    if (input === 'dock') dock = first.value ? 'normally-open' : 'normally-closed';
    else active[input] = first.value ? 'high' : 'low';
  }
  // A control that was skipped keeps its pin, which another may have turned out to be on.
  const isClash = inputsOf(wiring).some((input) => (taken.get(pins[input]) ?? input) !== input);
  return hasFailed || isClash || taken.size === 0 ? undefined : { ...wiring, pins, active, dock };
}

const BLINK_MS = 350;

/** Blinks the light until the person says whether they see it. */
export async function testLight({
  pins: { setLight },
  wiring,
  clock,
  prompt,
  report,
}: WiringTest): Promise<void> {
  const { light } = wiring.pins;
  if (!setLight) return;
  let stop: Cancel = () => {};
  const blink = (on: boolean): void => {
    setLight(on);
    stop = clock.after(BLINK_MS, () => blink(!on));
  };
  blink(true);
  const remedy = `The light stays dark. Its long leg goes through the resistor to pin ${light}, and its short leg to GND. With no light, use --pins light=none.`;
  let answer: string;
  do answer = await prompt.ask('Is the light blinking? (Type Y or N, or S to skip.)', ['y', 'n']);
  while (answer === 'n' && (await prompt.ask(`${remedy}\n${TRY_AGAIN}`, ['r'])) === 'r');
  stop();
  setLight(false);
  if (answer === 'y') report(ok('light', `The light works, on pin ${light}.`));
  // A game can be played without it.
  else if (answer === 'n') report(warning('light', 'dark', remedy));
  else report(skipped('light', 'The light was not tested.'));
}
