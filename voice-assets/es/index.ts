import type { AnyLanguage } from '../../sim/manifest/language.js';
import { secretWeapon } from './games/secret-weapon/index.js';
import { specterOps } from './games/specter-ops/index.js';
import { trackdown } from './games/trackdown/index.js';
import { page } from './page.js';
import { phone } from './phone.js';

export const spanish = {
  code: 'es',
  phone,
  page,
  transcript: {
    secret: '(secreto)',
    unfinished: 'Esta partida no ha terminado, así que no se muestran los secretos.',
  },
  voicing: async () => (await import('./voicing.js')).voicing,
  terminal: async () => (await import('./terminal.js')).terminal,
  tableScreen: async () => (await import('./table-screen.js')).tableScreen,
  prop: async () => (await import('./prop.js')).prop,
  credits: async () => (await import('./credits.js')).credits,
  maker: async () => (await import('./maker.js')).maker,
  paper: async () => (await import('./paper.js')).paper,
  games: {
    trackdown,
    'specter-ops': specterOps,
    'secret-weapon': secretWeapon,
  },
} satisfies AnyLanguage;
