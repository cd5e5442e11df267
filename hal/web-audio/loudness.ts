import { speechSpan } from './speech-span.js';

/** Speech is brought to this loudness, with peaks low enough to leave room for a click on top. */
const SPEECH_RMS = 0.15;
const CEILING = 0.72;
const WINDOW_S = 0.01;
const EDGE_S = 0.015;

function rms(samples: Float32Array): number {
  let total = 0;
  for (const sample of samples) total += sample * sample;
  return Math.sqrt(total / (samples.length || 1));
}

/** Ramps both ends to zero, so that a clip can start and stop with no click. */
export function fadeEnds(samples: Float32Array, length: number): void {
  for (let index = 0; index < Math.min(length, samples.length / 2); index++) {
    for (const place of [index, samples.length - 1 - index])
      samples[place] = ((samples[place] ?? 0) * index) / length;
  }
}

/** The sum of the channels. One in opposite phase is turned over, or it would cancel the others. */
export function mono([first = new Float32Array(), ...rest]: readonly Float32Array[]): Float32Array {
  return rest.reduce((mix, other) => {
    const likeness = mix.reduce((total, sample, index) => total + sample * (other[index] ?? 0), 0);
    const sign = likeness < 0 ? -1 : 1;
    return mix.map((sample, index) => sample + sign * (other[index] ?? 0));
  }, first);
}

/** A recording cut to its words, and its loudness made even. Empty if it holds no sound. */
export function levelled(samples: Float32Array, sampleRate: number): Float32Array<ArrayBuffer> {
  const window = Math.round(WINDOW_S * sampleRate);
  const levels = Array.from({ length: Math.ceil(samples.length / window) }, (_, index) =>
    rms(samples.subarray(index * window, (index + 1) * window)),
  );
  const span = speechSpan(levels);
  if (!span) return new Float32Array();
  const edge = Math.round(EDGE_S * sampleRate);
  const kept = samples.slice(Math.max(0, span.from * window - edge), span.to * window + edge);
  const spoken = levels.slice(span.from, span.to);
  const loudest = spoken.reduce((most, level) => Math.max(most, level), 0);
  const gain = SPEECH_RMS / rms(Float32Array.from(spoken.filter((level) => level > loudest / 10)));
  // A soft knee above half the ceiling tames the few tall peaks and leaves the rest untouched.
  const knee = CEILING / 2;
  for (let index = 0; index < kept.length; index++) {
    const sample = (kept[index] ?? 0) * gain;
    const over = Math.abs(sample) - knee;
    kept[index] = over > 0 ? Math.sign(sample) * (knee + knee * Math.tanh(over / knee)) : sample;
  }
  fadeEnds(kept, edge / 2);
  return kept;
}
