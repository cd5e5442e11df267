import type { SpecterWords } from '../../../../sim/games/specter-ops/words.js';
import { names } from './names.js';
import { page } from './page.js';
import { spoken } from './spoken.js';

export const specterOps: SpecterWords = {
  title: names.title,
  blurb:
    'Caza a un Agente invisible por una ciudad a oscuras, o sé tú el Agente. De 1 a 3 jugadores.',
  spoken,
  tags: new Map([
    ['short', 'El mapa pequeño'],
    ['full', 'El mapa completo'],
  ]),
  page,
  terminal: async () => (await import('./terminal.js')).terminal,
  paper: async () => (await import('./paper.js')).paper,
  guide: async () => (await import('./guide.js')).guide,
};
