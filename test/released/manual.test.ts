import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cli, records, scratchFile } from '../support/cli.js';

// A program that follows the manual keeps working, so these take their cases from its pages.
// Those that need the installed package are in test/system/package.test.ts.
const page = (name) => readFileSync(`docs/${name}.md`, 'utf8');
const section = (name, title) => page(name).split(`\n## ${title}\n`)[1].split('\n## ')[0];
const block = (text) => /```\w+\n([^]*?)```/.exec(text)[1];
const firstColumn = (text) => text.match(/^\|.*?[^\\]\|/gm).join('\n');
const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*( [A-Z]+\b)?/g) ?? [];

const MANUAL = readdirSync('docs')
  .filter((name) => name.endsWith('.md') && !/contributing|figures/.test(name))
  .map((name) => readFileSync(`docs/${name}`, 'utf8'))
  .join('\n')
  .replaceAll('\\\n', '');

describe('the flags that the manual shows', () => {
  const COMMANDS = [
    ...new Set(
      firstColumn(page('commands')).match(/(?<=`(spy-phone )?)(voice \w+|(?<=spy-phone )[a-z]+)/g),
    ),
  ];
  const helps = new Map();

  /** Where the manual gives a flag a value, it must still take one. */
  function takes(command, flag) {
    if (!helps.has(command)) helps.set(command, cli([...command.split(' '), '--help']).stdout);
    const help = helps.get(command);
    expect(help).toContain(`Usage: spy-phone ${command} `);
    const [name, value] = flag.split(' ');
    return new RegExp(`^  (-\\w, )?${name} ${value ? '<' : ''}`, 'm').test(help);
  }

  it.each(COMMANDS)('are taken by spy-phone %s', (command) => {
    const uses =
      MANUAL.match(new RegExp(`spy-phone ${command} (?:(?! \\| )[^\`\\n#])*`, 'g')) ?? [];
    const tables = /^(play|headless|device)$/.test(command)
      ? [section('commands', 'Flags for playing')]
      : [];
    const shown = ['--help', ...flagsIn([...uses, ...tables.map(firstColumn)].join('\n'))];
    expect(shown.filter((flag) => !takes(command, flag))).toEqual([]);
  });

  it('are taken by some command, where it names none', () => {
    const shown = new Set(flagsIn(MANUAL.match(/`--[^`]*/g).join('\n')));
    expect(shown.size).toBeGreaterThan(50);
    const strays = [...shown].filter((flag) => !COMMANDS.some((command) => takes(command, flag)));
    // `--version` is the whole program's, and the others are npm's.
    expect(strays.filter((flag) => !/^--(version|omit|include)$/.test(flag))).toEqual([]);
  });
});

describe('headless', () => {
  const GAME = ['headless', '--agents', 'blackfire,goldhawk', '--seed', 'demo', '--reveal'];

  it("takes each of its page's words", () => {
    const VALUES = { B: 'x', ID: 'help', MS: '10' };
    const words = firstColumn(section('programs', 'Input')).match(/`.*?`/g);
    const script = words
      .join('\n')
      .replaceAll('`', '')
      .replace(/[A-Z]+/g, (name) => VALUES[name]);
    expect(cli(GAME, script)).toMatchObject({ status: 0, stderr: '' });
  });

  it("prints its page's records for the scenario in commands.md", () => {
    const scenario = scratchFile('scenario.json', block(section('commands', 'Flags for playing')));
    const printed = records(cli([...GAME, '--scenario', scenario], 'x\n\n\n\n\n\nlfit').stdout);
    for (const { text, covert, ...shown } of records(block(section('programs', 'Output'))))
      expect(printed).toContainEqual(
        expect.objectContaining({
          ...shown,
          ...(text && { text: expect.any(String) }),
          ...(covert && { covert: expect.objectContaining(covert) }),
        }),
      );
  });
});
