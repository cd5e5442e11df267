import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { scratch } from '../support/cli.js';
import { clipsIn, env, expectToPlay, freshClone, page, run } from './clones.js';

const OPTIONAL = Object.keys(manifest.optionalDependencies);
const OLDEST = { npm: '9.2.0' };
const NEWEST = { npm: '12', node: '24' };

/** A folder of commands that holds this npm, and the Node that it needs if ours is too old. */
function toolchain({ npm, node }) {
  const root = resolve(`.cache/npm-${npm}`);
  const bin = join(root, 'node_modules/.bin');
  if (!existsSync(join(bin, 'npm'))) {
    mkdirSync(root, { recursive: true });
    run(root, 'npm', ['install', '--prefix', root, `npm@${npm}`]);
  }
  if (node && !existsSync(join(bin, 'node'))) {
    run(root, 'micromamba', ['create', '-qyp', './node', '-c', 'conda-forge', `nodejs=${node}`]);
    symlinkSync(join(root, 'node/bin/node'), join(bin, 'node'));
  }
  return bin;
}

/** Runs commands as a person would, and returns npm's warnings, but for those about this computer's own settings. */
function shell(bin, cwd, commands, prefix = scratch()) {
  const PATH = [bin, process.env.PATH].join(delimiter);
  const inherited = Object.entries(env).filter(([name]) => !/^npm_(node_)?execpath$/.test(name));
  const { status, stdout, stderr } = spawnSync('sh', ['-ec', commands], {
    cwd,
    env: { ...Object.fromEntries(inherited), PATH, npm_config_prefix: prefix },
    encoding: 'utf8',
  });
  expect(status, `${commands}\n${stdout}${stderr}`).toBe(0);
  return stderr.split('\n').filter((line) => /^npm warn (?!Unknown (user|env) config)/i.test(line));
}

/** Installing every tool and building are slow, and need be tried only once. This clone copies the suite's build. */
function quickClone() {
  const clone = freshClone();
  const devDependencies = { tsx: manifest.devDependencies.tsx };
  writeFileSync(join(clone, 'package.json'), JSON.stringify({ ...manifest, devDependencies }));
  writeFileSync(
    join(clone, 'scripts/tools/build.ts'),
    `import { cpSync } from 'node:fs'; cpSync(${JSON.stringify(resolve('dist'))}, 'dist', { recursive: true });`,
  );
  return clone;
}

function gitUrl(clone) {
  const git = '-c user.name=test -c user.email=test@example.invalid';
  for (const step of ['init -q', 'add .', 'commit -qm test'])
    run(clone, 'git', `${git} ${step}`.split(' '));
  return `git+file://${clone}`;
}

const block = (text, word) => new RegExp('```sh\\n([^`]*' + word + '[^`]*)```').exec(text)[1];

function expectCommand(prefix) {
  const installed = join(prefix, 'lib/node_modules/spy-phone');
  expectToPlay(installed, join(prefix, 'bin/spy-phone'));
  expect(readdirSync(join(installed, 'node_modules'))).toEqual(expect.arrayContaining(OPTIONAL));
  // No install script has run, so this is the binary that came ready made.
  run(installed, process.execPath, ['-e', "require('serialport')"]);
  return installed;
}

describe.each([OLDEST, NEWEST])('npm $npm', (versions) => {
  let bin;
  beforeAll(() => {
    bin = toolchain(versions);
    shell(bin, '.', `npm --version | grep '^${versions.npm}'`, '.');
  });

  it("gets the command by the README's lines, with no warning", () => {
    const prefix = scratch();
    const lines = block(readFileSync('README.md', 'utf8'), 'npm pack');
    expect(shell(bin, quickClone(), lines, prefix)).toEqual([]);
    expectCommand(prefix);
  });

  it("runs CI's lines in a clone, with no warning", () => {
    const clone = quickClone();
    expect(shell(bin, clone, block(page('headless'), 'npm ci'))).toEqual([]);
    expect(readFileSync(join(clone, 'game.jsonl'), 'utf8')).toContain('"line":"won"');
  });

  it('adds the library to a project from a git URL, with no warning', () => {
    const app = scratch();
    writeFileSync(join(app, 'package.json'), '{}');
    const lines = block(page('library'), 'npm pack').replace('SOURCE', gitUrl(quickClone()));
    expect(shell(bin, app, lines)).toEqual([]);
    expectToPlay(join(app, 'node_modules/spy-phone'), join(app, 'node_modules/.bin/spy-phone'));
  });

  it('gets the command from a git URL in one step', () => {
    const [clone, prefix] = [versions === NEWEST ? freshClone() : quickClone(), scratch()];
    const [, line] = /`(npm install -g --install-links .*?)`/.exec(page('command-line'));
    shell(bin, scratch(), line.replace('SOURCE', gitUrl(clone)), prefix);
    expect(clipsIn(expectCommand(prefix))).toEqual(clipsIn(clone));
  });
});

it('installs what a fresh clone needs, even under an install that omits optional packages', () => {
  const clone = freshClone();
  const start = 'npm start --omit=optional -- --help | grep "Usage: spy-phone"';
  expect(shell(toolchain(OLDEST), clone, start)).toEqual([]);
  expect(readdirSync(join(clone, 'node_modules'))).toEqual(
    expect.arrayContaining([...OPTIONAL, 'vitest']),
  );
  const { prestart, pretest, prebuild } = manifest.scripts;
  expect([pretest, prebuild]).toEqual([prestart, prestart]);
});
