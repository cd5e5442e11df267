import { createMp3Encoder } from 'wasm-media-encoders';
import { at } from '../../../../firmware/cartridge/lists.js';
import { levelled } from '../../../../hal/web-audio/loudness.js';
import { decodeClip } from '../../../../hal/web-audio/voice.js';
import type { Voicing } from '../../../../sim/manifest/voicing.js';
import { offlineAudio } from '../recording.js';
import { type Sample, errorsIn, soundsAlike } from './hearing.js';
import { KOKORO_RATE, openKokoro } from './kokoro.js';
import { type Direction, takesOf } from './takes.js';
import { HEARING_RATE, openWhisper } from './whisper.js';
import type { WordError } from './word-errors.js';

export interface Take extends Sample {
  /** MP3 is the one compressed format that every browser decodes. */
  readonly mp3: Buffer;
}

/** The voice and its listener. */
export interface Studio {
  record(orders: readonly (Direction & { readonly text: string })[]): Promise<Take[]>;
  check(takes: readonly Take[]): Promise<WordError[][]>;
}

export async function openStudio(language: string, voicing: Voicing): Promise<Studio> {
  const [kokoro, whisper, encoder] = [
    await openKokoro(voicing.voice),
    await openWhisper(voicing.listener),
    await createMp3Encoder(),
  ];
  const decoder = new (await offlineAudio())(1, 1, HEARING_RATE);
  return {
    async record(orders) {
      const takes = (await takesOf(kokoro, voicing, orders)).map(
        async (sound, index): Promise<Take> => {
          encoder.configure({
            sampleRate: KOKORO_RATE,
            outputSampleRate: KOKORO_RATE,
            channels: 1,
            bitrate: 40,
          });
          const mp3 = Buffer.concat([
            Buffer.from(encoder.encode([levelled(sound, KOKORO_RATE)])),
            encoder.finalize(),
          ]);
          return {
            text: at(orders, index).text,
            mp3,
            samples: await decodeClip(decoder, new Uint8Array(mp3).buffer),
          };
        },
      );
      return Promise.all(takes);
    },
    check: (takes) => errorsIn(takes, { whisper, language, voicing }, soundsAlike),
  };
}
