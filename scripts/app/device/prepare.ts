import { InputError } from '../../../firmware/cartridge/input-error.js';
import type { Config } from '../cli/config-file.js';
import { applyWiringFlags, loadConfig, withUsualFlags } from '../cli/config.js';
import type { SettingFlags } from '../cli/flags.js';
import { languageOptions, localLanguage } from '../cli/language.js';
import { chooseGames } from '../cli/choose-games.js';
import { idleMs } from './auto-off.js';

export interface Prepared {
  readonly flags: SettingFlags;
  readonly config: Config;
  readonly games: Awaited<ReturnType<typeof chooseGames>>;
  readonly languages: ReturnType<typeof languageOptions>;
  /** How long it may be left idle. */
  readonly patience: number | undefined;
}

/** Reads and checks the flags and the settings. It opens no hardware. */
export async function prepareDevice(given: SettingFlags): Promise<Prepared> {
  const saved = await loadConfig(given.config);
  const flags = withUsualFlags(given, saved);
  if (!flags.web && (given.host ?? given.webPort) !== undefined)
    throw new InputError('--host and --web-port are for the table screen. Add --web.');
  const config = await applyWiringFlags(saved, flags);
  return {
    flags,
    config,
    games: await chooseGames(flags, 'device', config.table),
    languages: languageOptions(flags.lang, localLanguage()),
    patience: idleMs(flags.idleOff),
  };
}
