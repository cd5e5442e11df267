import { InputError, quote } from '../../../firmware/cartridge/input-error.js';
import type { Outputs } from '../../../hal/ports/outputs.js';
import type { Channel, Speaker } from '../../../hal/ports/speaker.js';
import { byChannel } from '../../../hal/shared/speakers.js';
import type { OutputNames } from '../../../hal/sound-card/choose.js';
import { SupervisedOutput } from '../../../hal/sound-card/supervised-output.js';
import { systemClock } from '../../../hal/system/clock.js';
import { instantSpeaker } from '../../../hal/virtual/speaker.js';
import { forkBeside } from '../../../sim/fork.js';
import type { SettingFlags } from '../cli/flags.js';
import { ownClips } from './clips.js';

export interface OpenSound extends Pick<NamedOutputs, 'isEarSilent'> {
  readonly speaker: Speaker;
  /** Nothing with `--mute`, where a caption is as good as a line. */
  readonly outputs?: Outputs;
  /** Resolves when each output has either made sound or failed to. */
  readonly ready: Promise<unknown>;
  close(): Promise<unknown>;
}

export interface NamedOutputs extends OutputNames {
  /** Someone has named an earpiece, or said that there is none. */
  readonly isEarKnown: boolean;
  /** What is said on the ear's channel is played nowhere. */
  readonly isEarSilent: boolean;
}

function nameOf(given: string | undefined): string | undefined {
  return given?.trim().replace(/^none$/i, 'none') || undefined;
}

export function outputNames(flags: SettingFlags): NamedOutputs {
  const loud = nameOf(flags.audioDevice);
  const said = nameOf(flags.earDevice);
  const ear = said === 'none' ? undefined : said;
  if (ear !== undefined && ear.toLowerCase() === loud?.toLowerCase())
    throw new InputError(
      `--ear-device and --audio-device both name ${quote(ear)}. The earpiece needs an output of its own: "spy-phone doctor" lists them.`,
    );
  const isEarSilent = flags.mute === true || (loud === 'none' && ear === undefined);
  return { loud, ear, isEarKnown: said !== undefined, isEarSilent };
}

export function openOutput(
  channel: Channel,
  names: OutputNames,
  voice: string | undefined,
  onNews?: (news: string) => void,
): SupervisedOutput {
  return new SupervisedOutput({
    channel,
    names,
    clock: systemClock,
    onNews,
    start: () =>
      forkBeside(import.meta.url, 'sound-process', {
        args: voice === undefined ? [] : [voice],
        nodeFlags: ['--max-semi-space-size=1'],
        // Otherwise glibc keeps the memory of every large clip that it has freed.
        env: { MALLOC_MMAP_THRESHOLD_: '32768' },
        // ALSA's complaints must not reach the terminal.
        stderr: 'ignore',
      }),
  });
}

export function openSound(flags: SettingFlags, onNews?: (news: string) => void): OpenSound {
  const [names, voice] = [outputNames(flags), flags.voice];
  if (voice !== undefined) ownClips(voice);
  if (flags.mute)
    return {
      speaker: instantSpeaker(),
      isEarSilent: names.isEarSilent,
      ready: Promise.resolve(),
      close: () => Promise.resolve(),
    };
  const loud = openOutput('loud', names, voice, onNews);
  const ear = names.ear === undefined ? loud : openOutput('ear', names, voice, onNews);
  const all = [...new Set([loud, ear])];
  return {
    speaker: byChannel({ loud, ear }),
    isEarSilent: names.isEarSilent,
    outputs: {
      isUp: (channel) => ({ loud, ear })[channel].isUp,
      watch(listener) {
        const stops = all.map((output) => output.watch(listener));
        return () => stops.forEach((stop) => stop());
      },
    },
    ready: Promise.all(all.map(({ firstTry }) => firstTry)),
    close: () => Promise.all(all.map((output) => output.close())),
  };
}
