import type { Cartridge } from '../../cartridge/cartridge.js';
import { type SecretLine, afterTone } from '../../cartridge/line.js';
import { coveredRequest } from '../exchanges/covered.js';
import type { Host } from '../host.js';
import type { Archive, Unfinished } from '../log/archive.js';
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

export function otherGameItems(
  host: Host,
  cartridges: readonly Cartridge[],
  dialogue: Dialogue,
): MenuItem[] {
  const games = cartridges
    .filter((cartridge) => cartridge !== host.cartridge)
    .map((cartridge) => ({
      id: cartridge.id,
      label: { ...cartridge.title, game: cartridge.id },
      choose: (): Work => leaveGame(host, dialogue, () => host.newGame(cartridge)),
    }));
  return subMenu('another-game', games, dialogue);
}

export function savedGameItems(
  host: Host,
  archive: Archive,
  cartridges: readonly Cartridge[],
  dialogue: Dialogue,
): MenuItem[] {
  const itemOf = ({ name, log, gamesAgo }: Unfinished, index: number): MenuItem => ({
    id: name,
    label: phoneLine('saved-game', { number: index + 1 }),
    details: () => [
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
  return archive.hasUnfinished ? [menuItem('reopen', list)] : [];
}

function showOnScreen(player: string, secrets: readonly SecretLine[], dialogue: Dialogue): void {
  const { ear, prompter } = dialogue;
  const show = (): void => sayAndResume(secrets, dialogue);
  if (ear.holder === player) return show();
  // A secret that is waiting has its own cover, and its sheet holds these too.
  if (prompter.atEar) return prompter.resume();
  return prompter.openOver(coveredRequest(player, dialogue, show, () => prompter.resume()));
}

/** What the player whose turn it is may ask to be told in private. */
export function confidenceItems(host: Host, dialogue: Dialogue): MenuItem[] {
  const { match } = host;
  if (!match || match.over) return [];
  const { announcer, prompter, ear } = dialogue;
  const player = match.game.player(match.state);
  return match.game.confidences(match.view(player)).map(({ id, label, secrets }) => ({
    id,
    label,
    async choose(): Promise<void> {
      const open = ear.inTheOpen(secrets);
      if (open) return sayAndResume(open, dialogue);
      if (ear.onScreen) return showOnScreen(player, secrets, dialogue);
      if (prompter.sealed) return announcer.prompt([phoneLine('secret-sealed')]);
      if (!ear.openOnRequest(player)) return announcer.prompt([phoneLine('lift-phone')]);
      await host.beginSecret();
      sayAndResume(afterTone(secrets), dialogue);
    },
  }));
}
