import * as v from 'valibot';
import { InputError, oneOf, printable, quote, shaped } from '../../../cartridge/input-error.js';
import { at, sum } from '../../../cartridge/lists.js';
import one from './cases/1.json' with { type: 'json' };
import two from './cases/2.json' with { type: 'json' };
import three from './cases/3.json' with { type: 'json' };
import four from './cases/4.json' with { type: 'json' };
import five from './cases/5.json' with { type: 'json' };
import six from './cases/6.json' with { type: 'json' };
import seven from './cases/7.json' with { type: 'json' };
import eight from './cases/8.json' with { type: 'json' };
import { DIFFICULTIES, type Difficulty, MOST_ROUNDS, TWISTS, type Twist } from './terms.js';

export type Story = {
  readonly title: string;
  /** The name that the Mastermind goes by. */
  readonly villain: string;
  readonly plot: string;
  /** What he says when he first rings. */
  readonly threat?: string;
  /** What the phone says when he is caught. */
  readonly ending?: string;
};

export interface Case extends Story {
  readonly version?: number;
  /** A difficulty, which fits the clock to the team and the board, or so many rounds. */
  readonly clock?: Difficulty | number;
  readonly twist?: Twist | 'none';
}

const VERSION = 1;
const KEYS = ['version', 'title', 'villain', 'plot', 'threat', 'ending', 'clock', 'twist'];

const text = (most: number): v.GenericSchema<unknown, string> =>
  v.pipe(
    v.union([v.string(), v.number()], 'should be text'),
    v.transform((given) => printable(`${given}`.replace(/\s+/g, ' ').trim())),
    v.nonEmpty('should have some words'),
    v.check((given) => given.length <= most, `should be at most ${most} characters long`),
  );

export const STORY = {
  title: text(60),
  villain: text(60),
  plot: text(400),
  threat: v.nullish(text(200)),
  ending: v.nullish(text(200)),
};

const CaseFile = v.object({
  ...STORY,
  clock: v.nullish(
    v.union([v.string(), v.number()], 'should be a difficulty or a number'),
    'normal',
  ),
  twist: v.nullish(v.string('should be one word'), 'none'),
});

function clockOf(given: string | number): Difficulty | number {
  const rounds = Number(`${given}`.replace(/\s*rounds?$/i, ''));
  if (Number.isNaN(rounds)) return oneOf('clock', `${given}`, DIFFICULTIES);
  if (Number.isInteger(rounds) && rounds >= 1 && rounds <= MOST_ROUNDS) return rounds;
  throw new InputError(
    `clock should be easy, normal, hard, or 1 to ${MOST_ROUNDS} rounds, not ${quote(`${given}`)}.`,
  );
}

/** Checks what a case's file holds, or throws an `InputError`. */
export function checkCase(data: unknown): Case {
  if (typeof data !== 'object' || data === null || Array.isArray(data))
    throw new InputError(
      'a case needs a line each for its title, villain and plot, as in "title: The Lost Teddy".',
    );
  const entries = Object.entries(data as Record<string, unknown>);
  const version = entries.find(([key]) => key.toLowerCase() === 'version')?.[1] ?? VERSION;
  if (Number(version) !== VERSION)
    throw new InputError(
      Number(version) > VERSION
        ? 'this case is for a newer Spy Phone. Update, and try again.'
        : `version should be ${VERSION}.`,
    );
  const keys = entries.map(([key]) => oneOf('key', key, KEYS));
  const twice = keys.find((key, index) => keys.indexOf(key) < index);
  if (twice) throw new InputError(`${twice} is given twice. Keep one.`);
  const { threat, ending, clock, twist, ...story } = shaped(
    CaseFile,
    Object.fromEntries(entries.map(([, value], index) => [at(keys, index), value])),
  );
  return {
    ...story,
    ...(threat && { threat }),
    ...(ending && { ending }),
    clock: clockOf(clock),
    twist: oneOf<Twist | 'none'>('twist', twist.trim().replace(/[\s_]+/g, '-'), [
      ...TWISTS,
      'none',
    ]),
  };
}

// A test puts each through `checkCase`, so that starting up need not.
export const CASEBOOK = [one, two, three, four, five, six, seven, eight] as readonly Case[];

/** A day of the calendar, as 2027-01-31. */
export function isDate(given: string): boolean {
  const [year = 0, month = 0, day = 0] = given.split('-').map(Number);
  const days = month === 2 ? 28 + Number(year % 4 === 0) : 30 + ((month + Number(month > 7)) % 2);
  return v.is(v.pipe(v.string(), v.isoDate()), given) && day <= days;
}

/** By its number, the first that is not yet solved, today's, a day's by its date, or one of your own. */
export type CaseChoice = number | 'next' | 'today' | `${number}-${string}` | Case;

export function checkCaseChoice(given: unknown): CaseChoice {
  if (typeof given !== 'string' && typeof given !== 'number') return checkCase(given);
  const word = `${given}`.trim().toLowerCase();
  if (word === 'next' || word === 'today' || isDate(word)) return word as CaseChoice;
  if (/^\d+$/.test(word) && CASEBOOK[Number(word) - 1]) return Number(word);
  throw new InputError(
    `the casebook has no case ${quote(word)}. Choose 1 to ${CASEBOOK.length}, next, today, or a date such as 2027-01-31.`,
  );
}

/** The number of the case whose story a day borrows. The next day has another. */
export function caseOfDay(date: string): number {
  return (sum(date.split('-').map(Number)) % CASEBOOK.length) + 1;
}
