import type { PublicLine } from '../../../firmware/cartridge/line.js';
import { type SpokenLanguage, wordLine } from '../../../firmware/phone/speech/language.js';
import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Clock } from '../../../hal/ports/clock.js';
import type { Channel, Speaker } from '../../../hal/ports/speaker.js';

export interface Refrain {
  readonly lines: readonly PublicLine[];
  readonly language: SpokenLanguage;
  readonly clock: Clock;
  /** The pause before it starts again. */
  readonly restMs: number;
  /** Told of each line that is played to its end. */
  readonly onSaid?: () => void;
}

/** Says some lines over and over, outside any game, for someone who is still finding where they come out. */
export function keepSaying(speaker: Speaker, channel: Channel, refrain: Refrain): Cancel {
  const { lines, language, clock, restMs, onSaid } = refrain;
  const stops: Cancel[] = [];
  function speak(index: number): void {
    const line = lines[index];
    if (!line) return void (stops[index] = clock.after(restMs, () => speak(0)));
    const words = wordLine(line, language);
    const utterance = { channel, secret: false, line: line.id, args: line.args, ...words } as const;
    stops[index] = speaker.say(utterance, (outcome) => {
      if (outcome === 'done') onSaid?.();
      if (outcome !== 'cancelled') speak(index + 1);
    });
  }
  speak(0);
  return () => stops.forEach((stop) => stop());
}
