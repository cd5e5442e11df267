import type { WeaponPageWords } from '../../../../sim/games/secret-weapon/words.js';
import { names } from './names.js';

export const page: WeaponPageWords = {
  ...names,
  length: 'Length',
  mapOf: 'The board. The menu can say where everyone is, and what they need.',
  diceCards: (cards) => `${cards} card${cards === 1 ? '' : 's'}`,
  setUp: { box: 'Ready', vault: 'Stock the Vault', first: 'Roll to see who starts' },
  rollFor: (agent) => `Roll for ${agent}`,
  needs: (code) => `The Code needs a ${code}`,
  toGo: (steps) => `${steps} to go to the Vault`,
  held: (sections) => `You have ${sections}`,
  dice: ['Roll', 'It is free, but it may miss.'],
  card: 'Use a Dice Card',
  cardsLeft: (cards) => `It never misses. You have ${cards}.`,
  lab: (agent) => `Lab ${agent.charAt(0)}`,
};
