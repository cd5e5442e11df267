import type { Cartridge } from '../../cartridge/cartridge.js';
import type { MenuItem } from '../exchanges/exchange.js';
import type { Host, HostParts, Opening } from '../host.js';
import type { SpokenLanguage } from '../speech/language.js';
import { phoneLine } from '../speech/phone-lines.js';
import { otherGamesItem, privateItems, savedGamesItem } from './game-items.js';
import { menuItem, sayAndResume } from './menu.js';
import { houseRulesItem, languageItem, tutorialItem, volumeItem } from './setting-items.js';

interface Choices {
  readonly games: readonly Cartridge[];
  readonly languages: readonly SpokenLanguage[];
  readonly start?: Opening;
}

/** Every item, with those that are most wanted now first. */
export function mainMenu(
  { games, languages, start }: Choices,
  parts: HostParts & { readonly host: Host },
): MenuItem[] {
  const { host } = parts;
  const { match, cartridge, lastResults } = host;
  const forThisGame = [
    menuItem('repeat', () => sayAndResume(lastResults, parts), match !== undefined),
    ...privateItems(host, parts),
    menuItem('undo', () => host.undo(), match?.canUndo === true),
    menuItem('help', () =>
      sayAndResume([...(host.match?.game.help ?? cartridge.help), phoneLine('help-phone')], parts),
    ),
    volumeItem('loud', parts, true),
    volumeItem('ear', parts, match?.game.hasSecrets !== false && !parts.handover.lonePlayer),
    tutorialItem(parts),
    languageItem(languages, parts),
  ];
  const forTheNext = [
    otherGamesItem(host, games, parts),
    menuItem('new-game', () => host.leave(() => host.newGame(cartridge))),
    // A body that says what to open lists the saves itself.
    ...(start ? [] : [savedGamesItem(host, games, parts)]),
    houseRulesItem(host, parts),
  ];
  return match?.over === false ? [...forThisGame, ...forTheNext] : [...forTheNext, ...forThisGame];
}
