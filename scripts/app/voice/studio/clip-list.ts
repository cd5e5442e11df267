import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { InputError, printable } from '../../../../firmware/cartridge/input-error.js';
import type { Voicing } from '../../../../sim/manifest/voicing.js';
import { respelt } from './phonemes.js';

const Texts = v.record(v.string(), v.string());

const Stored = v.object({
  version: v.literal(1),
  voice: v.string(),
  /** By clip name: what was read out. A clip is made again when that changes. */
  clips: Texts,
  /** The clips of which no take was heard exactly, with what was heard in the best. */
  doubts: v.optional(Texts, {}),
});

export type ClipList = v.InferOutput<typeof Stored>;

export function readClipList(file: string): ClipList | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return v.parse(Stored, JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    throw new InputError(
      `${printable(file)} is damaged, or is from a newer Spy Phone. Delete it and its recordings to make them again.`,
    );
  }
}

export function writeClipList(file: string, { voice, clips, doubts }: ClipList): void {
  const sorted = (texts: object): object =>
    Object.fromEntries(Object.entries(texts).sort(([a], [b]) => (a < b ? -1 : 1)));
  const list = { version: 1, voice, clips: sorted(clips), doubts: sorted(doubts) };
  writeFileSync(`${file}.new`, `${JSON.stringify(list, null, 2)}\n`);
  renameSync(`${file}.new`, file);
}

/** The list that these phrases call for. */
export function wantedClips(
  phrases: ReadonlyMap<string, string>,
  { voice, speed, pronunciation }: Voicing,
): Pick<ClipList, 'voice' | 'clips'> {
  return {
    voice: `Kokoro ${voice} at ${speed}`,
    clips: Object.fromEntries(
      [...phrases].map(([name, text]) => [name, respelt(text, pronunciation)]),
    ),
  };
}

/** The list with only the clips that are to be kept. */
export function keeping(list: ClipList, isKept: (name: string) => boolean): ClipList {
  const kept = (texts: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(texts).filter(([name]) => isKept(name)));
  return { ...list, clips: kept(list.clips), doubts: kept(list.doubts) };
}
