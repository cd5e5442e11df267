import type { WeaponPaperWords } from '../../../../sim/games/secret-weapon/words.js';
import { names } from './names.js';

export const paper: WeaponPaperWords = {
  ...names,
  squares: {
    code: 'Code',
    attack: 'Attack',
    'mass-attack': 'Mass Attack',
    'break-through': 'Break Through',
    raid: 'RAID',
    vault: 'VAULT',
  },
  labOf: (agent) => `${agent}'s Top Secret Lab`,
  decodingCard: 'Decoding Card',
  decodingHint: 'Lay each section on its number, picture up. Any colour fits.',
  diceCard: 'Dice Card',
  used: 'Used',
  parts: {
    rules: ['Rules', 'One page. The phone rolls the dice, and says what to move.'],
    board: [
      'Board',
      'Print everything single-sided. Trim as each sheet says, match the picture, and tape at the back.',
    ],
    sections: [
      'Section cards',
      'Cut out each strip, fold it back along the dashed line, and glue. Then cut it into nine cards.',
    ],
    decoding: ['Decoding Cards', 'Cut them out: one for each player.'],
    'dice-cards': [
      'Dice Cards',
      'Cut them out, fold on the dashed line, and glue. Four for each player.',
    ],
    pieces: ['Pieces', 'Cut them out, fold on the dashed lines, and tape the two feet together.'],
    poster: ['Poster', 'The board on one large sheet.'],
  },
  rules: [
    [
      'The race',
      'Be first to fill your Decoding Card with sections 3 to 11, in any colours. In the short game, any six different sections win.',
    ],
    [
      'Getting ready',
      'Fill all four labs, numbers up. Take a Decoding Card and four Dice Cards, and stand on your own corner. The phone says which cards go in the Vault, which go in the box (out of the game), and who starts.',
    ],
    [
      'Your turn',
      'Press ENTER to roll, and move clockwise. A double ends your turn with no move. When there is a choice, X steps through it and ENTER takes it. X and O together say who needs what.',
    ],
    [
      'Code squares',
      'Match the number with either die, or turn a Dice Card over. Then take a section that you need from any lab or any player, and roll again. A miss ends your turn.',
    ],
    [
      'Raids',
      'Land on any corner, and you go round its lab one die at a time. Take each card that you stop beside. One that you have already goes in the Vault.',
    ],
    [
      'Battles',
      'Land on another piece, and you battle instead. The higher roll steals a section, and a tie is rolled again. If the winner needs none of them, one goes in the Vault.',
    ],
    [
      'Attacks',
      'From an Attack square, reach the Vault by exact count, one die at a time. A Dice Card is any number. A hit wins all that you need from it. Hit or miss, go home. In a Mass Attack everyone tries in turn, from their own Attack square, until one hits, and then all go home.',
    ],
    ['Break Through', 'Turn all four of your Dice Cards face up again.'],
  ],
};
