import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { InputError } from '../../../../firmware/cartridge/input-error.js';
import {
  CASEBOOK,
  checkCase,
  isDate,
} from '../../../../firmware/games/trackdown/manhunt/casebook.js';
import { TWISTS } from '../../../../firmware/games/trackdown/manhunt/terms.js';
import { Stars } from '../../../../firmware/phone/stars.js';
import { memoryStorage } from '../../../../hal/virtual/storage.js';
import { readCase } from '../../../../sim/games/trackdown/files/case.js';
import { STORIES } from '../../../../voice-assets/es/games/trackdown/cases.js';
import { cli } from '../../../support/cli.js';

const EXAMPLE = readFileSync('examples/case.yaml', 'utf8');
const read = (text) => readCase(Buffer.from(text));

it('has eight cases in the form that a family writes, each with its own twist and two sentences in each language', () => {
  expect(CASEBOOK.map((file) => ({ version: 1, ...checkCase(file) }))).toEqual(CASEBOOK);
  expect(CASEBOOK.map(({ twist }) => twist).sort()).toEqual(TWISTS.toSorted());
  expect([...CASEBOOK, ...STORIES].map(({ plot }) => plot.match(/[.!?]/g).length)).toEqual(
    Array(16).fill(2),
  );
});

it('reads a case however it is saved', () => {
  const clean = read(EXAMPLE);
  for (const title of ["Grandma's Cake: The Return", 'Case #1'])
    expect(read(EXAMPLE.replace('The Lost Teddy', title))).toEqual({ ...clean, title });
  const loose = EXAMPLE.replace('title', 'Title')
    .replace('easy\n', 'EASY\n')
    .replace('twist: no-flying', 'TWIST: No flying');
  expect(read(`\ufeff\n\n${loose.replaceAll('\n', '\r\n')}`)).toEqual(clean);
  expect(readCase(Buffer.from(`\ufeff${JSON.stringify(clean, null, '\t')}`, 'utf16le'))).toEqual(
    clean,
  );
  expect(read('title: 1984\nvillain: X\nplot: Y\nthreat:\nclock: 12 rounds')).toEqual({
    title: '1984',
    villain: 'X',
    plot: 'Y',
    clock: 12,
    twist: 'none',
  });
});

it.each([
  ['twist: no-flying', 'twist: no-fying', 'unknown twist "no-fying". Did you mean "no-flying"?'],
  ['villain:', 'villian:', 'unknown key "villian". Did you mean "villain"?'],
  ['villain: Mister Fluff', '', 'villain is missing.'],
  ['clock: easy', 'clock: 0', 'clock should be easy, normal, hard, or 1 to 99 rounds, not "0".'],
  ['clock: easy', 'clock: eazy', 'Did you mean "easy"?'],
  ['version: 1', 'version: 2', 'newer Spy Phone'],
  ['Fluff', 'F'.repeat(61), 'villain should be at most 60 characters long'],
  ['title: The', 'title: [The', 'not valid YAML'],
  ['threat:', 'Title:', 'title is given twice'],
  [EXAMPLE, 'Once upon a time', 'a case needs a line each for its title, villain and plot'],
])('names the mistake in a case with %j changed', (from, to, message) => {
  expect(() => read(EXAMPLE.replace(from, to))).toThrow(message);
});

it('reads any data as a case or refuses it clearly, and keeps no control character', () => {
  const data = fc.record(
    {
      title: fc.string({ unit: 'binary' }),
      villain: fc.anything(),
      plot: fc.constant('P'),
      clock: fc.anything(),
    },
    { requiredKeys: ['title', 'plot'] },
  );
  fc.assert(
    fc.property(
      fc.oneof(
        data,
        data.map(({ title, plot }) => ({ title, plot, villain: title })),
        fc.anything(),
      ),
      (given) => {
        let file;
        try {
          file = checkCase(given);
        } catch (error) {
          return void expect(error).toBeInstanceOf(InputError);
        }
        expect(file.title).not.toMatch(/\p{Cc}/u);
        // The page checks a remembered case again, and a save its story.
        expect(checkCase(file)).toEqual(file);
      },
    ),
  );
});

it('knows which days there are', () => {
  expect(
    ['2028-02-29', '2027-02-29', '2027-08-31', '2027-09-31', '2027-13-01', 'today'].filter(isDate),
  ).toEqual(['2028-02-29', '2027-08-31']);
});

it("keeps the best stars of two phones that share a folder, and leaves a newer release's alone", async () => {
  const storage = memoryStorage();
  const [one, other] = [new Stars(storage), new Stars(storage)];
  await one.award('trackdown', 'case 1', 3);
  await other.award('trackdown', 'case 1', 1);
  await other.award('trackdown', 'case 2', 2);
  expect(JSON.parse(await storage.read('stars.json')).stars).toEqual({
    trackdown: { 'case 1': 3, 'case 2': 2 },
  });
  await storage.write('stars.json', '{"version":2}');
  await one.award('trackdown', 'case 3', 1);
  expect(await storage.read('stars.json')).toBe('{"version":2}');
});

it.each(['{"version":1,"stars":{"trackdown":{"case 1":3,', '{"version":1,"stars":[3]}x', '7'])(
  'keeps a copy of the damaged stars %s before it writes over them',
  async (damaged) => {
    const storage = memoryStorage(new Map([['stars.json', damaged]]));
    const stars = new Stars(storage);
    await stars.award('trackdown', 'case 2', 1);
    await stars.award('trackdown', 'case 3', 2);
    expect((await storage.list()).sort()).toEqual(['stars.json', 'stars.json.damaged-1']);
    expect(await storage.read('stars.json.damaged-1')).toBe(damaged);
  },
);

it('plays a case file from the command, and reveals his zone just before each flight', () => {
  const script = 'oooo enter oooo enter lift enter dock\n'.repeat(7);
  const { stdout } = cli(
    'headless --agents blackfire --case examples/case.yaml --seed s --reveal'.split(' '),
    script,
  );
  const records = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const before = records.filter((_, index) => records[index + 1]?.line === 'mastermind-fled');
  expect(before.map(({ type }) => type)).toEqual(['hidden', 'hidden']);
  expect(stdout).toContain('The Mastermind is calling himself Mister Fluff.');
});

it.each([
  ['--case 9', 'the casebook has no case "9". Choose 1 to 8'],
  ['--mode race --difficulty easy', 'a difficulty is for a manhunt'],
  ['--mode manhunts', 'Did you mean "manhunt"?'],
  ['--case missing.yaml', 'missing.yaml'],
])('refuses %s', (flags, message) => {
  const { status, stderr } = cli(['headless', ...flags.split(' ')], '');
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it('simulates a team of one', () => {
  const { winsBySide } = JSON.parse(
    cli('simulate --mode manhunt --players 1 --games 40 --seed s --json'.split(' ')).stdout,
  );
  expect(winsBySide.agents.wins + winsBySide.mastermind.wins).toBe(40);
  expect(winsBySide.mastermind).toEqual({
    wins: expect.any(Number),
    share: winsBySide.mastermind.wins / 40,
    interval: expect.any(Array),
  });
});
