import { FallbackStorage } from '../../../firmware/phone/log/fallback-storage.js';
import { Settings } from '../../../firmware/phone/settings.js';
import { localSpeech, openBrowserAudio } from '../../../hal/browser/audio.js';
import { ClipBundles } from '../../../hal/browser/clip-bundle.js';
import { askToPersist, browserStorage } from '../../../hal/browser/storage.js';
import { systemClock } from '../../../hal/system/clock.js';
import { systemEntropy } from '../../../hal/system/entropy.js';
import { today } from '../../../hal/system/today.js';
import { memoryStorage } from '../../../hal/virtual/storage.js';
import { WebAudioSpeaker } from '../../../hal/web-audio/speaker.js';
import { Voice } from '../../../hal/web-audio/voice.js';
import type { HostedGame } from '../../../sim/manifest/hosted-game.js';
import { App } from '../../../sim/web/app.js';
import { loadPreferences, moveToSettings } from '../../../sim/web/preferences.js';
import { OfflineCopy } from '../../../sim/web/offline.js';
import type { WebGame } from '../../../sim/web/web-game.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { entropyFor } from '../cli/entropy.js';
import { GAMES } from '../games.js';
import { pagePhone } from './page-phone.js';

// Two copies of the site on one host keep their games apart.
const name = `spy-phone ${new URL('.', location.href).pathname}`;
const saved = await browserStorage(name, systemEntropy.nextSeed()).catch(() => undefined);
const storage = new FallbackStorage(saved ?? memoryStorage());
const settings = new Settings(storage);
const [preferences] = await Promise.all([loadPreferences(storage), settings.load()]);
await moveToSettings(storage, preferences, settings);
const clips = new ClipBundles();
const offline = new OfflineCopy();
const entropy = entropyFor(new URLSearchParams(location.search).get('seed') ?? undefined);

const onPage = (game: HostedGame): Promise<WebGame> => game.onPage(preferences.choices[game.id]);
const [first, ...others] = GAMES;
const games = await Promise.all([onPage(first), ...others.map(onPage)]);

const app = new App({
  games,
  languages: LANGUAGES,
  storage,
  isSaving: saved !== undefined,
  preferences,
  settings,
  clips,
  offline,
  clock: systemClock,
  onPlay: askToPersist,
  today,
  makePhone: (ports, order) =>
    pagePhone({ ...ports, storage, entropy, calendar: Date.now, today }, order),
  connectProp: async (request) =>
    (await import('./page-prop.js')).connectProp(
      { storage, entropy, games, clips: clips.source, isMuted: () => preferences.sound === 'off' },
      request,
    ),
  openSpeaker: () => {
    const context = openBrowserAudio();
    return (
      context &&
      new WebAudioSpeaker({
        context,
        voice: new Voice(context, { builtIn: clips.source }),
        clock: systemClock,
        sayAloud: localSpeech(),
      })
    );
  },
});
await app.start();

if (saved && typeof BroadcastChannel !== 'undefined') {
  const tabs = new BroadcastChannel(name);
  tabs.onmessage = () => void app.halt('otherTab');
  tabs.postMessage('mine');
}
