import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { isolatedEnv } from '../../support/cli.js';

it('names a command that someone who ran npm start has', () => {
  const { stderr } = spawnSync('npm start', { shell: true, encoding: 'utf8', env: isolatedEnv() });
  expect(stderr).toContain('use "npm start -- headless"');
});
