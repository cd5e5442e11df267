import { setTimeout } from 'node:timers/promises';
import { alsaCards } from './alsa-cards.js';
import { withAlsaSettings } from './alsa-settings.js';
import type { Output } from './choose.js';
import { type SoundFault, closedOutput } from './faults.js';
import {
  type Hardware,
  type Route,
  type Sink,
  type Wish,
  outputsOf,
  passedOverBy,
  routesTo,
} from './plan.js';
import { hasSoundServer } from './sound-server.js';

/** The part of `node-web-audio-api` that we use. Its own types leave `mediaDevices` out. */
export interface Library {
  readonly AudioContext: typeof AudioContext;
  readonly OfflineAudioContext: typeof OfflineAudioContext;
  readonly mediaDevices: Pick<MediaDevices, 'enumerateDevices'>;
}

export interface Opened {
  /** One stream, kept open: a small amplifier pops whenever its stream starts. */
  readonly context: AudioContext;
  /** Nothing if it is the system's default, or nowhere. */
  readonly output: Output | undefined;
  readonly outputs: readonly Output[];
  /** The other cards, by name. */
  readonly passedOver: readonly string[];
}

/** At the library's own 44.1 kHz, ALSA resamples for most cards: that ignores our buffer, and can take half a core. */
export const SAMPLE_RATE = process.platform === 'linux' ? 48_000 : undefined;
/** The silent sink ignores our buffer, and wakes for every 128 frames. At this rate that is as often as a card does. */
const SILENT_RATE = 12_000;
const LOOK_MS = 250;
const MOST_WAIT_MS = 2000;

async function sinksOf({ mediaDevices }: Library): Promise<Sink[]> {
  const devices = await mediaDevices.enumerateDevices().catch(() => []);
  return devices
    .filter(({ kind }) => kind === 'audiooutput')
    .map(({ deviceId: id, label }) => {
      return { id, name: label, fullName: label, listedAs: label, address: label, card: label };
    });
}

function tryRoute(library: Library, route: Route, bufferS: number): AudioContext | undefined {
  const sinkId =
    route.by === 'sink' ? route.sink.id : route.by === 'nowhere' ? { type: 'none' } : '';
  const options = {
    latencyHint: bufferS,
    sampleRate: route.by === 'nowhere' ? SILENT_RATE : SAMPLE_RATE,
    sinkId,
  } as AudioContextOptions;
  const open = (): AudioContext => new library.AudioContext(options);
  try {
    return withAlsaSettings(route, alsaCards(), open);
  } catch {
    return undefined;
  }
}

function outputOf(route: Route): Output | undefined {
  return route.by === 'sink' ? route.sink : route.by === 'card' ? route.card : undefined;
}

async function attempt(
  library: Library,
  wish: Wish,
  bufferS: number,
): Promise<Opened | SoundFault> {
  let listing: Promise<Sink[]> | undefined;
  const hardware: Hardware = {
    isLinux: process.platform === 'linux',
    cards: alsaCards(),
    hasServer: hasSoundServer(),
    sinks: () => (listing ??= sinksOf(library)),
  };
  const outputs = await outputsOf(hardware);
  let first: Output | undefined;
  for await (const route of routesTo(wish, hardware)) {
    if ('cause' in route) return route;
    const [context, output] = [tryRoute(library, route, bufferS), outputOf(route)];
    if (context) return { context, output, outputs, passedOver: passedOverBy(route, hardware) };
    first ??= output;
  }
  return closedOutput(wish.channel, first, outputs);
}

/** Tries until the output opens: at once when the cards change, and ever less often while they do not. */
export async function openStream(
  library: Library,
  wish: Wish,
  bufferS: number,
  onFault: (fault: SoundFault) => void,
): Promise<Opened> {
  const cards = (): string => JSON.stringify(alsaCards());
  for (let wait = LOOK_MS; ;) {
    const before = cards();
    const result = await attempt(library, wish, bufferS);
    if ('context' in result) return result;
    onFault(result);
    for (let waited = 0; waited < wait && cards() === before; waited += LOOK_MS)
      await setTimeout(LOOK_MS);
    wait = cards() === before ? Math.min(2 * wait, MOST_WAIT_MS) : LOOK_MS;
  }
}
