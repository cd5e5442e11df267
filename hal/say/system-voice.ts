import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import type { SayAloud } from '../shared/clips.js';

type Done = (error: unknown) => void;

/** The part of the `say` package that is safe to call. Its `stop()` signals the wrong process on Linux. */
export interface Say {
  speak(text: string, voice: undefined, speed: undefined, done: Done): void;
  export(text: string, voice: undefined, speed: undefined, file: string, done: Done): void;
}

export interface SystemVoice {
  /** Where the system can render to a file, even a secret can use it. */
  readonly render?: (language: string, text: string) => Promise<ArrayBuffer | undefined>;
  /** Where it cannot, it speaks public lines only. */
  readonly sayAloud?: SayAloud;
}

const PATIENCE_MS = 10_000;

/** `say` pastes its text into a Scheme string or a command line, and names come from users' files. */
export function plain(text: string, asciiOnly: boolean): string {
  const letters = asciiOnly
    ? text
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .replace(/[^ -~]/g, ' ')
    : text;
  return letters
    .replace(/[^\p{L}\p{N}.,?! ]/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

function succeeds(start: (done: Done) => void): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false).unref();
    start((error) => resolve(!error));
  });
}

export function systemVoice(
  say: Say,
  platform: string = process.platform,
  path: string = process.env.PATH ?? '',
): SystemVoice {
  if (platform === 'darwin' || platform === 'win32') {
    return {
      async render(_language, text) {
        const folder = await mkdtemp(join(tmpdir(), 'spy-phone-'));
        try {
          const file = join(folder, 'phrase.wav');
          const made = await succeeds((done) =>
            say.export(plain(text, platform === 'win32'), undefined, undefined, file, done),
          );
          return made ? new Uint8Array(await readFile(file)).buffer : undefined;
        } finally {
          await rm(folder, { recursive: true, force: true });
        }
      },
    };
  }
  // `say` would end the process if it ran a festival that is not there.
  if (platform !== 'linux' || !which.sync('festival', { path, nothrow: true })) return {};
  return {
    async sayAloud(text) {
      const losesLetters = /[^\p{Script=Latin}\P{L}]/u.test(text);
      return (
        !losesLetters &&
        succeeds((done) => say.speak(plain(text, true), undefined, undefined, done))
      );
    },
  };
}
