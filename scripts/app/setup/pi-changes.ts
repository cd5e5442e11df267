import { posix } from 'node:path';
import { InputError } from '../../../firmware/cartridge/input-error.js';
import { type Wiring, inputsOf } from '../../../hal/shared/wiring.js';
import { Failure } from '../cli/failure.js';
import {
  overruled,
  takerOf,
  withAmplifier,
  withShutdownButton,
  withoutEdits,
} from './boot-config.js';
import type { Pi } from './boot-reading.js';
import { oldProcessor, piModel } from './pi-model.js';
import { type Change, type System, backupOf, changedLines } from './system.js';

/** Since Debian 12, a file at the second place only points to the first. */
const PLACES = ['/boot/firmware/config.txt', '/boot/config.txt'];
const EDITS = [
  [
    'If you have wired a MAX98357A amplifier: send the sound to it, and none to HDMI or the jack',
    withAmplifier,
  ],
  [
    'If you have wired a button between GPIO 3 and ground: shut down at it. It cannot start a Pi 5 again',
    withShutdownButton,
  ],
] as const;

const configPath = (system: System): string | undefined => PLACES.find((each) => system.has(each));

const cpuinfoOf = (system: System): string => system.read('/proc/cpuinfo') ?? '';

const piOf = (system: System, path: string): Pi => ({
  ...piModel(cpuinfoOf(system)),
  included: (name) => system.read(posix.join(posix.dirname(path), name)),
});

/** Refuses a Pi that could not speak, or whose wires would be lost to an overlay once every change is made. */
export function checkPi(system: System, wiring: Wiring): void {
  const tooOld = oldProcessor(cpuinfoOf(system));
  if (tooOld) throw new Failure(tooOld);
  const path = configPath(system);
  if (path === undefined || wiring.inputs !== 'gpio') return;
  const pi = piOf(system, path);
  const after = EDITS.reduce((text, [, edit]) => edit(text, pi), system.read(path) ?? '');
  const clashes = [...inputsOf(wiring), 'light' as const, 'battery' as const].flatMap((part) => {
    const pin = wiring.pins[part];
    const taker = takerOf(Number(pin), after, pi);
    return taker ? `${part} is on GPIO ${pin}, which ${taker} takes` : [];
  });
  if (clashes.length > 0)
    throw new InputError(`${clashes.join('; ')}. Wire another pin, and name it with --pins.`);
}

/** Each is worked out only when the one before has been made or turned down. Any other computer has none. */
export function* piChanges(system: System): Generator<Change> {
  const path = configPath(system);
  if (path === undefined) return;
  for (const [title, edit] of EDITS) {
    const before = system.read(path) ?? '';
    const after = edit(before, piOf(system, path));
    if (after === before) continue;
    yield {
      title: `${title} (${path})`,
      lines: changedLines(before, after),
      file: path,
      make() {
        if (!system.has(backupOf(path))) system.write(backupOf(path), before);
        system.write(path, after);
      },
    };
  }
}

/** Why a change that the owner may expect is not offered. */
export function piNotes(system: System): string[] {
  const path = configPath(system);
  return overruled((path && system.read(path)) ?? '').map(
    (comment) =>
      `You changed the line under "${comment}" in ${path}, so it is left alone. To have it offered again, delete that comment.`,
  );
}

export function* piUndoings(system: System): Generator<Change> {
  const path = configPath(system);
  if (path === undefined) return;
  const before = system.read(path) ?? '';
  const after = withoutEdits(before);
  if (after === before) return;
  yield {
    title: `Take the phone's lines out of ${path}`,
    lines: changedLines(before, after),
    file: path,
    make() {
      system.write(path, after);
      if (system.read(backupOf(path)) === after) system.remove(backupOf(path));
    },
  };
}
