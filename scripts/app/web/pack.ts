import { readFileSync, readdirSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import manifest from '../../../package.json' with { type: 'json' };
import { shippedFile } from '../cli/folders.js';

export const PACKAGE_FILE = `${manifest.name}-${manifest.version}.tgz`;

const ROOT = shippedFile();
const BLOCK = 512;

/** What `npm pack` takes. */
function packedFiles(): string[] {
  const patterns = manifest.files.map((each) => each.replaceAll('*', '[^/]*'));
  const isListed = new RegExp(`^(${patterns.join('|')})(/|$)`);
  const listed = [...new Set(manifest.files.map((each) => each.replace(/\/.*/, '')))]
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `${relative(ROOT, parentPath).replaceAll('\\', '/')}/${name}`)
    .filter((file) => isListed.test(file));
  return ['package.json', 'README.md', 'LICENSE', ...listed.sort()];
}

/** A ustar entry. `nanotar` would cut the longest recordings' paths, since it leaves the folder's field empty. */
function tarEntry(file: string): Buffer[] {
  const bytes = readFileSync(join(ROOT, file));
  const { dir, base } = posix.parse(`package/${file}`);
  const header = Buffer.alloc(BLOCK);
  header.write(base, 0, 100);
  header.write(file === manifest.bin['spy-phone'] ? '0000755' : '0000644', 100);
  header.write(bytes.length.toString(8).padStart(11, '0'), 124);
  // The date that npm gives every file, the checksum's blanks, and the kind: a plain file.
  header.write('03560116604\0        0', 136);
  header.write('ustar\x0000', 257);
  header.write(dir, 345, 155);
  const checksum = header.reduce((total, byte) => total + byte, 0);
  header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
  return [header, bytes, Buffer.alloc(-bytes.length & (BLOCK - 1))];
}

/** This built copy of Spy Phone, as npm installs it. `npm pack` would try to build it again, which an installed copy cannot do. */
export function packSelf(): Promise<Uint8Array> {
  const tar = Buffer.concat([...packedFiles().flatMap(tarEntry), Buffer.alloc(2 * BLOCK)]);
  // It is mostly MP3, so trying harder gains little.
  return promisify(gzip)(tar, { level: 1, chunkSize: tar.length });
}
