import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { printable } from '../../../firmware/cartridge/input-error.js';
import { BoardFault, isOnNetwork } from '../../../hal/firmata/cable.js';
import type { Connection } from '../../../hal/firmata/handshake.js';
import { partsByPin } from '../../../hal/firmata/pins.js';
import type { Wiring } from '../../../hal/shared/wiring.js';
import { systemClock as clock } from '../../../hal/system/clock.js';
import { wiringSettings, wiringWarning } from '../../../sim/files/wiring.js';
import { type TestPins, arduinoPins } from '../../../sim/prop/test-pins.js';
import { type Config, saveSettings } from '../cli/config-file.js';
import { applyWiringFlags, configFile } from '../cli/config.js';
import { reportError } from '../cli/failure.js';
import { agrees, watchKeys } from '../cli/questions.js';
import { type OpenPorts, openPorts } from '../device/serial-ports.js';
import { flashBoard } from '../commands/flash.js';
import { openBackend, testBackend } from './backend-checks.js';
import { checkArduino } from './board-checks.js';
import { type Check, type DoctorRun, failed, ok, showCheck, skipped, warning } from './check.js';
import { checkHeader, headerPins } from './header-checks.js';
import { testLight, testWiring } from './wiring-test.js';
import { thisMachine } from './system-checks.js';
import { ANSWER_KEYS, KeyPrompt } from './key-prompt.js';
import { checkPlugins } from './plugin-checks.js';

const NO_HANDS = skipped(
  'wiring',
  'Run "spy-phone doctor" in a terminal to test the buttons, the dock and the light.',
);
const CURED_BY_FLASH = ['no-firmata', 'old-firmata', 'wrong-baud'];

function checkPins(connection: Connection, wiring: Wiring): Check | undefined {
  try {
    partsByPin(connection, wiring);
  } catch (error) {
    if (!(error instanceof BoardFault)) throw error;
    return failed('pins', error.kind, error.message);
  }
  const advice = wiringWarning(wiring);
  return advice === undefined ? undefined : warning('pins', 'led-pin', advice);
}

/** Each of these examinations gives the wiring that it found, if it found any. */
async function examineByHand(
  { flags, report }: DoctorRun,
  prompt: KeyPrompt,
  pins: TestPins,
  wiring: Wiring,
): Promise<Wiring | undefined> {
  console.log('\nNow the wiring. Begin with the phone on its dock, and take your time.');
  const stop = watchKeys((key) => prompt.pressed(key));
  const test = { pins, wiring, clock, prompt, report };
  const found = await testWiring(test);
  if (flags.emulate) report(skipped('light', 'The emulated board has no light to wire.'));
  else await testLight(test);
  stop();
  return found;
}

async function examinePlugins(
  { flags, report }: DoctorRun,
  wiring: Wiring,
  connection?: Connection,
): Promise<undefined> {
  if (flags.plugin?.length) (await checkPlugins(flags.plugin, wiring, connection)).forEach(report);
}

/** Offers to flash a board that has the wrong sketch, and then looks again. */
async function connect(
  { flags, isInteractive, report }: DoctorRun,
  { ports }: OpenPorts,
  port: string | undefined,
): Promise<Connection | undefined> {
  const progress = (news: string): void => void (flags.json || console.log(`      ${news}`));
  const parts = { ports, port, machine: thisMachine, clock, progress };
  const checks: Check[] = [];
  const connection = await checkArduino({ ...parts, report: (check) => checks.push(check) });
  const ill = checks.find(({ cause = '' }) => CURED_BY_FLASH.includes(cause));
  if (ill && isInteractive && !flags.emulate && !isOnNetwork(port)) {
    showCheck(ill);
    if (await agrees('\nPut StandardFirmata on the board now?')) {
      connection?.close();
      await flashBoard({ port }).catch(reportError);
      return checkArduino({ ...parts, report });
    }
  }
  checks.forEach(report);
  return connection;
}

async function examineBoard(
  run: DoctorRun,
  open: OpenPorts,
  { port, wiring }: Config,
): Promise<Wiring | undefined> {
  const { isInteractive, report } = run;
  const connection = await connect(run, open, port);
  if (!connection) return examinePlugins(run, wiring);
  const misfit = checkPins(connection, wiring);
  if (misfit) report(misfit);
  if (!isInteractive) report(NO_HANDS);
  const fits = misfit?.status !== 'failed';
  let found: Wiring | undefined;
  if (isInteractive && fits) {
    const prompt = new KeyPrompt(clock, console.log);
    const lost = (): void => {
      const remedy = 'Look for a short between 5V and GND, or try another cable.';
      report(failed('wiring', 'drops-out', `The board dropped out. ${remedy}`));
      prompt.cancel();
    };
    connection.cable.once('close', lost);
    const stop = open.useKeyboard(ANSWER_KEYS);
    found = await examineByHand(run, prompt, arduinoPins(connection, wiring), wiring);
    stop();
    connection.cable.off('close', lost);
  }
  await examinePlugins(run, wiring, fits ? connection : undefined);
  connection.close();
  return found;
}

async function examineArduino(run: DoctorRun, config: Config): Promise<Wiring | undefined> {
  const { flags, report } = run;
  const open = await openPorts(flags, config).catch((error: unknown) => {
    if (!(error instanceof BoardFault)) throw error;
    report(failed('serialport', error.kind, error.message));
  });
  if (!open) return undefined;
  if (!isOnNetwork(config.port))
    report(
      ok('serialport', flags.emulate ? 'Using the emulated Arduino.' : 'The native module loads.'),
    );
  return examineBoard(run, open, config).finally(() => open.close());
}

async function examineHeader(run: DoctorRun, { wiring }: Config): Promise<Wiring | undefined> {
  const header = await checkHeader(wiring, run.report);
  await examinePlugins(run, wiring);
  if (header && !run.isInteractive) run.report(NO_HANDS);
  if (!header || !run.isInteractive) return undefined;
  const prompt = new KeyPrompt(clock, console.log);
  const pins = await headerPins(header, wiring, clock, ({ kind, message }) => {
    run.report(failed('wiring', kind, message));
    prompt.cancel();
  });
  return examineByHand(run, prompt, pins, wiring).finally(() => pins.close());
}

async function examineBackend(run: DoctorRun, file: string, config: Config): Promise<void> {
  const inputs = await openBackend(file, config, run.report);
  await examinePlugins(run, config.wiring);
  if (inputs && run.isInteractive) {
    const prompt = new KeyPrompt(clock, console.log);
    const stop = watchKeys((key) => prompt.pressed(key));
    await testBackend(inputs, prompt, run.report).finally(stop);
  }
  await inputs?.close();
}

/** Checks the buttons, the dock and the light, wherever they are, and offers to save what it finds. */
export async function examineInputs(run: DoctorRun, saved: Config): Promise<void> {
  const { flags } = run;
  const config = await applyWiringFlags(saved, flags);
  if (flags.backend !== undefined) return examineBackend(run, flags.backend, config);
  const examine = config.wiring.inputs === 'gpio' ? examineHeader : examineArduino;
  const found = await examine(run, config);
  const file = configFile(flags.config);
  // The emulated board's wiring is not the maker's, so it is saved only to a file that they name.
  if (!found) return;
  if (flags.emulate && !flags.config)
    return console.log('\nThis was a rehearsal, so no wiring is saved.');
  if (isDeepStrictEqual(found, saved.wiring) && existsSync(file)) return;
  if (await agrees(`\nWrite the settings that fit this wiring to ${printable(file)}?`))
    saveSettings(file, wiringSettings(found));
}
