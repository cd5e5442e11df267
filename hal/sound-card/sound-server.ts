import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** In the order in which ALSA reads them. */
const placesOf = ({ ALSA_CONFIG_PATH = '', HOME = '' }: NodeJS.ProcessEnv): string[] => [
  ...ALSA_CONFIG_PATH.split(':'),
  '/usr/share/alsa/alsa.conf.d/',
  '/etc/alsa/conf.d/',
  '/etc/asound.conf',
  join(HOME, '.asoundrc'),
];

function textAt(place: string): string {
  try {
    if (!place.endsWith('/')) return readFileSync(place, 'utf8');
    const names = readdirSync(place).filter((name) => name.endsWith('.conf'));
    return names
      .sort()
      .map((name) => textAt(place + name))
      .join('\n');
  } catch {
    return '';
  }
}

/** Whether the last word on `pcm.default` gives it to PipeWire or PulseAudio. */
export function givesDefaultToServer(settings: string): boolean {
  const defaults = settings.replace(/#.*/g, '').match(/\bpcm\.!?default\s*(\{[^}]*|\s\S+)/g);
  return /\b(pipewire|pulse)\b/.test(defaults?.at(-1) ?? '');
}

/** A sound server belongs to a login, so a service cannot reach it. */
export const hasSoundServer = (): boolean =>
  givesDefaultToServer(placesOf(process.env).map(textAt).join('\n'));
