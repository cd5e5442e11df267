import type { Line, PublicLine } from '../../cartridge/line.js';
import type { Ear } from '../ear/ear.js';
import type { Announcer } from '../speech/announcer.js';
import { type MenuItemId, phoneLine } from '../speech/phone-lines.js';
import type { Prompter } from '../prompter.js';
import type { Work } from '../work-queue.js';

/** What any menu works with. */
export interface Dialogue {
  readonly announcer: Announcer;
  readonly prompter: Prompter;
  readonly ear: Ear;
}

export interface MenuItem {
  readonly id: string;
  readonly label: PublicLine;
  /** Said after the label, as it stands at that moment. */
  details?(): readonly PublicLine[];
  choose(): Work;
}

export function menuItem(id: MenuItemId, choose: () => Work): MenuItem {
  return { id, label: phoneLine('menu-item', { item: id }), choose };
}

/** An item that opens a menu of these, or no item if there are none. */
export function subMenu(
  id: MenuItemId,
  items: readonly MenuItem[],
  dialogue: Dialogue,
): MenuItem[] {
  return items.length > 0 ? [menuItem(id, () => openMenu(items, dialogue))] : [];
}

export function sayAndResume(lines: readonly Line[], { announcer, prompter }: Dialogue): void {
  announcer.prompt(lines);
  prompter.resume();
}

/** X steps on, ENTER chooses and O leaves. */
export function openMenu(items: readonly MenuItem[], { announcer, prompter, ear }: Dialogue): void {
  const labels = items.map((item) => item.label);
  let selected = 0;
  const current = (): PublicLine[] =>
    items
      .slice(selected, selected + 1)
      .flatMap((item) => [item.label, ...(item.details?.() ?? [])]);
  prompter.openOver({
    ask: () => announcer.prompt([phoneLine('menu'), ...(ear.onScreen ? [] : current())]),
    press({ button }) {
      if (button === 'enter') return items[selected]?.choose();
      if (button === 'o') return prompter.resume();
      selected = (selected + 1) % items.length;
      return announcer.prompt(current());
    },
    take: (index) => items[index]?.choose(),
    // Only a screen shows them all at once, and a saved game's take a replay each.
    details: () => (ear.onScreen ? items.map((item) => item.details?.() ?? []) : []),
    waiting: () => ({ kind: 'list', choices: labels, selected }),
  });
}
