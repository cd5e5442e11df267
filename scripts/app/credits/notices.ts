import type { Metafile } from 'esbuild';
import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { shippedFile } from '../cli/folders.js';
import { type Credit, COMPILED_IN, NO_LICENCE_FILE } from './by-hand.js';

export interface Notice {
  readonly name: string;
  readonly licence: string;
  readonly source: string;
  readonly text: string;
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  /** The older spelling. */
  readonly licenses?: readonly { readonly type: string }[];
}

const TEXTS = 'scripts/app/credits/licences';

const read = (...path: string[]): string => readFileSync(resolve(...path), 'utf8').trimEnd();

function noticeOf([name, licence, source, statement]: Credit): Notice {
  const terms = licence === 'Public domain' ? [] : [read(shippedFile(TEXTS), `${licence}.txt`)];
  return { name, licence, source, text: [statement, ...terms].join('\n\n') };
}

/** The folder of each package that has any code or data left in the output. */
function packagesIn(builds: readonly Metafile[]): Set<string> {
  return new Set(
    builds
      .flatMap(({ outputs }) => Object.values(outputs))
      .flatMap(({ inputs }) => Object.entries(inputs))
      .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
      .flatMap(([file]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
}

function packageNotices(folder: string): Notice[] {
  const manifest = JSON.parse(read(folder, 'package.json')) as Manifest;
  const name = `${manifest.name} ${manifest.version}`;
  const source = `https://www.npmjs.com/package/${manifest.name}/v/${manifest.version}`;
  const inside = (COMPILED_IN[manifest.name] ?? []).map(noticeOf);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const text = files.map((file) => read(folder, file)).join('\n\n');
  const licence = manifest.license ?? manifest.licenses?.[0]?.type ?? 'see its text';
  if (text.trim()) return [{ name, licence, source, text }, ...inside];
  const stated = NO_LICENCE_FILE[manifest.name];
  if (!stated)
    throw new Error(
      `${name} is bundled, and has no licence file. Give its licence and copyright in scripts/app/credits/by-hand.ts.`,
    );
  return [noticeOf([name, stated[0], source, stated[1]]), ...inside];
}

/** The notices of `material`, and then of all that these builds bundled. Throws if a package has none. */
export function noticesFor(builds: readonly Metafile[], material: readonly Credit[]): Notice[] {
  const bundled = [...packagesIn(builds)]
    .flatMap((folder) => packageNotices(resolve(shippedFile(), folder)))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const all = [...material.map(noticeOf), ...bundled];
  return [...new Map(all.map((notice) => [notice.name, notice])).values()];
}

export function asText(notices: readonly Notice[]): string {
  return notices
    .map(
      ({ name, licence, source, text }) => `${name} (${licence})\nSource: ${source}\n\n${text}\n`,
    )
    .join(`\n${'-'.repeat(80)}\n\n`);
}
