import { setTimeout } from 'node:timers/promises';
import { Audience } from '../../../firmware/phone/audience.js';
import { Phone } from '../../../firmware/phone/phone.js';
import type { Connection } from '../../../hal/firmata/handshake.js';
import type { Wiring } from '../../../hal/shared/wiring.js';
import { systemClock } from '../../../hal/system/clock.js';
import { systemEntropy } from '../../../hal/system/entropy.js';
import { instantSpeaker } from '../../../hal/virtual/speaker.js';
import { Handset } from '../../../sim/handset/handset.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { chooseGames } from '../cli/choose-games.js';
import { catchPluginFaults } from '../device/plugin-faults.js';
import { openPlugins } from '../device/plugins.js';
import { type Check, failed, ok, skipped, warning } from './check.js';

/** Long enough for a plugin's first timers to fire. */
const WATCH_MS = 400;

/** Runs each plugin beside a phone that is not switched on, with the board if there is one. */
export async function checkPlugins(
  files: readonly string[],
  wiring: Wiring,
  connection: Connection | undefined,
): Promise<Check[]> {
  catchPluginFaults();
  const games = await chooseGames({}, 'device');
  const hal = { speaker: instantSpeaker(), entropy: systemEntropy };
  const { phone } = new Handset(
    (ports) => new Phone({ hal: { ...ports, ...hal }, games, languages: LANGUAGES }),
  );
  const checks: Check[] = [];
  const owners = new Map<string, string>();
  for (const file of files) {
    const faults: string[] = [];
    const delays: string[] = [];
    const { all, stop } = await openPlugins([file], {
      audience: new Audience(phone),
      inputs: { connection: () => connection },
      wiring,
      clock: systemClock,
      onFault: (news) => faults.push(news),
      onSlow: (news) => delays.push(news),
    });
    await setTimeout(WATCH_MS);
    const pins = all.flatMap((plugin) => plugin.pins);
    stop();
    const shared = pins.find((pin) => owners.has(pin));
    if (faults.length > 0) checks.push(failed('plugin', 'plugin-fault', faults.join(' ')));
    else if (shared)
      checks.push(
        failed(
          'plugin',
          'shared-pin',
          `${file} and ${owners.get(shared)} both use pin ${shared}. Move one of them.`,
        ),
      );
    else if (delays.length > 0) checks.push(warning('plugin', 'plugin-slow', delays.join(' ')));
    else if (!connection && all.some(({ wantsBoard }) => wantsBoard))
      checks.push(skipped('plugin', `${file} loads. Its parts were not tried, with no board.`));
    else {
      const uses = pins.length ? `, on pin${pins.length > 1 ? 's' : ''} ${pins.join(', ')}` : '';
      checks.push(ok('plugin', `${file} starts${uses}.`));
    }
    for (const pin of pins) owners.set(pin, file);
  }
  return checks;
}
