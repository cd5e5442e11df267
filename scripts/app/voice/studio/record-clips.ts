import { Presets, SingleBar } from 'cli-progress';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Chance } from '../../../../firmware/cartridge/chance.js';
import { at } from '../../../../firmware/cartridge/lists.js';
import type { Voicing } from '../../../../sim/manifest/voicing.js';
import type { Studio, Take } from './studio.js';
import { type ClipList, readClipList, wantedClips, writeClipList } from './clip-list.js';
import { MOST_TAKES } from './takes.js';
import { inWindows } from './whisper.js';
import type { WordError } from './word-errors.js';

export interface Order {
  /** By clip name. */
  readonly phrases: ReadonlyMap<string, string>;
  readonly voicing: Voicing;
  readonly folder: string;
  readonly listFile: string;
  /** Called only if there is something to record. */
  readonly openStudio: () => Promise<Studio>;
}

export interface Done {
  readonly recorded: number;
  readonly retakes: number;
  readonly list: ClipList;
}

const IN_ONE_BREATH = 6;
/** Retakes are scattered among so many of the next clips, so that each is heard in new company. */
const SCATTER = 40;

interface Job {
  readonly name: string;
  readonly text: string;
  takes: number;
  best?: { readonly take: Take; readonly errors: readonly WordError[] };
}

/** Makes the clips that are missing or out of date. Each is kept once it is checked, so a stopped run goes on from there. */
export async function recordClips({
  phrases,
  voicing,
  folder,
  listFile,
  openStudio,
}: Order): Promise<Done> {
  const [wanted, saved] = [wantedClips(phrases, voicing), readClipList(listFile)];
  const fileOf = (name: string): string => join(folder, `${name}.mp3`);
  const isCurrent = (name: string): boolean =>
    saved?.voice === wanted.voice &&
    saved.clips[name] === wanted.clips[name] &&
    existsSync(fileOf(name));
  const stale = [...phrases].filter(([name]) => !isCurrent(name));
  const list: ClipList = { version: 1, voice: wanted.voice, clips: {}, doubts: {} };
  for (const [name, text] of Object.entries(saved?.clips ?? {})) {
    // One that is out of date stays on the list with no words, so that it is still known to be ours.
    const isStale = phrases.has(name) ? !isCurrent(name) : saved?.voice !== wanted.voice;
    list.clips[name] = isStale ? '' : text;
    if (!isStale && saved?.doubts[name]) list.doubts[name] = saved.doubts[name];
  }
  if (stale.length === 0) return { recorded: 0, retakes: 0, list };
  // In order, "zone 7" would be guessed from the "zone 6" before it.
  const queue = new Chance(1)
    .shuffled(stale)
    .map(([name, text]): Job => ({ name, text, takes: 0 }));
  const studio = await openStudio();
  mkdirSync(folder, { recursive: true });
  const bar = new SingleBar(
    {
      format: '{bar} {value} of {total} clips',
      clearOnComplete: true,
      noTTYOutput: true,
      notTTYSchedule: 10_000,
    },
    Presets.shades_classic,
  );
  let [retakes, taken] = [0, [] as (Take & { job: Job })[]];

  function judge(job: Job, take: Take, errors: readonly WordError[]): void {
    if (!job.best || errors.length < job.best.errors.length) job.best = { take, errors };
    if (errors.length > 0 && job.takes < MOST_TAKES) {
      queue.splice(retakes++ % SCATTER, 0, job);
      return;
    }
    writeFileSync(fileOf(job.name), job.best.take.mp3);
    list.clips[job.name] = wanted.clips[job.name] ?? job.text;
    if (errors.length > 0)
      list.doubts[job.name] = job.best.errors
        .map(({ said, heard }) => `"${heard}" for "${said}"`)
        .join(', ');
    bar.increment();
  }

  bar.start(queue.length, 0);
  try {
    while (queue.length + taken.length > 0) {
      const jobs = queue.splice(0, IN_ONE_BREATH);
      const orders = jobs.map((job) => ({
        text: job.text,
        spoken: wanted.clips[job.name] ?? job.text,
        take: job.takes++,
      }));
      if (jobs.length > 0)
        taken.push(
          ...(await studio.record(orders)).map((take, index) => ({
            ...take,
            job: at(jobs, index),
          })),
        );
      const [full = [], ...rest] = inWindows(taken);
      if (queue.length > 0 && rest.length === 0) continue;
      taken = rest.flat();
      const errors = await studio.check(full);
      for (const [index, take] of full.entries()) judge(take.job, take, at(errors, index));
      writeClipList(listFile, list);
    }
  } finally {
    bar.stop();
  }
  return { recorded: stale.length, retakes, list };
}
