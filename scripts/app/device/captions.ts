import { fstatSync } from 'node:fs';
import type { Hal } from '../../../hal/ports/hal.js';
import { tapped } from '../../../hal/virtual/speaker.js';
import { wrapped } from '../cli/wrap.js';
import type { OpenSound } from '../voice/sound.js';

export interface Captioned extends Pick<Hal, 'speaker' | 'outputs'> {
  /** Takes any secret off the terminal. */
  readonly hideSecrets: () => void;
}

/** A terminal's second screen keeps no scrollback. */
const [OPEN_SCREEN, CLOSE_SCREEN] = ['\x1b[?1049h\x1b[H\x1b[2J', '\x1b[2J\x1b[?1049l'];

export function caption(text: string): void {
  console.log(wrapped(text, process.stdout));
}

/** Whether the captions go to a service's journal, or are thrown away. */
function isUnread(): boolean {
  const out = fstatSync(1);
  const isJournal = process.env.JOURNAL_STREAM === `${out.dev}:${out.ino}`;
  return isJournal || (out.isCharacterDevice() && !process.stdout.isTTY);
}

/**
 * Prints what the phone says. A secret is printed only if no sound can carry it, and if nobody would read it
 * either, it waits.
 */
export function withCaptions(
  { speaker, outputs, isEarSilent }: OpenSound,
  log: (news: string) => void,
): Captioned {
  const secretsWait = isEarSilent && isUnread();
  if (secretsWait) log('There is no sound, and nobody reads these captions, so secrets wait.');
  let isShowing = false;
  return {
    speaker: tapped(speaker, ({ secret, text }) => {
      if (!secret) return caption(text);
      if (!isEarSilent || secretsWait) return;
      if (process.stdout.isTTY && !isShowing) process.stdout.write(OPEN_SCREEN);
      isShowing = process.stdout.isTTY;
      caption(`[secret] ${text}`);
    }),
    outputs: secretsWait
      ? { isUp: (channel) => channel === 'loud', watch: () => () => {} }
      : outputs,
    hideSecrets() {
      if (isShowing) process.stdout.write(CLOSE_SCREEN);
      isShowing = false;
    },
  };
}
