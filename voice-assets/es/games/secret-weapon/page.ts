import type { WeaponPageWords } from '../../../../sim/games/secret-weapon/words.js';
import { names } from './names.js';

export const page: WeaponPageWords = {
  ...names,
  length: 'Duración',
  mapOf: 'El tablero. El menú puede decir dónde está cada cual y qué le falta.',
  diceCards: (cards) => `${cards} carta${cards === 1 ? '' : 's'}`,
  setUp: { box: 'Listos', vault: 'Llenar la Cámara', first: 'Tirar para ver quién empieza' },
  rollFor: (agent) => `Tirar: ${agent}`,
  needs: (code) => `El Código pide un ${code}`,
  toGo: (steps) => `A ${steps} de la Cámara`,
  held: (sections) => `Tienes ${sections}`,
  dice: ['Tirar', 'Es gratis, pero puede fallar.'],
  card: 'Carta de Dado',
  cardsLeft: (cards) => `Nunca falla. Tienes ${cards}.`,
  lab: (agent) => `Lab. ${agent.charAt(0)}`,
};
