import { isSame } from '../cartridge/lists.js';
import type { LoudQuestion } from '../cartridge/prompt.js';
import type { SetUp } from '../cartridge/questions.js';
import { phoneLine } from './speech/phone-lines.js';
import type { Prompter } from './prompter.js';
import type { Work } from './work-queue.js';

/** An answer is kept with its question, which may come elsewhere with other flags or in another release. */
export interface Answered {
  readonly question: string;
  readonly answer: unknown;
}

function nameOf({ ask }: LoudQuestion<unknown>): string {
  const line = ask.at(-1);
  return [line?.id, ...Object.values(line?.args ?? {})].join(' ');
}

/** The position of an earlier answer that this question still takes, or -1. */
function earlierAnswer(question: LoudQuestion<unknown>, earlier: readonly Answered[]): number {
  const answers =
    question.kind === 'yes-no'
      ? [question.yes, question.no, question.enter ?? question.no]
      : question.choices.map((choice) => choice.answer);
  return earlier.findIndex(
    (each) => each.question === nameOf(question) && answers.some((one) => isSame(one, each.answer)),
  );
}

const AS_BEFORE = Symbol('as before');

/** Asks a cartridge's questions. ENTER at the first gives last time's answers, wherever they still fit. */
export function runSetUp(
  questions: SetUp<unknown>,
  before: readonly Answered[],
  prompter: Prompter,
  done: (options: unknown, answers: Answered[]) => Work,
): Work {
  const answers: Answered[] = [];

  function pose(
    next: IteratorResult<LoudQuestion<unknown>, unknown>,
    ready: readonly Answered[],
  ): Work {
    if (next.done) return done(next.value, answers);
    const question = next.value;
    const give = (answer: unknown, rest: readonly Answered[]): Work => {
      answers.push({ question: nameOf(question), answer });
      return pose(questions.next(answer), rest);
    };
    const known = earlierAnswer(question, ready);
    if (known >= 0) return give(ready[known]?.answer, ready.toSpliced(known, 1));
    const offer =
      answers.length === 0 && question.kind === 'yes-no' && earlierAnswer(question, before) >= 0;
    return prompter.askAloud(
      offer
        ? { ...question, ask: [phoneLine('as-before'), ...question.ask], enter: AS_BEFORE }
        : question,
      (answer) => (answer === AS_BEFORE ? pose(next, before) : give(answer, ready)),
    );
  }

  return pose(questions.next(), []);
}
