import type { PublicLine } from '../../../cartridge/line.js';
import { at, range } from '../../../cartridge/lists.js';
import { type Memory, type SetUp, ask, oneFrom } from '../../../cartridge/questions.js';
import { aloud } from '../lines.js';
import type { Options } from '../options.js';
import { CASEBOOK, type CaseChoice } from './casebook.js';
import { type Chosen, plotFor, starsKey } from './plot.js';
import { DIFFICULTIES, type Difficulty } from './terms.js';

export const NO_MEMORY: Memory = { stars: {} };
export const CASE_NUMBERS = range(CASEBOOK.length).map((index) => index + 1);

export function starsOf({ stars }: Memory, key: Parameters<typeof starsKey>[0]): number {
  return stars[starsKey(key) ?? ''] ?? 0;
}

/** The first that is unsolved, or else the first with the fewest stars. */
export function nextNumber(memory: Memory): number {
  const stars = CASE_NUMBERS.map((number) => starsOf(memory, { number }));
  return stars.indexOf(Math.min(...stars)) + 1;
}

export function chosenBy(choice: CaseChoice | undefined, memory: Memory): Chosen {
  if (choice === 'today') return memory.today;
  return choice === 'next' ? nextNumber(memory) : choice;
}

export function caseChoice(number: number, stars: number): PublicLine {
  return aloud('case-choice', { number, title: at(CASEBOOK, number - 1).title, stars });
}

/** The first choice is `next`, so that "as last time" moves on through the casebook. */
export function* askCase(memory: Memory): SetUp<{ case?: CaseChoice; difficulty?: Difficulty }> {
  const [next, { today }] = [nextNumber(memory), memory];
  const choice = (number: number): { answer: CaseChoice; label: PublicLine } => ({
    answer: number === next ? 'next' : number,
    label: caseChoice(number, starsOf(memory, { number })),
  });
  const todays = aloud('today-choice', { stars: starsOf(memory, { date: today }) });
  const answer = yield* ask<CaseChoice | 'plain'>({
    kind: 'list',
    ask: [aloud('ask-case')],
    choices: [
      choice(next),
      ...(today ? [{ answer: 'today' as const, label: todays }] : []),
      { answer: 'plain', label: aloud('plain-choice') },
      ...CASE_NUMBERS.filter((number) => number !== next).map(choice),
    ],
  });
  if (answer !== 'plain') return { case: answer };
  const difficulty = yield* oneFrom(aloud('ask-difficulty'), DIFFICULTIES, (difficulty) =>
    aloud('difficulty', { difficulty }),
  );
  return { case: undefined, difficulty };
}

/** After a case of the casebook, or a day's, the team chooses another. */
export function* nextCase(options: Options, memory: Memory): SetUp<Options> {
  const { plot, board, agents } = options;
  if (!plot?.number) return options;
  const { case: choice, difficulty = plot.difficulty } = yield* askCase(memory);
  return { ...options, plot: plotFor(board, agents.length, chosenBy(choice, memory), difficulty) };
}
