// How a screen keeps a secret: behind a cover that only a tap on it opens. No button does.
import { type PublicLine, tip } from '../../cartridge/line.js';
import type { Call, Message } from '../../cartridge/prompt.js';
import type { Ear } from '../ear/ear.js';
import type { Announcer } from '../speech/announcer.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Exchange, ExchangeHost, Waiting } from './exchange.js';

const COVERED: Waiting<never> = { kind: 'secret', step: 'lift' };
const TAP_THE_COVER: readonly PublicLine[] = [phoneLine('lift-phone')];

export function coveredMessage<Answer>(
  { call, secrets, answer }: Message<Answer>,
  host: ExchangeHost<Answer>,
): Exchange {
  const { announcer, ear } = host;
  const isOpen = (): boolean => ear.holder === call.player;
  let isRead = false;

  function ask(): void {
    if (!isOpen()) return announcer.prompt(isRead ? [ear.instructions.putBack] : call.lines);
    // Text that has been shown counts as heard.
    isRead = true;
    announcer.whisper(secrets, [tip(ear.instructions.putBack)], () => {});
  }

  return {
    ask,
    atEar: true,
    press: () => (isOpen() || isRead ? ask() : announcer.prompt(TAP_THE_COVER)),
    waiting: () => (isOpen() ? { kind: 'secret', step: 'put-back' } : COVERED),
    sheet: {
      player: call.player,
      async open() {
        if (!isRead) await host.beginSecret();
        if (ear.uncover(call.player)) ask();
      },
      message: {
        secrets,
        isRead: () => isRead,
        pass: () => (isRead ? host.answer(answer) : ask()),
      },
    },
  };
}

export function coveredQuestion<Answer>(
  call: Call,
  question: Exchange,
  host: ExchangeHost<Answer>,
): Exchange {
  const { announcer, ear } = host;
  const isOpen = (): boolean => ear.holder === call.player;
  const whenOpen = (): Exchange | undefined => {
    if (!isOpen()) announcer.prompt(TAP_THE_COVER);
    return isOpen() ? question : undefined;
  };
  return {
    ask: () => (isOpen() ? question.ask() : announcer.prompt(call.lines)),
    atEar: true,
    press: (press) => whenOpen()?.press(press),
    select: (index) => whenOpen()?.select?.(index),
    take: (index) => whenOpen()?.take?.(index),
    keyIn: (code) => whenOpen()?.keyIn?.(code),
    lull: (lull) => (isOpen() ? question.lull?.(lull) : undefined),
    waiting: () => (isOpen() ? question.waiting() : COVERED),
    sheet: {
      player: call.player,
      async open() {
        await host.beginSecret();
        if (ear.uncover(call.player)) question.ask();
      },
    },
  };
}

/** For a player who has asked to see what they already know, so it is not logged and costs no undo. */
export function coveredRequest(
  player: string,
  { announcer, ear }: { announcer: Announcer; ear: Ear },
  show: () => void,
  leave: () => void,
): Exchange {
  return {
    ask: () => announcer.prompt(TAP_THE_COVER),
    press: leave,
    waiting: () => COVERED,
    sheet: { player, open: () => (ear.uncover(player) ? show() : undefined) },
  };
}
