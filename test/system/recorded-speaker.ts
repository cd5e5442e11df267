import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { scratch } from '../support/cli.js';

/** Two channels of 32-bit samples, at 48 kHz. */
const BYTES_A_MS = 2 * 4 * 48;

/** For a program run with `env`, ALSA's default output is a pipe, which this drains at the pace of a sound card. */
export async function recordedSpeaker() {
  const folder = scratch();
  const [pipe, settings] = [join(folder, 'speaker'), join(folder, 'alsa.conf')];
  execFileSync('mkfifo', [pipe]);
  writeFileSync(
    settings,
    `pcm.default { type plug; slave { format FLOAT_LE; channels 2; rate 48000;
       pcm { type file; slave.pcm { type null }; file "${pipe}"; format raw } } }`,
  );
  const speaker = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  let [peak, bytes, then] = [0, 0, performance.now()];
  const draining = setInterval(() => {
    const ms = Math.floor(performance.now() - then);
    then += ms;
    const samples = new Float32Array((ms * BYTES_A_MS) / 4);
    try {
      bytes += readSync(speaker, samples);
    } catch {
      // Nothing has opened the output yet.
    }
    for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  }, 10);
  onTestFinished(() => {
    clearInterval(draining);
    closeSync(speaker);
  });
  return {
    env: { ALSA_CONFIG_PATH: settings },
    /** The highest sample in the next stretch of the recording. It fails if the stream has stopped. */
    async loudest(ms) {
      [peak, bytes] = [0, 0];
      await setTimeout(ms);
      if (bytes < (ms * BYTES_A_MS) / 4) throw new Error('The speaker is not streaming.');
      return peak;
    },
  };
}
