import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import manifest from '../../package.json';
import { SKETCH_FILE } from '../../sim/prop/flasher.js';
import { scratch, until } from '../support/cli.js';
import { sketch } from '../support/workbench.js';
import { clipsIn, env, expectToPlay, freshClone, noRegistry, page, run } from './clones.js';
import { running } from './prop.js';

const OPTIONAL = Object.keys(manifest.optionalDependencies).map((name) => name.split('/')[0]);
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

/**
 * Installing every package and building are slow, and are tried only with the newest npm. This clone copies the suite's
 * build, and keeps only the packages that have install scripts.
 */
function quickClone() {
  const clone = freshClone();
  const devDependencies = { tsx: manifest.devDependencies.tsx };
  const optionalDependencies = { serialport: manifest.optionalDependencies.serialport };
  const lighter = { ...manifest, devDependencies, optionalDependencies };
  writeFileSync(join(clone, 'package.json'), JSON.stringify(lighter));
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

  it("gets the command by the manual's lines, with no warning", () => {
    const prefix = scratch();
    const lines = block(page('commands'), 'npm pack');
    expect(shell(bin, quickClone(), lines, prefix)).toEqual([]);
    expectCommand(prefix);
  });

  it("runs CI's lines in a clone, with no warning", () => {
    const clone = quickClone();
    expect(shell(bin, clone, block(page('programs'), 'npm ci'))).toEqual([]);
    expect(readFileSync(join(clone, 'game.jsonl'), 'utf8')).toContain('"line":"won"');
    const line = block(page('../README'), 'npm ci').replace('npm ci && ', '');
    expect(shell(bin, clone, line)).toEqual([]);
  });

  it('adds the library to a project from a git URL, with no warning', () => {
    const app = scratch();
    writeFileSync(join(app, 'package.json'), '{}');
    const lines = block(page('programs'), 'npm pack').replace('SOURCE', gitUrl(quickClone()));
    expect(shell(bin, app, lines)).toEqual([]);
    expectToPlay(join(app, 'node_modules/spy-phone'), join(app, 'node_modules/.bin/spy-phone'));
  });

  it('gets the command from a git URL in one step', () => {
    const [clone, prefix] = [versions === NEWEST ? freshClone() : quickClone(), scratch()];
    const [, line] = /`(npm install -g --install-links .*?)`/.exec(page('commands'));
    shell(bin, scratch(), line.replace('SOURCE', gitUrl(clone)), prefix);
    expect(clipsIn(expectCommand(prefix))).toEqual(clipsIn(clone));
  });
});

describe('a clean checkout', () => {
  const { steps } = parse(readFileSync('.github/workflows/pages.yml', 'utf8')).jobs.publish;
  const inputsOf = (action) => steps.find(({ uses }) => uses?.startsWith(action)).with;

  /** As the workflow does, but under the setting that a maker's `npm install --omit=optional` would pass down. */
  function publish(clone) {
    expect(`${inputsOf('actions/setup-node')['node-version']}`).toBe(NEWEST.node);
    const lines = ['export npm_config_omit=optional', ...steps.flatMap((step) => step.run ?? [])];
    expect(shell(toolchain(NEWEST), clone, lines.join('\n'))).toEqual([]);
    expect(readdirSync(join(clone, 'node_modules'))).toEqual(
      expect.arrayContaining([...OPTIONAL, 'vitest']),
    );
    const { prestart, pretest, prebuild } = manifest.scripts;
    expect([pretest, prebuild]).toEqual([prestart, prestart]);
    return join(clone, inputsOf('actions/upload-pages-artifact').path);
  }

  function expectWhole(site) {
    const read = (name) => readFileSync(join(site, name), 'utf8');
    const files = readdirSync(site);
    const linked = ['index.html', 'build.html', 'build-es.html', 'credits.html'].flatMap((name) =>
      read(name).match(/(?<=(href|src)=")[\w.-]+(?=")/g),
    );
    // Whatever is not in the offline copy is a download of the maker's page.
    const offline = JSON.parse(read('files.json'));
    expect(new Set([...offline, ...linked, 'service-worker.js'])).toEqual(new Set(files));
    expect(offline.filter((name) => /\.(tgz|stl)$/.test(name))).toEqual([]);
    for (const name of [SKETCH_FILE, 'StandardFirmata-licence.txt'])
      expect(offline).toContain(name);
    expect(read(SKETCH_FILE)).toBe(readFileSync(`.cache/spy-phone/${SKETCH_FILE}`, 'utf8'));
    for (const name of ['StandardFirmata-licence.txt', 'credits.html'])
      expect(read(name)).toMatch(/github.com\/firmata\/arduino[^]*GNU LESSER GENERAL PUBLIC/);

    const solids = files.filter((name) => name.endsWith('.stl'));
    expect(solids).toHaveLength(8);
    for (const bytes of solids.map((name) => readFileSync(join(site, name))))
      expect(bytes.length).toBe(84 + 50 * bytes.readUInt32LE(80));
    for (const [code, title] of [
      ['en', 'Desk phone 3/3'],
      ['es', 'Teléfono de mesa 3/3'],
    ])
      for (const [paper, size] of [
        ['a4', '(A4)'],
        ['letter', '(letter)'],
      ]) {
        const file = `desk-phone-${code}-${paper}.pdf`;
        expect(run(site, 'pdftotext', [file, '-'])).toContain(title);
        expect(run(site, 'pdfinfo', [file])).toContain(size);
      }
  }

  /** The page's own two lines, with Debian 13's npm. */
  function installAsPi(site) {
    const lines = readFileSync(join(site, 'build.html'), 'utf8')
      .match(/(?<=<code>(sudo )?)(curl|npm) .*?(?=<\/code>)/g)
      .join('\n')
      .replace(/<span.*<\/span>/, `${pathToFileURL(site)}/`);
    const prefix = scratch();
    expect(shell(toolchain(OLDEST), scratch(), lines, prefix)).toEqual([]);
    const installed = expectCommand(prefix);
    expect(clipsIn(installed)).toEqual(clipsIn('.'));
    expect(readdirSync(join(installed, 'node_modules'))).toEqual(expect.arrayContaining(OPTIONAL));
  }

  async function serveWithNoSketch(clone) {
    for (const made of ['dist', '.cache']) rmSync(join(clone, made), { recursive: true });
    const web = (...flags) =>
      running(process.execPath, ['--import=tsx', 'scripts/app/spy-phone.ts', 'web', ...flags], {
        cwd: clone,
        env: { ...env, ...noRegistry() },
      });
    const [server, writer] = [web('--port', '0'), web('--out', 'partial')];
    expect(await once(writer.child, 'close')).toEqual([1, null]);
    expect(writer.log()).toContain("could not fetch the Arduino's sketch");
    expect(existsSync(join(clone, 'partial'))).toBe(false);
    await until(() => server.out().includes('http'), server.log, 120_000);
    expect(server.log()).toMatch(/sketch.*The games work, but the page cannot flash/s);
    const get = (name) => fetch(/http\S+/.exec(server.out())[0] + name);
    const offline = await (await get('files.json')).json();
    expect(offline).toContain('page.js');
    expect(offline).not.toContain(SKETCH_FILE);
    expect((await get('pi-lid.stl')).status).toBe(200);
  }

  it('publishes a whole site by the Pages workflow, whose package plays, and serves the games with no network', async () => {
    await sketch();
    const clone = freshClone(new Set());
    const site = publish(clone);
    expectWhole(site);
    installAsPi(site);
    await serveWithNoSketch(clone);
  });
});
