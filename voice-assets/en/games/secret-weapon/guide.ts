import type { WeaponGuide } from '../../../../sim/games/secret-weapon/words.js';

export const guide: WeaponGuide = {
  rules: [
    [
      'The goal',
      'Collect different sections of the blueprint: six in the short game, or all nine. Your card is at the top of the screen.',
    ],
    [
      'Your turn',
      'Roll, and your piece moves round the board. With a double you stay where you are. The square that you land on says what happens, as the key below shows.',
    ],
    ['Dice Cards', 'You have four. Each is a sure roll, for a Code or for the Vault.'],
    ['Battles', 'Land on a rival, and you both roll. The winner takes a section from the loser.'],
  ],
  key: {
    pawn: 'A player, who stands just outside their square.',
    section: 'A section of the blueprint.',
    offered: 'A section that you can take now.',
    code: 'Code: roll this number to take any section that you need, and go again.',
    lab: 'A corner: raid that lab, and take what you land on.',
    attack: 'Attack: reach the Vault by an exact roll, and take what you need from it.',
    'mass-attack': 'Mass Attack: everyone attacks the Vault in turn.',
    'break-through': 'Break Through: get your Dice Cards back.',
  },
};
