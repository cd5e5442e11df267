import { Settings } from '../../../firmware/phone/settings.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { configFile } from '../cli/config.js';
import { dataStorage } from '../cli/data.js';
import { reasonOf } from '../cli/failure.js';
import { openOutput, outputNames } from '../voice/sound.js';
import { caption } from './captions.js';
import type { Inputs } from './inputs.js';
import type { Prepared } from './prepare.js';
import type { FoundOutputs } from '../voice/sound-check.js';

/** Whether the prop would have to guess where secrets come out. A Pi on its own header has one speaker, inside it. */
export function needsSoundCheck({ flags, config }: Prepared): boolean {
  const { isEarKnown, isEarSilent } = outputNames(flags);
  const isOnHeader = config.wiring.inputs === 'gpio' && flags.backend === undefined;
  return !(isEarKnown || isEarSilent || isOnHeader || flags.emulate);
}

/** Asks, and keeps the answer in the config file. `onOpen` is given whatever must be closed if the program stops. */
export async function findOutputs(
  { flags, languages }: Prepared,
  parts: Inputs & { readonly clock: Clock },
  log: (news: string) => void,
  onOpen: (close: () => unknown) => void,
): Promise<FoundOutputs> {
  const { SoundCheck } = await import('../voice/sound-check.js');
  const settings = new Settings(dataStorage(flags.data));
  await settings.load();
  const wanted = languages.language ?? settings.values.language;
  const found = await new SoundCheck({
    ...parts,
    language: languages.languages.find(({ code }) => code === wanted) ?? languages.languages[0],
    loud: outputNames(flags).loud,
    caption,
    open(channel, names) {
      const output = openOutput(channel, names, flags.voice, log);
      output.setVolume(settings.values.volume);
      onOpen(() => output.close());
      return output;
    },
  }).run();
  try {
    const { saveOutputs } = await import('../cli/config-file.js');
    saveOutputs(configFile(flags.config), found);
  } catch (error) {
    log(`${reasonOf(error)} So the phone will ask again next time.`);
  }
  return found;
}
