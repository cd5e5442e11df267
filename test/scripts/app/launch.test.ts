import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isolatedEnv, scratchFile } from '../../support/cli.js';

const PROBE = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
  constructor(...args) {
    super(...args);
    console.error(this.cachedDataRejected === false ? 'bytecode' : 'compiled');
  }
};`;

function play(nodeFlags, env) {
  const node = [...nodeFlags, '-r', scratchFile('probe.cjs', PROBE)];
  const game = ['--agents', 'blackfire,goldhawk', '--seed', 'demo', '--expect', 'won'];
  const script = readFileSync('examples/trackdown-win.txt', 'utf8');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...node, '.cache/command/spy-phone.js', 'headless', ...game],
    {
      input: `${script}\nmenu language menu es\nmenu another-game x enter`,
      env: { ...isolatedEnv(), NODE_OPTIONS: undefined, ...env },
      encoding: 'utf8',
    },
  );
  return { status, stdout, stderr };
}

it('starts headless from its bytecode, and says the same where that does not fit', () => {
  const usual = play([]);
  expect(usual).toMatchObject({ status: 0, stderr: 'bytecode\n' });
  expect(play(['--max-old-space-size=500'])).toEqual({ ...usual, stderr: '' });
  expect(play([], { SPY_PHONE_DEBUG: '1' })).toEqual({ ...usual, stderr: '' });
});
