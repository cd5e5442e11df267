import type { TrackdownWords } from '../../../../sim/games/trackdown/words.js';
import { names } from './names.js';
import { page } from './page.js';
import { spoken } from './spoken.js';
import { PLACE_PHRASES } from './where.js';

export const trackdown: TrackdownWords = {
  title: names.title,
  blurb:
    'Sigue pistas por el mundo y atrapa al Cerebro, en una carrera o en equipo. De 1 a 4 jugadores.',
  spoken,
  tags: new Map([
    ['manhunt', page.modes.manhunt],
    ['World', page.boards.world],
    ['Spy Islands', page.boards.islands],
    ['unnamed', page.ownBoard],
  ]),
  sparePhrases: PLACE_PHRASES.cityPhrases,
  page,
  faults: async () => (await import('./faults.js')).faults,
  editor: async () => (await import('./editor.js')).editor,
  terminal: async () => (await import('./terminal.js')).terminal,
  paper: async () => (await import('./paper.js')).paper,
  guide: async () => (await import('./guide.js')).guide,
};
