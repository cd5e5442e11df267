import { BOARD } from '../../firmware/games/secret-weapon/board.js';
import { standUpMovers } from '../agents.js';
import { type Kit, type Press, partsOf, posterOf, sheet } from '../kit.js';
import { partHeading, rulesPage } from '../rules-page.js';
import { tiled } from '../tiles.js';
import { boardArt } from './board-art.js';
import { decodingPages, diceCardPage, sectionPages } from './cards.js';
import { weaponWords } from './words.js';

export function weaponKit(press: Press): Kit {
  const { parts, rules } = weaponWords(press.language);
  const art = boardArt(BOARD, press);
  return {
    title: 'Secret Weapon',
    board: () => art,
    parts: partsOf(parts, {
      rules: () => [rulesPage(`Secret Weapon: ${parts.rules[0]}`, rules, press)],
      board: () => tiled(art, press),
      sections: () => sectionPages(press),
      decoding: () => decodingPages(press),
      'dice-cards': () => [diceCardPage(press)],
      pieces: () => [sheet(press, [...partHeading(parts.pieces, press), ...standUpMovers(press)])],
      poster: () => [posterOf(art, press)],
    }),
  };
}
