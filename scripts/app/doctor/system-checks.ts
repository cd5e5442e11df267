import { readFileSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { Saves } from '../../../firmware/phone/log/saves.js';
import { dataFolder, dataStorage } from '../cli/data.js';
import { fileTrouble } from '../cli/files.js';
import { saveTrouble } from '../cli/saves.js';
import { chooseGames } from '../cli/choose-games.js';
import { oldProcessor } from '../setup/pi-model.js';
import { UNIT_PATH } from '../setup/unit.js';
import { type Check, failed, ok, warning } from './check.js';

/** What the doctor asks of the computer. Away from Linux the lists are simply empty. */
export interface Machine {
  readonly nodeVersion: string;
  cpuinfo(): string;
  /** As `vendor:product`. */
  usbDevices(): string[];
  programs(): string[];
  /** The other programs that have this file open. */
  holders(path: string): string[];
  serviceUnit(): string | undefined;
}

function orElse<Value>(read: () => Value, otherwise: Value): Value {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const text = (file: string): string => orElse(() => readFileSync(file, 'utf8').trim(), '');
const entries = (folder: string): string[] =>
  orElse(() => readdirSync(folder), []).map((name) => `${folder}/${name}`);
const processes = (): string[] =>
  entries('/proc').filter((folder) => /\/\d+$/.test(folder) && folder !== `/proc/${process.pid}`);

export const thisMachine: Machine = {
  nodeVersion: process.versions.node,
  cpuinfo: () => text('/proc/cpuinfo'),
  usbDevices: () =>
    entries('/sys/bus/usb/devices').map(
      (device) => `${text(`${device}/idVendor`)}:${text(`${device}/idProduct`)}`,
    ),
  programs: () => processes().map((folder) => text(`${folder}/comm`)),
  holders(path) {
    const real = orElse(() => realpathSync(path), path);
    return processes()
      .filter((folder) =>
        entries(`${folder}/fd`).some((link) => orElse(() => readlinkSync(link), '') === real),
      )
      .map((folder) => `${text(`${folder}/comm`)} (process ${folder.slice('/proc/'.length)})`);
  },
  serviceUnit: () => text(UNIT_PATH) || undefined,
};

export function checkNode({ nodeVersion }: Machine): Check {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return major > 20 || (major === 20 && minor >= 19)
    ? ok('node', `Node ${nodeVersion}.`)
    : failed(
        'node',
        'old-node',
        `Node ${nodeVersion} is too old. Install 20.19 or later from nodejs.org.`,
      );
}

/** Nothing to say unless it is too old. */
export function checkProcessor(machine: Machine): Check[] {
  const trouble = oldProcessor(machine.cpuinfo());
  return trouble ? [failed('processor', 'old-processor', trouble)] : [];
}

/** Nothing to say unless a systemd unit has been installed. */
export function checkService(machine: Machine): Check[] {
  const unit = machine.serviceUnit();
  if (unit === undefined) return [];
  if (!/^ExecStart=.*\bdevice\b/m.test(unit)) {
    return [
      failed(
        'service',
        'needs-stdin',
        'The service does not run "spy-phone device". Other commands read stdin, which systemd closes, so they exit at once. Run "spy-phone setup".',
      ),
    ];
  }
  if (!/^Restart=(always|on-failure)/m.test(unit)) {
    return [
      warning(
        'service',
        'no-restart',
        'The service would stay down after a fault. Run "spy-phone setup".',
      ),
    ];
  }
  return [ok('service', 'The systemd unit runs the phone and restarts it.')];
}

export async function checkStorage(named: string | undefined): Promise<Check> {
  const [folder, storage] = [dataFolder(named), dataStorage(named)];
  try {
    const probe = `doctor-${process.pid}`;
    await storage.write(probe, 'test\n');
    await storage.remove(probe);
    const saves = await new Saves(storage, await chooseGames({}, 'headless')).list();
    const troubles = saves.flatMap((save) => saveTrouble(folder, save) ?? []);
    return troubles.length
      ? warning('storage', 'spoilt-saves', troubles.join(' '))
      : ok('storage', `Games are saved in ${folder} (${saves.length} so far).`);
  } catch (error) {
    return failed(
      'storage',
      'cannot-save',
      `${fileTrouble(folder, error)} Or choose another folder with --data.`,
    );
  }
}
