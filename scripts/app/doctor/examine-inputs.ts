import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { printable } from '../../../firmware/cartridge/input-error.js';
import { BoardFault, isOnNetwork } from '../../../hal/johnny-five/cable.js';
import type { Connection } from '../../../hal/johnny-five/handshake.js';
import { partsByPin } from '../../../hal/johnny-five/pins.js';
import type { Wiring } from '../../../hal/shared/wiring.js';
import { systemClock as clock } from '../../../hal/system/clock.js';
import type { Config } from '../../../sim/files/config.js';
import { wiringSettings, wiringWarning } from '../../../sim/files/wiring.js';
import { applyWiringFlags, configFile } from '../cli/config.js';
import { reportError } from '../cli/failure.js';
import { agrees, watchKeys } from '../cli/questions.js';
import { type OpenPorts, openPorts } from '../device/ports.js';
import { flashBoard } from '../flash/flash-board.js';
import { openBackend, testBackend } from './backend-checks.js';
import { checkArduino } from './board-checks.js';
import { type Check, failed, ok, showCheck, skipped, warning } from './check.js';
import { checkHeader, headerPins } from './header-checks.js';
import { testLight } from './light-test.js';
import { thisMachine } from './machine.js';
import { ANSWER_KEYS, Person } from './person.js';
import { checkPlugins } from './plugin-checks.js';
import { saveSettings } from '../cli/save-settings.js';
import { type TestPins, arduinoPins } from './test-pins.js';
import type { Visit } from './visit.js';
import { testWiring } from './wiring-test.js';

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
  { flags, report }: Visit,
  person: Person,
  pins: TestPins,
  wiring: Wiring,
): Promise<Wiring | undefined> {
  console.log('\nNow the wiring. Begin with the phone on its dock, and take your time.');
  const stop = watchKeys((key) => person.pressed(key));
  const test = { pins, wiring, clock, person, report };
  const found = await testWiring(test);
  if (flags.emulate) report(skipped('light', 'The emulated board has no light to wire.'));
  else await testLight(test);
  stop();
  return found;
}

async function examinePlugins(
  { flags, report }: Visit,
  wiring: Wiring,
  connection?: Connection,
): Promise<undefined> {
  if (flags.plugin?.length) (await checkPlugins(flags.plugin, wiring, connection)).forEach(report);
}

/** Offers to flash a board that has the wrong sketch, and then looks again. */
async function connect(
  { flags, hands, report }: Visit,
  { ports }: OpenPorts,
  port: string | undefined,
): Promise<Connection | undefined> {
  const progress = (news: string): void => void (flags.json || console.log(`      ${news}`));
  const surgery = { ports, port, machine: thisMachine, clock, progress };
  const checks: Check[] = [];
  const connection = await checkArduino({ ...surgery, report: (check) => checks.push(check) });
  const ill = checks.find(({ cause = '' }) => CURED_BY_FLASH.includes(cause));
  if (ill && hands && !flags.emulate && !isOnNetwork(port)) {
    showCheck(ill);
    if (await agrees('\nPut StandardFirmata on the board now?')) {
      connection?.close();
      await flashBoard({ port }).catch(reportError);
      return checkArduino({ ...surgery, report });
    }
  }
  checks.forEach(report);
  return connection;
}

async function examineBoard(
  visit: Visit,
  open: OpenPorts,
  { port, wiring }: Config,
): Promise<Wiring | undefined> {
  const { hands, report } = visit;
  const connection = await connect(visit, open, port);
  if (!connection) return examinePlugins(visit, wiring);
  const misfit = checkPins(connection, wiring);
  if (misfit) report(misfit);
  if (!hands) report(NO_HANDS);
  const fits = misfit?.status !== 'failed';
  let found: Wiring | undefined;
  if (hands && fits) {
    const person = new Person(clock, console.log);
    const lost = (): void => {
      const remedy = 'Look for a short between 5V and GND, or try another cable.';
      report(failed('wiring', 'drops-out', `The board dropped out. ${remedy}`));
      person.leave();
    };
    connection.cable.once('close', lost);
    const stop = open.useKeyboard(ANSWER_KEYS);
    found = await examineByHand(visit, person, arduinoPins(connection, wiring), wiring);
    stop();
    connection.cable.off('close', lost);
  }
  await examinePlugins(visit, wiring, fits ? connection : undefined);
  connection.close();
  return found;
}

async function examineArduino(visit: Visit, config: Config): Promise<Wiring | undefined> {
  const { flags, report } = visit;
  const open = await openPorts(flags, config).catch((error: unknown) => {
    if (!(error instanceof BoardFault)) throw error;
    report(failed('serialport', error.kind, error.message));
  });
  if (!open) return undefined;
  if (!isOnNetwork(config.port))
    report(
      ok('serialport', flags.emulate ? 'Using the emulated Arduino.' : 'The native module loads.'),
    );
  return examineBoard(visit, open, config).finally(() => open.close());
}

async function examineHeader(visit: Visit, { wiring }: Config): Promise<Wiring | undefined> {
  const header = await checkHeader(wiring, visit.report);
  await examinePlugins(visit, wiring);
  if (header && !visit.hands) visit.report(NO_HANDS);
  if (!header || !visit.hands) return undefined;
  const person = new Person(clock, console.log);
  const pins = await headerPins(header, wiring, clock, ({ kind, message }) => {
    visit.report(failed('wiring', kind, message));
    person.leave();
  });
  return examineByHand(visit, person, pins, wiring).finally(() => pins.close());
}

async function examineBackend(visit: Visit, file: string, config: Config): Promise<void> {
  const inputs = await openBackend(file, config, visit.report);
  await examinePlugins(visit, config.wiring);
  if (inputs && visit.hands) {
    const person = new Person(clock, console.log);
    const stop = watchKeys((key) => person.pressed(key));
    await testBackend(inputs, person, visit.report).finally(stop);
  }
  await inputs?.close();
}

/** Checks the buttons, the dock and the light, wherever they are, and offers to save what it finds. */
export async function examineInputs(visit: Visit, saved: Config): Promise<void> {
  const { flags } = visit;
  const config = await applyWiringFlags(saved, flags);
  if (flags.backend !== undefined) return examineBackend(visit, flags.backend, config);
  const examine = config.wiring.inputs === 'gpio' ? examineHeader : examineArduino;
  const found = await examine(visit, config);
  const file = configFile(flags.config);
  // The emulated board's wiring is not the maker's, so it is saved only to a file that they name.
  if (!found) return;
  if (flags.emulate && !flags.config)
    return console.log('\nThis was a rehearsal, so no wiring is saved.');
  if (isDeepStrictEqual(found, saved.wiring) && existsSync(file)) return;
  if (await agrees(`\nWrite the settings that fit this wiring to ${printable(file)}?`))
    saveSettings(file, wiringSettings(found));
}
