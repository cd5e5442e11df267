import { isSame } from '../common/lists.js';
import type { Question } from './prompt.js';
import type { SetUp } from './questions.js';
import { phoneLine } from './speech/lines.js';
import type { Switchboard } from './switchboard.js';
import type { Work } from './work-queue.js';

function accepts(question: Question<unknown>, answer: unknown): boolean {
  const answers =
    question.kind === 'yes-no'
      ? [question.yes, question.no]
      : question.choices.map((choice) => choice.answer);
  return answers.some((each) => isSame(each, answer));
}

const AS_BEFORE = Symbol('as before');

/** Asks a cartridge's questions. ENTER at the first gives last time's answers, as far as they still fit. */
export function runSetUp(
  questions: SetUp<unknown>,
  before: readonly unknown[],
  switchboard: Switchboard,
  done: (options: unknown, answers: unknown[]) => Work,
): Work {
  const answers: unknown[] = [];

  function pose(next: IteratorResult<Question<unknown>, unknown>, ready: readonly unknown[]): Work {
    if (next.done) return done(next.value, answers);
    const question = next.value;
    const give = (answer: unknown, rest: readonly unknown[]): Work => {
      answers.push(answer);
      return pose(questions.next(answer), rest);
    };
    if (ready.length > 0 && accepts(question, ready[0])) return give(ready[0], ready.slice(1));
    const offer =
      answers.length === 0 && question.kind === 'yes-no' && accepts(question, before[0]);
    return switchboard.ask(
      offer
        ? { ...question, ask: [phoneLine('as-before'), ...question.ask], enter: AS_BEFORE }
        : question,
      {
        answer: (answer) => (answer === AS_BEFORE ? pose(next, before) : give(answer, [])),
      },
    );
  }

  return pose(questions.next(), []);
}
