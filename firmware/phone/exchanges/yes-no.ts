import { type Line, tip } from '../../cartridge/line.js';
import type { YesNo } from '../../cartridge/prompt.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Exchange, ExchangeHost } from './exchange.js';

export function yesNo<Answer>(prompt: YesNo<Answer, Line>, host: ExchangeHost<Answer>): Exchange {
  const { labels } = prompt;
  const isExplained = prompt.explained ?? labels !== undefined;
  const ask = (how: Line): void =>
    host.announcer.prompt(isExplained ? prompt.ask : [how, ...prompt.ask]);
  return {
    ask: () => ask(tip(phoneLine('tip-yes-no'))),
    press({ button }) {
      if (button !== 'enter') return host.answer(button === 'o' ? prompt.yes : prompt.no);
      return prompt.enter === undefined ? ask(phoneLine('yes-or-no')) : host.answer(prompt.enter);
    },
    take: (index) => host.answer(index === 0 ? prompt.yes : prompt.no),
    waiting: () => ({ kind: 'yes-no', labels }),
  };
}
