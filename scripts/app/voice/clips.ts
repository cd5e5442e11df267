import { InputError } from '../../../firmware/cartridge/input-error.js';
import { clipFolder, clipsIn } from '../../../hal/node/clip-folder.js';
import type { ClipSources, Repack, Rewording } from '../../../hal/shared/clips.js';
import { fileTrouble } from '../cli/files.js';
import { shippedFile } from '../cli/folders.js';
import { readRewordings } from './reworded.js';

/** A file of the built-in voice. */
export function packFile(language: string, ...parts: string[]): string {
  return shippedFile('voice-assets', language, ...parts);
}

export function rewordings(language: string): Rewording[] {
  return readRewordings(packFile(language, 'reworded.json'));
}

let repacking: Promise<unknown> = Promise.resolve();

/** Its libraries are loaded only for a file that needs them. A secret measures many clips at once, so they queue to spare memory. */
export const repack: Repack = (bytes) => {
  const done = repacking.then(async () => (await import('./repack.js')).asAacOrWav(bytes));
  repacking = done.catch(() => {});
  return done;
};

export function clipSources(own: string | undefined): ClipSources {
  const builtIn = clipFolder((language) => packFile(language, 'clips'));
  return own === undefined
    ? { builtIn }
    : { builtIn, own: clipFolder(() => own), repack, rewordings };
}

/** The recordings in a family's folder, or a clear error if it cannot be read. */
export function ownClips(folder: string): Map<string, string> {
  try {
    return clipsIn(folder);
  } catch (error) {
    throw new InputError(fileTrouble(folder, error));
  }
}
