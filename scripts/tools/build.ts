import type { Metafile } from 'esbuild';
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { shippedFile } from '../app/cli/folders.js';
import { FONT_FILES, FONT_PACKAGE } from '../app/cli/fonts.js';
import { BUILDERS } from '../app/web/build-page.js';
import { bundle } from './bundle.js';

/** The notices that the bundled packages' licences ask us to keep. */
function licences({ inputs }: Pick<Metafile, 'inputs'>): string {
  const folders = new Set(
    Object.keys(inputs).flatMap(
      (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
    ),
  );
  const notices = [...folders].sort().map((folder) => {
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json')) as Record<
      string,
      string | undefined
    >;
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    return [`${name} ${version} (${license ?? 'see below'})`, ...texts.map(read)].join('\n\n');
  });
  return notices.join(`\n\n${'-'.repeat(80)}\n\n`);
}

// To install a git URL, npm clones it and has it built twice.
if (/_cacache.tmp.git-clone/.test(process.cwd()) && existsSync('dist')) process.exit();

rmSync('dist', { recursive: true, force: true });

writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licences(await bundle('dist')));

for (const [page, build] of Object.entries(BUILDERS))
  writeFileSync(`dist/${page}/licences.txt`, licences(await build(shippedFile('dist', page))));

const { resolve } = createRequire(import.meta.url);
for (const file of [...Object.values(FONT_FILES), 'LICENSE_FONT'])
  copyFileSync(resolve(`${FONT_PACKAGE}/${file}`), join('dist', basename(file)));

const tsc = resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'scripts/tools/tsconfig.types.json'], {
  stdio: 'inherit',
});
