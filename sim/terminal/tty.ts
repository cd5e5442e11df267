import { writeSync } from 'node:fs';
import { constants } from 'node:os';
import { type Interface, type Key, emitKeypressEvents } from 'node:readline';
import type { Canvas } from './canvas.js';
import { withHeldEnter } from './held-enter.js';

const SHORTEST_TEXT = 4;
/** Quick fingers on a slow line can send several of these at once. */
const PLAY = /^[xosmgzcnpq\d\s]*$/i;

/** Whether keys that came in one read are text, from a terminal that does not mark a paste. */
function isText(keys: readonly Key[]): boolean {
  const typed = keys.map(({ sequence = '' }) => sequence).filter((text) => !/\p{Cc}/u.test(text));
  // One key that is held down is not text either.
  return typed.length >= SHORTEST_TEXT && new Set(typed).size > 1 && !PLAY.test(typed.join(''));
}

/** Passes on what is typed, and nothing that is pasted. */
export function withoutPastes(onKey: (key: Key) => void, onPaste: () => void): (key: Key) => void {
  let isPasting = false;
  let read: Key[] = [];

  function sift(): void {
    const keys = read;
    read = [];
    // If the end of a paste is lost, Ctrl-C must still work.
    if (keys.length === 1 && keys[0]?.ctrl && keys[0].name === 'c') isPasting = false;
    const typed = keys.filter(({ name }) => {
      if (name !== 'paste-start' && name !== 'paste-end') return !isPasting;
      isPasting = name === 'paste-start';
      return false;
    });
    const kept = isText(typed) ? [] : typed;
    if (kept.length < keys.length) onPaste();
    for (const key of kept) onKey(key);
  }

  return (key) => {
    if (read.push(key) === 1) queueMicrotask(sift);
  };
}

// The alternate screen keeps the game out of the scrollback; with no line wrap, nothing scrolls.
// The last of them has the terminal mark what is pasted.
const TAKE_OVER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const WIPE = '\x1b[0m\x1b[H\x1b[J';
const GIVE_BACK = `${WIPE}\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;
const ESCAPE_MS = 50;

export interface Tty {
  size(): { width: number; height: number };
  paint(canvas: Canvas): void;
  /** Hands the terminal back until the shell resumes the program. */
  suspend(): void;
  close(): void;
}

export interface TtyListener {
  readonly onKey: (key: Key) => void;
  readonly onPaste: () => void;
  readonly onResize: () => void;
  /** The program had been stopped, and the screen is blank. */
  readonly onResume: () => void;
}

/** Takes the terminal over, and gives it back however the program ends. */
export function openTty({ onKey, onPaste, onResize, onResume }: TtyListener): Tty {
  const { stdin, stdout } = process;
  const inColour = !process.env.NO_COLOR;
  let painted: string[] = [];
  let open = false;

  function takeOver(): void {
    open = true;
    painted = [];
    // A shell resets the mode of a job that is stopped, and Node would skip setting it a second time.
    stdin.setRawMode(false).setRawMode(true);
    stdout.write(TAKE_OVER);
  }

  function giveBack(): void {
    if (!open) return;
    open = false;
    try {
      // Wiped first: some terminals copy the alternate screen into their history on leaving it.
      writeSync(stdout.fd, painted.map((_, row) => `\x1b[${row + 1}H\x1b[2K`).join('') + GIVE_BACK);
      stdin.setRawMode(false);
    } catch {
      // The terminal has gone, so there is nothing to restore.
    }
  }

  function resume(): void {
    takeOver();
    onResume();
  }

  /** Returns when the shell resumes the program, or at once if there is no shell to do so. */
  function stop(pid: number): void {
    giveBack();
    process.off('SIGTSTP', stopAlone).kill(pid, 'SIGTSTP');
    process.on('SIGTSTP', stopAlone);
    resume();
  }

  function stopAlone(): void {
    stop(process.pid);
  }

  const hasJobs = process.platform !== 'win32';
  // SIGSTOP cannot be caught, so SIGCONT is the first that is known of it.
  if (hasJobs) process.on('SIGTSTP', stopAlone).on('SIGCONT', resume);
  process.on('exit', giveBack).on('uncaughtExceptionMonitor', giveBack);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  // By default, a key within half a second of Esc would be taken as Alt and that key.
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  const sift = withoutPastes(withHeldEnter(onKey), onPaste);
  stdin.on('keypress', (_text, key: Key) => sift(key));
  stdout.on('resize', () => {
    painted = [];
    onResize();
  });
  takeOver();

  return {
    size: () => ({ width: stdout.columns || 80, height: stdout.rows || 24 }),
    paint(canvas) {
      if (!open) return;
      const rows = canvas.rows(inColour);
      stdout.write(
        rows.map((row, y) => (row === painted[y] ? '' : `\x1b[${y + 1}H${row}`)).join(''),
      );
      painted = rows;
    },
    suspend() {
      // The whole group, so that `npm start` stops too.
      if (hasJobs) stop(0);
    },
    close() {
      process.off('SIGTSTP', stopAlone).off('SIGCONT', resume);
      giveBack();
      stdin.pause();
    },
  };
}
