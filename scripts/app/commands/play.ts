import { byHand } from '../../../firmware/phone/handover/by-hand.js';
import { Phone } from '../../../firmware/phone/phone.js';
import { STUMBLE_MS } from '../../../firmware/phone/timing.js';
import type { Hal } from '../../../hal/ports/hal.js';
import { REMEDY } from '../../../hal/shared/optional-packages.js';
import { byChannel, persistent } from '../../../hal/shared/speakers.js';
import { systemClock } from '../../../hal/system/clock.js';
import { today } from '../../../hal/system/today.js';
import { captioned } from '../../../hal/virtual/speaker.js';
import { Handset } from '../../../sim/handset/handset.js';
import { readAlong } from '../../../sim/handset/read-along.js';
import type { AnyLanguage } from '../../../sim/manifest/language.js';
import { type Edition, runTerminal } from '../../../sim/terminal/terminal.js';
import { openTty } from '../../../sim/terminal/tty.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { PROGRAM_NAME } from '../cli/command.js';
import { loadConfig, withUsualFlags } from '../cli/config.js';
import { dataStorage } from '../cli/data.js';
import { entropyFor } from '../cli/entropy.js';
import { Failure, notify } from '../cli/failure.js';
import type { SettingFlags } from '../cli/flags.js';
import { languageOptions, localLanguage } from '../cli/language.js';
import { USER_FILES, chooseGames } from '../cli/choose-games.js';
import { GAMES } from '../games.js';
import { type OpenSound, openSound, outputNames } from '../voice/sound.js';

async function editionIn(language: AnyLanguage): Promise<[string, Edition]> {
  const screens = GAMES.map(async (game) => [game.id, await game.screen(language.code)] as const);
  return [
    language.code,
    { words: await language.terminal(), screens: new Map(await Promise.all(screens)) },
  ];
}

/** A caption is as good as a line, except for one that was sent to an earpiece so that it could be kept private. */
function besideScreen(
  { speaker, outputs }: OpenSound,
  hasEarpiece: boolean,
  isResult: () => boolean,
): Pick<Hal, 'speaker' | 'outputs'> {
  const voice = outputs ? persistent(speaker, outputs, systemClock, STUMBLE_MS) : speaker;
  const atOnce = captioned(voice);
  // When the sound fails, results still come one by one, so that the pieces can be followed.
  const paced = readAlong(() => voice, systemClock);
  const shown: Hal['speaker'] = {
    ...atOnce,
    say: (utterance, finished) =>
      (utterance.channel === 'loud' && isResult() ? paced : atOnce).say(utterance, finished),
  };
  if (!outputs || !hasEarpiece) return { speaker: shown };
  return {
    speaker: byChannel({ loud: shown, ear: speaker }),
    outputs: { ...outputs, isUp: (channel) => channel === 'loud' || outputs.isUp(channel) },
  };
}

export async function play(given: SettingFlags): Promise<void> {
  const config = await loadConfig(given.config);
  const flags = withUsualFlags(given, config);
  // The game covers whatever was printed before it, so it points to any warnings.
  let hasWarnings = false;
  const games = await chooseGames(flags, 'screen', config.table, {
    ...USER_FILES,
    warn(file, warnings) {
      hasWarnings ||= warnings.length > 0;
      USER_FILES.warn(file, warnings);
    },
  });
  const languages = languageOptions(flags.lang, localLanguage());
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    throw new Failure(
      'the game needs a terminal to draw in. To play from a script or a pipe, use "spy-phone headless".',
    );
  }
  const editions = new Map(await Promise.all(LANGUAGES.map(editionIn)));
  // The screen says only that there is no sound. What to install is left beneath it, to read when it closes.
  const sound = openSound(flags, (news) => {
    if (news.includes(REMEDY)) notify(news.slice(0, news.indexOf(REMEDY)) + REMEDY);
  });
  await sound.ready;
  const hasEarpiece = outputNames(flags).ear !== undefined;
  const isResult = (): boolean => handset.phone.view('player').isReporting;
  const hal = {
    ...besideScreen(sound, hasEarpiece, isResult),
    entropy: entropyFor(flags.seed),
    storage: dataStorage(flags.data),
    calendar: Date.now,
    today,
  };
  const handset = new Handset(
    (ports) =>
      new Phone({
        hal: { ...ports, ...hal },
        games,
        ...languages,
        handover: byHand({ hasEarpiece }),
      }),
  );
  const { outputs } = sound;
  const run = {
    handset,
    editions,
    openTty,
    outputs,
    hasEarpiece,
    hasWarnings,
    command: PROGRAM_NAME,
  };
  await runTerminal(run).finally(() => sound.close());
}
