// The ritual: pick up, ENTER, listen or answer, put back.
import { type PublicLine, cued, tip } from '../../cartridge/line.js';
import type { Call, Message } from '../../cartridge/prompt.js';
import type { Exchange, ExchangeHost } from '../exchanges/exchange.js';
import type { Press } from '../input/gestures.js';
import { phoneLine } from '../speech/phone-lines.js';

export interface PickUp {
  /** Said after a call, and after a message. */
  readonly take: readonly PublicLine[];
  readonly putBack: PublicLine;
  /** Who answered the last call, if the phone has not been put back since. */
  readonly inHandOf: string | undefined;
  /** Whether the press began after both the prompt and the lift. */
  isFresh(press: Press): boolean;
}

const PRESS_ENTER = phoneLine('press-enter');

/** What a message and a private question share. `toOthers` is said into a hand that may not be their player's. */
function calling<Answer>(
  { player, lines }: Call,
  toOthers: readonly PublicLine[],
  { announcer, ear }: ExchangeHost<Answer>,
  pickUp: PickUp,
): { call: () => void; lifted: () => void; opens: (press: Press) => boolean } {
  function call(): void {
    if (ear.docked) announcer.prompt([...lines, ...pickUp.take]);
    else announcer.prompt(pickUp.inHandOf === player ? [PRESS_ENTER] : toOthers);
  }
  return {
    call,
    lifted() {
      announcer.interruptPrompt();
      announcer.prompt([cued('press', player, PRESS_ENTER)]);
    },
    // Only a fresh ENTER off the dock does. Any other press is told what is needed.
    opens(press) {
      const isEnter = press.button === 'enter';
      if (isEnter && pickUp.isFresh(press) && ear.openTo(player)) return true;
      if (!ear.docked) announcer.prompt([PRESS_ENTER]);
      else if (isEnter) announcer.prompt([phoneLine('lift-phone')]);
      else call();
      return false;
    },
  };
}

export function secretMessage<Answer>(
  { call: { player, lines }, secrets, answer }: Message<Answer>,
  host: ExchangeHost<Answer>,
  pickUp: PickUp,
): Exchange {
  const { announcer, ear } = host;
  // The ear would withhold it, and the turn could never pass.
  const stray = secrets.find(({ to }) => to !== player);
  if (stray) throw new Error(`A message for "${player}" holds a secret for "${stray.to}".`);
  const { call, lifted, opens } = calling({ player, lines }, [...lines, PRESS_ENTER], host, pickUp);
  let begun = false;
  let heard = false;
  let sealed = false;
  const ask = (): void =>
    !ear.docked && (heard || sealed) ? announcer.prompt([pickUp.putBack]) : call();

  return {
    ask,
    lifted,
    atEar: player,
    async press(press) {
      if (sealed) return announcer.prompt([phoneLine('secret-sealed'), pickUp.putBack]);
      // A thumb that slips while the phone is at an ear must not talk over the message.
      if (begun && press.button !== 'enter') return announcer.quiet ? ask() : undefined;
      if (!opens(press)) return;
      if (!begun) await host.beginSecret?.();
      begun = true;
      const after = [
        ...(ear.isHushed ? [] : [tip(phoneLine('tip-repeat'))]),
        cued('put-down', player, pickUp.putBack),
      ];
      announcer.whisper(secrets, after, (wasHeard) => (heard = wasHeard));
    },
    docked() {
      if (heard) return host.answer(answer);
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

/** Keeps a question shut until its player has the phone, and shuts it again when the ear closes. */
export function privateQuestion<Answer>(
  atEar: Call,
  question: Exchange,
  host: ExchangeHost<Answer>,
  pickUp: PickUp,
): Exchange {
  const { announcer, ear } = host;
  // From the dock, the whole table will hear whose turn it is.
  const { call, lifted, opens } = calling(atEar, [pickUp.putBack], host, pickUp);
  return {
    ask: call,
    lifted,
    docked: call,
    atEar: atEar.player,
    async press(press) {
      if (!opens(press)) return;
      await host.beginSecret?.();
      if (ear.holder === atEar.player) question.ask();
      else call();
    },
    waiting: () => ({ kind: 'secret', step: ear.docked ? 'lift' : 'press-enter' }),
    inPrivate: {
      ...question,
      lull(lull) {
        question.lull?.(lull);
        // The ear is about to close, so say how to open it again.
        if (lull === 'seal-secret') announcer.prompt([PRESS_ENTER]);
      },
    },
  };
}
