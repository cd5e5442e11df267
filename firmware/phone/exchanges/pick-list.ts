import { type Line, tip } from '../../cartridge/line.js';
import type { PickList } from '../../cartridge/prompt.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Work } from '../work-queue.js';
import type { Exchange, ExchangeHost } from './exchange.js';

export function pickList<Answer>(
  prompt: PickList<Answer, Line>,
  host: ExchangeHost<Answer>,
): Exchange {
  const { announcer } = host;
  const labels = prompt.choices.map((choice) => choice.label);
  let selected = 0;
  const current = (): Line[] => labels.slice(selected, selected + 1);
  const isTooSoon = (): boolean => prompt.patient === true && host.isTelling?.() === true;

  function ask(): void {
    const howTo = labels.length > 1 ? [tip(phoneLine('tip-list'))] : [];
    announcer.prompt([...prompt.ask, ...howTo, ...current()]);
  }

  function select(index: number): void {
    // The press has cut the question from the queue, so it is put back.
    if (isTooSoon()) return ask();
    selected = (index + labels.length) % labels.length;
    announcer.prompt(current());
  }

  function take(index: number): Work {
    const choice = prompt.choices[index];
    return choice ? host.answer(choice.answer) : ask();
  }

  return {
    ask,
    take,
    point: (index) => (index === selected ? take(index) : select(index)),
    press({ button }) {
      if (button !== 'enter') return select(selected + (button === 'x' ? 1 : -1));
      return isTooSoon() ? ask() : take(selected);
    },
    waiting: () => ({ kind: 'list', choices: labels, selected }),
  };
}
