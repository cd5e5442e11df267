import type { Wording } from '../../../../firmware/cartridge/wording.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import type {
  Hinted,
  Refused,
  TrackdownLines,
} from '../../../../firmware/games/trackdown/lines.js';
import type { Action, Card, Closable, Mode } from '../../../../firmware/games/trackdown/terms.js';
import type { Phrase } from '../../../../hal/ports/speaker.js';
import { listed, tally } from '../../../phrasing/lists.js';
import { counted, figure } from '../../../phrasing/numbers.js';
import { type Places, places } from '../../../phrasing/places.js';
import { AGENT } from '../../agents.js';
import { count, either } from '../../grammar.js';
import { seating } from '../../seating.js';
import { cities } from './cities.js';
import { ACTION, names } from './names.js';

const MODE: Readonly<Record<Mode, string>> = {
  car: 'coche',
  motorcycle: 'moto',
  helicopter: 'helicóptero',
  jet: 'avión',
};
const CLOSED: Readonly<Record<Closable, string>> = {
  roads: 'Las carreteras están cortadas.',
  airports: 'Los aeropuertos están cerrados.',
};

export const PLACE_PHRASES: Places = places({
  translate: names.spell,
  continent: (number) => `${names.continent} ${number},`,
  zone: (number) => `zona ${number}.`,
  cities,
  goTo: 've a',
});
const { city, address, region } = PLACE_PHRASES;

const zonesAway = (distance: number, mark: string): Phrase[] =>
  counted(distance, count(distance, 'zona') + mark);
const cards = (number: number): Phrase[] => counted(number, `${count(number, 'carta')}.`);

const options = (places: number): Phrase[] =>
  counted(places, `${count(places, 'zona')} ${places === 1 ? 'posible' : 'posibles'}.`);

function hint(args: Hinted, board: Board): Phrase[] {
  return [
    ...options(args.places),
    ...('zone' in args ? ['Para mirar,', city(board, args.zone, 've a ')] : []),
  ];
}

export function cardName(card: Card): string {
  return card === 'search' ? 'Buscar o Capturar' : ACTION[card];
}

function withCode(action: Action, code: string): Phrase[] {
  return [`${ACTION[action]}:`, `${[...code].join(' ')}.`];
}

function waysOut(open: readonly Mode[]): string {
  return open.length
    ? `Puedes ir en ${either(open.map((mode) => MODE[mode]))}.`
    : 'Puedes jugar una carta, o pasar.';
}

function refused(args: Refused, board: Board): Phrase[] {
  switch (args.reason) {
    case 'unknown-code':
      return ['Ese código no está en mis archivos.', 'Revísalo, y prueba otra vez.'];
    case 'no-path':
      return [`No hay ${MODE[args.mode]}`, city(board, args.zone, 'desde '), waysOut(args.open)];
    case 'closed':
      return [CLOSED[args.what], waysOut(args.open)];
    case 'no-cards':
      return [
        'No tienes cartas. Encuentra a un Agente Secreto para ganarlas.',
        'Puedes viajar, o pasar.',
      ];
    case 'not-in-hand':
      return ['No tienes esa carta.', 'Puedes jugar otra, viajar, o pasar.'];
  }
}

export const script: Wording<TrackdownLines, Board> = {
  ...seating,
  title: () => ['Spy Trackdown.'],
  'help-goal': () => ['Para ganar, llega al escondite del Cerebro y juega Capturar.'],
  'help-turn': () => [
    'En cada turno, marca dos códigos, con ENTER después de cada uno.',
    'Luego, un mensaje secreto te dice a qué distancia está un Agente Secreto.',
  ],
  'help-cards': () => [
    'Acaba un turno donde está un Agente Secreto, y sal del continente, para ganar cartas.',
    'Las cartas de Buscar te dicen a qué distancia está el Cerebro.',
  ],
  'ask-cards': () => ['¿Tenéis las cartas de papel?', 'Si no, reparto yo.'],
  'ask-extras': () => ['¿Algún extra? ¿Un rival automático, o ayuda para los peques?'],
  'ask-help': ({ agent }) => [`¿Cuánta ayuda para ${AGENT[agent]}?`],
  'help-level': ({ help }) => [
    {
      none: 'Sin ayuda.',
      notebook: 'Una libreta que cuenta las zonas posibles.',
      full: 'Toda la ayuda, y ventaja al empezar.',
    }[help],
  ],
  'house-rule': ({ rule }) => [
    {
      'seven-cards': 'Sin trampas ni micrófonos.',
      'starting-hand': 'Empezar con dos cartas.',
      quick: 'Partida rápida: robar cada turno.',
      'fair-start': 'Salida justa: cartas para los últimos.',
    }[rule],
  ],
  'starting-cards': (args) => [`${AGENT[args.agent]} empieza con`, ...cards(args.cards)],
  'tip-example': ({ mode, zone, code }, board) => [
    'Por ejemplo.',
    `${ACTION[mode]}:`,
    city(board, zone, 've a '),
    'Su código es',
    `${[...code].join(' ')}.`,
  ],
  'rival-played': ({ agent, action }) => [`${AGENT[agent]} juega`, `${ACTION[action]}.`],
  'rival-waits': ({ agent }) => [`${AGENT[agent]} no se mueve.`],
  'debrief-found': ({ agent, continents }, board) =>
    continents.length
      ? [
          `${AGENT[agent]} encontró agentes en:`,
          ...listed(continents, (id, mark) => region(board, id, mark)),
        ]
      : [`${AGENT[agent]} no encontró agentes.`],
  'debrief-knew': ({ agent, round }) => [
    `${AGENT[agent]} tenía pistas suficientes`,
    'desde el turno',
    figure(round),
  ],
  'debrief-unsure': ({ agent, places }) => [
    `${AGENT[agent]} lo había reducido a`,
    ...options(places),
  ],
  'debrief-closest': ({ agent, distance }) => [
    `${AGENT[agent]} se quedó más cerca:`,
    ...(distance ? zonesAway(distance, '.') : ['¡en la misma zona!']),
  ],
  shuffle: () => ['Barajad las cartas y ponedlas boca abajo.'],
  start: ({ zone, order }, board) => [
    'El Cerebro se ha escondido.',
    'Todos empezáis',
    city(board, zone, 'en '),
    ...address(board, zone),
    ...order.slice(0, 1).map((agent) => `Empieza ${AGENT[agent]}.`),
  ],
  'tip-goal': () => [
    'En cada continente se esconde un Agente Secreto amigo.',
    'Encuéntralos para ganar cartas. Usa las cartas para atrapar al Cerebro.',
  ],
  'tip-code': () => [
    'Tienes dos acciones por turno.',
    'Elige un camino, y marca su código con X y O.',
  ],
  'tip-secret': () => ['Cada turno acaba con una pista, solo para tus oídos.'],
  'tip-cards': () => ['Para jugar una carta, marca su código como una de tus acciones.'],
  'ask-action': ({ agent, number }) => [
    number === 1 ? `${AGENT[agent]}, te toca.` : 'Segunda acción.',
  ],
  'confirm-code': ({ action }) => [`¿${ACTION[action]}?`],
  refused,
  moved: ({ agent, zone }, board) => [`${AGENT[agent]},`, city(board, zone, 've a ')],
  landed: ({ zone }, board) => [...address(board, zone), '¡Feliz aterrizaje!'],
  'card-played': ({ agent, action }) => [
    {
      search: 'Buscando. La respuesta irá en tu mensaje secreto.',
      point: 'Rastreando. La respuesta irá en tu mensaje secreto.',
      bug: 'Micrófono colocado. La respuesta irá en tu mensaje secreto.',
      'another-turn': `${AGENT[agent]} tendrá otro turno después de este.`,
    }[action],
  ],
  'take-back': () => ['Recupera tu carta.'],
  discard: () => ['Descarta la carta.'],
  closed: ({ what }) => [
    what === 'roads'
      ? '¡Carreteras cortadas! Ni coches ni motos.'
      : '¡Aeropuertos cerrados! No hay aviones.',
  ],
  reopened: ({ what }) => [
    what === 'roads'
      ? 'Las carreteras vuelven a estar abiertas.'
      : 'Los aeropuertos vuelven a estar abiertos.',
  ],
  'nothing-closed': () => ['Las carreteras y los aeropuertos ya están abiertos.'],
  'trap-set': ({ agent, zone }, board) => [
    `${AGENT[agent]} pone una trampa`,
    city(board, zone, 'en '),
  ],
  'trap-sprung': ({ agent, zone }, board) => [
    '¡Zas! Una trampa',
    city(board, zone, 'en '),
    `${AGENT[agent]} pierde un turno.`,
  ],
  'capture-failed': ({ agent, zone }, board) => [
    'El Cerebro no está',
    city(board, zone, 'en '),
    `${AGENT[agent]} pierde un turno.`,
  ],
  won: ({ agent, zone }, board) => [
    '¡Atrapado! El Cerebro se escondía',
    city(board, zone, 'en '),
    `¡Gana ${AGENT[agent]}!`,
  ],
  'covert-was': ({ zones }, board) => [
    'Los Agentes Secretos estaban en:',
    ...listed(zones, (zone, mark) => city(board, zone, '', mark)),
  ],
  reward: ({ agent, cards }) => [
    `${AGENT[agent]} encontró a un Agente Secreto,`,
    cards ? `y gana ${count(cards, 'carta')}.` : 'pero no quedan cartas.',
  ],
  'take-cards': ({ cards }) => [cards === 1 ? 'Róbala del mazo.' : 'Róbalas del mazo.'],
  'all-found': ({ agent }) => [
    `${AGENT[agent]} ha encontrado a todos los Agentes Secretos,`,
    'y ahora roba una carta en cada turno.',
  ],
  draw: ({ agent }) => [`${AGENT[agent]} roba una carta.`],
  'deck-empty': () => ['No quedan cartas que robar.'],
  'turn-lost': ({ agent }) => [`${AGENT[agent]} no juega este turno.`],
  'extra-turn': ({ agent }) => [`${AGENT[agent]} juega otra vez.`],
  'extra-turn-lost': ({ agent }) => [`${AGENT[agent]} pierde el turno extra.`],
  'pick-up': ({ agent }) => [`${AGENT[agent]}, descuelga.`],
  status: (args, board) => [
    `${AGENT[args.agent]} está`,
    city(board, args.zone, 'en '),
    ...address(board, args.zone),
    ...(args.cards ? ['Tiene', ...cards(args.cards)] : ['Sin cartas.']),
  ],
  'status-closed': ({ what }) => [CLOSED[what]],
  'status-trap': ({ agent, zone }, board) => [
    `${AGENT[agent]} tiene una trampa`,
    city(board, zone, 'en '),
  ],
  'my-cards': () => ['Mis cartas.'],
  'my-clues': () => ['Mis pistas.'],

  'covert-distance': ({ distance }) => ['El Agente Secreto está a', ...zonesAway(distance, '.')],
  'covert-found': () => ['¡Encontrado! Sal del continente y cobra.'],
  'covert-known': () => ['Ya encontraste al agente de aquí.'],
  'mastermind-distance': ({ zone, distance }, board) =>
    distance === 0
      ? ['El Cerebro está', city(board, zone, 'en ')]
      : ['El Cerebro está a', ...zonesAway(distance, ''), city(board, zone, 'desde ')],
  'mastermind-pointer': ({ from, zone }, board) =>
    from === zone
      ? ['El Cerebro está', city(board, zone, 'en ')]
      : [
          'Rastro del Cerebro',
          city(board, from, 'desde '),
          'Para acercarte,',
          city(board, zone, 've a '),
        ],
  hand: (args) =>
    args.cards.length === 0
      ? ['Sin cartas.']
      : [
          'Tus cartas:',
          ...tally(args.cards).flatMap(([card, copies]) => [
            `${cardName(card)}.`,
            ...(copies > 1 ? counted(copies, `${copies} copias.`) : []),
          ]),
        ],
  'new-card': (args) =>
    args.played
      ? [`${cardName(args.card)}.`, 'No tienes esa carta.']
      : [
          'Tienes',
          ...withCode(args.card, args.code),
          ...('capture' in args ? withCode('capture', args.capture) : []),
        ],
  'card-code': ({ action, code }) => withCode(action, code),
  'paper-hand': (args) => ['Deberías tener', ...cards(args.cards)],
  'covert-clue': ({ zone, distance }, board) =>
    distance === 0
      ? ['Encontraste a un Agente Secreto', city(board, zone, 'en ')]
      : ['El Agente Secreto está a', ...zonesAway(distance, ''), city(board, zone, 'desde ')],
  'covert-hint': (args, board) => ['Para el agente, tu libreta da', ...hint(args, board)],
  'mastermind-hint': (args, board) => ['Para el Cerebro, da', ...hint(args, board)],
  'leave-hint': ({ zone }, board) => ['Aquí ya has terminado. Ahora,', city(board, zone, 've a ')],
  'no-clues': () => ['Aún no tienes pistas.'],
};
