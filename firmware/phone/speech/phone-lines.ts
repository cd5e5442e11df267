import { type NoArgs, type PublicLines, publicLines } from '../../cartridge/line.js';

export const MENU_ITEMS = [
  'repeat',
  'undo',
  'loud-volume',
  'ear-volume',
  'language',
  'help',
  'tutorial',
  'house-rules',
  'new-game',
  'reopen',
  'another-game',
] as const;
export type MenuItemId = (typeof MENU_ITEMS)[number];

/** What the phone itself says, whatever the game. */
export interface PhoneLines {
  welcome: NoArgs;
  'tip-yes-no': NoArgs;
  'tip-list': NoArgs;
  'tip-confirm': NoArgs;
  'tip-repeat': NoArgs;
  'tip-menu': NoArgs;
  'yes-or-no': NoArgs;
  'code-cleared': NoArgs;
  'lift-phone': NoArgs;
  'press-enter': NoArgs;
  'put-back': NoArgs;
  'secret-sealed': NoArgs;
  'take-phone': NoArgs;
  'press-o': NoArgs;
  'link-lost': NoArgs;
  'link-back': NoArgs;
  'earpiece-lost': NoArgs;
  'battery-low': NoArgs;
  'ask-table-hears': NoArgs;
  'ask-speaker-inside': NoArgs;
  'try-earpiece': NoArgs;
  'ask-earpiece': NoArgs;
  'no-earpiece': NoArgs;
  'plug-in-earpiece': NoArgs;
  'outputs-kept': NoArgs;
  'no-game': NoArgs;
  menu: NoArgs;
  'menu-item': { item: MenuItemId };
  'menu-closed': NoArgs;
  'help-phone': NoArgs;
  'ask-abandon': NoArgs;
  'ask-play-again': NoArgs;
  goodbye: NoArgs;
  'start-game': NoArgs;
  'volume-how': NoArgs;
  'language-name': NoArgs;
  'as-before': NoArgs;
  'ask-resume': NoArgs;
  resumed: NoArgs;
  undone: NoArgs;
  'cannot-undo': NoArgs;
  'not-saving': NoArgs;
  'save-damaged': NoArgs;
  'save-unreadable': NoArgs;
  'save-newer': NoArgs;
  'save-locked': NoArgs;
  'save-busy': NoArgs;
  'house-rule-is': { on: boolean };
  'in-this-game': { on: boolean };
  'next-game': NoArgs;
  'tutorial-on': NoArgs;
  volume: { level: number };
  'saved-game': { number: number };
  'saved-round': { round: number };
  'last-played': { gamesAgo: number };
}

export const phoneLine: PublicLines<PhoneLines> = publicLines();
