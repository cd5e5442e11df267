import type { Line } from '../cartridge/line.js';
import { asLabel } from '../cartridge/wording.js';
import type { Ear } from './ear/ear.js';
import type { Waiting } from './exchanges/exchange.js';
import type { Caption } from './speech/captions.js';

/** All that a screen may show. It holds a secret only while the ear is open to its player. */
export interface PhoneView {
  /** The cartridge's id. */
  readonly game: string;
  readonly language: string;
  readonly docked: boolean;
  /** The player whose secrets are in this view. */
  readonly holder: string | undefined;
  readonly inMenu: boolean;
  readonly waiting: Waiting<string> | undefined;
  /** Oldest first. */
  readonly captions: readonly Caption[];
  /** The game's own view; nothing during set-up. */
  readonly table: unknown;
}

/** Where the game's own list stands, if that is what the phone is asking. */
export function selectionOf({ waiting, inMenu }: PhoneView): number | undefined {
  return waiting?.kind === 'list' && !inMenu ? waiting.selected : undefined;
}

/** One secret choice withholds them all, since even their number or their codes may tell something. */
export function wordWaiting(
  waiting: Waiting<Line>,
  ear: Ear,
  text: (line: Line) => string,
): Waiting<string> {
  const name = (label: Line): string => asLabel(text(label));
  switch (waiting.kind) {
    case 'yes-no': {
      const { kind, labels } = waiting;
      return labels ? { kind, labels: { x: name(labels.x), o: name(labels.o) } } : { kind };
    }
    case 'list':
      return waiting.choices.every((label) => ear.admits(label))
        ? { ...waiting, choices: waiting.choices.map(text) }
        : { kind: 'list', choices: [], selected: 0 };
    case 'code':
      return waiting.choices.every(({ label }) => ear.admits(label))
        ? {
            ...waiting,
            choices: waiting.choices.map(({ code, label }) => ({ code, label: text(label) })),
          }
        : { kind: 'code', typed: '', length: 0, complete: false, choices: [] };
    default:
      return waiting;
  }
}
