import { InputError, quote } from '../cartridge/input-error.js';
import type { MenuItem } from './exchanges/exchange.js';
import type { HandoverIntent } from './handover/handover.js';
import type { Gesture } from './input/gestures.js';
import { openMenu } from './menu/menu.js';
import type { ViewParts } from './view.js';
import type { Work } from './work-queue.js';

/** All that a person can do to the phone, as plain data. */
export type Intent =
  | Gesture
  | HandoverIntent
  /** Goes on to the next line. */
  | { readonly do: 'skip' }
  /** Chooses an item of the menu that is open, or else of the main one. */
  | { readonly do: 'menu-item'; readonly id: string }
  /** Answers whatever is being asked, a menu included, with one of its choices. Yes is 0, and no is 1. */
  | { readonly do: 'take'; readonly index: number }
  /** Goes to one choice of the game's list, or takes it if the list is there already. */
  | { readonly do: 'point'; readonly index: number }
  /** Types a code of the game's, or commits it if it has been read back. One that is not on offer is refused aloud. */
  | { readonly do: 'key-in'; readonly code: string }
  /** Takes a countdown back to where it stood before a reload. */
  | { readonly do: 'set-clock'; readonly seconds: number }
  /** For a child who cannot read yet: says the latest private words softly, this once. */
  | { readonly do: 'hear' };

/** Clicks and cut-offs are immediate. The rest waits its turn, and first cuts short what it must of the speech. */
export function carryOut(
  intent: Intent,
  parts: ViewParts,
  menu: () => MenuItem[],
): InputError | undefined {
  const { hal, ear, announcer, prompter, handover, host, input } = parts;
  const queue = (cut: 'interruptPrompt' | 'interrupt' | 'skipAll', task: () => Work): undefined =>
    void input(() => {
      announcer[cut]();
      return task();
    });
  const items = (): MenuItem[] => [...(prompter.exchange?.menu?.items ?? []), ...menu()];
  switch (intent.do) {
    case 'touch':
      if (!ear.isHushed) hal.speaker.click(intent.button, ear.channel);
      return void announcer.interruptPrompt();
    case 'skip':
      return void announcer.skipLine();
    case 'press':
      return queue('interruptPrompt', () =>
        handover.pressed?.(intent) ? undefined : prompter.exchange?.press(intent),
      );
    case 'status':
      return queue('interrupt', () => host.reportStatus());
    case 'menu':
      return queue('interrupt', () =>
        prompter.hasOverlay ? prompter.resume() : openMenu(menu(), parts, 'main'),
      );
    case 'menu-item': {
      const ids = [...new Set(items().map(({ id }) => id))];
      if (!ids.includes(intent.id))
        return new InputError(`the menu has no ${quote(intent.id)} now. It has ${ids.join(', ')}.`);
      return queue('interrupt', () =>
        items()
          .find(({ id }) => id === intent.id)
          ?.choose(),
      );
    }
    case 'take':
      return queue('skipAll', () => prompter.exchange?.take?.(intent.index));
    case 'point':
    case 'key-in':
      return queue('skipAll', () => {
        // A tap on the board closes any menu.
        prompter.closeOverlay();
        const { main } = prompter;
        return intent.do === 'point' ? main?.point?.(intent.index) : main?.keyIn?.(intent.code);
      });
    case 'set-clock':
      return void input(() => prompter.leaveOnly(intent.seconds));
    case 'hear':
      return queue('interrupt', () => announcer.sayUnsaid());
    default:
      return void handover.receive(intent);
  }
}
