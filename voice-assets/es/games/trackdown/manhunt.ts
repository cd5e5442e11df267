import type { Texts, Wording } from '../../../../firmware/cartridge/wording.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import type { ManhuntLines } from '../../../../firmware/games/trackdown/manhunt/lines.js';
import type { Mood, Twist } from '../../../../firmware/games/trackdown/manhunt/terms.js';
import type { Finding, Trace } from '../../../../firmware/games/trackdown/rules/state.js';
import type { Phrase } from '../../../../hal/ports/speaker.js';
import { listed } from '../../../phrasing/lists.js';
import { counted } from '../../../phrasing/numbers.js';
import { quoted, sentences } from '../../../phrasing/stories.js';
import { AGENT } from '../../agents.js';
import { count } from '../../grammar.js';
import { STORIES } from './cases.js';
import {
  MODE,
  PLACE_PHRASES,
  covertFrom,
  mastermindFrom,
  mastermindTowards,
  options,
  zonesAway,
} from './where.js';

const { city, region } = PLACE_PHRASES;

const TAUNTS = {
  hello: [
    '¿Os envían a vosotros? Qué monada.',
    '¡Atrapadme si podéis, agentes!',
    '¡Mi malvado plan ha comenzado!',
  ],
  fled: [
    '¡Demasiado lentos, agentes!',
    'Tengo prisa. ¡Adiós!',
    'He visto caracoles más rápidos.',
    '¿Tenéis el mapa al revés?',
    'Os echo de menos. ¡Es broma!',
    'Toca cambiar de aires.',
    'Me encantan las vacaciones.',
    'El tiempo vuela, agentes.',
    '¿Habéis mirado debajo de la cama?',
    'Mi abuela me encontraría antes.',
    '¡Sombrero nuevo, guarida nueva!',
    'No os quedéis atrás.',
    'Os mandaré una postal.',
    '¡Nadie engaña al Cerebro!',
    '¿Estáis durmiendo la siesta?',
    'Me voy otra vez. ¡Qué divertido!',
  ],
  smoke: [
    '¡Uy! ¡Demasiado cerca!',
    'Y ahora, ¡desaparezco!',
    '¡Cuidado con el humo, agentes!',
    '¡Tan cerca, y tan lejos!',
  ],
  missed: [
    '¡Eso era mi perchero!',
    'Habéis detenido a un espantapájaros.',
    '¡Puerta equivocada! Qué vergüenza.',
    'Vaya. ¿No había nadie en casa?',
  ],
  stuck: [
    '¿Quién ha cerrado la salida?',
    '¡Dejadme pasar ahora mismo!',
    '¡Rayos! Tendré que esperar.',
  ],
  trapped: ['¿Una red? ¡Es mi mejor traje!', '¡Socorro! ¡Bajadme de aquí!'],
  caught: [
    '¡No! ¡Mi precioso plan!',
    '¡No es justo! ¡Iba ganando yo!',
    '¡Volveréis a saber de mí!',
  ],
  escaped: [
    'Se acabó el tiempo. ¡He ganado!',
    '¡Más suerte la próxima vez, agentes!',
    '¡Un genio! ¡Soy un genio!',
  ],
} as const satisfies Record<Mood, readonly string[]>;

const TWIST: Texts<Twist> = {
  'tip-off': 'Tenemos un soplo.',
  'no-flying': 'Le dan miedo las alturas, y nunca vuela.',
  'airports-closed': 'No hay aviones hasta que encontréis a un Agente Secreto.',
  restless: 'Huye después de cada ronda.',
  roadblocks: 'Al huir, cierra el paso durante una ronda.',
  'near-or-far': 'Las pistas solo dirán si está cerca o lejos.',
  'double-dash': 'Huye dos zonas cada vez.',
  silent: 'No sabréis cómo viaja.',
};

const SLIPPED = 'Se ha escapado a una zona vecina.';
const STUCK = 'No tenía salida, y se ha quedado.';

function clue(told: Finding | Trace, board: Board): Phrase[] {
  switch (told.kind) {
    case 'covert':
      return covertFrom(board, told.zone, told.distance);
    case 'distance':
      return mastermindFrom(board, told.zone, told.distance);
    case 'pointer':
      return mastermindTowards(board, told.zone, told.towards);
    case 'continent':
      return ['El Cerebro está en algún lugar de', region(board, told.continent, '.')];
    case 'range':
      return [
        told.isNear ? 'Está cerca. Como mucho, a' : 'Está lejos. A más de',
        ...zonesAway(told.near, ''),
        city(board, told.zone, 'desde '),
      ];
    case 'fled':
      return [
        told.modes.length === 1
          ? `Ha huido en ${told.modes.map((mode) => MODE[mode]).join()}.`
          : SLIPPED,
      ];
    case 'stuck':
      return [STUCK];
    case 'smoke':
      return ['Nos lanzó una bomba de humo', city(board, told.zone, 'en ')];
    case 'absent':
    case 'quiet':
      return [
        told.kind === 'quiet' ? 'No había rastro de él' : 'No estaba',
        city(board, told.zone, 'en '),
      ];
    case 'trapped':
      return ['Está en la trampa', city(board, told.zone, 'en ')];
  }
}

/** A family's case stays in its own words. */
const inSpanish = <Args extends object>(args: Args): Args => ({
  ...args,
  ...('number' in args && STORIES[Number(args.number) - 1]),
});

const best = (stars: number): string[] => (stars ? [`${count(stars, 'estrella')}.`] : []);

export const manhunt: Wording<ManhuntLines, Board> = {
  'offer-manhunt': () => ['Si preferís una cacería en equipo, pulsad ENTER.'],
  'ask-team-extras': () => ['¡Cacería!', '¿Un compañero automático, o ayuda para los peques?'],
  'ask-teammate': () => ['¿Me uno yo al equipo?'],
  'ask-case': () => ['¿Qué caso?'],
  'case-choice': ({ number, title, stars }) => [
    `Caso ${number}.`,
    `${STORIES[number - 1]?.title ?? title}.`,
    ...best(stars),
  ],
  'today-choice': ({ stars }) => ['El caso de hoy.', ...best(stars)],
  'plain-choice': () => ['Una cacería sencilla.'],
  'ask-difficulty': () => ['¿Con qué dificultad?'],
  difficulty: ({ difficulty }) => [
    { easy: 'Fácil.', normal: 'Normal.', hard: 'Difícil.' }[difficulty],
  ],
  'hunt-begins': () => ['¡Cacería! Sois un equipo, y el Cerebro anda suelto.'],
  'todays-case': () => ['El caso de hoy.'],
  'case-story': (args) => {
    const { title, villain, plot } = inSpanish(args);
    return [
      ...sentences(title, 'Un caso vuestro.'),
      ...sentences(`El Cerebro se hace llamar ${villain}`),
      ...sentences(plot),
    ];
  },
  threat: (args) => [quoted('Cerebro', inSpanish(args).threat, TAUNTS.hello[1])],
  'case-closed': (args) => sentences(inSpanish(args).ending, '¡Caso cerrado!'),
  'contact-hint': ({ zone }, { board }) => [
    'Para buscar otro Agente Secreto,',
    city(board, zone, 've a '),
  ],
  twist: ({ twist }) => [TWIST[twist]],
  'tip-off': (told, { board }) => clue(told, board),
  'tip-hunt': () => [
    'Llegad a su escondite y jugad Capturar. Gasta una de las dos acciones, y ninguna carta. Un fallo cuesta una ronda.',
  ],
  'tip-informers': () => [
    'Cada continente tiene un Agente Secreto. Acabad un turno con él, y os dará cartas y noticias.',
  ],
  'tip-tell': () => ['Escucha tu pista, y díselo al equipo.'],
  'tip-fled': () => ['Ha avanzado una zona, por un camino así. Cada huida es una pista.'],
  'plot-clock': ({ rounds }) =>
    rounds === 1
      ? ['¡Última ronda! Ahora o nunca.']
      : ['Su plan estará listo en', ...counted(rounds, `${rounds} rondas.`)],
  taunt: ({ mood, number }) => [quoted('Cerebro', TAUNTS[mood][number] ?? '')],
  'mastermind-stirs': () => ['Huirá tras esta ronda.'],
  'mastermind-fled': ({ mode }) => [`Ha huido en ${MODE[mode]}.`],
  'mastermind-slipped': () => [SLIPPED],
  'mastermind-stuck': () => [STUCK],
  'mastermind-trapped': ({ zone }, { board }) => [
    '¡Zas! Ha caído en la trampa',
    city(board, zone, 'en '),
    'Ya no puede huir. ¡Id a capturarlo!',
  ],
  'smoke-bomb': ({ agent, steps }) => [
    `¡Bomba de humo! ${AGENT[agent]} casi lo atrapa.`,
    'Ha corrido hasta',
    ...zonesAway(steps, '.'),
  ],
  'bombs-left': ({ bombs }) => [
    bombs ? `Tiene ${count(bombs, 'bomba')} de humo.` : '¡Ya no le quedan bombas de humo!',
  ],
  'tip-smoke': () => [
    'Si un turno acaba en su zona o al lado, lanza una y corre. ¡Haced que las gaste!',
  ],
  'all-met': () => ['Era el último Agente Secreto. Ahora todos roban una carta cada turno.'],
  'trap-waits': () => ['No está ahí, ni al lado. Si se acerca, caerá.'],
  report: ({ agent, ...told }, { board }) => [`${AGENT[agent]} informa:`, ...clue(told, board)],
  'status-flights': ({ modes }) => [
    'Últimamente ha huido en',
    ...listed(modes, (mode, mark) => MODE[mode] + mark),
  ],
  'status-held': ({ zone }, { board }) => clue({ kind: 'trapped', zone }, board),
  'status-end': ({ isWon }) => [isWon ? '¡Gana el equipo!' : 'El Cerebro se ha escapado.'],
  lost: ({ zone }, { board }) => [
    'El Cerebro se ha escapado.',
    'Se escondía',
    city(board, zone, 'en '),
  ],
  stars: ({ stars }) => [`¡Ganáis ${count(stars, 'estrella')}!`],
  'debrief-trail': ({ zones }, { board }) => [
    'Su rastro pasó por:',
    ...listed(zones, (zone, mark) => city(board, zone, '', mark)),
  ],
  'debrief-clue': (told, { board }) => ['Esta pista lo delató:', ...clue(told, board)],
  'debrief-places': ({ places }) => ['Vuestras pistas lo habían reducido a', ...options(places)],

  'mastermind-clue': (told, { board }) => clue(told, board),
  suspects: ({ places, zones, continent, there }, { board }) =>
    places === 1
      ? ['Tiene que estar', city(board, zones[0] ?? '', 'en ')]
      : zones.length > 0
        ? ['Está en una de estas:', ...listed(zones, (zone, mark) => city(board, zone, '', mark))]
        : [
            'Quedan',
            ...options(places),
            ...(continent
              ? [there === places ? 'Todas en' : 'Sobre todo en', region(board, continent, '.')]
              : []),
          ],
  'way-hint': ({ zone }, { board }) => ['Para acercarte,', city(board, zone, 've a ')],
};
