import type { Telling, Wording } from '../../../../firmware/cartridge/wording.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import type {
  Hinted,
  Refused,
  TrackdownLines,
} from '../../../../firmware/games/trackdown/lines.js';
import type { Action, Card, Closable, Mode } from '../../../../firmware/games/trackdown/terms.js';
import type { Phrase } from '../../../../hal/ports/speaker.js';
import { listed, tally } from '../../../phrasing/lists.js';
import { SAID_WHOLE, counted, figure } from '../../../phrasing/numbers.js';
import { variant } from '../../../phrasing/variant.js';
import { AGENT } from '../../agents.js';
import { count, either } from '../../grammar.js';
import { seating } from '../../seating.js';
import { manhunt } from './manhunt.js';
import { ACTION } from './names.js';
import {
  MODE,
  options,
  PLACE_PHRASES,
  covertFrom,
  mastermindFrom,
  mastermindTowards,
  zonesAway,
} from './where.js';

const CLOSED: Readonly<Record<Closable, string>> = {
  roads: 'Las carreteras están cortadas.',
  airports: 'Los aeropuertos están cerrados.',
};

const { city, address, region } = PLACE_PHRASES;

const cards = (number: number): Phrase[] => counted(number, `${count(number, 'carta')}.`);

function hint(args: Hinted, board: Board): Phrase[] {
  return [
    ...options(args.places),
    ...('zone' in args ? ['Para mirar,', city(board, args.zone, 've a ')] : []),
  ];
}

function cardName(card: Card): string {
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

function refused(args: Refused, { board, forTouch }: Telling<Board>): Phrase[] {
  switch (args.reason) {
    case 'unknown-code':
      return forTouch
        ? ['Esa jugada no vale.']
        : ['Ese código no está en mis archivos.', 'Revísalo, y prueba otra vez.'];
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

function holding(cards: readonly Card[]): Phrase[] {
  const [only, second] = cards;
  if (!only) return ['Sin cartas.'];
  if (!second) return [`Tienes ${cardName(only)}.`];
  const kinds = tally(cards).flatMap(([card, copies], index, all) => {
    const mark = index < all.length - 1 ? ',' : '.';
    return [
      ...(index > 0 && mark === '.' ? ['y además'] : []),
      ...(copies > 1
        ? [figure(copies), `cartas de ${cardName(card)}${mark}`]
        : [`${cardName(card)}${mark}`]),
    ];
  });
  return ['Tienes', ...kinds];
}

export const spoken: Wording<TrackdownLines, Board> = {
  ...seating,
  title: () => ['Spy Trackdown.'],
  'help-goal': () => ['Para ganar, llega al escondite del Cerebro y juega Capturar.'],
  'help-turn': (_, { forTouch }) => [
    forTouch
      ? 'En cada turno, toca dos jugadas.'
      : 'En cada turno, marca dos códigos, con ENTER después de cada uno.',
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
  'tip-example': ({ zone, code }, { board, forTouch }) =>
    forTouch ? [] : [`Con ${[...code].join(' ')},`, city(board, zone, 've a ')],
  'rival-played': ({ agent, action }) => [`${AGENT[agent]} juega`, `${ACTION[action]}.`],
  'rival-waits': ({ agent }) => [`${AGENT[agent]} no se mueve.`],
  'debrief-found': ({ agent, continents }, { take, board }) =>
    continents.length
      ? [
          `${AGENT[agent]} encontró agentes en:`,
          ...listed(continents, (id, mark) => region(board, id, mark)),
        ]
      : [`${AGENT[agent]} ${variant(take, 'trabajó en solitario', 'no encontró agentes')}.`],
  'debrief-knew': ({ agent, round }) => [
    `${AGENT[agent]} tenía pistas suficientes`,
    'desde el turno',
    figure(round),
  ],
  // Everyone knows that he is not at the start.
  'debrief-unsure': ({ agent, places }, { take, board }) =>
    places < board.zones.length - 1
      ? [`${AGENT[agent]} lo había reducido a`, ...options(places)]
      : [`${AGENT[agent]} ${variant(take, 'seguía a oscuras', 'nunca dio con su rastro')}.`],
  'debrief-closest': ({ agent, distance }) => [
    `${AGENT[agent]} se quedó más cerca:`,
    ...(distance ? zonesAway(distance, '.') : ['¡en la misma zona!']),
  ],
  shuffle: () => ['Barajad las cartas.'],
  start: ({ zone, team }, { take, board }) => [
    ...(team
      ? []
      : [
          variant(
            take,
            '¡El Cerebro anda suelto!',
            '¡El Cerebro se ha fugado!',
            '¡Alerta! Vuelve el Cerebro.',
          ),
        ]),
    'Empezáis',
    city(board, zone, 'en '),
    ...address(board, zone),
  ],
  'tip-goal': () => ['Buscad agentes, ganad cartas, y atrapad al Cerebro.'],
  'tip-code': (_, { forTouch }) => [
    forTouch ? 'Dos jugadas por turno. Toca adónde ir.' : 'Dos acciones por turno, con su código.',
  ],
  'tip-secret': () => [
    'Para ganar cartas, da con el Agente Secreto y sal del continente.',
    'Ahora, una pista secreta.',
  ],
  'tip-cards': (_, { forTouch }) => [
    forTouch
      ? 'Puedes jugar una carta en vez de viajar.'
      : 'Para jugar una carta, marca su código como una de tus acciones.',
  ],
  'ask-action': ({ agent, number }) => [
    number === 1 ? `${AGENT[agent]}, te toca.` : 'Otra acción.',
  ],
  'confirm-code': ({ action }) => [`¿${ACTION[action]}?`],
  refused,
  moved: ({ agent, zone }, { addressed, board }) =>
    addressed ? [city(board, zone, 'Ve a ')] : [`${AGENT[agent]},`, city(board, zone, 've a ')],
  landed: ({ zone }, { board }) => [...address(board, zone), '¡Feliz aterrizaje!'],
  'card-played': ({ agent, action }) =>
    action === 'another-turn'
      ? [`${AGENT[agent]} tendrá otro turno después de este.`]
      : [
          { search: 'Buscando.', point: 'Rastreando.', bug: 'Micrófono colocado.' }[action],
          'Lo sabrás con tu pista.',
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
  'trap-set': ({ agent, zone }, { board }) => [
    `${AGENT[agent]} pone una trampa`,
    city(board, zone, 'en '),
  ],
  'trap-sprung': ({ agent, zone }, { take, board }) => [
    variant(
      take,
      '¡Zas! Una trampa',
      '¡Cuidado! Había una trampa',
      '¡Emboscada! Una trampa esperaba',
    ),
    city(board, zone, 'en '),
    `${AGENT[agent]} pierde un turno.`,
  ],
  'capture-failed': ({ agent, zone, team }, { take, board }) => [
    variant(take, 'La guarida está vacía.', '¡Era un señuelo!', '¡Una pista falsa!'),
    'El Cerebro no está',
    city(board, zone, 'en '),
    team ? 'Perdéis una ronda.' : `${AGENT[agent]} pierde un turno.`,
  ],
  won: ({ agent, zone, team }, { take, board }) => [
    variant(take, '¡Manos arriba! ¡Atrapado!', 'Cae la puerta. ¡Atrapado!', '¡Objetivo detenido!'),
    'El Cerebro se escondía',
    city(board, zone, 'en '),
    team ? '¡Gana el equipo!' : `¡Gana ${AGENT[agent]}!`,
  ],
  'covert-was': ({ zones }, { take, board }) => [
    variant(take, 'Y ahora, el informe.', 'Se abren los archivos.', 'Esta es toda la historia.'),
    'Los Agentes Secretos estaban en:',
    ...listed(zones, (zone, mark) => city(board, zone, '', mark)),
  ],
  reward: ({ agent, cards }, { take }) =>
    cards === 0
      ? [`${AGENT[agent]} encontró a un Agente Secreto,`, 'pero no quedan cartas.']
      : [
          variant(
            take,
            '¡Contacto establecido!',
            '¡Envío de un Agente Secreto!',
            '¡Un Agente Secreto responde!',
          ),
          `${AGENT[agent]} gana ${count(cards, 'carta')}.`,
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
  'pick-up': ({ agent }, { forTouch }) =>
    forTouch ? [`${AGENT[agent]},`, 'tu secreto.'] : [`${AGENT[agent]}, descuelga.`],
  status: (args, { board }) => [
    `${AGENT[args.agent]} está`,
    city(board, args.zone, 'en '),
    ...address(board, args.zone),
    ...(args.cards ? ['Tiene', ...cards(args.cards)] : ['Sin cartas.']),
  ],
  'status-closed': ({ what }) => [CLOSED[what]],
  'status-trap': ({ agent, zone }, { board }) => [
    `${AGENT[agent]} tiene una trampa`,
    city(board, zone, 'en '),
  ],
  'my-cards': () => ['Mis cartas.'],
  'my-clues': () => ['Mis pistas.'],

  'covert-distance': ({ distance }) =>
    distance <= SAID_WHOLE
      ? [`Agente Secreto a ${count(distance, 'zona')}.`]
      : ['El Agente Secreto está a', ...zonesAway(distance, '.')],
  'covert-found': ({ team }) => [
    team ? 'Tu contacto tiene noticias.' : '¡Encontrado! Sal del continente.',
  ],
  'covert-known': () => ['A este agente ya lo tienes.'],
  'mastermind-distance': ({ zone, distance }, { board }) => mastermindFrom(board, zone, distance),
  'mastermind-pointer': ({ from, zone }, { board }) => mastermindTowards(board, from, zone),
  hand: ({ cards }) => holding(cards),
  'new-card': (args) =>
    args.played
      ? [`${cardName(args.card)}.`, 'No tienes esa carta.']
      : [
          'Tienes',
          ...withCode(args.card, args.code),
          ...('capture' in args ? withCode('capture', args.capture) : []),
        ],
  'card-code': ({ action, code }, { forTouch }) => (forTouch ? [] : withCode(action, code)),
  'paper-hand': (args) => ['Deberías tener', ...cards(args.cards)],
  'covert-clue': ({ zone, distance }, { board }) => covertFrom(board, zone, distance),
  'covert-hint': (args, { board }) => ['Para el agente, tu libreta da', ...hint(args, board)],
  'mastermind-hint': (args, { board }) => ['Para el Cerebro, da', ...hint(args, board)],
  'leave-hint': ({ zone }, { board }) => [
    'Aquí ya has terminado. Ahora,',
    city(board, zone, 've a '),
  ],
  'no-clues': () => ['Aún no tienes pistas.'],
  ...manhunt,
};
