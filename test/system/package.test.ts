import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../support/cli.js';

const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  ),
);
const run = (cwd, program, args, input) =>
  execFileSync(program, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

/** The working tree as a repository of its own, with nothing installed or built. */
function freshClone() {
  const clone = scratch();
  const files = run('.', 'git', [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]).split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(clone, file));
  run(clone, 'git', ['init', '-q']);
  run(clone, 'git', ['add', '.']);
  run(clone, 'git', [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '-qm',
    'test',
  ]);
  return clone;
}

function install(source) {
  const app = scratch();
  writeFileSync(join(app, 'package.json'), '{"type":"module"}');
  run(app, 'npm', ['install', '--engine-strict', '--prefer-offline', source]);
  return app;
}

function expectToPlay(app) {
  const script = readFileSync(join(app, 'node_modules/spy-phone/examples/trackdown-win.txt'));
  const flags = ['--agents', 'blackfire,goldhawk', '--seed', 'demo', '--strict', '--expect', 'won'];
  expect(
    run(app, join(app, 'node_modules/.bin/spy-phone'), ['headless', ...flags], script),
  ).toContain('"line":"won"');
  for (const folder of ['voice-assets/en/clips', 'voice-assets/es/clips'])
    expect(readdirSync(join(app, 'node_modules/spy-phone', folder))).toEqual(readdirSync(folder));
}

it('plays from a packed tarball, and serves as a typed library', () => {
  const clone = freshClone();
  run(clone, 'npm', ['pack', '--prefer-offline']);
  const app = install(
    join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    ),
  );
  expectToPlay(app);

  // Each of these needs files of its own from the package.
  for (const command of [
    'web --out site',
    'print --game secret-weapon --out kit.pdf',
    'board --new town.csv',
  ])
    run(app, join(app, 'node_modules/.bin/spy-phone'), command.split(' '));

  const example = /```ts\n([^]*?)```/.exec(readFileSync('docs/library.md', 'utf8'))[1];
  writeFileSync(join(app, 'example.ts'), example);
  const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types')];
  run(app, process.execPath, [
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    ...types,
    'example.ts',
  ]);
  expect(run(app, process.execPath, ['example.js'])).toContain('Is Goldhawk playing?');
});

it('plays from a git URL', () => {
  expectToPlay(install(`git+file://${freshClone()}`));
});
