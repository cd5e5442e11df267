import type { Cartridge } from '../../cartridge/cartridge.js';
import type { MenuItem } from '../exchanges/exchange.js';
import type { Dialogue } from '../handover/handover.js';
import type { Host, HostParts } from '../host.js';
import type { Unfinished } from '../log/archive.js';
import { summarise } from '../log/summary.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Work } from '../work-queue.js';
import { menuItem, openMenu, sayAndResume, subMenu } from './menu.js';

export function otherGamesItem(
  host: Host,
  cartridges: readonly Cartridge[],
  dialogue: Dialogue,
): MenuItem {
  const games = cartridges
    .filter((cartridge) => cartridge !== host.cartridge)
    .map((cartridge) => ({
      id: cartridge.id,
      label: { ...cartridge.title, game: cartridge.id },
      choose: (): Work => host.leave(() => host.newGame(cartridge)),
    }));
  return subMenu('another-game', games, dialogue);
}

export function savedGamesItem(
  host: Host,
  cartridges: readonly Cartridge[],
  dialogue: HostParts,
): MenuItem {
  const { archive } = dialogue;
  const itemOf = ({ name, log, gamesAgo }: Unfinished, index: number): MenuItem => ({
    id: name,
    label: phoneLine('saved-game', { number: index + 1 }),
    summary: () => [
      ...(summarise(log, cartridges)?.lines ?? []),
      ...(gamesAgo > 1 ? [phoneLine('last-played', { gamesAgo })] : []),
    ],
    choose: (): Work => host.leave(() => host.reopen(name)),
  });
  const list = async (): Promise<void> => {
    const games = (await archive.unfinished()).map(itemOf);
    if (games.length > 0) openMenu(games, dialogue);
    else sayAndResume([phoneLine('save-busy')], dialogue);
  };
  return menuItem('reopen', list, archive.hasUnfinished);
}

/** What the player whose turn it is may ask to be told in private. */
export function privateItems(host: Host, dialogue: Dialogue): MenuItem[] {
  const { match } = host;
  if (!match || match.over || dialogue.prompter.main?.tableSoFar) return [];
  const player = match.game.player(match.state);
  return match.game.confidences(match.view(player)).map(({ id, label, secrets }) => ({
    id,
    label,
    choose(): Work {
      const open = dialogue.handover.inTheOpen(secrets);
      if (open) return sayAndResume(open, dialogue);
      return dialogue.handover.tell(player, secrets, () => host.beginSecret());
    },
  }));
}
