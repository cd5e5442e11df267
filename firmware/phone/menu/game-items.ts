import type { Cartridge } from '../../cartridge/cartridge.js';
import type { Host, HostParts } from '../host.js';
import type { Unfinished } from '../log/archive.js';
import { summarise } from '../log/summary.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Work } from '../work-queue.js';
import { type Dialogue, type MenuItem, menuItem, openMenu, sayAndResume, subMenu } from './menu.js';

/** Leaving an unfinished game needs a confirmation. */
function leaveGame(host: Host, { prompter }: Dialogue, leave: () => Work): Work {
  if (!host.isMidGame) return leave();
  return prompter.askOver(
    { kind: 'yes-no', ask: [phoneLine('ask-abandon')], yes: true, no: false, explained: true },
    (yes) => (yes ? leave() : prompter.resume()),
  );
}

export function newGameItem(host: Host, dialogue: Dialogue): MenuItem {
  return menuItem('new-game', () => leaveGame(host, dialogue, () => host.newGame(host.cartridge)));
}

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
      choose: (): Work => leaveGame(host, dialogue, () => host.newGame(cartridge)),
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
    choose: (): Work => leaveGame(host, dialogue, () => host.reopen(name)),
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
  if (!match || match.over) return [];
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
