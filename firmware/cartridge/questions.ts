import type { PublicLine } from './line.js';
import type { LoudQuestion } from './prompt.js';

/** Asks the set-up questions one by one, and returns the options. */
export type SetUp<Options> = Generator<LoudQuestion<unknown>, Options, unknown>;

/** What the phone knows besides a game's config. */
export interface Memory {
  /** The most that each of this game's challenges has earned. */
  readonly stars: Readonly<Record<string, number>>;
  /** As 2027-01-31, if the body knows it. */
  readonly today?: string;
}

/** Inside `setUp`: `const answer = yield* ask(question)`. */
export function* ask<Answer>(question: LoudQuestion<Answer>): SetUp<Answer> {
  // The phone resumes the generator with one of this question's own answers.
  return (yield question) as Answer;
}

export function yesOrNo(...lines: PublicLine[]): SetUp<boolean> {
  return ask({ kind: 'yes-no', ask: lines, yes: true, no: false });
}

/** `offer` says what ENTER would do instead. Scripts count presses, so a new choice cannot be a new question. */
export function yesNoOrOther(question: PublicLine, offer?: PublicLine): SetUp<boolean | 'other'> {
  if (!offer) return yesOrNo(question);
  return ask<boolean | 'other'>({
    kind: 'yes-no',
    ask: [offer, question],
    yes: true,
    no: false,
    enter: 'other',
  });
}

export function oneFrom<Answer>(
  question: PublicLine,
  answers: readonly Answer[],
  label: (answer: Answer) => PublicLine,
): SetUp<Answer> {
  return ask({
    kind: 'list',
    ask: [question],
    choices: answers.map((answer) => ({ answer, label: label(answer) })),
  });
}
