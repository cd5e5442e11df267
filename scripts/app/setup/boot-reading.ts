// A config.txt as the Pi's firmware reads it.
import type { PiModel } from './pi-model.js';

export interface Pi extends PiModel {
  /** The text of a file that an `include` names. */
  readonly included?: (name: string) => string | undefined;
}

/** `maybe` is for a filter that only the boot can judge, such as `[gpio4=1]`, or for an unknown model. */
type Verdict = 'yes' | 'no' | 'maybe';

interface Line {
  readonly text: string;
  readonly applies: Verdict;
  readonly isIncluded: boolean;
}

export interface Overlay {
  readonly name: string;
  readonly parameters: Map<string, string>;
}

function judged(filter: string, { type, filters, serial }: Pi): [kind: string, Verdict] {
  const is = (known: unknown, holds: boolean | undefined): Verdict =>
    known === undefined ? 'maybe' : holds ? 'yes' : 'no';
  const [kind = '', value] = filter.split(/[=:<>&]/);
  if (filter === 'none') return [kind, 'no'];
  if (/^(pi|cm)\d/.test(filter)) return ['model', is(filters, filters?.includes(filter))];
  if (kind === 'board-type') return ['model', is(type, type === Number(value))];
  if (filter.startsWith('0x')) return ['serial', is(serial, serial === Number(filter))];
  // It chooses the socket that later display settings are for, and hides nothing.
  return [kind, kind === 'HDMI' ? 'yes' : 'maybe'];
}

/** A filter replaces the last of its own kind, and adds to the others. `[all]` ends them all. */
function readLines(config: string, pi: Pi): Line[] {
  const filters = new Map<string, Verdict>();
  const read = (file: string, within: readonly string[]): Line[] =>
    file.split(/\r?\n/).flatMap((text) => {
      const filter = /^\s*\[(.*?)\]/.exec(text)?.[1];
      if (filter === 'all') filters.clear();
      else if (filter !== undefined) filters.set(...judged(filter, pi));
      const verdicts = [...filters.values()];
      const applies = (['no', 'maybe'] as const).find((each) => verdicts.includes(each)) ?? 'yes';
      const line: Line = { text, applies, isIncluded: within.length > 0 };
      const name = /^\s*include\s+(\S+)/.exec(text)?.[1];
      if (name === undefined || applies === 'no' || within.includes(name)) return [line];
      return [line, ...read(pi.included?.(name) ?? '', [...within, name])];
    });
  return read(config, []);
}

/** For each of the file's own lines, whether this Pi may obey it. */
export const mayApply = (config: string, pi: Pi): boolean[] =>
  readLines(config, pi).flatMap(({ applies, isIncluded }) => (isIncluded ? [] : applies !== 'no'));

/** Those that this Pi is sure to load. A `dtparam` line adds to the overlay above it. */
export function overlaysOf(config: string, pi: Pi): Overlay[] {
  const overlays: Overlay[] = [];
  for (const { text, applies } of readLines(config, pi)) {
    const [, key, value = ''] = /^\s*(dtoverlay|dtparam)=(\S*)/.exec(text) ?? [];
    if (!key || applies !== 'yes') continue;
    const words = value.split(/[,:]/);
    if (key === 'dtoverlay') overlays.push({ name: words.shift() ?? '', parameters: new Map() });
    for (const [name = '', given = 'on'] of words.map((word) => word.split('=')))
      overlays.at(-1)?.parameters.set(name, given);
  }
  return overlays;
}
