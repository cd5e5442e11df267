// These tables are written from the code. `npm test -- manual -u` writes them again.
import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { SETTINGS, keyOf } from '../scripts/app/cli/flags.js';
import { cli } from './support/cli.js';

const code = (text) => `\`${text}\``;
const sentence = (text) => text.replace(/^[a-z]/, (first) => first.toUpperCase());
const table = (head, rows) =>
  [head, head.map(() => '--'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

async function expectFresh(name, parts) {
  const page = readFileSync(`docs/${name}.md`, 'utf8').replace(
    /<!-- (\w+) -->[^]*?<!-- \/\1 -->/g,
    (_, part) => `<!-- ${part} -->\n\n${parts[part]}\n\n<!-- /${part} -->`,
  );
  await expect(await format(page, { parser: 'markdown' })).toMatchFileSnapshot(
    `../docs/${name}.md`,
  );
}

/** The rows under one heading of a command's help, as [name, meaning]. */
function help(command, heading) {
  const text = cli([...command.split(' ').filter(Boolean), '--help']).stdout;
  const rows = new RegExp(`^${heading}:\n((?: .*\n)*)`, 'm').exec(text)?.[1] ?? '';
  return [...rows.replace(/\n {4,}/g, ' ').matchAll(/^ {2}(.*?) {2,}(.*)/gm)]
    .map(([, name, meaning]) => [
      name.replace(' [options]', '').replace(/<(.*?)>/g, (_, value) => value.toUpperCase()),
      meaning.replace(/(?<![\w-])--[a-z-]+/g, code).replace(/"/g, ''),
    ])
    .filter(([name]) => !/^(-h,|help)/.test(name));
}

it('has every command, flag and setting', async () => {
  const settings = Object.entries(SETTINGS).map(([name, each]) => [keyOf(name), each]);
  const nameOf = ([flag]) => flag.split(' ')[0].slice(2);
  const isSetting = (flag) => settings.some(([key]) => key === nameOf(flag));
  const playing = help('play', 'Options').filter((flag) => !isSetting(flag));
  const commands = (parent) =>
    help(parent, 'Commands').flatMap(([usage, job]) => {
      const name = `${parent} ${usage.split(' ')[0]}`.trim();
      if (name === 'voice') return commands(name);
      const own = help(name, 'Options').filter(
        (flag) =>
          !playing.some(([other]) => other === flag[0]) &&
          (!isSetting(flag) || (name === 'web' && nameOf(flag) === 'port')),
      );
      return [
        [code(`spy-phone ${parent} ${usage}`.replace(/ +/g, ' ')), `**${sentence(job)}**`],
        ...own.map(([flag, meaning]) => [code(flag), meaning]),
      ];
    });
  await expectFresh('commands', {
    commands: table(['Command, and its own flags', 'Meaning'], commands('')),
    playing: table(
      ['Flag', 'Meaning'],
      playing.map(([flag, meaning]) => [code(flag), meaning]),
    ),
    settings: table(
      ['Setting', 'Default', 'Meaning'],
      settings.map(([key, { value, isFileOnly, byDefault = '', meaning }]) => [
        code(`${isFileOnly ? '' : '--'}${key}${value ? ` ${value.toUpperCase()}` : ''}`),
        byDefault,
        sentence(meaning) + (isFileOnly ? ', in the file only' : ''),
      ]),
    ),
  });
});

const CATALOGUES = [
  ['The phone', 'firmware/phone/speech/phone-lines.ts', 'PhoneLines'],
  ['Spy Trackdown', 'firmware/games/trackdown/lines.ts', 'TableLines', 'EarLines'],
  ['Specter Ops', 'firmware/games/specter-ops/lines.ts', 'TableLines', 'EarLines'],
  ['Secret Weapon', 'firmware/games/secret-weapon/lines.ts', 'WeaponLines'],
];

it('has every line, with its arguments', async () => {
  const program = ts.createProgram(
    CATALOGUES.map(([, file]) => file),
    { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, types: [] },
  );
  const checker = program.getTypeChecker();
  const cases = (type) => (type.isUnion() ? type.types : [type]);
  const values = new Map();

  function argumentsOf(line) {
    const args = cases(checker.getTypeOfSymbol(line)).flatMap((each) => each.getProperties());
    for (const arg of args)
      for (const { value } of cases(checker.getTypeOfSymbol(arg)))
        if (typeof value === 'string')
          values.set(arg.name, (values.get(arg.name) ?? new Set()).add(value));
    return [...new Set(args.map(({ name }) => code(name)))].join(', ');
  }

  function linesOf(file, name, title) {
    const source = checker.getSymbolAtLocation(program.getSourceFile(file));
    const catalogue = checker.getExportsOfModule(source).find((each) => each.name === name);
    const byArguments = new Map();
    for (const line of checker.getDeclaredTypeOfSymbol(catalogue).getProperties()) {
      if (/^(tip|help)-/.test(line.name) && line.name !== 'tip-off' && line.name !== 'help-level')
        continue;
      const args = argumentsOf(line);
      byArguments.set(args, [...(byArguments.get(args) ?? []), code(line.name)]);
    }
    return table(
      [title, 'Arguments'],
      [...byArguments].map(([args, ids]) => [ids.join(', '), args]),
    );
  }

  const sections = CATALOGUES.flatMap(([title, file, aloud, secret]) => [
    `## ${title}`,
    linesOf(file, aloud, 'Lines'),
    ...(secret ? [linesOf(file, secret, 'Secret lines')] : []),
  ]);
  const byValues = new Map();
  for (const [name, all] of values) {
    const listed = [...all].sort().map(code).join(', ');
    byValues.set(listed, [...(byValues.get(listed) ?? []), code(name)]);
  }
  const words = [...byValues].map(([listed, names]) => [names.join(', '), listed]);
  await expectFresh('lines', {
    lines: [...sections, '## Arguments that are words', table(['Arguments', 'Values'], words)].join(
      '\n\n',
    ),
  });
});
