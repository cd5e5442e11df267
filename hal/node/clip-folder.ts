import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join, parse } from 'node:path';
import { type ClipSource, clipName } from '../shared/clips.js';

/** Of two files with one name, the later kind here is played. */
const KINDS = '.3gp .mov .qta .mp4 .webm .opus .m4a .aac .oga .flac .mp3 .ogg .wav'.split(' ');

const rankOf = (file: string): number => KINDS.indexOf(extname(file).toLowerCase());

export function isPlayable(file: string): boolean {
  return rankOf(file) >= 0;
}

/** The clip that a file is named for, in whatever letter case it was saved. A recorder adds its own ending to the script's `.wav`. */
export function clipNameOf(file: string): string {
  return parse(file)
    .name.trim()
    .normalize('NFD')
    .toLowerCase()
    .replace(/\.wav$/, '');
}

/** A folder's recordings by clip name. */
export function clipsIn(folder: string): Map<string, string> {
  const files = readdirSync(folder)
    .filter((file) => isPlayable(file) && !file.startsWith('.'))
    .sort((a, b) => rankOf(a) - rankOf(b));
  return new Map(files.map((file) => [clipNameOf(file), join(folder, file)]));
}

export async function readClip(file: string): Promise<ArrayBuffer> {
  return new Uint8Array(await readFile(file)).buffer;
}

export function clipFolder(folderFor: (language: string) => string): ClipSource {
  const listings = new Map<string, Map<string, string>>();
  return async (language, phrase) => {
    const clips = listings.get(language) ?? clipsIn(folderFor(language));
    listings.set(language, clips);
    const file = clips.get(clipName(phrase));
    return file === undefined ? undefined : readClip(file);
  };
}
