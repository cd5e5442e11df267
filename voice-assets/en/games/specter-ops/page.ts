import type { SpecterPageWords } from '../../../../sim/games/specter-ops/words.js';
import { names } from './names.js';

export const page: SpecterPageWords = {
  ...names,
  game: 'The hunt',
  quarry: 'Who hides?',
  map: 'Map',
  hunter: 'Hunter',
  vehicle: 'Vehicle',
  same: 'Choose two different hunters.',
  mapOf: 'The map. The menu can say where everything is.',
  square: 'Square',
  quarries: {
    rookie: 'Computer, easy',
    agent: 'Computer, medium',
    expert: 'Computer, hard',
    human: 'One of us',
  },
  theAgent: 'the Agent',
  theHunters: 'the hunters',
  round: 'Round',
  objectives: 'Objectives',
  hits: 'Hits',
  clock: 'Time',
  stay: 'Stay here',
  stunned: 'Stunned: moves only 2, and cannot shoot.',
  noDrive: 'Get out here',
  stayInside: 'Stay inside',
  tapASquare: 'Or tap a green square',
  goTo: (square) => `Go to ${square}`,
  wins: { hunters: 'The hunters win!', agent: 'The Agent wins!' },
};
