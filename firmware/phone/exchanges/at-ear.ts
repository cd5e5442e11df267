import { cued } from '../../cartridge/line.js';
import type { Call } from '../../cartridge/prompt.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Exchange, ExchangeHost } from './exchange.js';
import { answerCall, callPlayer } from './pick-up.js';

/** Keeps a question shut until its player has the phone, and shuts it again when the ear closes. */
export function atEar<Answer>(
  call: Call,
  question: Exchange,
  host: ExchangeHost<Answer>,
): Exchange {
  const { announcer, ear } = host;
  const isOpen = (): boolean => ear.holder === call.player;
  const ask = (): void => (isOpen() ? question.ask() : callPlayer(call, host));
  return {
    ask,
    atEar: true,
    async press(press) {
      if (isOpen()) return question.press(press);
      if (!answerCall(call, press, host)) return;
      await host.beginSecret();
      ask();
    },
    keyIn: (code) => (isOpen() ? question.keyIn?.(code) : undefined),
    lifted: () => announcer.prompt([cued('press', call.player, phoneLine('press-enter'))]),
    docked: ask,
    lull(lull) {
      if (!isOpen()) return;
      question.lull?.(lull);
      // The ear is about to close, so say how to open it again.
      if (lull === 'seal-secret') announcer.prompt([phoneLine('press-enter')]);
    },
    waiting: () =>
      isOpen() ? question.waiting() : { kind: 'secret', step: ear.docked ? 'lift' : 'press-enter' },
  };
}
