import { rmSync } from 'node:fs';
import { clipsIn } from '../../../hal/node/clip-folder.js';
import type { AnyLanguage } from '../../../sim/manifest/language.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { reportError } from '../../app/cli/failure.js';
import { languageNamed } from '../../app/cli/language.js';
import { packFile } from '../../app/voice/clips.js';
import { builtInPhrases } from '../../app/voice/script.js';
import { openStudio } from '../../app/voice/studio/studio.js';
import { keeping, writeClipList } from '../../app/voice/studio/clip-list.js';
import { recordClips } from '../../app/voice/studio/record-clips.js';

async function rebuild(language: AnyLanguage): Promise<void> {
  const { code } = language;
  const [phrases, voicing] = [await builtInPhrases(language), await language.voicing()];
  const [folder, listFile] = [packFile(code, 'clips'), packFile(code, 'clips.json')];
  const { recorded, retakes, list } = await recordClips({
    phrases,
    voicing,
    folder,
    listFile,
    openStudio: () => openStudio(code, voicing),
  });
  const unused = [...clipsIn(folder)].filter(([name]) => !phrases.has(name));
  for (const [, file] of unused) rmSync(file);
  writeClipList(
    listFile,
    keeping(list, (name) => phrases.has(name)),
  );
  console.log(
    `${code}: ${phrases.size} clips; ${recorded} recorded, with ${retakes} retakes; ${unused.length} removed. ${Object.keys(list.doubts).length} are under "doubts" in ${listFile}`,
  );
}

try {
  const asked = process.argv.slice(2).map(languageNamed);
  for (const language of asked.length > 0 ? asked : LANGUAGES) await rebuild(language);
} catch (error) {
  process.exitCode = reportError(error);
}
