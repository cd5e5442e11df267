import type { SayAloud } from '../shared/clips.js';

/** Call it from a tap: iOS starts audio only then. Later taps bring it back after an interruption. */
export function openBrowserAudio(): AudioContext | undefined {
  if (typeof AudioContext === 'undefined') return undefined;
  // Without this an iPhone's ring switch would silence the game.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  const context = new AudioContext();
  const wake = (): void => void (context.state === 'running' || context.resume().catch(() => {}));
  const closed = new AbortController();
  context.addEventListener('statechange', () => context.state === 'closed' && closed.abort());
  for (const event of ['pointerup', 'touchend', 'keydown', 'visibilitychange'])
    document.addEventListener(event, wake, { capture: true, signal: closed.signal });
  wake();
  return context;
}

/** Some browsers never report the end of an utterance. */
const PATIENCE_MS = 5000;

/** The browser's own voice. Only one that runs on the device will do: the others send their words to a server. */
export function localSpeech(): SayAloud | undefined {
  if (typeof speechSynthesis === 'undefined') return undefined;
  // Asking starts the list loading, and iOS speaks only after it has been asked to during a tap.
  const localVoices = (): SpeechSynthesisVoice[] =>
    speechSynthesis.getVoices().filter(({ localService }) => localService);
  const [first] = localVoices();
  if (first)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { voice: first }));
  return (text, { language, level, signal }) =>
    new Promise((resolve) => {
      const fitting = localVoices().filter(({ lang }) => lang.toLowerCase().startsWith(language));
      const voice = fitting.find((each) => each.default) ?? fitting[0];
      if (!voice) return resolve(false);
      // Some voices would take a name such as "<break/>" for markup.
      const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, ' '));
      const finish = (wasSaid: boolean): void => {
        clearTimeout(timer);
        signal.onabort = null;
        resolve(wasSaid);
      };
      const giveUp = (): void => {
        finish(false);
        speechSynthesis.cancel();
      };
      const timer = setTimeout(giveUp, PATIENCE_MS);
      signal.onabort = giveUp;
      Object.assign(utterance, {
        voice,
        lang: voice.lang,
        volume: level,
        onend: () => finish(true),
        onerror: () => finish(false),
      });
      speechSynthesis.speak(utterance);
    });
}
