import type { Speaker, Utterance } from '../ports/speaker.js';

const SILENT: Speaker = {
  say(_utterance, finished) {
    finished('done');
    return () => {};
  },
  click() {},
};

/** Reports each line and click on its way to a speaker. */
export function tapped(
  speaker: Speaker,
  onLine?: (utterance: Utterance) => unknown,
  onClick?: Speaker['click'],
): Speaker {
  return {
    say(utterance, finished) {
      onLine?.(utterance);
      return speaker.say(utterance, finished);
    },
    click(button, channel) {
      onClick?.(button, channel);
      speaker.click(button, channel);
    },
    setVolume: (volume) => speaker.setVolume?.(volume),
  };
}

/** A speaker whose speech takes no time: for captions, scripts and tests. */
export function instantSpeaker(
  onLine?: (utterance: Utterance) => unknown,
  onClick?: Speaker['click'],
): Speaker {
  return tapped(SILENT, onLine, onClick);
}

/** For a body with a screen. A line counts as told once its caption is up, even if the sound fails. */
export function captioned(speaker: Speaker): Speaker {
  return {
    say: (utterance, finished) =>
      speaker.say(utterance, (outcome) => finished(outcome === 'failed' ? 'done' : outcome)),
    click: (button, channel) => speaker.click(button, channel),
    setVolume: (volume) => speaker.setVolume?.(volume),
  };
}
