import { type BuildOptions, type Metafile, type Plugin, build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { fewChunks } from '../app/web/few-chunks.js';

const INSTALLED = ['say', ...Object.keys(manifest.optionalDependencies)];

// Every other package is bundled. That starts faster, and spares people the old native `serialport` that
// Johnny-Five would bring along. `valibot` is installed only because the library's types name it.
const OPTIONS = {
  bundle: true,
  // Names are kept, for the stack in a fault report.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // Otherwise each such pattern becomes a call, which is kept and run even if it is never used.
  supported: { 'regexp-unicode-property-escapes': true },
  // A manifest can load a game's form and table, which only the page asks for.
  // `repack.js` is a file of its own, so that only a recording that needs it pays for loading it.
  external: [...INSTALLED, 'firmata', '*/web/form.js', '*/web/table.js', '*/repack.js'],
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  metafile: true,
  logLevel: 'error',
} as const satisfies BuildOptions;

const COMMAND = {
  ...OPTIONS,
  entryPoints: {
    command: 'scripts/app/spy-phone.ts',
    'simulate-process': 'scripts/app/commands/simulate-process.ts',
  },
  splitting: true,
};

/** Each export's source lies where its types say. */
const LIBRARY = Object.values(manifest.exports).flatMap((paths) =>
  typeof paths === 'string'
    ? []
    : {
        in: paths.types.replace(/dist\/types\/(.*)\.d\.ts/, '$1.ts'),
        out: basename(paths.default, '.js'),
      },
);

/** Commander loads `child_process`, and all of Node's sockets with it, for a kind of subcommand that we do not have. */
const LEAN_COMMANDER: Plugin = {
  name: 'lean-commander',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules.commander/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

/** A script cannot import, so it requires. It has no use for the other commands. */
const HEADLESS_ONLY: Plugin = {
  name: 'headless-only',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      path.endsWith('/headless.js') ? undefined : { external: true },
    );
    bundler.onResolve({ filter: /^node[:-]|^\.\/repack\.js$/ }, ({ path, namespace }) =>
      namespace === 'required' ? { external: true } : { path, namespace: 'required' },
    );
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** Writes the script that `launch.ts` runs, and starts a game on it so that its bytecode is kept. */
async function bundleHeadless(outdir: string): Promise<void> {
  await build({
    ...OPTIONS,
    entryPoints: [COMMAND.entryPoints.command],
    outfile: join(outdir, 'headless.js'),
    external: [...OPTIONS.external, '*/terminal.js', '*/screen.js', '*/paper.js', '*/kit.js'],
    plugins: [LEAN_COMMANDER, HEADLESS_ONLY],
    // `SPY_PHONE_DEBUG` runs the modules, which have their names.
    minifyIdentifiers: true,
    define: { 'import.meta.url': 'commandUrl' },
    banner: { js: "(async (require, commandUrl) => { 'use strict';" },
    footer: { js: '})' },
  });
  const game = ['headless', '--agents', 'blackfire,goldhawk', '--seed', 'demo'];
  spawnSync(process.execPath, [join(outdir, 'spy-phone.js'), ...game], {
    // V8 takes bytecode only under the flags that it was made with.
    env: { ...process.env, NODE_OPTIONS: undefined, SPY_PHONE_KEEP_BYTECODE: '1' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Writes the command, the library and the helper processes. Returns what went into them. */
export async function bundle(outdir: string): Promise<Metafile[]> {
  const plugins = [
    LEAN_COMMANDER,
    await fewChunks({ ...COMMAND, outdir }, 'scripts/app/commands/headless.ts'),
  ];
  const command = await build({ ...COMMAND, outdir, plugins });
  const lean = { ...OPTIONS, outdir, plugins: [LEAN_COMMANDER] };
  // Split, so that the parts share one copy of each class and each loads only what it needs.
  const library = await build({ ...lean, entryPoints: LIBRARY, splitting: true });
  const others = await build({
    ...lean,
    entryPoints: {
      'spy-phone': 'scripts/app/launch.ts',
      'chip-process': 'sim/prop/arduino/chip-process.ts',
      'sound-process': 'scripts/app/voice/sound-process.ts',
      repack: 'scripts/app/voice/repack.ts',
    },
  });
  await bundleHeadless(outdir);
  copyFileSync('hal/sound-card/one-card.conf', join(outdir, 'one-card.conf'));
  // The solid modeller looks for this beside the file that it is bundled into.
  copyFileSync(
    createRequire(import.meta.url).resolve('manifold-3d/manifold.wasm'),
    join(outdir, 'manifold.wasm'),
  );
  return [command.metafile, library.metafile, others.metafile];
}
