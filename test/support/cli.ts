import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const COMMAND = resolve('.cache/command/spy-phone.js');

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  // A dying child can still be saving. `rmSync` would retry without looking for new files.
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function scratchFile(name, content) {
  const file = join(scratch(), name);
  writeFileSync(
    file,
    typeof content === 'string' || content instanceof Uint8Array
      ? content
      : JSON.stringify(content),
  );
  return file;
}

/** Keeps a run away from the real user's settings, saves and language. */
export function isolatedEnv(home = scratch()) {
  return {
    ...process.env,
    HOME: home,
    XDG_DATA_HOME: home,
    XDG_CONFIG_HOME: home,
    APPDATA: home,
    LC_ALL: 'C.UTF-8',
  };
}

/** For a run that fetches nothing. Node reads extra certificates at every start, which can double it. */
const offlineEnv = () => ({ ...isolatedEnv(), NODE_EXTRA_CA_CERTS: undefined });

export function cli(args, input = '', env = offlineEnv()) {
  return spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
}

export function startCli(args, options = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: offlineEnv(), ...options });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

export const records = (stdout) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export async function until(condition, what = String(condition), ms = 30_000) {
  const end = Date.now() + ms;
  // It asks less often as the wait goes on, since asking a page or a terminal takes the time that it needs to answer.
  for (let pause = 2; !(await condition()); pause = Math.min(pause + 2, 30)) {
    if (Date.now() > end)
      throw new Error(`Gave up waiting for: ${typeof what === 'function' ? what() : what}`);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
