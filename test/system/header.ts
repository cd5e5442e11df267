import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import which from 'which';
import { unpackedFrom } from '../../scripts/tools/linux/debian-package.js';
import { scratch } from '../support/cli.js';

const SOURCE = 'test/system/gpio-chip.c';
const RELEASES = { 1: ['bookworm', 'libgpiod2'], 2: ['trixie', 'libgpiod3'] };
const PI_5 = { gpiochip0: 'gpio-brcmstb@107d508500', gpiochip4: 'pinctrl-rp1' };

function chipLibrary() {
  const hash = createHash('sha256').update(readFileSync(SOURCE)).digest('hex').slice(0, 8);
  const library = resolve(`.cache/gpio-chip-${hash}.so`);
  if (!existsSync(library)) execFileSync('gcc', ['-shared', '-fPIC', '-o', library, SOURCE]);
  return library;
}

/** How to run a tool of this version. The one that is not installed comes with its own C library. */
function commands(version) {
  if (execFileSync('gpiomon', ['--version']).includes(` v${version}.`))
    return (tool) => `'${which.sync(tool)}'`;
  const [release, library] = RELEASES[version];
  const files = unpackedFrom(release, ['gpiod', library, 'libc6']);
  const folders = ['usr/lib', 'lib'].map((top) => join(files, top, 'x86_64-linux-gnu'));
  const loader = folders.map((folder) => join(folder, 'ld-linux-x86-64.so.2')).find(existsSync);
  return (tool) => `'${loader}' --library-path '${folders.join(':')}' '${files}/usr/bin/${tool}'`;
}

const COMMANDS = { 1: commands(1), 2: commands(2) };

/** The kernel's `gpioevent_data` or `gpio_v2_line_event`. */
function edge(version, pin, rises) {
  const words = new Uint32Array(version === 1 ? 4 : 12);
  words.set([rises ? 1 : 2, pin], 2);
  return words;
}

/** A Pi's header, with the phone docked, behind Debian's own `gpiod` tools of this version. */
export function emulatedHeader(version, chips = PI_5) {
  const [folder, library] = [scratch(), chipLibrary()];
  const file = (name) => join(folder, name);
  const mark = (name, isSo) =>
    isSo ? writeFileSync(file(name), '') : rmSync(file(name), { force: true });
  for (const tool of ['gpiodetect', 'gpioget', 'gpiomon', 'gpioset']) {
    const run = `GPIO_FOLDER='${folder}' LD_PRELOAD='${library}' exec ${COMMANDS[version](tool)} "$@"`;
    writeFileSync(file(tool), `#!/bin/sh\n${run}\n`, { mode: 0o755 });
  }
  mkdirSync(file('dev'));
  for (const [name, label] of Object.entries(chips)) writeFileSync(file(`dev/${name}`), label);
  writeFileSync(file('device-number'), '0:0\n');
  mark('closed-23', true);

  /** Whether a tool was listening. */
  function send(pin, bytes) {
    let pipe;
    try {
      pipe = openSync(file(`edges-${pin}`), constants.O_WRONLY | constants.O_NONBLOCK);
    } catch {
      return false;
    }
    writeSync(pipe, bytes);
    closeSync(pipe);
    return true;
  }

  return {
    PATH: folder + delimiter + process.env.PATH,
    /** Closes the switch between this pin and ground, or opens it. */
    close(pin, closed) {
      if (closed === existsSync(file(`closed-${pin}`))) return;
      mark(`closed-${pin}`, closed);
      send(pin, edge(version, pin, !closed));
    },
    isWatched: (pin) => send(pin, ''),
    isHigh: (pin) => existsSync(file(`high-${pin}`)),
    /** The process that last had it, or nothing if none has. */
    holder: (pin) =>
      (existsSync(file(`holder-${pin}`)) && Number(readFileSync(file(`holder-${pin}`)))) ||
      undefined,
    /** The kernel refuses every request as `busy` or `denied`, until this is called with neither. */
    trouble: (kind) => ['busy', 'denied'].forEach((each) => mark(each, each === kind)),
  };
}
