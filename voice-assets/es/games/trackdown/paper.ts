import type { TrackdownPaperWords } from '../../../../sim/games/trackdown/words.js';
import { names } from './names.js';

export const paper: TrackdownPaperWords = {
  ...names,
  to: 'a',
  dock: 'Deja aquí el teléfono',
  tagline: 'Dos códigos por turno. Luego descuelga para oír tu pista.',
  covertAction: 'Acción secreta',
  trap: 'Trampa',
  roadsClosed: 'Carreteras cortadas',
  airportsClosed: 'Aeropuertos cerrados',
  notepad: {
    title: 'Alto secreto. Agente:',
    hunts: { covert: 'Agentes Secretos', mastermind: 'Cerebro' },
    where: 'Yo estaba en',
    howFar: 'Distancia',
    how: 'Tacha el círculo donde no pueda estar el Agente Secreto, y el cuadrado donde no pueda estar el Cerebro.',
  },
  houseRules: {
    'seven-cards': 'No hay trampas ni micrófonos.',
    'starting-hand': 'Todos empiezan con dos cartas.',
    quick: 'Roba una carta al empezar cada turno.',
    'fair-start': 'Quienes juegan después reciben cartas al empezar: el teléfono dice cuántas.',
  },
  skip: 'No hagas nada en esta acción.',
  travel: 'Avanza una zona por un camino así:',
  opposites: 'Salto Global:',
  effects: {
    search: 'Oye a cuántas zonas está el Cerebro.',
    capture: 'En su zona, ¡ganas! Si no, pierdes un turno.',
    point: 'Oye qué zona vecina está más cerca del Cerebro.',
    jump: 'Vuela ahora a una zona al azar del otro lado del mundo.',
    'another-turn': 'Después de tu mensaje secreto, juega un turno más.',
    'close-roads': 'Nadie puede ir en coche ni en moto hasta tu próximo turno.',
    'close-airports': 'Nadie puede ir en avión hasta tu próximo turno.',
    open: 'Abre todas las carreteras y todos los aeropuertos.',
    trap: 'El próximo rival que acabe su turno en esta zona pierde un turno.',
    bug: 'Oye a qué distancia del Cerebro está uno de tus rivales.',
  },
  credit: 'Costas: Natural Earth.',
  parts: {
    rules: [
      'Reglas',
      'Una página. Léela en voz alta, o enciende el teléfono: lo explica sobre la marcha.',
    ],
    manhunt: ['Cacería', 'Una página, para jugar en equipo con el mismo tablero.'],
    cards: [
      'Cartas',
      'Imprime estas páginas a doble cara, girando por el borde corto, en el papel más grueso que tengas. Corta entre las marcas.',
    ],
    board: [
      'Tablero',
      'A partir de aquí, a una cara. Corta como dice cada hoja, haz coincidir el dibujo y pega por detrás.',
    ],
    'board-sheet': ['Tablero de viaje', 'El mismo tablero en una hoja, para una mesa pequeña.'],
    poster: ['Póster', 'El tablero en una hoja grande, para una copistería.'],
    pieces: [
      'Peones y fichas',
      'Corta por las líneas continuas. Dobla cada peón por las de puntos y pega sus dos pies.',
    ],
    notepads: [
      'Libretas',
      'Una para cada agente. Apunta tus pistas y tacha las zonas que descarten.',
    ],
    codes: ['Códigos', 'Todos los códigos en una página, para tener junto al tablero.'],
  },
  rules: [
    [
      'Tu misión',
      'El Cerebro se esconde en una zona del tablero. Solo el teléfono sabe dónde. Llega antes que nadie a su zona y juega Capturar.',
    ],
    [
      'Preparación',
      'Juegan de dos a cuatro, o uno contra el teléfono. Cada cual toma un peón y una libreta. Barajad las cartas y ponedlas boca abajo. Dejad el teléfono en su base, encendedlo y responded: O es sí y X es no. Os dirá dónde empezáis.',
    ],
    [
      'Tu turno',
      'Haz dos acciones. Cada una es viajar, jugar una carta o Pasar. Marca su código, escucha cómo lo repite el teléfono y pulsa ENTER. Al viajar avanzas una zona por un camino de ese tipo.',
    ],
    [
      'Tu mensaje secreto',
      'Después descuelga, pulsa ENTER y acércate el teléfono al oído. Te dice a cuántas zonas está el Agente Secreto de este continente, por el camino más corto. Pulsa ENTER para repetirlo. Cuelga para acabar tu turno.',
    ],
    [
      'Gana cartas',
      'En cada continente se esconde un Agente Secreto amigo, que nunca se mueve. Acaba un turno en su zona para encontrarlo. ¡Disimula! Cuando acabes un turno en otro continente recibirás tus cartas: 4 para quien llegue primero, y luego 3, 2 y 1. Si los encuentras a todos, robas una carta cada turno.',
    ],
    [
      'Juega cartas',
      'Marca el código de la carta como una de tus acciones y descártala. Si se acaba el mazo, barajad los descartes. Busca desde sitios distintos: cada respuesta descarta más zonas. Si una carta tiene ficha, ponla a la vista. Los helicópteros vuelan siempre.',
    ],
    [
      'Gana',
      'Ve a la zona donde creas que está el Cerebro y juega Capturar. Si aciertas, ganas. Si fallas, pierdes un turno y la caza continúa.',
    ],
    [
      '¿Dudas?',
      'Pulsa X y O a la vez para oír dónde está cada cual. Mantén ENTER para abrir el menú, que deshace un error o repite tus pistas. Si se va la luz, vuelve a encenderlo.',
    ],
  ],
  manhunt: {
    rules: [
      [
        'Un equipo',
        'De uno a cuatro agentes persiguen juntos al Cerebro. Ganáis todos si uno lo captura, y perdéis todos si se acaban las rondas de su reloj. Una ronda es un turno de cada uno. Para empezar en el teléfono, pulsad ENTER cuando ofrezca una cacería.',
      ],
      [
        'Tu turno',
        'Haz dos acciones y recibe tu pista, que dice a qué distancia está el Agente Secreto de este continente. ¡Cuéntaselo a los demás! El teléfono lleva una libreta para el equipo, y dice dónde puede estar el Cerebro.',
      ],
      [
        'Agentes Secretos',
        'Acaba un turno donde hay uno: te da cartas al momento, y dice a qué distancia está el Cerebro. Cada uno ayuda una sola vez, así que repartíos. Cuando los tengáis todos, cada cual roba una carta por turno.',
      ],
      [
        'Huye',
        'Cada pocas rondas huye a una zona vecina, y oís por qué tipo de camino. Seguid ese camino desde cada sitio donde podía estar.',
      ],
      [
        'Bombas de humo',
        'Si viajas y acabas el turno en su zona o al lado, lanza una bomba de humo y corre unas zonas sin ser visto. Tiene pocas. Si le queda alguna y no hay humo, no está a tu lado.',
      ],
      [
        'Capturar',
        'Ponte en su zona y juega Capturar. No hace falta carta. Si fallas, el equipo pierde una ronda y él huye. Cuantas más rondas os sobren, más estrellas ganáis.',
      ],
    ],
    effects: {
      capture: 'En su zona, ¡ganáis todos! Si no, cuesta una ronda.',
      bug: 'Oye en qué continente está.',
      trap: 'Si llega a estar en esta zona o en una vecina, ya no se mueve de allí.',
      'another-turn': 'Juega un turno más, antes de que pueda lanzar humo.',
      'close-roads': 'Ni coches ni motos, tampoco para él, hasta tu próximo turno.',
      'close-airports': 'No hay aviones, tampoco para él, hasta tu próximo turno.',
      open: 'Ábrelo todo. Si no hay nada cerrado, roba una carta.',
    },
  },
};
