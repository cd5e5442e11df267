import { BrowserOutput } from '../../../hal/browser/output.js';
import {
  type OutputDevice,
  askToListOutputs,
  canChooseOutputs,
} from '../../../hal/browser/output-devices.js';
import type { Clock } from '../../../hal/ports/clock.js';
import type { Channel, Speaker } from '../../../hal/ports/speaker.js';
import type { ClipSource } from '../../../hal/shared/clips.js';
import { byChannel } from '../../../hal/shared/speakers.js';
import { WebAudioSpeaker } from '../../../hal/web-audio/speaker.js';
import { Voice } from '../../../hal/web-audio/voice.js';
import { type Child, button, element, refresh } from '../../../sim/web/dom.js';
import type { PropSound, SoundDesk } from '../../../sim/web/prop/sound.js';
import type { SoundWords } from '../../../sim/web/prop/sound-words.js';
import { checkSoundOnPage } from './page-sound-check.js';

type Devices = Readonly<Partial<Record<Channel, OutputDevice>>>;

interface DeskParts {
  readonly clips: ClipSource;
  readonly clock: Clock;
  /** Whether the page has captions only, which can change at any time. */
  readonly isMuted: () => boolean;
}

/** A line that fails is left to its caption. */
const onlyIf = (speaker: Speaker, may: (isSecret: boolean) => boolean): Speaker => ({
  say: (utterance, finished) =>
    may(utterance.secret) ? speaker.say(utterance, finished) : (finished('failed'), () => {}),
  click: (...press) => may(false) && speaker.click(...press),
  setVolume: (volume) => speaker.setVolume?.(volume),
});

function troubleOf({ state }: BrowserOutput, lost: string, words: SoundWords): Child[] {
  const says = (text: string): HTMLElement => element('p', {}, text);
  // Any tap will do, so this button need do nothing.
  if (state === 'asleep') return [says(words.asleep), button(words.wake, () => {})];
  if (state === 'unlisted') return [says(words.unlisted), button(words.allow, askToListOutputs)];
  return [says(lost)];
}

function propSound(
  devices: Devices,
  open: (device: OutputDevice | undefined) => BrowserOutput,
  isMuted: () => boolean,
  words: SoundWords,
): PropSound {
  const loud = open(devices.loud);
  const ear = devices.ear && devices.ear.id !== devices.loud?.id ? open(devices.ear) : loud;
  const outputs = { loud, ear };
  const both = [...new Set([loud, ear])];
  const watch = (listener: () => void): (() => void) => {
    const stops = both.map((output) => output.watch(listener));
    return () => stops.forEach((stop) => stop());
  };
  let stopNotice = (): void => {};
  return {
    firstTry: Promise.all(both.map(({ firstTry }) => firstTry)),
    get hasEarpiece() {
      return devices.ear !== undefined && !isMuted();
    },
    speaker: onlyIf(byChannel(outputs), (isSecret) => !isMuted() && !(isSecret && !devices.ear)),
    outputs: { isUp: (channel) => outputs[channel].isUp, watch },
    notice(useCovers) {
      const node = element('div', { class: 'alert sound-notice' });
      const draw = (): void => {
        const channels = useCovers ? (['ear', 'loud'] as const) : (['loud'] as const);
        const channel = isMuted() ? undefined : channels.find((each) => !outputs[each].isUp);
        node.hidden = !channel;
        if (!channel) return;
        const output = outputs[channel];
        const lost = words.lost[channel](devices[channel]?.label ?? '');
        refresh(node, [channel, output.state], () => [
          ...troubleOf(output, lost, words),
          useCovers && output.state !== 'asleep' && button(words.useCovers, useCovers),
        ]);
      };
      stopNotice();
      stopNotice = watch(draw);
      draw();
      return node;
    },
    close: () => both.forEach((output) => void output.close()),
  };
}

/** The browser's own voice is not used, since it plays through the usual output, which may be in someone's ear. */
export function browserSoundDesk({ clips, clock, isMuted }: DeskParts): SoundDesk {
  let voice: Voice | undefined;
  const openOutput = (device: OutputDevice | undefined): BrowserOutput =>
    new BrowserOutput({
      device,
      clock,
      speakerOn(context) {
        // Streams come and go, and what has been decoded outlasts them.
        voice ??= new Voice(new OfflineAudioContext(1, 1, context.sampleRate), { builtIn: clips });
        return new WebAudioSpeaker({ context, voice, clock });
      },
    });
  return {
    choose: async (stage, { buttons, link, light }) =>
      isMuted() ? undefined : checkSoundOnPage({ stage, buttons, link, light, clock, openOutput }),
    open(chosen, { words }) {
      const { loud, ear } = (canChooseOutputs() && chosen) || {};
      const devices = { loud, ear: ear === 'screen' ? undefined : ear };
      return propSound(devices, openOutput, isMuted, words.sound);
    },
  };
}
