import type { Wording } from '../../../../firmware/cartridge/wording.js';
import type { SpecterLines } from '../../../../firmware/games/specter-ops/lines.js';
import { listed } from '../../../phrasing/lists.js';
import { figure } from '../../../phrasing/numbers.js';
import { square } from '../../../phrasing/squares.js';
import { variant } from '../../../phrasing/variant.js';
import { count } from '../../grammar.js';
import { CAST } from './names.js';

const name = (id: keyof typeof CAST): string => CAST[id][0];
const card = (id: keyof typeof CAST): string[] => [`${name(id)}.`, CAST[id][1]];

const OUT_OF_REACH = ['No llegas.', 'Toca una casilla verde.'];

export const spoken: Wording<SpecterLines> = {
  title: () => ['Specter Ops.'],
  'help-goal': () => [
    'Un Agente oculto debe llegar a tres objetivos, y luego a una salida.',
    'Los cazadores ganan con cuatro impactos, cinco a Bastión, o si se acaban las rondas.',
  ],
  'help-sight': () => [
    'Los cazadores avanzan hasta cuatro casillas, y ven su fila y su columna.',
    'A pie, disparan a lo que ven.',
  ],
  'house-rule': ({ rule }) => [
    rule === 'no-timer' ? 'Sin reloj.' : 'Ver los dos carriles de una carretera.',
  ],
  players: ({ hunters }) => listed(hunters, (hunter, mark) => `${name(hunter)}${mark}`),
  'ask-quarry': () => ['¿Quién hace de Agente oculto?'],
  quarry: ({ quarry }) => [
    {
      rookie: 'Yo, como novato.',
      agent: 'Yo, como agente.',
      expert: 'Yo, como experto.',
      human: 'Uno de vosotros. Yo seré el árbitro.',
    }[quarry],
  ],
  'ask-map': () => ['¿Qué mapa?'],
  map: ({ map }) => [map === 'short' ? 'El mapa pequeño.' : 'El mapa completo.'],
  'ask-hunter': () => ['Elegid un cazador.'],
  hunter: ({ hunter }) => card(hunter),
  'ask-vehicle': () => ['Elegid un vehículo.'],
  vehicle: ({ vehicle }) => card(vehicle),
  start: ({ vehicle, agent, objectives }, { take }) => [
    variant(take, 'Intruso en', 'Entra por', 'Espía en'),
    ...square(agent, ','),
    'coche en',
    ...square(vehicle),
    'Objetivos:',
    ...objectives.flatMap((each, index) => square(each, index < objectives.length - 1 ? ',' : '.')),
  ],
  goal: ({ forBoth }, { forTouch }) =>
    forBoth || forTouch
      ? ['El Agente busca tres, y una salida.', 'Cae con cuatro impactos.']
      : ['Dadle cuatro veces.'],
  'tip-square': (_, { forTouch }) => [
    forTouch ? 'Toca una casilla verde.' : 'Marca una casilla, o quédate con ENTER.',
  ],
  'tip-drive': (_, { forTouch }) =>
    forTouch ? [] : ['Para bajar sin conducir, marca la casilla del vehículo.'],
  'tip-agent-square': (_, { forTouch }) => [
    forTouch ? 'Toca una casilla verde.' : 'Marca una casilla, o quédate con doble ENTER.',
  ],
  round: ({ round }) => [`Ronda ${round}.`],
  'call-agent': (_, { forTouch }) => [
    forTouch ? 'Te toca, Agente. Cazadores, no miréis.' : 'Agente, descuelga.',
  ],
  'agent-hidden': (_, { take }) => [variant(take, 'Avanza oculto.', 'Nadie lo ve.')],
  'agent-visible': (args) => ['El Agente está a la vista, en', ...square(args.square)],
  'agent-glimpsed': (args, { forTouch }) => [
    forTouch ? '¡Una sombra! En' : 'Marcad su rastro en',
    ...square(args.square),
  ],
  'agent-is': ({ agent }) => [`¡Es ${name(agent)}!`, CAST[agent][1]],
  'objective-done': (args, { take, forTouch }) => [
    variant(take, '¡Alarma!', '¡Sabotaje!', '¡Brecha de seguridad!'),
    forTouch ? 'Cae el objetivo de' : 'Girad el objetivo de',
    ...square(args.square),
    args.done < 3 ? `Lleva ${args.done} de 3.` : '¡Vigilad las salidas!',
  ],
  'gear-used': ({ gear }) => [
    {
      smoke: '¡Humo! Nadie ve nada en esta ronda.',
      flash: '¡Un destello cegador!',
      medkit: 'El Agente usa un botiquín.',
      shield: 'El Agente levanta un escudo.',
    }[gear],
  ],
  stunned: ({ hunter }) => [`¡Han aturdido a ${name(hunter)}!`],
  'ask-order': ({ first, second }, { forTouch }) => [
    '¿Quién empieza?',
    ...(forTouch ? [] : [`X, ${name(first)}.`, `O, ${name(second)}.`]),
  ],
  'ask-move': ({ hunter }) => [`${name(hunter)}, ¿adónde vas?`],
  'ask-drive': ({ hunter, moves }) => [
    `${name(hunter)}, ¿adónde conduces?`,
    moves === 1 ? 'Solo una.' : `Hasta ${moves}.`,
  ],
  'ask-get-out': (_, { forTouch }) => [
    forTouch ? '¿Dónde te bajas? O sigue dentro.' : '¿Dónde te bajas? Con ENTER sigues dentro.',
  ],
  'ask-board': () => ['¿Subes al vehículo?'],
  'ask-pet': () => ['¿Adónde va el perro?'],
  'confirm-square': (args) => square(args.square),
  refused: (_, { forTouch }) =>
    forTouch
      ? OUT_OF_REACH
      : [
          'Ninguna casilla a tu alcance tiene ese código.',
          'Cuenta las casillas, y ojo con los edificios.',
        ],
  reminder: () => ['Cazadores, el rastro se enfría.'],
  hurry: () => ['Quedan treinta segundos.'],
  'last-round': () => ['¡Es la última ronda!'],
  // Every map shows its exits, so the opening leaves them out.
  limits: ({ rounds, exits, atStart }) => [
    ...(atStart ? [] : ['Salidas:', ...exits.flatMap((each) => square(each))]),
    `${rounds} rondas.`,
  ],
  'time-up': () => ['Se acabó el tiempo.'],
  drove: (args) => ['Conduce hasta', ...square(args.square)],
  moved: (args) => [`${name(args.hunter)} va a`, ...square(args.square)],
  aboard: ({ hunter }) => [`${name(hunter)} está en el vehículo.`],
  'pet-moved': (args) => ['El perro está en', ...square(args.square)],
  clear: () => ['Nadie a la vista.'],
  spotted: (args, { take }) => [
    variant(take, '¡Visto!', '¡Por allí!', '¡Contacto visual!'),
    'El Agente está en',
    ...square(args.square),
  ],
  'lost-sight': (args) => ['Ya no se le ve. Su último rastro está en', ...square(args.square)],
  attack: ({ hunter, roll, hit, hits }) => [
    ...(roll ? [`${name(hunter)} saca`, figure(roll)] : ['¡A quemarropa!']),
    hit ? (hits === 1 ? '¡Impacto! Es el primero.' : `¡Impacto! Ya van ${hits}.`) : '¡Fallo!',
  ],
  sensed: ({ by, near }) => [
    by === 'echo'
      ? near
        ? '¡Eco oye pasos, a cuatro casillas o menos!'
        : 'Eco no oye nada.'
      : near
        ? '¡El perro ladra! ¡A dos casillas o menos!'
        : 'El perro no huele nada.',
  ],
  radar: ({ section }) => [`Radar: el Agente está en el sector ${section}.`],
  jammed: () => ['¡Interferencias! No hay señal.'],
  won: ({ how }, { take }) =>
    ({
      captured: [
        variant(take, '¡Capturado!', '¡No tiene escapatoria!', '¡El Agente ha caído!'),
        '¡Ganan los cazadores!',
      ],
      time: [
        variant(take, 'Las puertas se cierran.', '¡Cierre total! No hay salida.'),
        '¡Ganan los cazadores!',
      ],
      escaped: [
        variant(take, 'Se pierde en la noche.', 'Demasiado tarde, cazadores.'),
        '¡El Agente ha escapado, y gana!',
      ],
    })[how],
  route: ({ squares }) => [
    'Esta fue la ruta del Agente.',
    ...squares.flatMap((each) => square(each)),
  ],
  status: (args) => [`${name(args.hunter)} está en`, ...square(args.square)],
  'status-vehicle': (args) => ['El vehículo está en', ...square(args.square)],
  'status-sighting': (args) => [
    'Último rastro en',
    ...square(args.square),
    'Fue en la ronda',
    `${args.round}.`,
  ],
  'status-objectives': ({ squares }) =>
    squares.length
      ? ['Quedan estos objetivos:', ...squares.flatMap((each) => square(each))]
      : ['No quedan objetivos.'],
  'status-damage': ({ hits }) => [
    hits === 1 ? 'El Agente lleva un impacto.' : `El Agente lleva ${hits} impactos.`,
  ],
  'my-sheet': () => ['La hoja del Agente.'],

  'ask-identity': () => ['¿Quién eres?'],
  identity: ({ agent }) => card(agent),
  'ask-pack': ({ packed }) => [
    ['Elige tres objetos.', 'Guardado. Elige dos más.'][packed] ?? 'Guardado. Elige uno más.',
  ],
  'ask-gear': () => ['¿Usas algún objeto?'],
  gear: ({ gear }) => (gear === 'none' ? ['Nada.'] : card(gear)),
  'ask-agent-move': (args) => [
    'Estás en',
    ...square(args.square),
    '¿Adónde vas?',
    `Hasta ${count(args.moves, 'casilla')}.`,
  ],
  'agent-square': (args) => square(args.square),
  'agent-refused': (_, { forTouch }) =>
    forTouch
      ? OUT_OF_REACH
      : [
          'Ninguna casilla a tu alcance tiene ese código.',
          'No puedes atravesar cazadores ni edificios.',
        ],
  'agent-at': (args) => ['Estás en', ...square(args.square)],
  supply: ({ gear }) => ['¡Un alijo de suministros!', ...card(gear)],
  fatigued: () => ['Necesitas descansar. Avanza dos casillas o menos.'],
  'no-news': () => ['Nada.'],
  carrying: ({ gear, charges }) => [`${name(gear)}.`, `${count(charges, 'carga')}.`],
};
