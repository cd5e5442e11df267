import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { printable } from '../../../firmware/cartridge/input-error.js';
import { Audience } from '../../../firmware/phone/audience.js';
import { Phone } from '../../../firmware/phone/phone.js';
import { systemClock } from '../../../hal/system/clock.js';
import { today } from '../../../hal/system/today.js';
import { dataStorage } from '../cli/data.js';
import { entropyFor } from '../cli/entropy.js';
import { notify } from '../cli/failure.js';
import type { SettingFlags } from '../cli/flags.js';
import { endSoon, stopSignal } from '../cli/signals.js';
import { IDLE_STATUS, warnOfFlatBattery, whenFlat, whenIdle } from '../device/auto-off.js';
import { withCaptions } from '../device/captions.js';
import { boardInputs, headerInputs } from '../device/inputs.js';
import { makerInputs } from '../device/maker-inputs.js';
import { findOutputs, needsSoundCheck } from '../device/outputs.js';
import { prepareDevice } from '../device/prepare.js';
import { type OpenSound, openSound } from '../voice/sound.js';

/** For a plugin's last writes to reach the board. */
const FLUSH_MS = 60;

const log = (news: string): void => notify(printable(news));

export async function device(given: SettingFlags): Promise<void> {
  // Left to grow over an evening, V8's young generation alone takes 30 MB of a small computer.
  setFlagsFromString('--semi-space-growth-factor=1');
  // And the old one gathers 20 MB of garbage before it is collected.
  setFlagsFromString('--heap-growing-percent=30');
  const prepared = await prepareDevice(given);
  const { flags, config, games, languages, patience } = prepared;
  const clock = systemClock;
  /** Each is closed before whatever was opened before it. */
  const opened: (() => unknown)[] = [];
  try {
    const screens =
      flags.web && (await (await import('../web/table-screens.js')).openTableScreens(flags));
    if (screens) opened.push(() => screens.close());
    const openOutputs = (names: SettingFlags = {}): OpenSound => {
      const sound = openSound({ ...flags, ...names }, log);
      opened.push(() => sound.close());
      return sound;
    };
    // Both take a second to open, so they do it together if they can.
    let sound = needsSoundCheck(prepared) ? undefined : openOutputs();
    const inputs = await (flags.backend !== undefined
      ? makerInputs(flags.backend, config, clock)
      : config.wiring.inputs === 'gpio'
        ? headerInputs(config, clock)
        : boardInputs(flags, config, clock));
    opened.push(() => inputs.close());
    let isStopping = false;
    const stopped = stopSignal().then(() => void (isStopping = true));
    const idle = whenIdle(inputs, clock, patience).then(() => {
      log('Stopping, since nothing has been pressed for as long as idle-off allows.');
      process.exitCode = IDLE_STATUS;
    });
    if (!sound) {
      const asking = inputs.ready.then(() =>
        findOutputs(prepared, { ...inputs, clock }, log, (close) => opened.push(close)),
      );
      const found = await Promise.race([stopped, idle, asking]);
      if (!found) return;
      sound = openOutputs({ audioDevice: found.loud, earDevice: found.ear });
    }
    const { hideSecrets, ...voice } = withCaptions(sound, log);
    opened.push(hideSecrets);
    const hal = {
      ...inputs,
      ...voice,
      clock,
      entropy: entropyFor(flags.seed),
      storage: dataStorage(flags.data),
      calendar: Date.now,
      today,
    };
    const phone = new Phone({ hal, games, ...languages });
    const audience = new Audience(phone);
    if (screens) screens.show(audience);
    if (sound.isEarSilent && process.stdout.isTTY)
      phone.subscribe(() => phone.view('player').holder ?? hideSecrets());
    if (flags.plugin?.length) {
      const { catchPluginFaults } = await import('../device/plugin-faults.js');
      const { openPlugins } = await import('../device/plugins.js');
      catchPluginFaults();
      const onFault = (news: string): void => notify(`plugin ${news}`);
      const host = { audience, inputs, wiring: config.wiring, clock, onFault };
      const { stop } = await openPlugins(flags.plugin, host);
      opened.push(() => setTimeout(FLUSH_MS), stop);
    }
    opened.push(() => phone.powerOff());
    const flat = whenFlat(inputs.battery, clock).then(() => {
      log('Stopping, since the battery is nearly flat.');
      [isStopping, process.exitCode] = [true, IDLE_STATUS];
      return warnOfFlatBattery(phone, clock);
    });
    const ready = Promise.all([inputs.ready, sound.ready]);
    await Promise.race([
      stopped,
      flat,
      ready.then(() => (isStopping ? undefined : phone.powerOn())),
    ]);
    await Promise.race([stopped, flat, idle.then(() => phone.sayGoodbye())]);
  } finally {
    endSoon();
    for (const close of opened.reverse()) await close();
  }
}
