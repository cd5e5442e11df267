import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { printedFiles } from '../../../sim/web/maker/box.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { Failure } from '../cli/failure.js';
import { shippedFile } from '../cli/folders.js';
import { PACKAGE_FILE, packSelf } from './pack.js';

/** The maker's files by name. Each is made when it is asked for, and none is in the offline copy. */
export type Downloads = ReadonlyMap<string, () => Promise<Uint8Array>>;

const IS_SOURCE = import.meta.url.endsWith('.ts');

/** The package keeps these ready made, since it may be installed without the PDF library. */
async function printedFile(name: string): Promise<Uint8Array> {
  if (!IS_SOURCE) return gunzipSync(readFileSync(shippedFile('dist', 'downloads', `${name}.gz`)));
  const maker = './build-downloads.js';
  return ((await import(maker)) as typeof import('./build-downloads.js')).makePrinted(name);
}

async function packageFile(): Promise<Uint8Array> {
  // A clone's last build may be older than its source.
  if (IS_SOURCE) {
    console.log(`Building ${PACKAGE_FILE}, the package for a Raspberry Pi.`);
    await promisify(exec)('npm run --silent build', { cwd: shippedFile() }).catch(
      ({ stderr }: { stderr: string }) => {
        process.stderr.write(stderr);
        throw new Failure('"npm run build" failed, so there is no package to offer.');
      },
    );
  }
  return packSelf();
}

export const DOWNLOADS: Downloads = new Map([
  [PACKAGE_FILE, packageFile],
  ...printedFiles(LANGUAGES).map((name) => [name, () => printedFile(name)] as const),
]);
