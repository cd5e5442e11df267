import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch, until } from '../support/cli.js';
import { DEMO, board, running } from './prop.js';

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

function expectToPlay(installed, command) {
  const script = readFileSync(join(installed, 'examples/trackdown-win.txt'));
  const flags = ['--agents', 'blackfire,goldhawk', '--seed', 'demo', '--strict', '--expect', 'won'];
  expect(run(scratch(), command, ['headless', ...flags], script)).toContain('"line":"won"');
  for (const folder of ['voice-assets/en/clips', 'voice-assets/es/clips'])
    expect(readdirSync(join(installed, folder))).toEqual(readdirSync(folder));
  expect(readdirSync(join(installed, 'voice-assets/es'))).toContain('reworded.json');
}

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const TOOLS = ['typescript', 'vitest', '@types/node', 'johnny-five'].map(
  (name) => `${name}@${devDependencies[name]}`,
);

const start = (cwd, ...args) => running(process.execPath, args, { cwd });
const device = (app, ...flags) =>
  start(app, 'node_modules/.bin/spy-phone', 'device', '--mute', ...flags);
function passes(app, file, tests) {
  run(app, 'npx', [
    'vitest',
    'run',
    `./${file}`,
    '--exclude=built',
    '--reporter=json',
    '--outputFile=report.json',
  ]);
  expect(JSON.parse(readFileSync(join(app, 'report.json'), 'utf8')).numPassedTests).toBe(tests);
}

async function says({ child, out, log }, text, andStop = false) {
  await until(
    () => out().includes(text),
    () => out() + log(),
  );
  if (andStop && child.kill('SIGKILL')) await once(child, 'exit');
}

/** Each snippet of the manual, by the name in its first line, used as its page says. */
const TRIALS = {
  'town.test.ts': (app) => passes(app, 'town.test.ts', 2),
  'backend.test.ts': (app) => passes(app, 'backend.test.ts', 5),
  'finger.ts': (app) =>
    expect(run(app, process.execPath, ['built/finger.js'])).toContain('the paper cards?'),
  async 'typed.mjs'(app) {
    const phone = device(app, '--backend', 'typed.mjs');
    await says(phone, 'Is Blackfire playing?');
    phone.child.stdin.write('o\n');
    await says(phone, 'Is Goldhawk playing?', true);
  },
  async 'talking.mjs'(app) {
    const { path, perform, emulator } = await board();
    const phone = start(app, 'talking.mjs', path, 'none');
    await says(phone, 'Is Blackfire playing?');
    await perform('o');
    await says(phone, 'Is Goldhawk playing?', true);
    emulator.close();
  },
  async 'beep.mjs'(app) {
    const { path, perform, emulator } = await board();
    const outputs = [];
    emulator.outputs.add(({ pin, doing }) => outputs.push(`${pin}: ${doing}`));
    const phone = device(app, '--port', path, '--plugin', 'beep.mjs', ...DEMO);
    await says(phone, 'your move');
    await perform('xxxx enter');
    await until(
      () => outputs.includes('9: a tone'),
      () => phone.out() + outputs,
    );
    await says(phone, '', true);
    emulator.close();
  },
  async 'config.yaml'(app) {
    const phone = device(
      app,
      '--config',
      'config.yaml',
      '--backend',
      'typed.mjs',
      '--web-port',
      '0',
    );
    await says(phone, 'The table is at');
    await says(phone, 'your move', true);
    expect(phone.out()).toMatch(/Town|Big Park/);
    expect(phone.log()).toContain('beep.mjs: these inputs have no Firmata board');
  },
};

it('plays from a packed tarball, and runs every snippet of the manual', async () => {
  const clone = freshClone();
  run(clone, 'npm', ['pack', '--prefer-offline']);
  const app = install(
    join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    ),
  );
  expectToPlay(join(app, 'node_modules/spy-phone'), join(app, 'node_modules/.bin/spy-phone'));

  // Each of these needs files of its own from the package.
  for (const command of [
    'web --out site',
    'print --game secret-weapon --out kit.pdf',
    'board --new town.csv',
    'case --out case',
  ])
    run(app, join(app, 'node_modules/.bin/spy-phone'), command.split(' '));

  run(app, 'npm', [
    'pkg',
    'set',
    `dependencies.serialport=${dependencies.serialport}`,
    'overrides.serialport=$serialport',
  ]);
  run(app, 'npm', ['install', '--prefer-offline', ...TOOLS]);
  const snippets = ['extending', 'library', 'settings', 'testing'].flatMap((page) => [
    ...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```(?:js|ts|yaml)\n\S+ (.*)\n([^]*?)```/g),
  ]);
  for (const [, name, text] of snippets) writeFileSync(join(app, name), text);
  expect(snippets.map(([, name]) => name).sort()).toEqual(Object.keys(TRIALS).sort());
  cpSync(join(app, 'node_modules/spy-phone/examples/plugins'), app, { recursive: true });
  const typed = [
    ...readdirSync('examples/plugins'),
    ...Object.keys(TRIALS).filter((name) => name.endsWith('.ts')),
  ];
  const options = '--strict --module nodenext --types node --checkJs --outDir built';
  run(app, 'npx', ['tsc', ...options.split(' '), ...typed]);
  for (const trial of Object.values(TRIALS)) await trial(app);
});

it('plays from a global install of a git URL', () => {
  const prefix = scratch();
  const flags = ['-g', '--install-links', '--prefer-offline', '--prefix', prefix];
  run(scratch(), 'npm', ['install', ...flags, `git+file://${freshClone()}`]);
  expectToPlay(join(prefix, 'lib/node_modules/spy-phone'), join(prefix, 'bin/spy-phone'));
});
