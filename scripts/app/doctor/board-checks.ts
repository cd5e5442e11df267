import { BoardFault, type SerialPorts, isOnNetwork } from '../../../hal/firmata/cable.js';
import { findBoard } from '../../../hal/firmata/find-board.js';
import { type Connection, handshake, isTooOld } from '../../../hal/firmata/handshake.js';
import { PortSearch, looksLikeBoard } from '../../../hal/firmata/port-search.js';
import { type Rate, USUAL_RATE } from '../../../hal/firmata/rates.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { type Check, failed, ok, skipped, warning } from './check.js';
import type { Machine } from './system-checks.js';

export interface BoardCheck {
  readonly ports: SerialPorts;
  readonly port: string | undefined;
  readonly machine: Machine;
  readonly clock: Clock;
  report(check: Check): void;
  readonly progress: (news: string) => void;
}

/** Those that people change the sketch to. */
const OTHER_BAUD_RATES = [115_200, 9600];
const STEPS = ['port', 'permissions', 'firmata'] as const;
type Step = (typeof STEPS)[number];

function whyNoBoard({ machine }: BoardCheck, fault: BoardFault): Check {
  if (!machine.usbDevices().some((id) => id.startsWith('1a86:'))) {
    return failed(
      'port',
      fault.kind,
      `${fault.message} On Windows or an older Mac, a clone also needs the CH340 driver.`,
    );
  }
  return machine.programs().includes('brltty')
    ? failed(
        'port',
        'brltty',
        'A CH340 board is plugged in, but brltty has taken it for a braille display. Unless you use one, run "sudo apt remove brltty" and plug the board in again.',
      )
    : failed(
        'port',
        'no-driver',
        'A CH340 board is plugged in, but it has no serial port, so its driver is missing. Run "sudo modprobe ch341" and plug it in again.',
      );
}

function whyBusy({ machine }: BoardCheck, path: string, fault: BoardFault): Check {
  const holders = machine.holders(path);
  if (
    holders.length
      ? holders.join().includes('ModemManager')
      : machine.programs().includes('ModemManager')
  ) {
    return failed(
      'permissions',
      'modem-manager',
      `ModemManager seems to be holding ${path}. Run "sudo systemctl disable --now ModemManager".`,
    );
  }
  const who = holders.length ? ` It is held by ${holders.join(' and ')}.` : '';
  return failed(
    'permissions',
    'busy',
    `${fault.message}${who} To stop the service: "sudo systemctl stop spy-phone".`,
  );
}

async function whySilent(parts: BoardCheck, path: string, fault: BoardFault): Promise<Check> {
  const { ports, clock } = parts;
  const other = (await ports.list()).find((port) => looksLikeBoard(port) && port.path !== path);
  if (other && parts.port !== undefined) {
    return failed(
      'firmata',
      'wrong-port',
      `Nothing on ${path} answers, but ${other.path} looks like an Arduino. Try --port ${other.path}.`,
    );
  }
  for (const baudRate of isOnNetwork(path) ? [] : OTHER_BAUD_RATES) {
    parts.progress(`No answer yet. Trying ${baudRate} baud.`);
    const connection = await ports
      .open(path, baudRate)
      .then((cable) => handshake(cable, path, clock))
      .catch(() => undefined);
    if (!connection) continue;
    connection.close();
    return failed(
      'firmata',
      'wrong-baud',
      `Firmata answers at ${baudRate} baud, not ${USUAL_RATE.baudRate}. Change the sketch to Firmata.begin(${USUAL_RATE.baudRate}) and flash it again.`,
    );
  }
  return failed('firmata', fault.kind, fault.message);
}

async function diagnose(parts: BoardCheck, path: string, fault: BoardFault): Promise<Check> {
  switch (fault.kind) {
    case 'no-board':
      return whyNoBoard(parts, fault);
    case 'denied':
      return failed('permissions', fault.kind, fault.message);
    case 'busy':
      return whyBusy(parts, path, fault);
    case 'no-firmata':
      return whySilent(parts, path, fault);
    case 'lost':
      return failed(
        'firmata',
        'drops-out',
        `${fault.message} The phone reconnects by itself, but a board that keeps dropping out needs a better cable or a powered hub.`,
      );
    default:
      return failed('port', fault.kind, fault.message);
  }
}

/** What to tell the owner of a board that answers at a clone's rate. */
export function aboutClone({ chip, baudRate, slowness }: Rate): string {
  return `It answers at ${baudRate} baud, so its chip is most likely an ${chip}, which runs this sketch at 1/${slowness} speed. The phone works with it, but takes longer to connect and cannot drive a servo. For full speed, upload StandardFirmata from the Arduino IDE with the lgt8fx board package.`;
}

function checkFirmata(connection: Connection): Check {
  const { rate } = connection;
  const { firmware, version } = connection.io;
  const found = `${firmware.name}, protocol ${version.major}.${version.minor}.`;
  if (isTooOld(connection))
    return warning(
      'firmata',
      'old-firmata',
      `${found} The phone needs 2.4 or later: run "spy-phone flash".`,
    );
  return rate.chip
    ? warning('firmata', 'slow-clone', `${found} ${aboutClone(rate)}`)
    : ok('firmata', found);
}

/** Reports on the port, the permissions and Firmata. Returns the connection if all are well. */
export async function checkArduino(parts: BoardCheck): Promise<Connection | undefined> {
  const search = new PortSearch(parts.ports, parts.port, parts.clock);
  const [path, result] = await findBoard({ ...parts, search });
  const passed: Record<Step, string> = {
    port: `Found ${path}.`,
    permissions: `${path} opens.`,
    firmata: '',
  };
  if (result instanceof BoardFault) {
    const verdict = await diagnose(parts, path, result);
    const reached = STEPS.findIndex((step) => step === verdict.id);
    STEPS.forEach((step, index) => {
      if (index === reached) parts.report(verdict);
      else
        parts.report(
          index < reached ? ok(step, passed[step]) : skipped(step, 'Fix the above first.'),
        );
    });
    return undefined;
  }
  parts.report(ok('port', passed.port));
  parts.report(ok('permissions', passed.permissions));
  parts.report(checkFirmata(result));
  return result;
}
