import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import YAML from 'yaml';
import { wordFault } from '../../../../firmware/cartridge/fault.js';
import { BOARDS } from '../../../../firmware/games/trackdown/board/built-in.js';
import { asFinding } from '../../../../sim/files/finding.js';
import { reviewBoard } from '../../../../sim/games/trackdown/files/review.js';
import { faults as spanish } from '../../../../voice-assets/es/games/trackdown/faults.js';
import { cities } from '../../../../voice-assets/en/games/trackdown/cities.js';
import { ringBoard } from '../../../support/boards.js';
import { cli, scratch, scratchFile } from '../../../support/cli.js';

const SHEET = readFileSync('examples/starter-board.csv', 'utf8');
const SAMPLE = readFileSync('test/samples/board.yaml', 'utf8');
const withCodes = (...rows) =>
  SHEET.replace('Mode', 'Mode,Action,Code') + rows.map((row) => `,,,,,,,${row}\n`).join('');

async function findings(text, name = '') {
  const { problems, warnings } = await reviewBoard(Buffer.from(text), name);
  for (const fault of [...problems, ...warnings])
    expect(wordFault(fault, spanish)).not.toMatch(/undefined|\b(row|line) \d/);
  return [...problems, ...warnings].map(asFinding);
}

const zone = (id) => ({ kind: 'zone', id });
const code = (action) => ({ kind: 'code', action });
const path = (from, to, mode) => ({ kind: 'path', from, to, mode });

it.each([
  ['unknown-action', withCodes('jump,OXXO', 'fly,OOOX'), 'row 14', [code('fly')]],
  ['bad-code', withCodes('Global Jump,OX'), 'row 13', [code('jump')]],
  ['code-twice', withCodes('jump,OOOX', 'bug,OOOX'), 'row 13, row 14', [code('jump'), code('bug')]],
  ['code-moved', withCodes('search,XXXX'), 'row 13', [code('search'), code('capture')]],
  ['action-twice', withCodes('jump,OXXO', 'Global Jump,OOOX'), 'row 14', [code('jump')]],
  [
    'name-twice',
    SHEET.replaceAll('Pond', 'Home'),
    'row 2, row 7',
    [zone('town1'), zone('big-park1')],
  ],
  ['dead-ends', `${SHEET}Town,3,,Town,6,Mill,jet`, 'row 13', [zone('town6')]],
  [
    'lost-letters',
    SHEET.replace('School', '').replaceAll('School', '???'),
    'row 3',
    [zone('town2')],
  ],
  ['unprintable-name', SHEET.replaceAll('Pond', '池'), 'row 7', [zone('big-park1')]],
  [
    'mode-twice',
    `${SHEET}Town,1,,Town,5,,car`,
    'row 13',
    [path('town1', 'town5', 'car'), path('town1', 'town2', 'car')],
  ],
  [
    'too-few-continents',
    SHEET.split('\n', 6).join('\n'),
    'row 2',
    [{ kind: 'continent', id: 'town' }],
  ],
  ['unknown-zone', SAMPLE.replace('to: e2', 'to: e9'), 'line 13', [path('e1', 'e9', 'helicopter')]],
  ['zone-id-twice', SAMPLE.replace('id: e2', 'id: e1'), 'line 9', [zone('e1')]],
  ['bad-code', SAMPLE.replace('OOOX', 'OX'), 'line 15', [code('search')]],
  ['long-name', `# Ours\n${SAMPLE.replace('Two', 'x'.repeat(90))}`, 'line 2', [{ kind: 'name' }]],
  ['dead-ends', SAMPLE, 'line 6, line 9', [zone('w1'), zone('e2')]],
  [
    'dead-ends',
    JSON.stringify(YAML.parse(SAMPLE)),
    'line 1 (zones[0]), line 1 (zones[3])',
    [zone('w1'), zone('e2')],
  ],
  ['wrong-value', SAMPLE.replace('number: 2', 'number: two'), 'line 7', undefined],
  ['bad-yaml', SAMPLE.replace('  - { id: e,', '- { id: e,'), 'line 4', undefined],
  ['bad-json', '\n{\n"zones": [\n1,\n]\n}', 'line 5', undefined],
])('says where %s is, and what it is about', async (kind, text, where, about) => {
  const found = (await findings(text)).find(({ code }) => code === kind);
  const [unit, number] = where.split(/[ ,]/);
  expect(found).toMatchObject({ where, about, [unit]: Number(number) });
  expect(found.message.startsWith(`${where}: `)).toBe(true);
});

it('names the two ends of a trip that is too long', async () => {
  const found = await findings(YAML.stringify(ringBoard([20, 20])));
  expect(found.find(({ code }) => code === 'long-trip')).toMatchObject({
    where: expect.stringMatching(/^line \d+, line \d+$/),
    about: [{ kind: 'zone' }, { kind: 'zone' }],
  });
});

it('gives the very line of a wrong value, in YAML and in JSON', async () => {
  const slip = fc.constantFrom(['continents', 'id'], ['zones', 'number'], ['paths', 'mode']);
  const form = fc.constantFrom(YAML.stringify, (data) => JSON.stringify(data, null, 2));
  await fc.assert(
    fc.asyncProperty(slip, fc.nat(2), form, fc.nat(3), async ([list, key], index, write, blank) => {
      const data = structuredClone(BOARDS.islands);
      data[list][index][key] = true;
      const text = '\n'.repeat(blank) + write(data);
      const line = text.slice(0, text.indexOf('true')).split('\n').length;
      expect(await findings(text)).toMatchObject([{ line }]);
    }),
    { numRuns: 30 },
  );
});

it('gives a place for every finding, and each only once, after any small edit', async () => {
  const texts = [withCodes('search,XXXX'), SAMPLE, JSON.stringify(YAML.parse(SAMPLE), null, 1)];
  const edit = fc.tuple(fc.nat(2), fc.nat(900), fc.nat(12), fc.string({ maxLength: 3 }));
  await fc.assert(
    fc.asyncProperty(edit, async ([form, at, cut, put]) => {
      const text = texts[form].slice(0, at) + put + texts[form].slice(at + cut);
      const found = await findings(text, ['a.csv', 'a.yaml', 'a.json'][form]);
      const placeless = found.filter(({ row, line }) => !row && !line).map(({ code }) => code);
      expect(['no-header', 'bad-aliases']).toEqual(expect.arrayContaining(placeless));
      expect(new Set(found.map(({ message }) => message)).size).toBe(found.length);
      // The text before the edit is sound, so JSON cannot go wrong above it.
      if (found[0]?.code === 'bad-json')
        expect(found[0].line).toBeGreaterThanOrEqual(texts[form].slice(0, at).split('\n').length);
    }),
    { numRuns: 400 },
  );
});

it.each([
  ['voice', 'script', '--most-heard'],
  ['voice', 'check'],
])('prints a warning once, though %s %s reads the board again', (...command) => {
  const board = scratchFile('a.csv', withCodes('search,XXXX'));
  const folder = command.includes('check') ? [scratch()] : [];
  const { stderr } = cli([...command, ...folder, '--board', board]);
  expect(stderr.match(/took the usual code/g)).toHaveLength(1);
});

describe('spy-phone board', () => {
  it('says which names have no recording in each language, and what is said instead', () => {
    const sheet = SHEET.replaceAll('Town', 'Europe')
      .replaceAll('School', 'Roma')
      .replaceAll('Home', 'St. Petersburg')
      .replaceAll('Swings', '');
    const [, english, spanish] = cli(['board', scratchFile('a.csv', sheet)]).stdout.split('\n\n');
    expect(english.split('\n')).toEqual([
      'With --lang en, these names have no recording:',
      '  Roma is called "Europe, zone 2"',
      '  Library is called "Europe, zone 3"',
      '  Café is called "Europe, zone 4"',
      '  Station is called "Europe, zone 5"',
      '  Big Park is called "Continent 2"',
      '  Pond is called "Continent 2, zone 1"',
      '  Old Oak is called "Continent 2, zone 3"',
      '  Bandstand is called "Continent 2, zone 4"',
    ]);
    expect(spanish).toMatch(/--lang es.*\n {2}Library is called "Europa, zona 3"/);
  });

  it('finds a recording for every built-in name and every well-known city', () => {
    const names = [
      ...Object.values(BOARDS).flatMap(({ zones }) => zones.map(({ name }) => name)),
      ...cities.flat(),
      'San Salvador',
    ];
    const continents = Object.values(BOARDS).flatMap((board) => board.continents);
    const board = ringBoard(continents.map(() => 25));
    expect(board.zones.length).toBeGreaterThanOrEqual(names.length);
    names.forEach((name, index) => (board.zones[index].name = name));
    continents.forEach(({ name }, index) => (board.continents[index].name = name));
    expect(cli(['board', scratchFile('a.json', board)]).stdout).toContain(
      'Every name has a recording',
    );
  });
});
