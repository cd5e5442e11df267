// Plain JavaScript, because it runs before anything that could compile TypeScript is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../..', import.meta.url);
/** @type {Record<string, object>} */
const manifest = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const lists = [manifest.dependencies, manifest.optionalDependencies, manifest.devDependencies];
const needed = lists.flatMap((list) => Object.keys(list ?? {}));

if (needed.some((name) => !existsSync(new URL(`node_modules/${name}/package.json`, root)))) {
  console.error('Installing what Spy Phone needs. This happens once.');
  // The flags undo what an outer `npm install --global --omit=optional` or `npm pack --dry-run` passes down.
  const { status } = spawnSync(
    'npm ci --include=dev --include=optional --ignore-scripts --global=false --dry-run=false --prefix=.',
    { cwd: root, shell: true, stdio: ['ignore', 2, 2] },
  );
  process.exitCode = status ?? 1;
}
