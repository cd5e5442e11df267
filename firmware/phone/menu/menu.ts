import type { Line, PublicLine } from '../../cartridge/line.js';
import type { MenuItem } from '../exchanges/exchange.js';
import type { Dialogue } from '../handover/handover.js';
import { type MenuItemId, phoneLine } from '../speech/phone-lines.js';
import type { Work } from '../work-queue.js';

export function menuItem(id: MenuItemId, choose: () => Work, applies: boolean = true): MenuItem {
  return { id, label: phoneLine('menu-item', { item: id }), choose, applies };
}

/** An item that opens a menu of these. It applies if there are at least so many. */
export function subMenu(
  id: MenuItemId,
  items: readonly MenuItem[],
  dialogue: Dialogue,
  least: number = 1,
): MenuItem {
  const open = (): void =>
    items.length > 0 ? openMenu(items, dialogue) : dialogue.prompter.resume();
  return menuItem(id, open, items.length >= least);
}

export function sayAndResume(lines: readonly Line[], { announcer, prompter }: Dialogue): void {
  announcer.prompt(lines);
  prompter.resume();
}

/** X steps on, ENTER chooses and O leaves. */
export function openMenu(
  all: readonly MenuItem[],
  { announcer, prompter, handover }: Dialogue,
  kind?: 'main',
): void {
  const items = all.filter(({ applies = true }) => applies);
  const labels = items.map((item) => item.label);
  let selected = 0;
  const current = (): PublicLine[] =>
    items
      .slice(selected, selected + 1)
      .flatMap((item) => [item.label, ...(item.state?.() ?? []), ...(item.summary?.() ?? [])]);
  prompter.openOver({
    menu: { kind, items },
    ask: () => announcer.prompt([phoneLine('menu'), ...handover.introduce(current())]),
    press({ button }) {
      if (button === 'enter') return items[selected]?.choose();
      if (button === 'o') return prompter.resume();
      selected = (selected + 1) % items.length;
      return announcer.prompt(current());
    },
    take: (index) => items[index]?.choose(),
    waiting: () => ({ kind: 'list', choices: labels, selected }),
  });
}
