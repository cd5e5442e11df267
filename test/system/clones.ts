import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratch } from '../support/cli.js';

export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};
/** As on a computer that has never had a network. */
export const noRegistry = () => ({ npm_config_offline: 'true', npm_config_cache: scratch() });
export const page = (name) => readFileSync(`docs/${name}.md`, 'utf8');

export function run(cwd, program, args, input) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    input,
    encoding: 'utf8',
  });
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const CLIPS = ['voice-assets/en/clips', 'voice-assets/es/clips'];
export const clipsIn = (root) => CLIPS.map((folder) => readdirSync(join(root, folder)));
/** Copying and packing thousands of recordings is slow, and need be tried only once. */
const SPARE_CLIPS = new Set(
  CLIPS.flatMap((folder) =>
    readdirSync(folder)
      .slice(3)
      .map((name) => `${folder}/${name}`),
  ),
);

/** The working tree, with nothing installed or built. */
export function freshClone(leftOut = SPARE_CLIPS) {
  const clone = scratch();
  const files = run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter(existsSync))
    if (!leftOut.has(file)) cpSync(file, join(clone, file));
  return clone;
}

/** Runs the command that programs.md gives for CI. */
export function expectToPlay(installed, command) {
  const [, flags, script] = /npx spy-phone (headless .*) \\\n +< (\S+)/.exec(page('programs'));
  const input = readFileSync(join(installed, script));
  expect(run(scratch(), command, flags.split(' '), input)).toContain('"line":"won"');
  expect(readdirSync(join(installed, 'voice-assets/es'))).toContain('reworded.json');
}
