// Runs each command that the manual gives, as it is written there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { isolatedEnv, scratch, until } from '../support/cli.js';
import { page } from './clones.js';

const PAGES = [
  '../README',
  ...readdirSync('docs').flatMap((name) => /(.*)\.md$/.exec(name)?.[1] ?? []),
].map(page);
/** Those in a sentence that are more than a name. The benchmark runs `simulate`'s, and `voice make` needs its models. */
const INLINE = PAGES.flatMap(
  (text) => text.match(/(?<=`)spy-phone (?!simulate|voice make)[^`\n]* --[^`\n]*(?=`)/g) ?? [],
).map((line) => line.replace('FILE', 'two.yaml'));
const BLOCKS = PAGES.flatMap((text) => [...text.matchAll(/```sh\n([^]*?)```/g)]).map(([, block]) =>
  block.replaceAll('\\\n', '').trim().split(/\n */),
);

/** These install something or change a clone, so `installs` and `adding-a-game` run them. */
const ELSEWHERE = /^(npm (start {2}|ci|pack)|sudo apt update|git apply)/;

/** What shows that a command which never ends has started. */
const STARTED = [
  [/^spy-phone web --host/, /http:\/\//],
  [/^spy-phone device/, /Spy Phone online/],
  [/^spy-phone (--|specter-ops|secret-weapon)/, /\[\?1049h/],
];
/** There is no sound card here, and the pack is not complete. */
const MAY_FAIL = /doctor|voice check/;

it('runs every command of the manual, in the order of its pages', async () => {
  const [folder, bin] = [scratch(), scratch()];
  writeFileSync(
    join(bin, 'spy-phone'),
    `#!/bin/sh\nexec node ${resolve('dist/spy-phone.js')} "$@"`,
    { mode: 0o755 },
  );
  symlinkSync(resolve('examples'), join(folder, 'examples'));
  mkdirSync(join(folder, 'our-voices'));
  cpSync('test/released/recording.wav', join(folder, 'our-voices/help.wav'));
  writeFileSync(join(folder, 'beep.mjs'), /```js\n([^]*?)```/.exec(page('extending'))[1]);
  const env = { ...isolatedEnv(), TERM: 'xterm', PATH: `${bin}:${process.env.PATH}` };

  async function run(line) {
    const [, started] = STARTED.find(([pattern]) => pattern.test(line)) ?? [];
    // The product alone is tried, so it listens on this computer only, and on a free port.
    const local = line.replace(
      '--host 0.0.0.0',
      line.includes('--web') ? '--web-port 0' : '--port 0',
    );
    const inTerminal = ['script', '-qefc', `stty cols 100 rows 30; ${local}`, '/dev/null'];
    const [program, ...args] = started ? inTerminal : ['bash', '-o', 'pipefail', '-c', local];
    const child = spawn(program, args, { cwd: folder, env });
    const closed = once(child, 'close');
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    if (!started) child.stdin.end();
    else {
      await until(
        () => started.test(output),
        () => `${line}\n${output}`,
        60_000,
      );
      child.stdin.end('\x03');
    }
    const [status] = await closed;
    if (!started)
      expect(MAY_FAIL.test(line) ? [0, 1] : [0], `${line}\n${output}`).toContain(status);
  }

  const lines = BLOCKS.filter(([first]) => !ELSEWHERE.test(first)).flat();
  expect(lines.length).toBeGreaterThan(20);
  await run('spy-phone headless --agents blackfire,goldhawk --data "$XDG_DATA_HOME/spy-phone"');
  for (const line of lines) await run(line);

  writeFileSync(join(folder, 'two.yaml'), /```yaml\n([^]*?)```/.exec(page('boards'))[1]);
  expect(INLINE.length).toBeGreaterThan(4);
  for (const line of INLINE) await run(line);
});
