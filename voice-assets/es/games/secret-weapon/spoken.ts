import type { Wording } from '../../../../firmware/cartridge/wording.js';
import type {
  CardFrom,
  Found,
  WeaponLines,
} from '../../../../firmware/games/secret-weapon/lines.js';
import type { Phrase } from '../../../../hal/ports/speaker.js';
import { listed } from '../../../phrasing/lists.js';
import { diceTotal, numberList } from '../../../phrasing/numbers.js';
import { variant } from '../../../phrasing/variant.js';
import { AGENT } from '../../agents.js';
import { seating } from '../../seating.js';

function source({ from, colour }: CardFrom): string {
  if (from === 'lab') return `del laboratorio de ${AGENT[colour]}`;
  return from === 'vault' || from === 'box'
    ? `de la ${from === 'box' ? 'caja' : 'Cámara'}`
    : `de ${AGENT[from]}`;
}

const put = (card: CardFrom, ...where: string[]): string[] => [
  'Pon',
  `la pieza ${card.section}`,
  source(card),
  ...where,
];

const steps = (roll: number): string => (roll === 1 ? 'Un paso.' : `${roll} pasos.`);

const stepsLeft = (toGo: number): string => (toGo === 1 ? 'Falta una.' : `Faltan ${toGo}.`);

const howToRoll = (forTouch: boolean): string =>
  forTouch ? 'Toca Tirar, y yo muevo tu ficha.' : 'Pulsa ENTER para tirar, y te diré qué mover.';

const FOUND: Readonly<Record<Found, string>> = {
  section: '¡Una pieza!',
  duplicate: '¡Repetida!',
  nothing: 'Nada.',
};

export const spoken: Wording<WeaponLines> = {
  ...seating,
  title: () => ['Secret Weapon.'],
  'help-goal': (_, { forTouch }) => [
    'Reúne piezas distintas del plano en tu Descifrador.',
    howToRoll(forTouch),
  ],
  'help-squares': () => ['Se ganan con Códigos, asaltos, combates y ataques a la Cámara.'],
  'ask-length': () => ['¿Qué partida queréis?'],
  length: ({ length, briefMinutes }) => [
    length === 'short' ? 'Corta, a seis piezas.' : 'Completa, a nueve.',
    `Unos ${briefMinutes} minutos.`,
  ],
  start: ({ goal }, { take }) => [
    variant(
      take,
      '¡A por el plano!',
      '¡Empieza la carrera por el plano!',
      'Un plano, roto en pedazos.',
    ),
    goal < 9 ? 'Se gana con seis piezas distintas.' : 'Se gana con las nueve piezas.',
  ],
  prepare: (_, { forTouch }) =>
    forTouch
      ? ['Si tenéis tablero, ponedlo como lo veis aquí.']
      : [
          'Llenad los cuatro laboratorios.',
          'Tomad un Descifrador y cuatro Cartas de Dado, y salid de vuestra esquina.',
        ],
  'ask-set-up': ({ step }, { forTouch }) => [
    {
      box: forTouch ? '¿Listos?' : 'Cuando todo esté listo, pulsa ENTER.',
      vault: forTouch ? 'Ahora, la Cámara.' : 'Pulsa ENTER para llenar la Cámara.',
      first: forTouch ? '¿Quién empieza?' : 'Pulsa ENTER para ver quién empieza.',
    }[step],
  ],
  rolled: ({ agent, dice }) => [`${AGENT[agent]} saca`, `${diceTotal(dice)}.`],
  tie: () => ['¡Empate! Otra vez.'],
  'first-turn': ({ order }) => [
    'El orden de juego es',
    ...listed(order, (agent, mark) => `${AGENT[agent]}${mark}`),
  ],
  'tip-roll': (_, { forTouch }) => [howToRoll(forTouch)],
  'ask-roll': ({ agent, again }) => [again ? 'Otra vez.' : `Tira, ${AGENT[agent]}.`],
  'ask-rival-roll': ({ agent }, { forTouch }) => [
    forTouch ? 'Tira por' : 'Pulsa ENTER para tirar por',
    `${AGENT[agent]}.`,
  ],
  'rolls-again': ({ agent }) => [AGENT[agent], 'tira otra vez.'],
  // A tap can skip a line, so on a screen this one and `ask-section` say more.
  doubles: ({ agent }, { addressed, forTouch }) =>
    addressed && !forTouch
      ? ['¡Dobles! Te quedas.']
      : [`${AGENT[agent]} saca`, 'dobles. ¡No se mueve!'],
  moved: ({ agent, dice, square }, { addressed }) =>
    addressed
      ? [`Casilla ${square}.`]
      : [
          `Mueve a ${AGENT[agent]}`,
          `${diceTotal(dice)} casillas,`,
          'hasta la casilla',
          `${square}.`,
        ],
  took({ agent, ...card }, { addressed, forTouch }) {
    const take = `Toma la pieza ${card.section}`;
    if (addressed && card.isAtHand && !forTouch) return ['¡Tómala!'];
    if (addressed) return card.from === 'vault' ? [`${take}.`] : [`${take},`, `${source(card)}.`];
    return card.from === 'lab' || card.from === 'vault'
      ? [`${AGENT[agent]} toma`, `la pieza ${card.section}`, `${source(card)}.`]
      : [AGENT[agent], 'le quita', `la pieza ${card.section}`, `a${source(card).slice(2)}.`];
  },
  'tip-decoding-card': () => ['Va en el Descifrador, con el dibujo a la vista.'],
  vaulted: (card, { addressed }) =>
    addressed ? ['Ponla en la Cámara.'] : put(card, 'en la Cámara.'),
  boxed: (card) => put(card, 'en la caja.'),
  'one-more': ({ agent }, { addressed }) =>
    addressed ? ['¡Solo falta una!'] : [`${AGENT[agent]}:`, '¡solo falta una!'],
  won: ({ agent }, { take }) => [
    variant(take, 'Encaja la última pieza.', 'El plano está completo.', 'La máquina cobra vida.'),
    `¡Gana ${AGENT[agent]}!`,
  ],
  raid: ({ agent, lab }, { addressed }) =>
    addressed ? [`¡Asaltas a ${AGENT[lab]}!`] : [AGENT[agent], 'asalta a', `${AGENT[lab]}.`],
  'raid-roll': ({ roll, found }) => [steps(roll), FOUND[found]],
  'raid-over': ({ roll, square }) => [steps(roll), 'Fuera.', `Casilla ${square}.`],
  code: ({ code }, { addressed }) => [
    addressed ? `¡Saca un ${code}!` : `El Código pide un ${code}.`,
  ],
  'tip-dice-card': () => [
    'Hay que sacar ese número.',
    'Una Carta de Dado nunca falla, pero se gasta.',
  ],
  'ask-dice-card': () => ['¿Dados o carta?'],
  'use-dice': () => ['Dados.'],
  'use-dice-card': ({ diceCards }) => [diceCards === 1 ? 'Última carta.' : 'Carta.'],
  'dice-card-used': ({ agent }, { addressed }) =>
    addressed ? ['Gírala.'] : [AGENT[agent], 'pone boca abajo una Carta de Dado.'],
  'code-roll': ({ dice: [first, second] }) => ['Sale', `${first} y ${second}.`],
  'code-cracked': (_, { take }) => [variant(take, '¡Descifrado!', '¡Dentro!', '¡Acierto!')],
  'code-missed': (_, { take }) => [variant(take, 'No coincide.', 'Sin suerte.', 'Denegado.')],
  'ask-section': ({ keep }, { forTouch }) =>
    keep
      ? [forTouch ? 'Elige una pieza.' : 'Elige.']
      : ['No te sirve ninguna. Elige una para la Cámara.'],
  section: (card) => [`Pieza ${card.section}`, `${source(card)}.`],
  'nothing-to-take': () => ['Pero no hay nada que tomar.'],
  'break-through': ({ agent }, { addressed }) =>
    addressed
      ? ['¡Recuperas tus cartas!']
      : ['¡Recarga!', AGENT[agent], 'recupera sus cuatro Cartas de Dado.'],
  'mass-attack': () => ['¡Ataque en Masa!'],
  'take-positions': () => ['Todos a su casilla de Ataque.'],
  attack: ({ agent }, { addressed }) => [addressed ? '¡Atacas!' : `Ataca ${AGENT[agent]}.`],
  'attack-roll': ({ roll, toGo }) => [
    steps(roll),
    ...(toGo > 0 ? [stepsLeft(toGo)] : toGo < 0 ? ['¡Se pasa!'] : []),
  ],
  'vault-hit': (_, { take }) => [variant(take, '¡En el blanco!', '¡La Cámara se abre!', '¡Diana!')],
  'vault-empty': () => ['Cámara vacía.'],
  'duplicates-stay': () => ['Las repetidas se quedan.'],
  'sent-home': ({ agent, square }, { addressed }) =>
    addressed
      ? ['A tu esquina.']
      : [`Mueve a ${AGENT[agent]}`, 'a su esquina, la casilla', `${square}.`],
  'all-home': () => ['Todos a su esquina.'],
  'ask-opponent': () => ['¿Con quién combates?'],
  opponent: ({ agent }) => [`${AGENT[agent]}.`],
  battle: ({ agent, opponent }, { addressed }) =>
    addressed
      ? [`¡Combate con ${AGENT[opponent]}!`]
      : [AGENT[agent], 'combate con', `${AGENT[opponent]}.`],
  'battle-won': ({ agent }) => [AGENT[agent], 'gana el combate.'],
  returned: ({ to, ...card }) =>
    to === 'vault' || to === 'box'
      ? put(card, to === 'box' ? 'en la caja.' : 'en la Cámara.')
      : put(
          card,
          to === 'lab' ? 'en el laboratorio' : 'en el Descifrador',
          `de ${AGENT[to === 'lab' ? card.colour : to]}.`,
        ),
  'piece-returned': ({ agent, square }) => [
    `Mueve a ${AGENT[agent]}`,
    'de vuelta a la casilla',
    `${square}.`,
  ],
  'dice-card-returned': ({ agent }) => [AGENT[agent], 'recupera esa Carta de Dado.'],
  status: ({ agent, square, diceCards, missing, toWin }) => [
    AGENT[agent],
    'está en la casilla',
    `${square}.`,
    'Cartas de Dado:',
    diceCards === 1 ? 'una.' : `${diceCards}.`,
    ...needs(missing, toWin),
  ],
  'status-code': ({ code }) => [`Código ${code}.`],
  'status-attack': ({ agent, toGo }) => [AGENT[agent], 'ataca la Cámara.', stepsLeft(toGo)],
  'status-battle': ({ agent }) => [AGENT[agent], 'gana el combate.'],
  'status-vault': ({ sections }) =>
    sections.length > 0 ? ['En la Cámara:', ...numberList(sections)] : ['La Cámara está vacía.'],
};

function needs(missing: readonly number[], toWin: number): Phrase[] {
  if (toWin === 0) return [];
  if (missing.length === 9) return [toWin === 9 ? 'Necesita las nueve.' : 'Necesita seis piezas.'];
  const some = ['Necesita', toWin === 1 ? 'una' : `${toWin}`, 'de estas:'];
  return [...(toWin < missing.length ? some : ['Necesita:']), ...numberList(missing)];
}
