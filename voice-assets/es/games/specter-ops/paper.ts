import type { SpecterPaperWords } from '../../../../sim/games/specter-ops/words.js';
import { names } from './names.js';

export const paper: SpecterPaperWords = {
  ...names,
  exit: 'SALIDA',
  kinds: {
    hunter: 'Cazador',
    agent: 'Agente',
    vehicle: 'Vehículo',
    gear: 'Objeto',
    supply: 'Suministro',
  },
  charges: 'Cargas:',
  only: 'Solo para',
  markers: {
    visible: 'A la vista',
    seen: 'Rastro',
    objective: 'Objetivo',
    done: 'Hecho',
    stun: 'Aturdido',
    hit: 'Impacto',
    pet: 'Perro',
  },
  cardBack: 'Alto secreto',
  key: {
    open: 'Terreno libre, con su nombre y su código.',
    road: 'Carretera, a pie o en el vehículo.',
    structure: 'Edificio. Corta el paso y la vista.',
    site: 'Edificio donde el teléfono puede poner un objetivo.',
    cache: 'Alijo. Si el Agente para al lado, toma un suministro.',
    exit: 'Salida, por donde escapa el Agente.',
    sections: 'Los cuatro sectores, entre líneas discontinuas.',
    start: (square, rounds) => `El Agente empieza en ${square} y tiene ${rounds} rondas.`,
    vehicle: (square) => `Los cazadores empiezan en el vehículo, en ${square}.`,
  },
  houseRules: {
    'no-timer': 'No hay reloj.',
    'wide-roads': 'Un cazador en una carretera ve por sus dos carriles.',
  },
  parts: {
    rules: ['Reglas', 'Una página. El teléfono también lo explica sobre la marcha.'],
    cards: [
      'Cartas',
      'Imprime estas páginas a doble cara, girando por el borde corto, y corta entre las marcas. Son de consulta: el teléfono lleva la cuenta.',
    ],
    board: [
      'Mapa completo',
      'A partir de aquí, a una cara. Corta como dice cada hoja, haz coincidir el dibujo y pega por detrás.',
    ],
    'board-sheet': ['Mapa pequeño', 'En una hoja, para la primera partida.'],
    pieces: [
      'Fichas',
      'Recorta las de tu mapa. Pega un Hecho detrás de cada Objetivo, para poder darle la vuelta.',
    ],
    poster: ['Póster', 'El mapa completo en una hoja grande.'],
  },
  rules: (isTimed) => [
    [
      'La caza',
      'Un Agente se ha colado y se mueve sin ser visto. Sois dos cazadores en equipo. El teléfono hace de Agente, o arbitra si lo hace una persona.',
    ],
    [
      'Preparación',
      'Responded al teléfono y sacad el mapa, las cartas y las fichas elegidos. El mapa pequeño es mejor para empezar. El teléfono dice dónde van el vehículo y los objetivos.',
    ],
    [
      'Quién gana',
      'El Agente gana si empieza un turno junto a tres de los cuatro objetivos y llega a una salida sin cazador. Los cazadores ganan con cuatro impactos, o cuando acaba la última ronda.',
    ],
    [
      'Una ronda',
      'El Agente avanza hasta cuatro casillas, y antes puede usar un objeto. Luego los cazadores eligen quién va primero, y cada uno avanza hasta cuatro. La diagonal cuenta como una. Nadie cruza un edificio.',
    ],
    [
      'Marcar una casilla',
      'Cada casilla tiene un código de X y O: la fila de arriba y luego la de abajo. Márcalo, y pulsa ENTER cuando el teléfono diga tu casilla. Si dice otra, sigue hasta el final. Para no moverse, un cazador pulsa ENTER, y el Agente lo pulsa dos veces.',
    ],
    [
      'Ver',
      'Un cazador ve su fila y su columna hasta un edificio, y mira al acabar de moverse. El teléfono dice dónde van las fichas.',
    ],
    [
      'Disparar',
      'Un cazador a pie que ve al Agente dispara, y el teléfono tira. La tirada debe igualar o superar las casillas que los separan. Un 1 falla. Un 6 tira otra vez y suma. En la misma casilla siempre acierta.',
    ],
    [
      'El vehículo',
      'Quien empieza dentro puede conducir por carretera y bajarse al lado. Los dos comparten su avance en cada ronda. Subir o bajar acaba tu movimiento. Dentro ves, pero no disparas ni te aturden.',
    ],
    [
      'Aturdido y cansado',
      'Un cazador aturdido avanza solo dos casillas un turno, sin disparo ni habilidad. Un Agente cansado no tiene habilidad hasta que avance dos casillas o menos.',
    ],
    [
      '¿Dudas?',
      `Pulsa X y O a la vez para oír un informe.${isTimed ? ' Cada cazador tiene dos minutos, salvo que quitéis el reloj en el menú.' : ''}`,
    ],
  ],
};
