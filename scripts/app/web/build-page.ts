import { type BuildOptions, type Metafile, type Plugin, build } from 'esbuild';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { shippedFile } from '../cli/folders.js';
import { SKETCH } from '../credits/by-hand.js';
import { asText, noticesFor } from '../credits/notices.js';
import { writeCredits } from '../credits/page.js';
import { clipsByUse } from '../voice/script.js';
import { fewChunks } from './few-chunks.js';
import { writeMakerPages } from './maker-page.js';
import { smallAtlas } from './small-atlas.js';
import { VOICE_PLAN } from './voice-bundles.js';

/** A manifest can load every part of its game. No page asks for these. */
const NOT_ON_A_PAGE = [
  '*/terminal.js',
  '*/terminal/screen.js',
  '*/simulation.js',
  '*/read-flags.js',
  '*/samples.js',
  '*/credits.js',
  '*/maker.js',
];

/** A page has no command line. */
const NO_FLAGS: Plugin = {
  name: 'no-flags',
  setup: (bundler) =>
    bundler.onLoad({ filter: /games.[\w-]+.flags\.ts$/ }, () => ({
      contents: '',
      loader: 'empty',
    })),
};

const WORKERS = [
  'sim/web/service-worker.ts',
  'hal/browser/clock-worker.ts',
  'hal/web-serial/port-worker.ts',
  'sim/prop/arduino/chip-worker.ts',
  'sim/games/**/*-worker.ts',
];

/** `firmata-io` expects these of Node. */
export const FIRMATA_ON_A_PAGE: Plugin = {
  name: 'firmata-on-a-page',
  setup: (bundler) =>
    bundler.onLoad({ filter: /firmata-io.lib.firmata\.js$/ }, ({ path }) => ({
      contents: `const { Buffer } = require('buffer'), process = { env: {}, nextTick: queueMicrotask };
        ${readFileSync(path, 'utf8')}`,
    })),
};

function optionsFor(outdir: string): BuildOptions {
  rmSync(outdir, { recursive: true, force: true });
  return {
    absWorkingDir: shippedFile(),
    outdir,
    bundle: true,
    minify: true,
    charset: 'utf8',
    // The credits page has every notice.
    legalComments: 'none',
    target: ['safari16.4', 'chrome110', 'firefox115'],
    alias: { 'node:events': 'events' },
    logLevel: 'error',
  };
}

async function buildScripts(shared: BuildOptions, entry: string): Promise<Metafile> {
  const options: BuildOptions = {
    ...shared,
    entryPoints: [entry],
    format: 'esm',
    splitting: true,
    external: NOT_ON_A_PAGE,
    plugins: [NO_FLAGS],
  };
  const plugins = [NO_FLAGS, await fewChunks(options, entry), smallAtlas, FIRMATA_ON_A_PAGE];
  return (await build({ ...options, plugins, metafile: true })).metafile;
}

async function buildPage(outdir: string): Promise<Metafile> {
  const shared = optionsFor(outdir);
  await build({ ...shared, entryPoints: WORKERS, entryNames: '[name]' });
  await build({ ...shared, entryPoints: ['sim/web/maker/maker.ts'] });
  await writeMakerPages(outdir);
  writeFileSync(join(outdir, 'StandardFirmata-licence.txt'), asText(noticesFor([], [SKETCH])));
  cpSync(shippedFile('sim', 'web', 'static'), outdir, { recursive: true });
  const plan = LANGUAGES.map(async (each) => [each.code, await clipsByUse(each)] as const);
  writeFileSync(
    join(outdir, VOICE_PLAN),
    JSON.stringify(Object.fromEntries(await Promise.all(plan))),
  );
  const built = await buildScripts(shared, 'scripts/app/web/page.ts');
  await writeCredits(outdir, built);
  return built;
}

function buildTableScreen(outdir: string): Promise<Metafile> {
  const shared = optionsFor(outdir);
  cpSync(shippedFile('sim', 'web', 'table-screen', 'static'), outdir, { recursive: true });
  for (const name of [
    'page.css',
    'table.css',
    'table-screen.css',
    'forced-colours.css',
    'icon.svg',
  ])
    cpSync(shippedFile('sim', 'web', 'static', name), join(outdir, name));
  return buildScripts(shared, 'scripts/app/web/table-page.ts');
}

/** Each bundles one page's scripts into a folder, beside its static files. */
export const BUILDERS = { web: buildPage, 'table-screen': buildTableScreen };

export type PageName = keyof typeof BUILDERS;
