import type { TableScreenWords } from '../../sim/web/table-screen/words.js';

export const tableScreen: TableScreenWords = {
  settingUp: 'Answer the phone’s questions, and the map will appear here.',
  lifted: 'Shh! The phone is off its dock. Hold it to your ear, and press ENTER for a secret.',
  lost: 'Looking for the phone… Is it switched on?',
  turn: (player) => `Turn: ${player}`,
  full: (screens) => `${screens} screens are watching already. Close one, and this one will join.`,
};
