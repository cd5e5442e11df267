import { InputError } from '../../../firmware/cartridge/input-error.js';
import { type Input, inputsOf } from '../../../hal/shared/wiring.js';
import { systemClock } from '../../../hal/system/clock.js';
import type { Config } from '../cli/config-file.js';
import { Failure } from '../cli/failure.js';
import type { Inputs } from '../device/inputs.js';
import { makerInputs } from '../device/maker-inputs.js';
import { type Check, failed, ok, skipped } from './check.js';
import type { KeyPrompt } from './key-prompt.js';
import { CONTROL_NAMES, promptFor } from './wiring-test.js';

export async function openBackend(
  file: string,
  config: Config,
  report: (check: Check) => void,
): Promise<Inputs | undefined> {
  try {
    const inputs = await makerInputs(file, config, systemClock);
    report(ok('backend', `${file} starts.`));
    return inputs;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Failure)) throw error;
    report(failed('backend', 'backend-fault', error.message));
    return undefined;
  }
}

/** Asks for each control in turn. A backend shows no pins, so this can only say what arrived. */
export async function testBackend(
  { buttons, dock }: Inputs,
  prompt: KeyPrompt,
  report: (check: Check) => void,
): Promise<void> {
  let finished: { readonly input: Input } | undefined;
  const stops = [
    buttons.watch(({ button, down }) => down || (finished = { input: button })),
    dock?.watch(({ docked }) => docked && (finished = { input: 'dock' })),
  ];
  for (const input of inputsOf({ dock: dock ? 'normally-open' : 'none' })) {
    const name = CONTROL_NAMES[input];
    await prompt.pause(200);
    finished = undefined;
    const answer = await prompt.ask(promptFor(input), ['n'], () => finished);
    if (answer === 's') report(skipped(input, `${name} was not tested.`));
    else if (answer === 'n')
      report(failed(input, 'no-signal', `${name} did not come through the backend.`));
    else if (answer.input === input) report(ok(input, `${name} works.`));
    else report(failed(input, 'swapped', `${name} came through as "${answer.input}".`));
  }
  for (const stop of stops) stop?.();
}
