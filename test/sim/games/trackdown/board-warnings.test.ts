import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { wordFault } from '../../../../firmware/cartridge/fault.js';
import { advice } from '../../../../firmware/games/trackdown/board/advice.js';
import { readBoard } from '../../../../sim/games/trackdown/files/board.js';
import { faults as spanish } from '../../../../voice-assets/es/games/trackdown/faults.js';
import { cli, scratchFile } from '../../../support/cli.js';

const SHEET = readFileSync('examples/starter-board.csv', 'utf8');
const YAML = readFileSync('test/samples/board.yaml', 'utf8');

/** Every fault must also come out in Spanish, with nothing missing from it. */
async function read(content, name) {
  const result = await readBoard(Buffer.from(content), name).catch((error) => error);
  const all = [...(result.faults ?? []), ...(result.warnings ?? [])];
  for (const fault of all) {
    expect(wordFault(fault, spanish)).not.toBe(fault.message);
    expect(wordFault(fault, spanish)).not.toMatch(/undefined|\b(row|line) \d/);
  }
  return { board: result.board, all, said: all.map(({ message }) => message).join('\n') };
}

/** Continents of two zones each, in a ring. */
const ringOf = (names) =>
  [
    'From continent;From zone;To continent;To zone;Mode',
    ...names.map((name) => `${name};1;${name};2;car`),
    ...names.map((name, index) => `${name};2;${names.at(index - 1)};1;jet`),
  ].join('\n');

describe('names in a sheet', () => {
  it('are asked about when a slip makes a continent of one zone', async () => {
    expect((await read(SHEET.replace('Big Park', 'Big Prak'))).said).toContain(
      'a slip for "Big Park"',
    );
  });

  it('get their faults in the order of their rows', async () => {
    const rows = SHEET.split('\n');
    const spoilt = rows
      .with(2, rows[2].replace(/car|motorcycle/, 'bike'))
      .with(4, rows[4].replace(/,\d,/, ',,'));
    const { said } = await read(spoilt.join('\n'));
    expect(said).toMatch(/^row 3: unknown mode "bike"\. The modes.*\nrow 5: "From zone" is empty/);
  });

  it.each([
    ['Deck -2', 'Deck 2'],
    ['Room 1.5', 'Room 15'],
    ['C++', 'C#'],
    ['Team A+', 'Team A-'],
    ['काम', 'कम'],
    ['ป่า', 'ป้า'],
    ['Farm 🐄', 'Farm 🐑'],
    ['Area ²', 'Area 2'],
    ["Wing B'", 'Wing B'],
    ['Asia!', 'Asia'],
  ])('keep %s apart from %s', async (one, other) => {
    const { board, all } = await read(ringOf([one, other, 'Home']));
    expect(board.continents.map(({ name }) => name)).toEqual([one, other, 'Home']);
    expect(new Set(board.zones.map(({ id }) => id)).size).toBe(6);
    expect(all).toEqual([]);
  });

  it('have the ids that they always had, and the plainer of two keeps its own', async () => {
    const idsOf = async (...names) =>
      (await read(ringOf(names))).board.continents.map(({ id }) => id);
    expect(await idsOf('Deck -2', 'C++', 'काम', 'North America', '🌙')).toEqual([
      'deck-2',
      'c',
      'क-म',
      'na',
      '🌙',
    ]);
    expect(await idsOf('Deck -2', 'Deck 2')).toEqual(['deck-2-b', 'deck-2']);
  });

  it('keep their capitals among names that are not all shouted', async () => {
    const { board } = await read(SHEET.replaceAll('School', 'NASA').replace('Town,', 'TOWN,'));
    expect([board.continents[0].name, board.zones[1].name]).toEqual(['Town', 'NASA']);
  });

  it('are warned of when two cities share one', async () => {
    const { board } = await read(SHEET.replaceAll('Pond', 'home'));
    expect(advice(board)).toMatchObject([
      { code: 'name-twice', args: { places: ['Town 1', 'Big Park 1'] } },
    ]);
  });
});

const withBytes = (bytes) =>
  Buffer.concat(
    SHEET.split('Café').flatMap((part, index) => [
      Buffer.from(index ? bytes : []),
      Buffer.from(part),
    ]),
  );
const json = (change) => async () => change(JSON.stringify((await read(YAML)).board, null, 1));

it.each([
  [
    'a second spelling',
    SHEET.replace('Big Park,4,Bandstand,Big', 'Big-Park,4,Bandstand,Big'),
    /row 10: "Big-Park" is taken to be the "Big Park"/,
  ],
  ['Mac Roman', withBytes([0x43, 0x61, 0x66, 0x8e]), /read as "CafŽ".*CSV UTF-8/],
  ['Windows-1251', withBytes([0xcc, 0xe8, 0xf0]), /read as "Ìèð".*CSV UTF-8/],
  [
    'letters that a spreadsheet lost',
    SHEET.replaceAll('Café', '?ód?').replaceAll('Home', '???'),
    /"\?\?\?" may have lost letters/,
  ],
  ['a misspelt column', SHEET.replace('To city', 'To cty'), /"To cty" is not known.*"To city"/],
  [
    'two columns that disagree',
    SHEET.replace('Mode', 'Mode,Mode').replace('car', 'car,jet'),
    /^row 2: two "Mode" columns disagree, so "car" is read and "jet" is left out.$/,
  ],
  [
    'a path above the header',
    `Town,1,Home,Town,3,Library,jet\n${SHEET}`,
    /row 1: this row is left out/,
  ],
  ['a path with only its cities', `${SHEET},,Home,,,Pond,jet\n`, /row 13: this row is left out/],
  [
    'a row in another separator',
    `${SHEET}Town;1;Home;Town;3;Library;jet\n`,
    /row 13: this row is left out/,
  ],
  [
    'half a code',
    SHEET.replace('Mode\n', 'Mode,Action,Code\n').replace('car\n', 'car,Search\n'),
    /row 2: a code needs both/,
  ],
  [
    'a misspelt key',
    YAML.replace('codes:', 'cods:').replace('opposite:', 'opposit:'),
    /line 3: .*"opposit".*"opposite"[^]*line 14: .*"cods".*"codes"/,
  ],
  ['a key in two cases', `${YAML}Name: Other\n`, /"Name" is given twice/],
  [
    'a comma in a name',
    YAML.replace('Łódź', 'Paris, Texas'),
    /line 7: .*in quotes: "Paris, Texas"/,
  ],
  ['a name with a hash', YAML.replace('Two Islands', 'Board #2'), /"Board #2" reads as "Board"/],
  [
    'a name that looks like a tag',
    YAML.replace('Two Islands', '!Kung Country'),
    /"!Kung Country" reads as "Country"/,
  ],
  [
    'a key twice in JSON',
    json((text) => text.replace('"name"', '"name": "Old",\n "name"')),
    /line 3: "name" is given twice/,
  ],
])('loads a board with %s, and says so', async (_, content, warning) => {
  const { board, said } = await read(typeof content === 'function' ? await content() : content);
  expect(said).toMatch(warning);
  expect(board).toBeDefined();
});

it.each(['007', '1.10', '1e3', '0x1F', 'true', 'Null'])(
  'keeps the YAML name %s as it was typed',
  async (name) => {
    expect((await read(YAML.replace('Łódź', name))).board.zones[1].name).toBe(name);
  },
);

it.each([
  ['a comment that reads like a header', `# from zone to zone\n${YAML}`, undefined],
  ['a header-like line, by its name', `${YAML}other: |\n  from zone to zone\n`, 'B.YML'],
  ['a name that belies it', YAML, 'board.json'],
])('reads YAML with %s', async (_, content, name) => {
  expect((await read(content, name)).board.name).toBe('Two Islands');
});

it('explains a broken file in the terms of its name', async () => {
  expect((await read('{"name": "x"', 'a.csv')).said).toContain('no header row');
  expect((await read('name: [x\nfrom zone', 'a.yaml')).said).toContain('not valid YAML');
});

it('makes a path of every row of a sheet, or names the row, unless it is a note', async () => {
  const [header, ...rows] = SHEET.trimEnd().split('\n');
  const note = fc.constantFrom(
    '',
    'x',
    '"new" path',
    'by the "lake"',
    '"',
    '"open',
    'shut"',
    '"a, b"',
    '"two\nlines"',
    '5" nail',
  );
  const slip = fc.record({ row: fc.nat(rows.length - 1), cell: fc.nat(7), text: note });
  const counts = { whole: 0, named: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(slip, { maxLength: 3 }), fc.boolean(), async (slips, isQuoted) => {
      const table = rows.map((row) => [
        ...row.split(',').map((cell) => (isQuoted ? `"${cell}"` : cell)),
        '',
      ]);
      for (const { row, cell, text } of slips) table[row][cell > 3 ? 7 : cell] = text;
      const { board, all } = await read(
        [`${header},Notes`, ...table.map((cells) => cells.join())].join('\n'),
      );
      const isWhole = board?.paths.length === rows.length;
      if (!isWhole) expect(all.filter(({ where }) => /^row/.test(where))).not.toEqual([]);
      // A board that plays with a path missing must have a word for that very row.
      if (board && !isWhole) expect(all.map(({ code }) => code)).toContain('row-ignored');
      counts[isWhole ? 'whole' : 'named']++;
    }),
    { numRuns: 1500 },
  );
  expect(Math.min(counts.whole, counts.named)).toBeGreaterThan(100);
});

describe('spy-phone board --json', () => {
  const run = (name, content) => cli(['board', '--json', scratchFile(name, content)]);

  it('prints a sound board alone', () => {
    expect(Object.keys(JSON.parse(run('a.csv', SHEET).stdout))).toEqual([
      'name',
      'continents',
      'zones',
      'paths',
      'codes',
    ]);
  });

  it('adds warnings, and what it prints is still a board', () => {
    const { stdout, status } = run('a.yaml', YAML.replace('codes:', 'cods:'));
    expect([status, JSON.parse(stdout).warnings.at(-1)]).toMatchObject([
      0,
      { code: 'unknown-key', details: { given: 'cods', nearest: 'codes' } },
    ]);
    expect(run('a.json', stdout).stderr).not.toContain('is not known');
  });

  it('gives problems with their rows', () => {
    const { stdout, status } = run('a.csv', SHEET.replace('helicopter', 'boat'));
    expect([status, JSON.parse(stdout)]).toMatchObject([
      2,
      { problems: [{ code: 'unknown-mode', row: 6 }], warnings: [] },
    ]);
  });
});

it('warns before a game too, and keeps that off stdout', () => {
  const { stdout, stderr } = cli([
    'headless',
    '--seed',
    'a',
    '--board',
    scratchFile('a.yaml', YAML.replace('codes:', 'cods:')),
  ]);
  expect(stderr).toContain('"cods" is not known');
  expect(stdout).not.toContain('cods');
});
