import { mkdirSync, writeFileSync } from 'node:fs';
import { cardFile, timeUntil } from '../../../scripts/tools/linux/guest.js';

export const GAME = ['--agents', 'blackfire,goldhawk', '--seed', 'a'];
export const SKIP = ['o', 'o', 'o', 'o', 'enter'];

export const said = (prop, pattern, from = 0, most = 12_000) =>
  timeUntil(() => prop.captions.slice(from).some((text) => pattern.test(text)), most);

/** When the kernel started the stream that a card is running, if it is running one. */
export const runningSince = (card) => /RUNNING[^]*trigger_time: (\S+)/.exec(cardFile(card))?.[1];

export const SECRET_HZ = 12_000;

/** As on a desktop system, for a service: ALSA's default is PipeWire's, and will not open. */
export function defaultToPipeWire() {
  mkdirSync('/etc/alsa/conf.d', { recursive: true });
  writeFileSync('/etc/alsa/conf.d/99-pipewire-default.conf', 'pcm.!default { type pipewire }');
}
