import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import { isolatedEnv, scratch, until } from '../support/cli.js';
import { clipsIn, expectToPlay, freshClone, noRegistry, page, run } from './clones.js';
import { DEMO, board, running } from './prop.js';
import { inTerminal } from './tmux.js';

/** An empty project. Our own test runner lies above it, where it adds nothing to the project's size. */
function project() {
  const above = scratch();
  for (const folder of ['app', 'node_modules']) mkdirSync(join(above, folder));
  symlinkSync(resolve('node_modules/vitest'), join(above, 'node_modules/vitest'));
  writeFileSync(join(above, 'app/package.json'), '{"type":"module"}');
  return join(above, 'app');
}

const start = (cwd, ...args) => running(process.execPath, args, { cwd });
const device = (app, ...flags) =>
  start(app, 'node_modules/.bin/spy-phone', 'device', '--mute', ...flags);

function passes(app, file, tests) {
  const report = ['--exclude=built', '--reporter=json', '--outputFile=report.json'];
  run(app, resolve('node_modules/.bin/vitest'), ['run', `./${file}`, ...report]);
  expect(JSON.parse(readFileSync(join(app, 'report.json'), 'utf8')).numPassedTests).toBe(tests);
}

/** As `tsc --strict`, but of the packages it checks only ours. Returns its complaints. */
function compile(app, files) {
  const program = ts.createProgram(
    files.map((file) => join(app, file)),
    {
      strict: true,
      checkJs: true,
      module: ts.ModuleKind.NodeNext,
      lib: ['lib.es2023.d.ts'],
      types: ['node'],
      typeRoots: [join(app, 'node_modules/@types')],
      rootDir: app,
      outDir: join(app, 'built'),
    },
  );
  const faults = program
    .getSourceFiles()
    .filter(({ fileName }) => !/node_modules\/(?!spy-phone)/.test(fileName))
    .flatMap((file) => ts.getPreEmitDiagnostics(program, file));
  program.emit();
  return ts.formatDiagnostics(faults, ts.createCompilerHost({}));
}

/** Uses each type and each key of a config that the manual names, and one wrong value, which `any` would let by. */
function namedTypes() {
  const rows = (title) =>
    page('programs')
      .split(`## ${title}\n`)[1]
      .split('\n## ')[0]
      .match(/^\| `.*/gm);
  const names = (text) => text.match(/(?<=`)\w+(?=[`(])/g);
  const ports = rows('Ports').flatMap((row) => names(row.split('|')[1]));
  const games = rows('Games').map(names);
  const [, config] = /`(\{ agents.*?\})`/.exec(page('programs'));
  return `import * as spy from 'spy-phone';
    import type { ${ports}, MakerBackend } from 'spy-phone';
    import * as contract from 'spy-phone/contract';
    import 'spy-phone/johnny-five';
    import 'spy-phone/voice';
    ${games.map(([game, ...keys]) => `spy.${game}({ ${keys.map((key) => `${key}: undefined`)} });`).join('\n')}
    void [${rows('Helpers').flatMap((row) => names(row.split('|')[1]).map((name) => `spy.${name}`))}];
    void [${page('programs')
      .match(/\w+Contract/g)
      .map((name) => `contract.${name}`)}];
    spy.trackdown(${config});
    // @ts-expect-error
    spy.specterOps({ map: 'nowhere' });`;
}

async function says({ child, out, log }, text, andStop = false) {
  await until(
    () => out().includes(text),
    () => out() + log(),
  );
  if (andStop && child.kill('SIGKILL')) await once(child, 'exit');
}

// Each snippet of the manual, by the name in its first line, is used as its page says.

/** These need no optional package. */
const LEAN_TRIALS = {
  'town.test.ts': (app) => passes(app, 'town.test.ts', 2),
  'backend.test.ts': (app) => passes(app, 'backend.test.ts', 5),
  'finger.ts': (app) =>
    expect(run(app, process.execPath, ['built/finger.js'])).toContain('the paper cards?'),
};

const TRIALS = {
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

const NEEDS = {
  'headless --audio game.wav': 'node-web-audio-api',
  'voice check .': 'node-web-audio-api',
  'print --out kit.pdf': 'pdfkit',
  'device --mute --port ./tty': 'serialport',
  'flash --yes --port ./tty': 'serialport',
};
const advice = (name) =>
  `needs the optional package ${name}, so install Spy Phone again with npm's --include=optional.`;

async function expectAdvice(app, command) {
  const tried = (args) =>
    spawnSync(command, args.split(' '), {
      cwd: app,
      env: { ...isolatedEnv(), ...noRegistry() },
      encoding: 'utf8',
      timeout: 60_000,
    });
  for (const [args, name] of Object.entries(NEEDS))
    expect(tried(args), args).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^spy-phone: [\\w ]+ ${advice(name)}\n$`),
    });
  expect(tried('doctor --json --mute --emulate').stdout).toContain('StandardFirmata.ino');
  const { stdout } = tried('doctor --json');
  for (const name of ['node-web-audio-api', 'serialport']) expect(stdout).toContain(advice(name));

  const phone = start(app, command, 'device', '--backend', 'typed.mjs');
  await until(() => phone.log().includes(advice('node-web-audio-api')), phone.log);
  await says(phone, '', true);

  const log = join(app, 'play.log');
  await inTerminal(`node ${command} 2>${log}`).shows('No sound');
  expect(readFileSync(log, 'utf8')).toBe(`spy-phone: Sound ${advice('node-web-audio-api')}\n`);
}

/** The suite's own build, packed. The install of a git URL is the one that builds from nothing. */
function packed() {
  const clone = freshClone(new Set());
  cpSync('dist', join(clone, 'dist'), { recursive: true });
  const scripts = { ...manifest.scripts, prepare: undefined };
  writeFileSync(join(clone, 'package.json'), JSON.stringify({ ...manifest, scripts }));
  run(clone, 'npm', ['pack', '--silent']);
  return join(clone, `spy-phone-${manifest.version}.tgz`);
}

it('installs from a tarball without its optional packages and with them, and runs every snippet of the manual', async () => {
  const [app, tarball] = [project(), packed()];
  const command = join(app, 'node_modules/.bin/spy-phone');
  run(app, 'npm', ['install', '--ignore-scripts', '--engine-strict', '--omit=optional', tarball]);
  const kibibytes = parseInt(run(app, 'du', ['-sk', 'node_modules']));
  expect(kibibytes * 1024).toBeLessThan(50e6);
  expectToPlay(join(app, 'node_modules/spy-phone'), command);
  expect(clipsIn(join(app, 'node_modules/spy-phone'))).toEqual(clipsIn('.'));

  // Each of these needs files of its own from the package.
  for (const args of ['web --out site', 'board --new town.csv', 'case --out case'])
    run(app, command, args.split(' '));
  // The site of an installed copy offers the very package that it came from.
  const [ours, npms] = [join(app, 'site', basename(tarball)), tarball].map((file) => {
    const folder = scratch();
    run(folder, 'tar', ['-xzf', file]);
    return folder;
  });
  run(app, 'diff', ['-rq', ours, npms]);
  for (const file of readdirSync(join(app, 'case')))
    run(app, 'cmp', [`case/${file}`, `site/${file}`]);

  const snippets = ['extending', 'commands', 'programs'].flatMap((name) => [
    ...page(name).matchAll(/```(?:js|ts|yaml)\n\S+ (.*)\n([^]*?)```/g),
  ]);
  for (const [, name, text] of snippets) writeFileSync(join(app, name), text);
  expect(snippets.map(([, name]) => name).sort()).toEqual(
    Object.keys({ ...LEAN_TRIALS, ...TRIALS }).sort(),
  );
  cpSync(join(app, 'node_modules/spy-phone/examples/plugins'), app, { recursive: true });
  writeFileSync(join(app, 'named.ts'), namedTypes());
  const typed = ['named.ts', ...readdirSync('examples/plugins'), ...Object.keys(LEAN_TRIALS)];
  // Johnny-Five's types, and Node's with them, come only with the optional packages.
  compile(app, ['finger.ts']);
  for (const trial of Object.values(LEAN_TRIALS)) await trial(app);
  await expectAdvice(app, command);

  run(app, 'npm', [
    'pkg',
    'set',
    `dependencies.serialport=${manifest.optionalDependencies.serialport}`,
    'overrides.serialport=$serialport',
  ]);
  const five = `johnny-five@${manifest.devDependencies['johnny-five']}`;
  run(app, 'npm', ['install', '--include=optional', five]);
  expect(compile(app, typed)).toBe('');
  for (const args of ['print --game secret-weapon --out kit.pdf', 'headless --audio game.wav'])
    run(app, command, args.split(' '));
  for (const trial of Object.values(TRIALS)) await trial(app);
});
