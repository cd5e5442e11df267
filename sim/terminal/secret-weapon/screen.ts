import type { Seat } from '../../../firmware/games/secret-weapon/rules/state.js';
import { cardsIn, isUp, needs } from '../../../firmware/games/secret-weapon/rules/table.js';
import { DICE_CARDS } from '../../../firmware/games/secret-weapon/terms.js';
import type { WeaponView } from '../../../firmware/games/secret-weapon/view.js';
import { EDGE } from '../../../print/secret-weapon/layout.js';
import { AGENT_COLOUR, capitalised, moverMark } from '../agents.js';
import { type Canvas, INK, type Row } from '../canvas.js';
import type { GameScreen } from '../game-screen.js';
import { drawBoard, sectionRow } from './board.js';

function decodingCard(view: WeaponView, { agent, diceCards }: Seat): Row {
  return [
    { text: isUp(view, agent) ? '▸' : ' ', colour: INK.yellow },
    moverMark(agent),
    { text: ` ${capitalised(agent)}`.padEnd(12), bold: isUp(view, agent) },
    ...sectionRow((section) => !needs(view, agent, section), AGENT_COLOUR[agent]),
    { text: `  ${cardsIn(view, agent).length} of ${view.options.goal}` },
    { text: '  Dice Cards ', colour: INK.grey },
    { text: '■'.repeat(diceCards).padEnd(DICE_CARDS, '·') },
  ];
}

function drawTable(canvas: Canvas, view: WeaponView): void {
  const { width, height } = canvas;
  const room = height - view.seats.length;
  const board = drawBoard(view, Math.min(12, Math.floor(width / EDGE)), room >= 2 * EDGE ? 2 : 1);
  // When a long speech takes the room, the Decoding Cards stay and the board is cut.
  const spare = room - board.height;
  const top = Math.max(0, Math.floor((spare - 1) / 2));
  canvas.paste(Math.floor((width - board.width) / 2), top, board);
  view.seats.forEach((seat, row) => {
    const y = Math.min(room, top + board.height + 1) + row;
    canvas.write(0, y, [{ text: ' '.repeat(width), ground: spare < 0 ? INK.black : undefined }]);
    canvas.centre(y, decodingCard(view, seat));
  });
}

function headline(view: WeaponView): Row {
  const { phase, turns, options } = view;
  if (phase.is === 'over') return [{ text: `${capitalised(phase.winner)} wins!`, bold: true }];
  return [
    { text: phase.is === 'set-up' ? 'Setting up' : `Turn ${turns + 1}`, bold: true },
    { text: `  First to ${options.goal} different sections`, colour: INK.grey },
  ];
}

export const weaponScreen: GameScreen<WeaponView> = {
  title: 'Secret Weapon',
  blurb: [
    'Four labs hold the blueprint, in nine sections.',
    'Raid, crack codes and battle to piece it together first.',
    '',
    'Answer the phone below: O for yes, X for no.',
  ],
  hasSecrets: false,
  shortcuts: [],
  keys: [],
  headline,
  drawTable,
  choices: () => [],
  help: (): Row[] =>
    [
      'Enter rolls. When there is a choice, X steps on and O steps back.',
      '',
      '[4]  Code: match it with either die, take a section, and roll again',
      'LAB  Raid that lab. Sections that you have already go in the Vault',
      'ATK  Attack: hit the Vault by exact count to win what you need from it',
      'MAS  Mass Attack: everyone attacks in turn, until one hits',
      'BRK  Break Through: your four Dice Cards come back',
      '',
      'Land on another piece (B, G, S or W) to battle for a section.',
      'A Dice Card cracks a Code, or hits the Vault, with no roll.',
    ].map((text) => [{ text: ` ${text}` }]),
};
