import type { Speaker } from '../ports/speaker.js';

/** For a body with a screen. A line counts as told once its caption is up, even if the sound fails. */
export function captioned(speaker: Speaker): Speaker {
  return {
    say: (utterance, finished) =>
      speaker.say(utterance, (outcome) => finished(outcome === 'failed' ? 'done' : outcome)),
    click: (button, channel) => speaker.click(button, channel),
    setVolume: (volume) => speaker.setVolume?.(volume),
  };
}
