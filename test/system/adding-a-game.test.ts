import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { isolatedEnv, records, scratch } from '../support/cli.js';

const PAGE = readFileSync('docs/contributing.md', 'utf8');
const COPIED =
  'docs firmware hal sim scripts voice-assets package.json tsconfig.json eslint.config.js';

it("the manual's new game compiles, passes the linter and plays, as it is written there", () => {
  const clone = scratch();
  for (const name of COPIED.split(' ')) cpSync(name, join(clone, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'));
  const files = readFileSync('docs/hidden-key.patch', 'utf8').match(/(?<=^\+\+\+ b\/).*/gm);
  const [apply, play] = /```sh\n([^]*?)\n```/.exec(PAGE)[1].split('\n');
  function run(command) {
    const { status, stdout, stderr } = spawnSync(command, {
      shell: true,
      cwd: clone,
      env: { ...isolatedEnv(), npm_config_update_notifier: 'false' },
      encoding: 'utf8',
    });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }

  run(apply);
  run('npm run typecheck');
  run(`npx eslint ${files.join(' ')}`);
  const said = records(run(play))
    .filter(({ type, line }) => type === 'say' && /^(hide-in|empty|won)$/.test(line))
    .map(({ channel, text }) => `${channel} ${text}`);
  expect(said).toEqual([
    'ear Drawer 1.',
    'ear Drawer 2.',
    'loud That one is empty.',
    'loud You found the key!',
  ]);
  expect(run('npm start -s -- voice script --lang es')).toContain('cajon-5.wav\tCajón 5.');
});
