import type { WeaponWords } from '../../../../sim/games/secret-weapon/words.js';
import { names } from './names.js';
import { page } from './page.js';
import { spoken } from './spoken.js';

export const secretWeapon: WeaponWords = {
  title: names.title,
  blurb:
    'Tira, asalta y combate por las piezas de un plano. Sin secretos, para los más pequeños. De 1 a 4 jugadores.',
  spoken,
  page,
  terminal: async () => (await import('./terminal.js')).terminal,
  paper: async () => (await import('./paper.js')).paper,
  guide: async () => (await import('./guide.js')).guide,
};
