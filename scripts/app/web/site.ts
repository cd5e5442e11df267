import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { entryOf } from '../../../firmware/cartridge/lists.js';
import { SKETCH_FILE } from '../../../sim/prop/flasher.js';
import { FILE_LIST } from '../../../sim/web/offline-cache.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { shippedFile } from '../cli/folders.js';
import { loadFonts } from '../cli/fonts.js';
import { shippedSketch } from '../cli/sketch.js';
import type { PageName } from './build-page.js';
import { VOICE_PLAN, type VoicePlan, voiceFiles } from './voice-bundles.js';

/** Every file of the site by name, with no folders. */
export type Site = ReadonlyMap<string, Uint8Array>;

function filesIn(folder: string): [string, Uint8Array][] {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
}

async function pageFiles(page: PageName): Promise<[string, Uint8Array][]> {
  if (!import.meta.url.endsWith('.ts')) return filesIn(shippedFile('dist', page));
  // From source the page is bundled on the spot. The package has no bundler, so this must not be bundled in.
  const builder = './build-page.js';
  const { BUILDERS } = (await import(builder)) as typeof import('./build-page.js');
  const folder = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  await BUILDERS[page](folder);
  const files = filesIn(folder);
  rmSync(folder, { recursive: true });
  return files;
}

function fontFiles(): [string, Uint8Array][] {
  const { regular, bold } = loadFonts();
  return [
    ['regular.ttf', regular],
    ['bold.ttf', bold],
  ];
}

export async function buildTableSite(): Promise<Site> {
  return new Map([...(await pageFiles('table-screen')), ...fontFiles()]);
}

/** All that the offline copy holds. It fails if the sketch cannot be had, unless `goOnWithout` is there to be told why. */
export async function buildSite(goOnWithout?: (error: unknown) => void): Promise<Site> {
  const sketch = await shippedSketch().catch(goOnWithout);
  const site = new Map([
    ...(await pageFiles('web')),
    ...fontFiles(),
    // The mark at its start tells Excel that it is UTF-8.
    [
      'starter-board.csv',
      Buffer.from(`\ufeff${readFileSync(shippedFile('examples', 'starter-board.csv'), 'utf8')}`),
    ],
  ]);
  if (sketch) site.set(SKETCH_FILE, Buffer.from(sketch));
  // No script has run yet to choose a language, so this is said in each.
  const loading = LANGUAGES.map(
    ({ code, page }) => `<p lang="${code}">${page.loading} <a href="">${page.retry}</a></p>`,
  );
  const index = Buffer.from(entryOf(site, 'index.html')).toString();
  site.set('index.html', Buffer.from(index.replace('<!-- loading -->', loading.join(''))));
  const plan = JSON.parse(Buffer.from(entryOf(site, VOICE_PLAN)).toString()) as VoicePlan;
  site.delete(VOICE_PLAN);
  for (const [code, groups] of Object.entries(plan))
    for (const [name, bytes] of voiceFiles(code, groups)) site.set(name, bytes);
  const release = [...site.values()]
    .reduce((hash, bytes) => hash.update(bytes), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
  const files = JSON.stringify(
    [...site.keys(), FILE_LIST].filter((name) => name !== 'service-worker.js'),
  );
  site.set(FILE_LIST, Buffer.from(files));
  const preamble = Buffer.from(`const RELEASE = "${release}", FILES = ${files};\n`);
  return site.set(
    'service-worker.js',
    Buffer.concat([preamble, site.get('service-worker.js') ?? new Uint8Array()]),
  );
}
