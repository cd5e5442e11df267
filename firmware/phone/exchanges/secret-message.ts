import { cued, tip } from '../../cartridge/line.js';
import type { Message } from '../../cartridge/prompt.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Exchange, ExchangeHost } from './exchange.js';
import { answerCall, callPlayer } from './pick-up.js';

/** The ritual: pick up, ENTER, listen, put back. */
export function secretMessage<Answer>(
  prompt: Message<Answer>,
  host: ExchangeHost<Answer>,
): Exchange {
  const { announcer, ear } = host;
  // The ear would withhold it, and the turn could never pass.
  const stray = prompt.secrets.find(({ to }) => to !== prompt.call.player);
  if (stray)
    throw new Error(`A message for "${prompt.call.player}" holds a secret for "${stray.to}".`);
  let begun = false;
  let heard = false;
  let sealed = false;

  function ask(): void {
    if (!ear.docked && (heard || sealed)) announcer.prompt([ear.instructions.putBack]);
    else callPlayer(prompt.call, host);
  }

  return {
    ask,
    atEar: true,
    async press(press) {
      if (sealed) return announcer.prompt([phoneLine('secret-sealed'), ear.instructions.putBack]);
      // A thumb that slips while the phone is at an ear must not talk over the message.
      if (begun && press.button !== 'enter') return announcer.quiet ? ask() : undefined;
      if (!answerCall(prompt.call, press, host)) return;
      if (!begun) await host.beginSecret();
      begun = true;
      const after = [
        ...(ear.isHushed ? [] : [tip(phoneLine('tip-repeat'))]),
        cued('put-down', prompt.call.player, ear.instructions.putBack),
      ];
      announcer.whisper(prompt.secrets, after, (wasHeard) => (heard = wasHeard));
    },
    lifted() {
      announcer.interruptPrompt();
      announcer.prompt([cued('press', prompt.call.player, phoneLine('press-enter'))]);
    },
    docked() {
      if (heard) return host.answer(prompt.answer);
      begun = sealed = false;
      return ask();
    },
    lull(lull) {
      if (lull === 'seal-secret' && (begun || ear.holder !== undefined)) sealed = true;
    },
    get sealed() {
      return sealed;
    },
    waiting() {
      if (ear.docked && !heard) return { kind: 'secret', step: 'lift' };
      if (begun && ear.holder !== undefined && !announcer.quiet)
        return { kind: 'secret', step: 'listen' };
      return { kind: 'secret', step: heard || sealed ? 'put-back' : 'press-enter' };
    },
  };
}
