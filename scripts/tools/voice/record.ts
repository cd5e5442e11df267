import { rmSync } from 'node:fs';
import { clipsIn } from '../../../hal/node/clip-folder.js';
import type { AnyLanguage } from '../../../sim/manifest/language.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { reportError } from '../../app/cli/failure.js';
import { languageNamed } from '../../app/cli/language.js';
import { packFile } from '../../app/voice/clips.js';
import { rolesIn } from '../../app/voice/script.js';
import { openStudio } from '../../app/voice/studio/studio.js';
import { keeping, writeClipList } from '../../app/voice/studio/clip-list.js';
import { recordClips } from '../../app/voice/studio/record-clips.js';

async function rebuild(language: AnyLanguage): Promise<void> {
  const { code } = language;
  const [folder, roles] = [packFile(code, 'clips'), await rolesIn(language)];
  for (const { phrases, voicing, list: name } of roles) {
    const listFile = packFile(code, name);
    const { recorded, retakes, list } = await recordClips({
      phrases,
      voicing,
      folder,
      listFile,
      openStudio: () => openStudio(code, voicing),
    });
    writeClipList(
      listFile,
      keeping(list, (clip) => phrases.has(clip)),
    );
    console.log(
      `${code}, ${voicing.voice}: ${phrases.size} clips; ${recorded} recorded, with ${retakes} retakes. ${Object.keys(list.doubts).length} are under "doubts" in ${listFile}`,
    );
  }
  for (const [name, file] of clipsIn(folder))
    if (!roles.some(({ phrases }) => phrases.has(name))) rmSync(file);
}

try {
  const asked = process.argv.slice(2).map(languageNamed);
  for (const language of asked.length > 0 ? asked : LANGUAGES) await rebuild(language);
} catch (error) {
  process.exitCode = reportError(error);
}
