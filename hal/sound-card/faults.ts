import { readFileSync } from 'node:fs';
import type { Channel } from '../ports/speaker.js';
import { missingPackage } from '../shared/optional-packages.js';
import type { Output } from './choose.js';

type SoundCause =
  | 'no-alsa'
  | 'no-audio-library'
  | 'no-sound-card'
  | 'unknown-output'
  | 'unclear-output'
  | 'same-output'
  | 'output-closed';

/** Why there is no sound. The message names the cause and the remedy. */
export interface SoundFault {
  readonly cause: SoundCause;
  readonly message: string;
}

const FLAGS: Readonly<Record<Channel, string>> = { loud: '--audio-device', ear: '--ear-device' };

export function namesOf(outputs: readonly Output[]): string {
  return outputs.map(({ listedAs }) => `"${listedAs}"`).join(', ');
}

const choices = (outputs: readonly Output[]): string =>
  outputs.length ? `The outputs are ${namesOf(outputs)}.` : 'Plug one in.';

/** How to install ALSA's library on the system that this `/etc/os-release` describes. */
export function alsaRemedy(osRelease: string): string {
  const field = (key: string): string =>
    new RegExp(`^${key}="?([^"\\n]*)`, 'm').exec(osRelease)?.[1] ?? '';
  const family = `${field('ID')} ${field('ID_LIKE')}`;
  if (/debian|ubuntu/.test(family)) {
    const release =
      field('UBUNTU_CODENAME') || field('DEBIAN_CODENAME') || field('VERSION_CODENAME');
    const hasOldName = /^(buster|bullseye|bookworm|bionic|focal|jammy)$/.test(release);
    return `Run "sudo apt install ${hasOldName ? 'libasound2' : 'libasound2t64'}".`;
  }
  if (/fedora|rhel/.test(family)) return 'Run "sudo dnf install alsa-lib".';
  if (/arch/.test(family)) return 'Run "sudo pacman -S alsa-lib".';
  if (/suse/.test(family)) return 'Run "sudo zypper install libasound2".';
  return "Install ALSA's library, which is often called alsa-lib.";
}

function thisSystem(): string {
  try {
    return readFileSync('/etc/os-release', 'utf8');
  } catch {
    return '';
  }
}

export function libraryFault(reason: string): SoundFault {
  const message = missingPackage(reason);
  if (message) return { cause: 'no-audio-library', message };
  return process.platform === 'linux'
    ? { cause: 'no-alsa', message: `The sound library did not load. ${alsaRemedy(thisSystem())}` }
    : {
        cause: 'no-audio-library',
        message: `The sound library did not load (${reason.split('\n')[0]}). Install Spy Phone again.`,
      };
}

export function unknownOutput(wanted: string, outputs: readonly Output[]): SoundFault {
  return {
    cause: 'unknown-output',
    message: `No sound output is called "${wanted}". ${choices(outputs)}`,
  };
}

export function unclearOutput(wanted: string, outputs: readonly Output[]): SoundFault {
  return {
    cause: 'unclear-output',
    message: `"${wanted}" could be any of ${namesOf(outputs)}. Give --ear-device the whole name of one.`,
  };
}

export function sameOutput(wanted: string, outputs: readonly Output[]): SoundFault {
  return {
    cause: 'same-output',
    message: `"${wanted}" may be the table's speaker, and the earpiece needs a sound card of its own. ${choices(outputs)}`,
  };
}

export function noServer(outputs: readonly Output[]): SoundFault {
  return {
    cause: 'output-closed',
    message: `The system's usual sound output goes to PipeWire or PulseAudio, which does not answer, as in a service. Secrets will not go to a guessed card, so run "spy-phone doctor" or set audio-device. ${choices(outputs)}`,
  };
}

export function closedOutput(
  channel: Channel,
  output: Output | undefined,
  outputs: readonly Output[],
): SoundFault {
  if (!output && outputs.length === 0)
    return {
      cause: 'no-sound-card',
      message: 'There is no sound card. Plug one in, and check that you are in the "audio" group.',
    };
  const which = output ? `"${output.listedAs}"` : "The system's usual sound output";
  return {
    cause: 'output-closed',
    message: `${which} would not open. Another program may be using it, or you may not be in the "audio" group. ${FLAGS[channel]} chooses another. ${choices(outputs)}`,
  };
}
