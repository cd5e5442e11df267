import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { InputError, quote } from '../../../firmware/cartridge/input-error.js';
import { DEFAULT_WIRING } from '../../../hal/shared/wiring.js';
import type { Config } from './config-file.js';
import { listOf } from '../../../sim/manifest/flags.js';
import { readInput } from './files.js';
import { SETTINGS, type Setting, type SettingFlags } from './flags.js';
import { userFolder } from './folders.js';
import { GAME_FLAGS } from './game-flags.js';

export function configFile(named: string | undefined): string {
  return named ?? join(userFolder('config'), 'config.yaml');
}

/** A service has no folder of its own, so paths start from the file's. */
function withPathsFrom(folder: string, config: Config): Config {
  const path = (text: string): string => resolve(folder, text.replace(/^~(?=[/\\])/, homedir()));
  const settings: Readonly<Record<string, Setting>> = SETTINGS;
  const flags = Object.entries(config.flags ?? {}).map(([name, value]): [string, unknown] => {
    if (!settings[name]?.isPath) return [name, value];
    return [name, Array.isArray(value) ? value.map(path) : path(String(value))];
  });
  const files = GAME_FLAGS.flatMap(({ name, value }): [string, string][] => {
    const text = config.table?.[name];
    // A bare word is the name of something built in.
    return value === 'file' && text && /[./\\]/.test(text) ? [[name, path(text)]] : [];
  });
  return {
    ...config,
    flags: Object.fromEntries(flags),
    table: { ...config.table, ...Object.fromEntries(files) },
  };
}

/** A file that was named must exist. The usual one need not. */
export async function loadConfig(named: string | undefined): Promise<Config> {
  const file = configFile(named);
  if (named === undefined && !existsSync(file)) return { wiring: DEFAULT_WIRING };
  const { readConfig } = await import('./config-file.js');
  return withPathsFrom(dirname(file), await readInput(file, readConfig));
}

/** The flags as typed, and the settings for those that were not. */
export function withUsualFlags<Given extends SettingFlags>(given: Given, { flags }: Config): Given {
  const namesInputs = ['inputs', 'port', 'emulate', 'backend'].some((flag) => flag in given);
  return { ...flags, ...(namesInputs && { emulate: undefined, backend: undefined }), ...given };
}

function pairs(flag: string, list: string): Record<string, string> {
  return Object.fromEntries(
    listOf(list.replace(/\s*([=:])\s*/g, '$1')).map((pair) => {
      const [name, value] = pair.split(/[=:]/);
      if (name && value) return [name, value];
      throw new InputError(`${flag} takes pairs such as x=2,o=3, not ${quote(pair)}.`);
    }),
  );
}

export async function applyWiringFlags(config: Config, flags: SettingFlags): Promise<Config> {
  const { rewired } = await import('../../../sim/files/wiring.js');
  const namesArduino = flags.emulate === true || flags.port !== undefined;
  const wiring = rewired(config.wiring, {
    inputs: flags.inputs ?? (namesArduino ? 'firmata' : undefined),
    pins: flags.pins === undefined ? undefined : pairs('--pins', flags.pins),
    active: flags.active?.includes('=') ? pairs('--active', flags.active) : flags.active,
    dock: flags.dock,
  });
  if (wiring.inputs === 'gpio' && (namesArduino || (flags.inputs && flags.backend)))
    throw new InputError(
      "--inputs gpio uses the Pi's own header. Leave out --port, --emulate and --backend.",
    );
  return { ...config, wiring, port: flags.emulate ? undefined : (flags.port ?? config.port) };
}
