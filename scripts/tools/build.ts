import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import ts from 'typescript';
import manifest from '../../package.json' with { type: 'json' };
import { loadSketch } from '../../sim/prop/arduino/sketch.js';
import { SKETCH_FILE } from '../../sim/prop/flasher.js';
import { printedFiles } from '../../sim/web/maker/box.js';
import { LANGUAGES } from '../../voice-assets/languages.js';
import { shippedFile } from '../app/cli/folders.js';
import { FONT_FILES, FONT_PACKAGE } from '../app/cli/fonts.js';
import { FONT, MATERIAL } from '../app/credits/by-hand.js';
import { asText, noticesFor } from '../app/credits/notices.js';
import { makePrinted } from '../app/web/build-downloads.js';
import { BUILDERS } from '../app/web/build-page.js';
import { bundle } from './bundle.js';

// To install a git URL, npm clones it and has it built twice.
if (/_cacache.tmp.git-clone/.test(process.cwd()) && existsSync('dist')) process.exit();

const sketch = await loadSketch('.cache/spy-phone');

rmSync('dist', { recursive: true, force: true });

const code = await bundle('dist');
const site = await BUILDERS.web(shippedFile('dist', 'web'));
const screen = await BUILDERS['table-screen'](shippedFile('dist', 'table-screen'));

writeFileSync(join('dist/web', SKETCH_FILE), sketch);
mkdirSync('dist/downloads');
for (const name of printedFiles(LANGUAGES))
  writeFileSync(`dist/downloads/${name}.gz`, gzipSync(await makePrinted(name)));

writeFileSync('dist/table-screen/licences.txt', asText(noticesFor([screen], [FONT])));
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  asText(noticesFor([...code, site, screen], MATERIAL)),
);

const { resolve } = createRequire(import.meta.url);
for (const file of Object.values(FONT_FILES))
  copyFileSync(resolve(`${FONT_PACKAGE}/${file}`), join('dist', basename(file)));

const tsc = resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'scripts/tools/tsconfig.types.json'], {
  stdio: 'inherit',
});

// The compiler writes types for all that the library uses, and most are never reached from what it exports.
const entries = Object.values(manifest.exports).flatMap((each) =>
  typeof each === 'string' ? [] : each.types,
);
const reached = ts.createProgram(entries, {
  module: ts.ModuleKind.NodeNext,
  noLib: true,
  types: [],
});
for (const file of readdirSync('dist/types', { recursive: true, encoding: 'utf8' }))
  if (file.endsWith('.d.ts') && !reached.getSourceFile(join('dist/types', file)))
    rmSync(join('dist/types', file));
