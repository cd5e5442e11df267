import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import * as v from 'valibot';
import { InputError, printable, shaped } from '../../../firmware/cartridge/input-error.js';
import { readJson } from '../../../sim/files/json.js';
import { Failure, errorCode } from '../cli/failure.js';
import { fileTrouble, readInput } from '../cli/files.js';
import { languageNamed } from '../cli/language.js';
import { textFlags } from '../cli/choose-games.js';
import { ownClips } from '../voice/clips.js';
import { builtInPhrases, recordingScript } from '../voice/script.js';
import { openStudio } from '../voice/studio/studio.js';
import { readClipList } from '../voice/studio/clip-list.js';
import { isReadable, respelt } from '../voice/studio/phonemes.js';
import { recordClips } from '../voice/studio/record-clips.js';

export interface MakeFlags {
  readonly board?: string;
  readonly case?: string;
  readonly lang?: string;
}

const SPELLINGS = 'pronunciation.json';

async function spellingsIn(folder: string): Promise<Record<string, string>> {
  const file = join(folder, SPELLINGS);
  return existsSync(file)
    ? readInput(file, (bytes) => shaped(v.record(v.string(), v.string()), readJson(bytes)))
    : {};
}

export async function makePack(given: string | undefined, flags: MakeFlags): Promise<void> {
  const source = flags.board ?? flags.case;
  if (source === undefined)
    throw new InputError('name what is to be recorded, with --board FILE or --case FILE.');
  const language = languageNamed(flags.lang ?? 'en');
  const folder = given ?? `${parse(source).name}-voice`;
  const listFile = join(folder, `clips-${language.code}.json`);
  const [script, builtIn] = [
    await recordingScript(language, textFlags(flags)),
    await builtInPhrases(language),
  ];
  // A recording that this command did not make is a family's own, and is never written over.
  const ours = readClipList(listFile)?.clips ?? {};
  const there = existsSync(folder) ? ownClips(folder) : new Map<string, string>();
  const needed = [...script].filter(
    ([name]) => !builtIn.has(name) && (!there.has(name) || Object.hasOwn(ours, name)),
  );
  if (needed.length === 0) return console.log('Every name on this board has a recording already.');
  const [usual, spellings] = [await language.voicing(), await spellingsIn(folder)];
  for (const [word, sound] of Object.entries(spellings))
    if (needed.every(([, text]) => respelt(text, { [word]: sound }) === respelt(text, {})))
      console.log(
        `unused      "${printable(word)}" in ${SPELLINGS}: no name to record is written exactly so.`,
      );
  const voicing = {
    ...usual,
    pronunciation: { ...usual.pronunciation, ...spellings },
  };
  const phrases = new Map(
    needed.filter(([, text]) => isReadable(respelt(text, voicing.pronunciation))),
  );
  const { recorded, list } = await recordClips({
    phrases,
    voicing,
    folder,
    listFile,
    openStudio: () => openStudio(language.code, voicing),
  }).catch((error: unknown) => {
    throw errorCode(error) ? new Failure(fileTrouble(folder, error)) : error;
  });
  const notes = needed.flatMap(([name, text]) => {
    if (!phrases.has(name))
      return [`skipped     ${printable(text)} It is not in the Latin alphabet.`];
    return Object.hasOwn(list.doubts, name)
      ? [`doubtful    ${name}.mp3: heard ${printable(list.doubts[name] ?? '')}`]
      : [];
  });
  for (const note of notes) console.log(note);
  if (notes.length > 0)
    console.log(
      `A name that the listener does not know is often doubted, so listen to it. To change one, write {"Its name": "how it sounds"} in ${printable(join(folder, SPELLINGS))}, and run this again.`,
    );
  console.log(recorded > 0 ? `Recorded ${recorded} clips.` : 'They are all recorded already.');
  console.log(
    `To play with them, add: --voice ${printable(folder)}\nRecordings of your own can go in the same folder.`,
  );
}
