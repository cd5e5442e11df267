import type { Button } from '../../hal/ports/buttons.js';
import type { HandoverIntent } from './handover/handover.js';
import type { Host } from './host.js';
import type { Press } from './input/gestures.js';
import { type Dialogue, type MenuItem, itemNamed, openMenu } from './menu/menu.js';
import type { Work } from './work-queue.js';

/** What waits its turn behind a commit. */
export type Request =
  | ({ readonly do: 'press' } & Press)
  /** The status report, as X and O together give it. */
  | { readonly do: 'status' }
  /** Opens the menu, or closes it. */
  | { readonly do: 'menu' }
  /** Chooses an item of the menu that is open, or else of the main one. */
  | { readonly do: 'menu-item'; readonly id: string }
  /** Answers whatever is being asked, a menu included, with one of its choices. Yes is 0, and no is 1. */
  | { readonly do: 'take'; readonly index: number }
  /** Goes to one choice of the game's list, or takes it if the list is there already. */
  | { readonly do: 'point'; readonly index: number }
  /** Types a code of the game's, or commits it if it has been read back. One that is not on offer is refused aloud. */
  | { readonly do: 'key-in'; readonly code: string }
  /** For a child who cannot read yet: says the latest private words softly, this once. */
  | { readonly do: 'hear' };

/** All that a person can do to the phone, as plain data. */
export type Intent =
  | Request
  | HandoverIntent
  /** A button has just gone down. What that means is not known yet. */
  | { readonly do: 'touch'; readonly button: Button }
  /** Goes on to the next line. */
  | { readonly do: 'skip' };

export function carryOut(
  request: Request,
  dialogue: Dialogue,
  host: Host,
  menu: () => MenuItem[],
): Work {
  const { announcer, prompter, handover } = dialogue;
  switch (request.do) {
    case 'press':
      // A press that waited behind a commit also cuts short the prompt which that commit led to.
      announcer.interruptPrompt();
      return handover.pressed?.(request) ? undefined : prompter.exchange?.press(request);
    case 'status':
      announcer.interrupt();
      return host.reportStatus();
    case 'menu':
      announcer.interrupt();
      return prompter.hasOverlay ? prompter.resume() : openMenu(menu(), dialogue, 'main');
    case 'menu-item':
      announcer.interrupt();
      return itemNamed(request.id, menu(), prompter)?.choose();
    case 'take':
      announcer.skipAll();
      return prompter.exchange?.take?.(request.index);
    case 'point':
    case 'key-in':
      announcer.skipAll();
      // A tap on the board closes any menu.
      prompter.closeOverlay();
      return request.do === 'point'
        ? prompter.main?.point?.(request.index)
        : prompter.main?.keyIn?.(request.code);
    case 'hear':
      return announcer.sayUnsaid();
  }
}
