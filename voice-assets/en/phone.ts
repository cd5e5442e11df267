import type { Wording } from '../../firmware/cartridge/wording.js';
import type { MenuItemId, PhoneLines } from '../../firmware/phone/speech/phone-lines.js';
import { figure } from '../phrasing/numbers.js';

const MENU: Readonly<Record<MenuItemId, string>> = {
  repeat: 'Say that again.',
  undo: 'Undo.',
  'loud-volume': 'Table volume.',
  'ear-volume': 'Secret volume.',
  language: 'Language.',
  help: 'Help.',
  tutorial: 'Teach me as we play.',
  'house-rules': 'House rules.',
  reopen: 'Reopen a game.',
  'new-game': 'New game.',
  'another-game': 'Another game.',
};

const YES_OR_NO = 'Press O for yes, or X for no.';

export const phone: Wording<PhoneLines> = {
  welcome: () => ['Spy Phone online.'],
  'tip-yes-no': (_, { forTouch }) => (forTouch ? [] : [YES_OR_NO]),
  'tip-list': (_, { forTouch }) =>
    forTouch ? [] : ['Press X for the next choice, and ENTER to take it.'],
  'tip-confirm': (_, { forTouch }) => [
    forTouch ? 'Tap it again to go ahead.' : 'If so, press ENTER. If not, type again.',
  ],
  'tip-repeat': () => ['Press ENTER to hear that again.'],
  'tip-menu': (_, { forTouch }) => (forTouch ? [] : ['Hold ENTER for help.']),
  'yes-or-no': (_, { forTouch }) => [forTouch ? 'Tap your answer.' : YES_OR_NO],
  'code-cleared': () => ['Code cleared.'],
  'lift-phone': (_, { forTouch }) => [
    forTouch ? 'Top secret! Tap the pink cover.' : 'Top secret! Lift the phone first.',
  ],
  'press-enter': () => ['Press ENTER.'],
  'put-back': (_, { forTouch }) => [
    forTouch ? 'When you have read it, tap Done.' : 'Put the phone back.',
  ],
  'secret-sealed': () => ['That message has self-destructed.'],
  'take-phone': () => ['Press ENTER when you have the phone.'],
  'press-o': () => ['Press O when you are done.'],
  'link-lost': () => ['I have lost touch with my buttons. Check the cable.', 'Your game is safe.'],
  'link-back': () => ['Back online.'],
  'earpiece-lost': () => ['I have lost my earpiece. Plug it back in.', 'Secrets will wait.'],
  'battery-low': () => ['My battery is nearly flat.', 'Your game is safe.', 'Please charge me.'],
  'ask-table-hears': () => ['Sound check. Can the whole table hear me?'],
  'ask-speaker-inside': () => [
    'I must find a safe place for secrets.',
    'Is my voice coming from the phone itself?',
  ],
  'try-earpiece': () => [
    'Hold the phone, or its earphone, to your ear.',
    'If you hear nothing there, press X.',
  ],
  'ask-earpiece': () => ['Is this voice only in your ear?'],
  'no-earpiece': () => [
    'I found no earpiece.',
    'Plug in an earphone with its own sound adapter, and press X.',
    'Or press O, and I will whisper from this speaker, where others may hear.',
  ],
  'plug-in-earpiece': () => [
    'I found no earpiece.',
    'Plug in an earphone with its own sound adapter, and press X.',
  ],
  'outputs-kept': () => ['Thank you. I will remember that.'],
  'no-game': () => ['The mission has not started yet.'],
  menu: (_, { forTouch }) => [
    forTouch ? 'Menu.' : 'Menu. X for next, ENTER to choose, O to leave.',
  ],
  'menu-item': ({ item }) => [MENU[item]],
  'menu-closed': () => ['Menu closed.'],
  'help-phone': (_, { forTouch }) => [
    forTouch
      ? 'The menu has the rules, and a key to the map.'
      : 'Press X and O together for a status report.',
  ],
  'ask-abandon': (_, { forTouch }) => [
    'This game is not over. Leave it?',
    ...(forTouch ? [] : [YES_OR_NO]),
  ],
  'ask-play-again': (_, { forTouch }) => ['Play again?', ...(forTouch ? [] : [YES_OR_NO])],
  goodbye: () => ['Good work, agents. Over and out.'],
  'volume-how': () => ['X for softer, O for louder, ENTER when it is right.'],
  volume: ({ level }) => [`Volume ${level}.`],
  'language-name': () => ['English.'],
  'as-before': () => ['Press ENTER to set up as last time.'],
  'ask-resume': () => ['You have an unfinished mission. Carry on?', YES_OR_NO],
  resumed: () => ['Back on the trail.'],
  undone: () => ['Last action undone.'],
  'cannot-undo': () => [
    'There is nothing that I can undo.',
    'A secret or a surprise cannot be taken back.',
  ],
  'saved-game': ({ number }) =>
    number === 1 ? ['The most recent game.'] : ['Game', figure(number)],
  'saved-round': ({ round }) => ['Round', round < 100 ? `${round}.` : figure(round)],
  'last-played': ({ gamesAgo }) => ['Last played', figure(gamesAgo), 'games ago.'],
  'not-saving': () => [
    'Warning. I cannot save this game.',
    'You can play on, but do not switch me off.',
  ],
  'save-damaged': () => ['The saved game was damaged. I have rescued what I could.'],
  'save-unreadable': () => ['I could not read a saved game, so I have put it aside.'],
  'save-newer': () => ['A saved game needs a newer Spy Phone. I have left it alone.'],
  'save-locked': () => ['There is a saved game that I cannot open. I have left it alone.'],
  'save-busy': () => ['I cannot open that game just now.'],
  'house-rule-is': ({ on }) => [on ? 'That is on.' : 'That is off.'],
  'in-this-game': ({ on }) => [on ? 'In this game it is on.' : 'In this game it is off.'],
  'next-game': () => ['It will count from the next game.'],
  'tutorial-on': () => ['I will explain each step as it comes.'],
  'start-game': (_, { forTouch }) => [forTouch ? MENU['new-game'] : 'Press ENTER for a new game.'],
};
