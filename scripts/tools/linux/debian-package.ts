import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';

const CACHE = resolve('.cache/debian');
const ARCHIVE =
  '[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian';

/** Fetches a release's lists into `work`, leaving the system's own alone. Returns the options that use them. */
function listsOf(release: string, work: string): string[] {
  mkdirSync(join(work, 'lists/partial'), { recursive: true });
  writeFileSync(join(work, 'sources.list'), `deb ${ARCHIVE} ${release} main\n`);
  const options = [
    `Dir::Etc::SourceList=${work}/sources.list`,
    'Dir::Etc::SourceParts=-',
    `Dir::State::Lists=${work}/lists`,
    'Dir::State::status=/dev/null',
    `Dir::Cache=${work}`,
    'Acquire::Languages=none',
    'Acquire::IndexTargets::deb::DEP-11::DefaultEnabled=false',
  ].flatMap((option) => ['-o', option]);
  execFileSync('apt-get', [...options, 'update'], { stdio: 'pipe' });
  return options;
}

/** The folder of some packages' files, from a release of Debian or else the system's own. Nothing is installed. */
export function unpackedFrom(release: string | undefined, names: readonly string[]): string {
  const folder = join(CACHE, release ?? '', names.join('+'));
  if (existsSync(folder)) return folder;
  mkdirSync(join(CACHE, release ?? ''), { recursive: true });
  const work = mkdtempSync(join(CACHE, 'fetch-'));
  try {
    const options = release ? listsOf(release, work) : [];
    execFileSync('apt-get', [...options, 'download', ...names], { cwd: work, stdio: 'pipe' });
    for (const file of readdirSync(work).filter((name) => name.endsWith('.deb')))
      execFileSync('dpkg-deb', ['-x', file, 'files'], { cwd: work });
    renameSync(join(work, 'files'), folder);
    return folder;
  } catch (cause) {
    throw new Error(`Could not fetch Debian's ${names.join(', ')}. Try "sudo apt-get update".`, {
      cause,
    });
  } finally {
    rmSync(work, { recursive: true });
  }
}

export const unpackedPackage = (name: string): string => unpackedFrom(undefined, [name]);
