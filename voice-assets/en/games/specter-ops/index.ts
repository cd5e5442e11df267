import type { SpecterWords } from '../../../../sim/games/specter-ops/words.js';
import { names } from './names.js';
import { page } from './page.js';
import { spoken } from './spoken.js';

export const specterOps: SpecterWords = {
  title: names.title,
  blurb: 'Hunt an invisible Agent through a dark city, or be the Agent. 1 to 3 players.',
  spoken,
  tags: new Map([
    ['short', 'The small map'],
    ['full', 'The full map'],
  ]),
  page,
  terminal: async () => (await import('./terminal.js')).terminal,
  paper: async () => (await import('./paper.js')).paper,
  guide: async () => (await import('./guide.js')).guide,
};
