import { setTimeout } from 'node:timers/promises';
import type { Cancel } from '../ports/cancel.js';
import type { Speaker } from '../ports/speaker.js';
import { libraryFault } from './faults.js';
import { BEAT_MS, type SoundOrder, type SoundReport } from './messages.js';
import { type Library, SAMPLE_RATE, openStream } from './open.js';
import type { Wish } from './plan.js';

/** A Bluetooth sink takes its sound in gulps, so a shorter pause than this is no fault. */
const LOOK_MS = 250;
const STILL_LOOKS = 2;
const START_MS = 5000;

function tell(report: SoundReport): void {
  process.send?.(report, undefined, {}, () => {});
}

/** After an underrun or an unplug the library's thread spins for ever, and nothing gentler ends it. */
function end(): void {
  process.kill(process.pid, 'SIGKILL');
}

/** The stream's `state` stays "running" when it has died, so only its clock can be believed. */
async function watchStream(context: AudioContext, onStart: () => void): Promise<void> {
  for (let waited = 0; context.currentTime === 0; waited += 10) {
    if (waited > START_MS) return end();
    await setTimeout(10);
  }
  onStart();
  let [before, still] = [context.currentTime, 0];
  setInterval(() => {
    still = context.currentTime === before ? still + 1 : 0;
    before = context.currentTime;
    if (still >= STILL_LOOKS) end();
  }, LOOK_MS);
}

/** The whole life of a sound process: it opens one output, plays what it is sent, and ends when the stream does. */
export function serveSound(
  speakerFor: (context: AudioContext, decoder: BaseAudioContext) => Speaker,
): void {
  let speaker: Speaker | undefined;
  let stop: Cancel = () => {};

  async function open(wish: Wish, bufferS: number): Promise<void> {
    const library = await import('node-web-audio-api').then(
      (loaded) => loaded as unknown as Library,
      (error: Error) => tell({ is: 'faulted', fault: libraryFault(error.message) }),
    );
    if (!library) return;
    const { context, ...found } = await openStream(library, wish, bufferS, (fault) =>
      tell({ is: 'faulted', fault }),
    );
    // Decoding at a card's rate whatever the output makes a silent run a fair trial of the memory needed.
    const decoder = new library.OfflineAudioContext(1, 1, SAMPLE_RATE ?? context.sampleRate);
    speaker = speakerFor(context, decoder);
    await watchStream(context, () => tell({ is: 'streaming', ...found }));
  }

  process.on('message', (order: SoundOrder) => {
    if (order.do === 'open') void open(order.wish, order.bufferS);
    else if (order.do === 'click') speaker?.click(order.button, order.channel);
    else if (order.do === 'set-volume') speaker?.setVolume?.(order.volume);
    else if (order.do === 'stop') stop();
    else if (speaker)
      stop = speaker.say(order.utterance, (outcome) =>
        tell({ is: 'finished', id: order.id, outcome }),
      );
  });
  setInterval(() => tell({ is: 'alive' }), BEAT_MS);
  process.on('disconnect', end);
  // The phone may have been killed while this process was loading.
  if (!process.connected) end();
  // Ctrl-C and systemd signal the whole group. The phone ends this process, and must not take it for a fault.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => {});
}
