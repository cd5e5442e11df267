import * as v from 'valibot';
import type { Settings } from '../../firmware/phone/settings.js';
import type { Storage } from '../../hal/ports/storage.js';

const NAME = 'page.json';

const Stored = v.object({
  version: v.fallback(v.number(), 1),
  game: v.fallback(v.string(), ''),
  /** Like a game's `houseRules` among its choices, it is read only to be moved to the phone's settings. */
  language: v.fallback(v.optional(v.string()), undefined),
  /** A stored `silent-secrets` reads as `on`, which now does the same. */
  sound: v.fallback(v.picklist(['on', 'off']), 'on'),
  /** Secrets show only while a finger is down. The first release's `toggle` asked for taps, which are now the default. */
  hold: v.fallback(v.boolean(), false),
  /** The advice on keeping games safe has been put away. */
  advised: v.fallback(v.optional(v.boolean()), undefined),
  /** By game. Each checks its own. */
  choices: v.fallback(v.record(v.string(), v.unknown()), {}),
});

/** What the set-up screen remembers. */
export type Preferences = v.InferOutput<typeof Stored>;

export async function loadPreferences(storage: Storage): Promise<Preferences> {
  try {
    return v.parse(Stored, JSON.parse((await storage.read(NAME)) ?? '{}'));
  } catch {
    return v.parse(Stored, {});
  }
}

export function savePreferences(storage: Storage, preferences: Preferences): void {
  if (preferences.version === 1) storage.write(NAME, JSON.stringify(preferences)).catch(() => {});
}

const WithRules = v.looseObject({ houseRules: v.array(v.string()) });

/** The first release kept a language and house rules here, apart from those of the spoken menu. */
export async function moveToSettings(
  storage: Storage,
  preferences: Preferences,
  settings: Settings,
): Promise<void> {
  const { version, language, choices } = preferences;
  const games = Object.entries(choices).flatMap(([id, own]) =>
    v.is(WithRules, own) ? [[id, own] as const] : [],
  );
  if (version !== 1 || (language === undefined && games.length === 0)) return;
  const houseRules = { ...settings.values.houseRules };
  for (const [id, { houseRules: rules, ...rest }] of games) {
    if (rules.length > 0) houseRules[id] = rules;
    choices[id] = rest;
  }
  await settings.save({ houseRules, language: language ?? settings.values.language });
  preferences.language = undefined;
  savePreferences(storage, preferences);
}
