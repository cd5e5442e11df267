import { printable } from '../../../firmware/cartridge/input-error.js';
import { clipNameOf } from '../../../hal/node/clip-folder.js';
import { clipName } from '../../../hal/shared/clips.js';
import { Failure, notify } from '../cli/failure.js';
import { languageNamed } from '../cli/language.js';
import { USER_FILES, chosenGame, textFlags } from '../cli/choose-games.js';
import { rewordings } from '../voice/clips.js';
import { reportOn } from '../voice/pack-report.js';
import { mostHeard } from '../voice/rehearsal.js';
import { builtInPhrases, recordingScript } from '../voice/script.js';

export interface VoiceFlags {
  readonly lang?: string;
  readonly game?: string;
  readonly mostHeard?: boolean;
}

/** The part of the script that the flags ask for. */
async function scriptFor(given: VoiceFlags): Promise<Map<string, string>> {
  const [language, flags] = [languageNamed(given.lang ?? 'en'), textFlags(given)];
  if (given.game === undefined && !given.mostHeard) return recordingScript(language, flags);
  const game = chosenGame(flags);
  const script = await recordingScript(language, flags, [game]);
  if (!given.mostHeard) return script;
  const names = mostHeard(
    game.cartridge(await game.configFrom(flags, USER_FILES), 'device'),
    language,
  );
  return new Map(
    [...script]
      .filter(([name]) => names.includes(name))
      .sort(([a], [b]) => names.indexOf(a) - names.indexOf(b)),
  );
}

export async function printScript(flags: VoiceFlags): Promise<void> {
  for (const [name, text] of await scriptFor(flags)) console.log(`${name}.wav\t${printable(text)}`);
  if (flags.mostHeard)
    notify(
      'record each under its name, in one folder. A name that ends in _more leads into more words, so keep your voice up; _ask is a question.',
    );
}

export async function checkPack(folder: string, flags: VoiceFlags): Promise<void> {
  const script = await scriptFor(flags);
  const language = languageNamed(flags.lang ?? 'en');
  const usable = new Set([
    ...(await recordingScript(language, textFlags(flags))).keys(),
    ...(await builtInPhrases(language)).keys(),
    ...rewordings(language.code).flatMap(({ old }) => old.map(([text]) => clipName(text))),
  ]);
  const verdicts = await reportOn(folder, usable);
  const namesThat = (fits: (is: string) => boolean): Set<string> =>
    new Set(verdicts.filter(({ is }) => fits(is)).map(({ file }) => clipNameOf(file)));
  const [present, ready] = [namesThat((is) => is !== 'ignored'), namesThat((is) => is === 'ready')];
  for (const [name, text] of script)
    if (!present.has(name)) console.log(`missing     ${name}.wav\t${printable(text)}`);
  for (const { file, is, advice } of verdicts)
    if (advice) console.log(`${is.padEnd(12)}${printable(file)}: ${advice}`);
  const good = [...script.keys()].filter((name) => ready.has(name)).length;
  if (ready.size > good)
    console.log(`Clips from outside this script that will be played too: ${ready.size - good}`);
  console.log(`${good} of ${script.size} clips are ready.`);
  if (good < script.size)
    throw new Failure(
      `the pack is not complete. It can be played as it is: the built-in voice fills the gaps.${flags.mostHeard ? '' : ' To check only the 40 that matter most, add --most-heard.'}`,
    );
}
