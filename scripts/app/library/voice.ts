/** `spy-phone/voice`: the recorded voice, through this computer's sound card. */
import type { Outputs } from '../../../hal/ports/outputs.js';
import type { Speaker } from '../../../hal/ports/speaker.js';
import { notify } from '../cli/failure.js';
import { openSound } from '../voice/sound.js';

/** Each of the first three means what its flag does. */
export interface VoiceOptions {
  readonly audioDevice?: string;
  readonly earDevice?: string;
  readonly voice?: string;
  /** Told when the sound is lost or comes back. By default that goes to stderr. */
  readonly onNews?: (news: string) => void;
}

export interface RecordedVoice {
  readonly speaker: Speaker;
  /** Give the phone this too, so that it knows when a secret went unheard. */
  readonly outputs?: Outputs;
  close(): Promise<unknown>;
}

/** Resolves once each output has made sound or failed to. One that failed is tried again until `close`. */
export async function recordedVoice(options: VoiceOptions = {}): Promise<RecordedVoice> {
  const sound = openSound(options, options.onNews ?? notify);
  await sound.ready;
  return { speaker: sound.speaker, outputs: sound.outputs, close: () => sound.close() };
}
