import type { WeaponWords } from '../../../../sim/games/secret-weapon/words.js';
import { names } from './names.js';
import { page } from './page.js';
import { spoken } from './spoken.js';

export const secretWeapon: WeaponWords = {
  title: names.title,
  blurb:
    'Roll, raid and battle for the pieces of a blueprint. No secrets, so it suits the youngest. 1 to 4 players.',
  spoken,
  page,
  terminal: async () => (await import('./terminal.js')).terminal,
  paper: async () => (await import('./paper.js')).paper,
  guide: async () => (await import('./guide.js')).guide,
};
