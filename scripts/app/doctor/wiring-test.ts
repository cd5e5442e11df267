import type { Clock } from '../../../hal/ports/clock.js';
import type { Input, Wiring } from '../../../hal/shared/wiring.js';
import { PinProbe, type TestPins } from '../../../sim/prop/test-pins.js';
import {
  type WiringFinding,
  type WiredPart,
  type Tester,
  blinkLight,
  findWiring,
} from '../../../sim/prop/wiring-test.js';
import { type Check, failed, ok, skipped, warning } from './check.js';
import { type KeyPrompt, TRY_AGAIN } from './key-prompt.js';

interface TerminalTest {
  readonly pins: TestPins;
  readonly wiring: Wiring;
  readonly clock: Clock;
  readonly prompt: KeyPrompt;
  readonly report: (check: Check) => void;
}

export const CONTROL_NAMES: Readonly<Record<WiredPart, string>> = {
  x: 'X',
  o: 'O',
  enter: 'ENTER',
  dock: 'The dock switch',
  light: 'The light',
};

export function promptFor(input: Input): string {
  const step =
    input === 'dock'
      ? 'Lift the phone off its dock, then put it back.'
      : `Press ${CONTROL_NAMES[input]}, and let go.`;
  return `${step} (Type N if nothing happens, or S to skip.)`;
}

function checkOf(finding: WiringFinding): Check {
  const { part } = finding;
  const name = CONTROL_NAMES[part];
  switch (finding.is) {
    case 'works':
      return ok(part, `${name} works, on pin ${finding.pin}.`);
    case 'skipped':
    case 'absent':
      return skipped(part, `${name} was not tested.`);
    case 'moved':
      return warning(part, 'swapped', `${name} is on pin ${finding.pin}, not pin ${finding.from}.`);
    case 'inverted':
      return warning(part, 'inverted', `${name} works the other way round from the settings.`);
    case 'bouncing':
      return warning(
        part,
        'bouncing',
        `${name} bounces for ${finding.ms} ms, so a press may count twice. Fit a 100 nF capacitor across it, or replace it.`,
      );
    case 'no-signal':
      return failed(
        part,
        'no-signal',
        `${name} changed no pin. Check its wires to pin ${finding.pin} and to GND.`,
      );
    case 'stuck':
      return failed(
        part,
        'stuck',
        `${name} is stuck: pin ${finding.pin} never changes. Look for a short or a loose wire; on a four-legged switch, use legs at opposite corners.`,
      );
    case 'jammed':
      return failed(
        part,
        'stuck',
        `${name} moved but did not come back. Check that nothing jams it.`,
      );
    case 'shared-pin':
      return failed(
        part,
        'shared-pin',
        `${name} moved pin ${finding.pin}, as ${CONTROL_NAMES[finding.twin]} did. Look for wires that touch.`,
      );
    // A game can be played without it.
    case 'dark':
      return warning(
        part,
        'dark',
        `The light stays dark. Its long leg goes through the resistor to pin ${finding.pin}, and its short leg to GND. With no light, use --pins light=none.`,
      );
  }
}

function atKeyboard({ prompt, report }: TerminalTest): Tester {
  return {
    // The settings say so, and the test begins with the phone on it.
    hasDock: () => Promise.resolve('yes'),
    async work(input, stroke) {
      const answer = await prompt.ask(promptFor(input), ['n'], stroke);
      return answer === 'n' ? 'nothing' : answer === 's' ? 'skip' : answer;
    },
    async seesLight() {
      const question = 'Is the light blinking? (Type Y or N, or S to skip.)';
      return ({ y: 'yes', n: 'no', s: 'skip' } as const)[await prompt.ask(question, ['y', 'n'])];
    },
    triesAgain: async (fault) =>
      (await prompt.ask(`${checkOf(fault).message}\n${TRY_AGAIN}`, ['r'])) === 'r',
    report: (findings) => findings.forEach((finding) => report(checkOf(finding))),
  };
}

/** Returns the wiring that was found, if it is sure. */
export async function testWiring(test: TerminalTest): Promise<Wiring | undefined> {
  const probe = new PinProbe(test.pins, test.clock);
  const { wiring, isSure } = await findWiring({ ...test, tester: atKeyboard(test) }, probe);
  return isSure ? wiring : undefined;
}

export function testLight(test: TerminalTest): Promise<void> {
  return blinkLight({ ...test, tester: atKeyboard(test) });
}
