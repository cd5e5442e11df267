import { readingMs } from '../../firmware/phone/timing.js';
import type { Cancel } from '../../hal/ports/cancel.js';
import type { Clock } from '../../hal/ports/clock.js';
import type { Speaker, Volume } from '../../hal/ports/speaker.js';

/** For a screen. A line that has no voice, or whose voice fails, lasts as long as its caption takes to read. */
export function readAlong(voiceNow: () => Speaker | undefined, clock: Clock): Speaker {
  let volume: Volume | undefined;
  function atVolume(): Speaker | undefined {
    const voice = voiceNow();
    if (volume) voice?.setVolume?.(volume);
    return voice;
  }
  return {
    say(utterance, finished) {
      let stopReading: Cancel | undefined;
      const read = (): void => {
        stopReading = clock.after(readingMs(utterance.text), () => finished('done'));
      };
      const voice = atVolume();
      const stopVoice = voice?.say(utterance, (outcome) =>
        outcome === 'failed' ? read() : finished(outcome),
      );
      if (!voice) read();
      return () => {
        stopVoice?.();
        stopReading?.();
      };
    },
    click: (button, channel) => atVolume()?.click(button, channel),
    setVolume: (wanted) => void (volume = wanted),
  };
}
