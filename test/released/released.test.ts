import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { afterAll, describe, expect, it } from 'vitest';

// What a release promised. The files beside this one were written by that release, and are only ever
// added to. It finds the product through package.json alone, so no change of layout touches it.
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const COMMAND = manifest.scripts.start.split(' ').at(-1);
const LIBRARY = resolve(
  manifest.exports['.'].types.replace(/^\.\/dist\/types\/(.*)\.d\.ts$/, '$1.ts'),
);

const read = (name) => readFileSync(join(import.meta.dirname, name), 'utf8');
const home = mkdtempSync(join(tmpdir(), 'spy-phone-'));
afterAll(() => rmSync(home, { recursive: true }));

async function run(args, input = '') {
  const running = promisify(execFile)(process.execPath, ['--import', 'tsx', COMMAND, ...args], {
    env: { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, LC_ALL: 'C.UTF-8' },
    maxBuffer: 1 << 26,
  });
  running.child.stdin.end(input);
  return (await running).stdout;
}

/** For each line of input, and for power-on before them, what was said. */
async function answers(flags, script) {
  const said = [[]];
  for (const row of (await run(['headless', ...flags], script)).trimEnd().split('\n')) {
    const record = JSON.parse(row);
    if (record.type === 'ready') said.push([]);
    if (record.type === 'say') said.at(-1).push(record);
  }
  return said;
}

const isLine = (record, [channel, line, args]) =>
  record.channel === channel &&
  record.line === line &&
  Object.entries(args).every(
    ([name, value]) => JSON.stringify(record.args[name]) === JSON.stringify(value),
  );

describe.concurrent('as released', () => {
  it.each(Object.entries(JSON.parse(read('commands.json'))))(
    'spy-phone %s takes its flags',
    async (command, flags) => {
      const help = await run([...command.split(' '), '--help']);
      expect(help).toContain(`Usage: spy-phone ${command} `);
      // A flag's value may be renamed, but a switch stays a switch.
      const offered = [...help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)( <)?/gm)].map(
        ([, name, value]) => (value ? `${name} VALUE` : name),
      );
      expect(flags.filter((flag) => !offered.includes(flag))).toEqual([]);
    },
  );

  it.each(readdirSync(join(import.meta.dirname, 'games')))(
    '%s says every line that it said, in order, with the same arguments',
    async (name) => {
      const [{ flags }, ...steps] = read(`games/${name}`).trimEnd().split('\n').map(JSON.parse);
      const said = await answers(flags, steps.flatMap(({ input }) => input ?? []).join('\n'));
      for (const [index, { input = 'power-on', lines }] of steps.entries()) {
        const unsaid = [...lines];
        for (const record of said[index])
          if (unsaid[0] && isLine(record, unsaid[0])) unsaid.shift();
        expect(unsaid, `after input line ${index}: ${input}`).toEqual([]);
      }
    },
  );
});

it('the library has every export that it had', async () => {
  const library = await import(LIBRARY);
  expect(JSON.parse(read('exports.json')).filter((name) => !(name in library))).toEqual([]);
});

it("a program that uses each of the library's types still compiles", () => {
  const file = join(import.meta.dirname, 'program.ts');
  const program = ts.createProgram([file], {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
    paths: { 'spy-phone': [LIBRARY] },
  });
  const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(file));
  expect(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ).toEqual([]);
});
