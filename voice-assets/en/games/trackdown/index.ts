import type { TrackdownWords } from '../../../../sim/games/trackdown/words.js';
import { names } from './names.js';
import { page } from './page.js';
import { spoken } from './spoken.js';
import { PLACE_PHRASES } from './where.js';

export const trackdown: TrackdownWords = {
  title: names.title,
  blurb:
    'Follow clues round the world, and catch the Mastermind: in a race, or as a team. 1 to 4 players.',
  spoken,
  tags: new Map([
    ['manhunt', page.modes.manhunt],
    ['World', page.boards.world],
    ['Spy Islands', page.boards.islands],
    ['unnamed', page.ownBoard],
  ]),
  sparePhrases: PLACE_PHRASES.cityPhrases,
  page,
  faults: () => Promise.resolve('english'),
  editor: async () => (await import('./editor.js')).editor,
  terminal: async () => (await import('./terminal.js')).terminal,
  paper: async () => (await import('./paper.js')).paper,
  guide: async () => (await import('./guide.js')).guide,
};
