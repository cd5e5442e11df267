import type { Intent } from '../../../firmware/phone/intents.js';
import { movesIn } from '../../../firmware/phone/log/log.js';
import type { Phone } from '../../../firmware/phone/phone.js';

function momentOf(phone: Phone): string | undefined {
  const log = phone.log();
  return log && `${log.header.game} ${log.header.seed} ${movesIn(log)}`;
}

/** A browser that blocks storage throws at the very mention of it. */
function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

/** A save holds only moves, so the tab keeps a timed turn's clock, which a reload would start again. */
export function keepClock(phone: Phone, seconds: number | undefined): void {
  if (seconds !== undefined) tabStorage()?.setItem('clock', `${seconds} ${momentOf(phone)}`);
}

/** Reads it now, before a fresh clock is kept in its place. It counts only for the same game at the same move. */
export function clockAsKept(): (phone: Phone) => Intent | undefined {
  const [, seconds, moment] = /^(\d+) (.*)/s.exec(tabStorage()?.getItem('clock') ?? '') ?? [];
  return (phone) =>
    moment && moment === momentOf(phone)
      ? { do: 'set-clock', seconds: Number(seconds) }
      : undefined;
}
