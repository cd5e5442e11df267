import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Storage } from '../ports/storage.js';
import { type Disk, realDisk } from './disk.js';

const DRAFT = /\.(\d+)\.draft$/;
/** No write takes this long, so the process that has its number now is another. */
const STALE_MS = 60_000;

/** Where a file is written before it takes the place of the old one. */
const draftOf = (path: string): string => `${path}.${process.pid}.draft`;

const isDraft = (name: string): boolean => DRAFT.test(name);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes the drafts that a kill or a power cut left behind, and not one that another phone is writing. */
async function clearDrafts(disk: Disk, folder: string, names: readonly string[]): Promise<void> {
  for (const name of names.filter(isDraft)) {
    const path = join(folder, name);
    try {
      const age = Math.abs(Date.now() - (await disk.stat(path)).mtimeMs);
      if (age > STALE_MS || !isRunning(Number(DRAFT.exec(name)?.[1]))) await disk.unlink(path);
    } catch {
      // It does no harm where it is.
    }
  }
}

const MOST_BYTES = 256 * 1024 * 1024;
/** On Windows a virus scanner holds a new file for a moment. */
const HELD = { codes: ['EPERM', 'EBUSY', 'EACCES'], waitsMs: [10, 40, 150, 400, 900] };

function ifAbsent<Value>(otherwise: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === 'ENOENT') return otherwise;
    throw error;
  };
}

/** One file for each name. `decode` reads a file that another program has saved again. */
export function folderStorage(
  path: string,
  disk: Disk = realDisk,
  decode: (bytes: Buffer) => string = String,
): Storage {
  const folder = resolve(path);
  /** As we left them, so that a file which someone has replaced is not added to. */
  const sizes = new Map<string, number>();
  let hasCleared = false;

  async function sync(path: string, flags: 'w' | 'a' | 'r', bytes?: Buffer): Promise<void> {
    const handle = await disk.open(path, flags);
    try {
      if (bytes) await handle.writeFile(bytes);
      await handle.sync();
    } finally {
      await handle.close();
    }
  }

  /** Whole blocks, so that the next write shares none with this one. */
  function padded(text: string): Buffer {
    const bytes = Buffer.alloc(
      Math.ceil((Buffer.byteLength(text) + 1) / disk.blockSize) * disk.blockSize,
      ' ',
    );
    bytes.write(text);
    bytes.write('\n', bytes.length - 1);
    return bytes;
  }

  /** A file's name is durable only once its folder has been synced. Windows neither can nor needs to. */
  async function syncFolder(path: string): Promise<void> {
    if (process.platform !== 'win32') await sync(path, 'r');
  }

  async function makeFolder(): Promise<void> {
    const first = await disk.makeFolder(folder);
    for (
      let made = folder;
      first && made.length >= first.length && made !== dirname(made);
      made = dirname(made)
    ) {
      await syncFolder(dirname(made));
    }
  }

  async function rename(
    from: string,
    to: string,
    [wait, ...more]: readonly number[],
  ): Promise<void> {
    try {
      await disk.rename(from, to);
    } catch (error) {
      if (!wait || !HELD.codes.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await setTimeout(wait);
      await rename(from, to, more);
    }
  }

  /** Reading a pipe would never end, and a film would fill the memory. */
  async function readBytes(name: string): Promise<Buffer> {
    const file = await disk.stat(join(folder, name));
    if (!file.isFile()) throw new Error('it is not an ordinary file.');
    if (file.size > MOST_BYTES) throw new Error('it is far too large to be a saved game.');
    return disk.readFile(join(folder, name));
  }

  async function writeBytes(name: string, bytes: Buffer): Promise<void> {
    await makeFolder();
    const draft = draftOf(join(folder, name));
    try {
      await sync(draft, 'w', bytes);
      await rename(draft, join(folder, name), HELD.waitsMs);
    } catch (error) {
      await disk.unlink(draft).catch(() => {});
      throw error;
    }
    sizes.set(name, bytes.length);
    await syncFolder(folder);
  }

  return {
    async list() {
      const names = await disk.readdir(folder).catch(ifAbsent<string[]>([]));
      if (!hasCleared) await clearDrafts(disk, folder, names);
      hasCleared = true;
      return names.filter((name) => !isDraft(name));
    },
    read: (name) => readBytes(name).then(decode, ifAbsent(undefined)),
    write: (name, text) => writeBytes(name, padded(text)),
    async append(name, text) {
      const [{ size }, bytes] = [await disk.stat(join(folder, name)), padded(text)];
      if (size !== (sizes.get(name) ?? size)) throw new Error(`${name} has been replaced.`);
      await sync(join(folder, name), 'a', bytes);
      sizes.set(name, size + bytes.length);
    },
    copy: async (from, to) => writeBytes(to, await readBytes(from)),
    async remove(name) {
      await disk.unlink(join(folder, name)).catch(ifAbsent(undefined));
      await syncFolder(folder);
    },
    async claim(name) {
      await makeFolder().catch(() => {});
      return disk.claim(folder, name);
    },
  };
}
