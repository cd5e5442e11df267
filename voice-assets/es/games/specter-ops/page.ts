import type { SpecterPageWords } from '../../../../sim/games/specter-ops/words.js';
import { names } from './names.js';

export const page: SpecterPageWords = {
  ...names,
  game: 'La caza',
  quarry: '¿Quién se esconde?',
  map: 'Mapa',
  hunter: 'Cazador',
  vehicle: 'Vehículo',
  same: 'Elige dos cazadores distintos.',
  mapOf: 'El mapa. El menú puede decir dónde está todo.',
  square: 'Casilla',
  quarries: {
    rookie: 'La máquina, fácil',
    agent: 'La máquina, normal',
    expert: 'La máquina, difícil',
    human: 'Uno de nosotros',
  },
  theAgent: 'el Agente',
  theHunters: 'los cazadores',
  round: 'Ronda',
  objectives: 'Objetivos',
  hits: 'Impactos',
  clock: 'Tiempo',
  stay: 'Quedarse aquí',
  stunned: 'Aturdido: solo anda 2, y no puede disparar.',
  noDrive: 'Bajarse aquí',
  stayInside: 'Seguir dentro',
  tapASquare: 'O toca una casilla verde',
  goTo: (square) => `Ir a ${square}`,
  wins: { hunters: '¡Ganan los cazadores!', agent: '¡Gana el Agente!' },
};
