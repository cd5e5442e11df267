import { sampledPhrases, standIns } from '../../../firmware/cartridge/samples.js';
import type { SpokenLanguage } from '../../../firmware/phone/speech/language.js';
import type { PhoneLines } from '../../../firmware/phone/speech/phone-lines.js';
import { PHONE_SAMPLES } from '../../../firmware/phone/speech/phone-samples.js';
import { clipName } from '../../../hal/shared/clips.js';
import type { Flags } from '../../../sim/manifest/flags.js';
import type { HostedGame } from '../../../sim/manifest/hosted-game.js';
import type { AnyLanguage } from '../../../sim/manifest/language.js';
import type { Voicing } from '../../../sim/manifest/voicing.js';
import { USER_FILES } from '../cli/choose-games.js';
import { GAMES } from '../games.js';
import { rewordings } from './clips.js';

function byClipName(texts: readonly string[]): Map<string, string> {
  const clips = new Map<string, string>();
  for (const text of new Set(texts))
    if (!clips.has(clipName(text))) clips.set(clipName(text), text);
  return clips;
}

/** Only a built phone says these, so a page need not fetch them before its first line. */
const FOR_THE_PROP: readonly (keyof PhoneLines)[] = [
  'battery-low',
  'ask-table-hears',
  'ask-speaker-inside',
  'try-earpiece',
  'ask-earpiece',
  'no-earpiece',
  'plug-in-earpiece',
  'outputs-kept',
];

function phonePhrases({ phone }: SpokenLanguage, without: readonly string[] = []): string[] {
  const silent = Object.fromEntries(without.map((id) => [id, (): [] => []]));
  return sampledPhrases({ ...phone, ...silent }, PHONE_SAMPLES).flatMap(standIns);
}

/** Every phrase that the phone says in this language, by clip name. */
export async function recordingScript(
  language: SpokenLanguage,
  flags: Flags = {},
  games: readonly HostedGame[] = GAMES,
): Promise<Map<string, string>> {
  const phrases = games.map(async (game) =>
    game.phrases(language.code, await game.configFrom(flags, USER_FILES)),
  );
  return byClipName([...phonePhrases(language), ...(await Promise.all(phrases)).flat()]);
}

/** The clips that the built-in voice uses on the built-in boards: the phone's own, and then each game's by its id. */
export async function clipsByUse(language: SpokenLanguage): Promise<Record<string, string[]>> {
  const games = GAMES.map(
    async (game) => [game.id, await game.phrases(language.code, {})] as const,
  );
  const groups = [
    ['phone', phonePhrases(language, FOR_THE_PROP)] as const,
    ...(await Promise.all(games)),
  ];
  return Object.fromEntries(groups.map(([group, texts]) => [group, [...byClipName(texts).keys()]]));
}

/** One voice's share of a language's recordings, and the file that lists them. */
export interface Role {
  readonly phrases: Map<string, string>;
  readonly voicing: Voicing;
  readonly list: string;
}

export async function rolesIn(language: AnyLanguage): Promise<Role[]> {
  const [all, voicing] = [await builtInPhrases(language), await language.voicing()];
  const his = byClipName(
    (await Promise.all(GAMES.map((game) => game.villainPhrases(language.code)))).flat(),
  );
  return [
    { phrases: new Map([...all].filter(([name]) => !his.has(name))), voicing, list: 'clips.json' },
    { phrases: his, voicing: { ...voicing, ...voicing.villain }, list: 'clips-villain.json' },
  ];
}

/** The script, the well-known cities, and what fills out an old line that a family has recorded only in part. */
export async function builtInPhrases(language: AnyLanguage): Promise<Map<string, string>> {
  return byClipName([
    ...(await recordingScript(language)).values(),
    ...Object.values(language.games).flatMap((words) => words.sparePhrases?.() ?? []),
    ...rewordings(language.code).flatMap(({ old }) => old.flatMap(([, instead]) => instead || [])),
  ]);
}
