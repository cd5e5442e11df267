import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Bundle, catalogueFile } from '../../../hal/browser/clip-bundle.js';
import { clipsIn } from '../../../hal/node/clip-folder.js';
import { packFile } from '../voice/clips.js';

/** By language and then by group: the names of the clips that it needs first. The page's build writes it. */
export type VoicePlan = Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;

export const VOICE_PLAN = 'voice-plan.json';

/** Small enough to fetch in the pause before a line. */
const BUNDLE_BYTES = 150_000;

type Clip = readonly [name: string, bytes: Buffer];

function inRuns(clips: readonly Clip[]): Clip[][] {
  const runs: Clip[][] = [];
  let room = 0;
  for (const clip of clips) {
    if (room <= 0) {
      runs.push([]);
      room = BUNDLE_BYTES;
    }
    runs.at(-1)?.push(clip);
    room -= clip[1].length;
  }
  return runs;
}

/** One language's catalogue and its bundles, by file name. A clip goes to the first group that names it. */
export function voiceFiles(language: string, groups: VoicePlan[string]): [string, Uint8Array][] {
  const left = new Map(clipsIn(packFile(language, 'clips')));
  const take = (name: string): Clip[] => {
    const file = left.get(name);
    return left.delete(name) && file ? [[name, readFileSync(file)]] : [];
  };
  const files: [string, Uint8Array][] = [];
  const bundles = Object.entries({ ...groups, rest: [...left.keys()] }).flatMap(([group, names]) =>
    inRuns(names.flatMap(take)).map((run): Bundle => {
      const bytes = Buffer.concat(run.map(([, each]) => each));
      const file = `voice-${createHash('sha256').update(bytes).digest('hex').slice(0, 12)}.bin`;
      files.push([file, bytes]);
      return { file, group, clips: run.map(([name, { length }]) => [name, length]) };
    }),
  );
  return [[catalogueFile(language), Buffer.from(JSON.stringify(bundles))], ...files];
}
