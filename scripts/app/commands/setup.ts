import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, printable } from '../../../firmware/cartridge/input-error.js';
import { Failure } from '../cli/failure.js';
import type { SettingFlags } from '../cli/flags.js';
import { consents } from '../cli/questions.js';
import { prepareDevice } from '../device/prepare.js';
import { type Change, System } from '../setup/system.js';
import { checkPi, piChanges, piNotes, piUndoings } from '../setup/pi-changes.js';
import { serviceChanges, serviceUndoings } from '../setup/service-changes.js';
import { type Launch, UNIT_PATH, VARIABLES, readUnit } from '../setup/unit.js';

export interface SetupFlags extends SettingFlags {
  readonly dryRun?: boolean;
  readonly undo?: boolean;
  readonly yes?: boolean;
  readonly root?: string;
}

/** A service has no shell and no PATH of yours, so Node and the command are named in full. */
async function howToStart(flags: SetupFlags, system: System): Promise<Launch> {
  const script = realpathSync(process.argv[1] ?? '');
  if (script.endsWith('.ts'))
    throw new InputError('a service needs the built command. Run "npx spy-phone setup".');
  const earlier = readUnit(system.read(UNIT_PATH))?.flags;
  const inputs = flags.inputs ?? earlier?.inputs;
  // Pins that were chosen for one kind of inputs mean nothing on the other.
  const pins =
    flags.pins ?? (inputs?.toLowerCase() === earlier?.inputs ? earlier?.pins : undefined);
  const config = flags.config === undefined ? earlier?.config : resolve(flags.config);
  // A phone with no screen could not say that its settings are wrong.
  const { wiring } = (await prepareDevice({ ...(inputs && { inputs }), pins, config })).config;
  checkPi(system, wiring);
  return {
    command: [realpathSync(process.execPath), script, 'device'],
    flags: { inputs: inputs && wiring.inputs, pins, config },
    environment: VARIABLES.flatMap((name) =>
      process.env[name] ? `${name}=${process.env[name]}` : [],
    ),
  };
}

export async function setup(flags: SetupFlags): Promise<void> {
  // A script's unset variable must not come to mean this computer, or this folder.
  for (const [name, value] of Object.entries(flags))
    if (value === '') throw new InputError(`--${name} is empty. Give it a value, or leave it out.`);
  const system = new System(flags.root);
  const plans: Iterable<Change>[] = flags.undo
    ? [serviceUndoings(system), piUndoings(system)]
    : [serviceChanges(system, await howToStart(flags, system)), piChanges(system)];
  if (!flags.undo) for (const note of piNotes(system)) console.log(printable(note));
  let [offered, made] = [0, 0];
  for (const plan of plans)
    for (const { title, lines, file, make } of plan) {
      const shown = system.read(file);
      offered++;
      console.log([`\n${printable(title)}:`, ...lines.map(printable)].join('\n    '));
      if (flags.dryRun || !(flags.yes || (await consents('Make this change?')))) continue;
      if (system.read(file) !== shown)
        throw new Failure(`${file} was edited meanwhile, so it is left alone. Run setup again.`);
      make();
      made++;
    }
  if (offered === 0)
    console.log(flags.undo ? 'There is nothing to undo.' : 'All is set up already.');
  else if (made === 0) console.log('\nNothing was changed.');
  else if (flags.undo) console.log('\nDone. It takes full effect after "sudo reboot".');
  else
    console.log(
      '\nDone. Run "sudo reboot" to start the phone. "journalctl -u spy-phone -f" shows what it says, and "spy-phone setup --undo" puts everything back.',
    );
}
