import { openBrowserAudio } from '../../../hal/browser/audio.js';
import type { Clock } from '../../../hal/ports/clock.js';
import type { ClipSource } from '../../../hal/shared/clips.js';
import { instantSpeaker } from '../../../hal/virtual/speaker.js';
import { WebAudioSpeaker } from '../../../hal/web-audio/speaker.js';
import { Voice } from '../../../hal/web-audio/voice.js';
import { element } from '../../../sim/web/dom.js';
import type { SoundDesk } from '../../../sim/web/prop/sound.js';

/** The browser's usual output, and no earpiece. */
export function browserSoundDesk(clips: ClipSource, clock: Clock): SoundDesk {
  return {
    choose: () => Promise.resolve({}),
    open() {
      const context = openBrowserAudio();
      const speaker = context
        ? new WebAudioSpeaker({ context, voice: new Voice(context, { builtIn: clips }), clock })
        : instantSpeaker();
      const close = (): void => void context?.close();
      return { speaker, hasEarpiece: false, notice: () => element('div', {}), close };
    },
  };
}
