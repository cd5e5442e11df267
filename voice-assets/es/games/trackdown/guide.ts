import type { TrackdownGuide } from '../../../../sim/games/trackdown/words.js';

export const guide: TrackdownGuide = {
  rules: [
    [
      'El objetivo',
      'El Cerebro se esconde en una ciudad, y no se mueve. Ve allí y juega Capturar para ganar. Si no está, pierdes un turno.',
    ],
    [
      'Tu turno',
      'Haz dos jugadas. En cada una viajas por un camino, juegas una carta o pasas. Después recibes una pista secreta.',
    ],
    [
      'Agentes Secretos',
      'Hay uno en cada continente, y tu pista dice a cuántos pasos está. Acaba un turno en su ciudad para encontrarlo. Cuando acabes otro turno en otro continente, recibes hasta cuatro cartas.',
    ],
    [
      'Las cartas',
      'Las de Buscar dicen a qué distancia está el Cerebro. Con varias, desde ciudades distintas, lo acorralas. Esto es lo que hace cada una.',
    ],
  ],
  key: {
    pawn: 'Un jugador. Una raya une cada ficha a su ciudad.',
    way: 'Puedes ir aquí.',
    trap: 'Una trampa, del color de su dueño.',
    miss: 'Alguien intentó capturarlo aquí, y no estaba.',
    trail: 'El rastro del Cerebro, al acabar una cacería.',
    covertClue: 'Tu pista: pasos desde aquí hasta el Agente Secreto.',
    mastermindClue: 'Tu pista: pasos desde aquí hasta el Cerebro.',
    pointer: 'Tu pista: desde aquí, el Cerebro queda por ahí.',
    covertSuspect: 'El Agente Secreto puede estar aquí.',
    mastermindSuspect: 'El Cerebro puede estar aquí.',
    covert: 'Un Agente Secreto.',
    mastermind: 'El Cerebro.',
  },
};
