import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import YAML from 'yaml';
import { InputError } from '../../../../firmware/cartridge/input-error.js';
import { advice } from '../../../../firmware/games/trackdown/board/advice.js';
import { BOARDS } from '../../../../firmware/games/trackdown/board/built-in.js';
import { readBoard } from '../../../../sim/games/trackdown/files/board.js';
import { LANGUAGES } from '../../../../voice-assets/languages.js';
import { ringBoard } from '../../../support/boards.js';
import { cli, scratch } from '../../../support/cli.js';
import { argsOf, trackdownTable } from '../../../support/table.js';

const CLEAN = readFileSync('examples/starter-board.csv', 'utf8');
const read = async (content) =>
  (await readBoard(typeof content === 'string' ? Buffer.from(content) : content)).board;
const eachRow = (change) => (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((row, index) => change(row.split(','), index).join(','))
    .join('\n');
const problems = (content) =>
  read(content).then(
    () => [],
    (error) => error.problems,
  );

const HABITS = {
  'a path listed both ways': (text) => `${text.trimEnd()}\nTown,2,School,Town,1,Home,car\n`,
  'mode names and colours': (text) =>
    text.replace(',car', ',Sports Car').replace(',jet', ',yellow').replace(',motorcycle', ',GREEN'),
  '7.0 for 7': (text) => text.replace(/,(\d),/g, ',$1.0,'),
  'reordered columns': eachRow((cells) => cells.toReversed()),
  'an extra column': eachRow((cells, index) => [index ? 'x' : 'Notes', ...cells]),
  'stray spaces and quotes': eachRow((cells) => cells.map((cell) => ` "${cell} "`)),
  'blank rows': (text) => text.replaceAll('\n', '\n\n,,,,,,\n'),
  'a title': (text) => `Our board: first draft\n\n${text}`,
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
  'invisible characters': (text) =>
    text.replace(/\b(?=[,\n])/g, '\u200b').replace('Home', '\u200eHo\u00adme'),
  semicolons: (text) => text.replaceAll(',', ';'),
  tabs: (text) => text.replaceAll(',', '\t'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
};
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  (text) => Buffer.from(text.replace(/[\u200b\u200e]/g, ''), 'latin1'),
];

describe('the spreadsheet form', () => {
  it('reads zones, names and paths', async () => {
    const board = await read(CLEAN);
    expect(board.continents).toEqual([
      { id: 'town', name: 'Town', opposite: 'big-park' },
      { id: 'big-park', name: 'Big Park', opposite: 'town' },
    ]);
    expect(board.zones[3]).toEqual({ id: 'town4', continent: 'town', number: 4, name: 'Café' });
    expect(board.paths.at(-1)).toEqual({ from: 'town4', to: 'big-park2', mode: 'jet' });
  });

  it('gives the same board under any mix of habits and encodings', async () => {
    const clean = await read(CLEAN);
    await fc.assert(
      fc.asyncProperty(
        fc.subarray(Object.keys(HABITS)),
        fc.constantFrom(...ENCODINGS),
        async (habits, encode) => {
          expect(
            await read(encode(habits.reduce((text, habit) => HABITS[habit](text), CLEAN))),
          ).toEqual(clean);
        },
      ),
      { numRuns: 300 },
    );
  });

  it('takes codes from two more columns, and the phone obeys them', async () => {
    const board = await read(
      eachRow((cells, index) => [
        ...cells,
        ...([
          ['Action', 'Code'],
          ['Close roads', 'ooox'],
        ][index] ?? []),
      ])(CLEAN),
    );
    const table = await trackdownTable({
      config: { board, scenario: { first: 'goldhawk', hands: { goldhawk: ['open'] } } },
    });
    expect(argsOf(await table.do('ooox'), 'confirm-code')).toEqual([{ action: 'close-roads' }]);
  });

  it('reads whichever of two columns with one heading is filled', async () => {
    const moved = eachRow((cells, index) => [
      ...(index ? cells.with(2, '') : cells),
      cells[2],
      cells[5],
    ]);
    const { board, warnings } = await readBoard(
      Buffer.from(moved(CLEAN).replace('Town,1,,', 'Town,1, ,')),
    );
    expect([board, warnings]).toEqual([await read(CLEAN), []]);
    const emptied = eachRow((cells, index) => [index ? '' : 'Mode', ...cells]);
    expect(await read(emptied(CLEAN))).toEqual(board);
  });

  it('keeps the joiners that a script or an emoji needs', async () => {
    const name = 'خانه\u200cها 👨\u200d👩\u200d👧';
    expect((await read(CLEAN.replaceAll('Home', name))).zones[0].name).toBe(name);
  });

  it.each(LANGUAGES)('knows cards and paths by the names printed in $code', async ({ games }) => {
    const { actions } = await games.trackdown.paper();
    const clean = await read(CLEAN);
    const ids = Object.keys(actions);
    const codes = Object.fromEntries(ids.map((id, index) => [id, clean.codes[ids.at(index - 1)]]));
    const sheet = CLEAN.replace('Mode', 'Mode,Action,Code').replace(
      /\w+$/gm,
      (mode) => actions[mode] ?? mode,
    );
    const rows = ids.map((id) => `,,,,,,,${actions[id]},${codes[id]}`);
    expect(await read(sheet + rows.join('\n'))).toEqual({ ...clean, codes });
  });

  it('reports every problem at once, each with its row', async () => {
    const rows = [
      'Town,1,Home,Town,3,Library,car',
      'Town,1,,Town,4,,boat',
      'Moon,1,,Moon,2,,car',
      'Town,five,,Mars,1,,jet',
      'Town,2,Zoo,Town,5,,helicopter',
    ];
    expect((await problems(CLEAN + rows.join('\n'))).join('\n')).toMatch(
      /row 13: Home .* already has a car path, to School \(row 2\)[^]*row 14: unknown mode "boat"[^]*row 15: Moon .* cannot be reached[^]*row 16: "From zone"[^]*row 16: Mars has too few[^]*row 17: Town 2 is called "Zoo"/,
    );
  });

  it('is read or clearly refused after any small edit', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(CLEAN.length), fc.nat(30), fc.string(), async (at, cut, put) => {
        const result = await read(CLEAN.slice(0, at) + put + CLEAN.slice(at + cut)).catch(
          (error) => error,
        );
        if (result instanceof Error) expect(result).toBeInstanceOf(InputError);
        else expect(result.zones.length).toBeGreaterThan(3);
      }),
    );
  });
});

it('reads YAML and JSON alike', async () => {
  const board = await read(readFileSync('test/samples/board.yaml'));
  expect([board.zones.map(({ name }) => name), board.codes.search]).toEqual([
    ['São Paulo', 'Łódź', 'Αθήνα', '<b>&"x"</b>'],
    'OOOX',
  ]);
  expect(await read(JSON.stringify(board).replace('"from":"w1"', '"From":"W1"'))).toEqual(board);
});

it.each(['csv', 'yaml', 'json'])('reads %s that was pasted from a page or a chat', async (form) => {
  const board = await read(CLEAN);
  const text = { csv: CLEAN, yaml: YAML.stringify(board), json: JSON.stringify(board, null, 2) }[
    form
  ];
  const pasted = `\`\`\`${form}\n${text.replaceAll(' ', '\u00a0')}\n\`\`\`\n`;
  expect(await read(pasted)).toEqual(board);
});

it('merges YAML entries, and knows a card by its name in the rulebook', async () => {
  const yaml = readFileSync('test/samples/board.yaml', 'utf8');
  const merged = yaml
    .replace('{ id: w1,', '&west { id: w1,')
    .replace('id: w2, continent: w,', '<<: *west, id: w2,')
    .replace('search:', 'Search for the Mastermind:');
  const { board, warnings } = await readBoard(Buffer.from(merged));
  expect([board, warnings]).toEqual([await read(yaml), []]);
});

it.each([
  ['Save As', Buffer.from('PK\x03\x04xl/workbook.xml')],
  ['limit of 1 MB', 'x'.repeat(1_100_000)],
  ['limit is 12', JSON.stringify(ringBoard(Array(13).fill(2)))],
  ['limit is 99', JSON.stringify(ringBoard([100, 2]))],
  ['nested', `zones: ${'['.repeat(50_000)}`],
  ['is missing', `${'['.repeat(50_000)}${']'.repeat(50_000)}`],
  [
    'aliases',
    `a0: &a0 [x]\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join('\n')}`,
  ],
  ['zones[0]', 'continents: []\npaths: []\nzones: &a [*a]'],
  ['no "Mode" column', CLEAN.replace('Mode', 'How')],
])('refuses a file with "%s"', async (message, content) => {
  expect((await problems(content)).join()).toContain(message);
});

it('warns of zones that no clue can tell apart, and not on the built-in boards', async () => {
  const data = ringBoard([2, 2]);
  data.paths[2] = { from: 'c0z2', to: 'c1z2', mode: 'jet' };
  expect(
    advice(await read(JSON.stringify(data)))
      .map(({ message }) => message)
      .join(),
  ).toMatch(/tell c0 1, c1 1, c1 2 apart.*only one way out/);
  for (const board of Object.values(BOARDS))
    expect([advice(board), await read(JSON.stringify(board))]).toEqual([[], board]);
});

it.each(['csv', 'tsv', 'yaml'])(
  'writes a .%s starter that passes, and never over a file',
  (extension) => {
    const file = join(scratch(), `mine.${extension}`);
    cli(['board', '--new', file]);
    expect(cli(['board', file])).toMatchObject({ status: 0, stderr: '' });
    expect(cli(['board', '--new', file]).status).toBe(1);
  },
);
