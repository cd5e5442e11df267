import { createHash } from 'node:crypto';
import { closeSync, constants, openSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Cancel } from '../ports/cancel.js';

const O_EXLOCK = 0x20;

/** A lock that the kernel holds for us, so that no crash or power cut can leave it behind. */
async function claim(path: string): Promise<Cancel | undefined> {
  const name = `spy-phone-${createHash('sha256').update(path).digest('hex').slice(0, 32)}`;
  if (process.platform !== 'linux' && process.platform !== 'win32') {
    try {
      const handle = openSync(
        join(tmpdir(), name),
        constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK,
      );
      return () => closeSync(handle);
    } catch {
      return undefined;
    }
  }
  const server = createServer((visitor) => visitor.destroy()).unref();
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EADDRINUSE' ? resolve(undefined) : reject(error),
    );
    server.listen(process.platform === 'linux' ? `\0${name}` : `\\\\?\\pipe\\${name}`, () =>
      resolve(() => void server.close()),
    );
  });
}

interface Handle {
  writeFile(bytes: Uint8Array): Promise<void>;
  sync(): Promise<void>;
  close(): Promise<void>;
}

/** The little that we ask of a file system, so that a test can put a failing one in its place. */
export interface Disk {
  /** A write that is cut short may ruin the whole block that it lands in. */
  readonly blockSize: number;
  /** Resolves to the first folder that had to be made. */
  makeFolder(path: string): Promise<string | undefined>;
  readdir(path: string): Promise<string[]>;
  stat(path: string): Promise<{ size: number; mtimeMs: number; isFile(): boolean }>;
  readFile(path: string): Promise<Buffer>;
  open(path: string, flags: 'w' | 'a' | 'r'): Promise<Handle>;
  rename(from: string, to: string): Promise<void>;
  unlink(path: string): Promise<void>;
  claim(folder: string, name: string): Promise<Cancel | undefined>;
}

export const realDisk: Disk = {
  ...fs,
  blockSize: 4096,
  makeFolder: (path) => fs.mkdir(path, { recursive: true }),
  claim: async (folder, name) => claim(join(await fs.realpath(folder).catch(() => folder), name)),
};
