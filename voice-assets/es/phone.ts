import type { Wording } from '../../firmware/cartridge/wording.js';
import type { MenuItemId, PhoneLines } from '../../firmware/phone/speech/phone-lines.js';
import { figure } from '../phrasing/numbers.js';

const MENU: Readonly<Record<MenuItemId, string>> = {
  repeat: 'Repetir.',
  undo: 'Deshacer.',
  'loud-volume': 'Volumen de la mesa.',
  'ear-volume': 'Volumen de los secretos.',
  language: 'Idioma.',
  help: 'Ayuda.',
  tutorial: 'Enséñame mientras jugamos.',
  'house-rules': 'Reglas de la casa.',
  'new-game': 'Partida nueva.',
  reopen: 'Retomar una partida.',
  'another-game': 'Otro juego.',
};

const YES_OR_NO = 'Pulsa O para sí, o X para no.';

export const phone: Wording<PhoneLines> = {
  welcome: () => ['Spy Phone.'],
  'tip-yes-no': (_, { forTouch }) => (forTouch ? [] : [YES_OR_NO]),
  'tip-list': (_, { forTouch }) =>
    forTouch ? [] : ['Pulsa X para la siguiente opción, y ENTER para elegirla.'],
  'tip-confirm': (_, { forTouch }) => [
    forTouch ? 'Toca otra vez para confirmar.' : 'Si es así, pulsa ENTER. Si no, marca otro.',
  ],
  'tip-repeat': () => ['Pulsa ENTER para oírlo otra vez.'],
  'tip-menu': (_, { forTouch }) => (forTouch ? [] : ['Ayuda: mantén ENTER.']),
  'yes-or-no': (_, { forTouch }) => [forTouch ? 'Toca tu respuesta.' : YES_OR_NO],
  'code-cleared': () => ['Código borrado.'],
  'lift-phone': (_, { forTouch }) => [
    forTouch ? '¡Alto secreto! Toca la tapa rosa.' : '¡Alto secreto! Descuelga primero.',
  ],
  'press-enter': () => ['Pulsa ENTER.'],
  'put-back': (_, { forTouch }) => [forTouch ? 'Cuando lo leas, toca Listo.' : 'Ahora cuelga.'],
  'secret-sealed': () => ['Ese mensaje se ha autodestruido.'],
  'take-phone': () => ['Pulsa ENTER cuando tengas el teléfono.'],
  'press-o': () => ['Pulsa O cuando termines.'],
  'link-lost': () => [
    'He perdido el contacto con mis botones. Revisa el cable.',
    'La partida está a salvo.',
  ],
  'link-back': () => ['Conectado de nuevo.'],
  'earpiece-lost': () => [
    'He perdido mi auricular. Vuelve a conectarlo.',
    'Los secretos esperarán.',
  ],
  'battery-low': () => [
    'Me queda muy poca batería.',
    'La partida está a salvo.',
    'Ponme a cargar, por favor.',
  ],
  'ask-table-hears': () => ['Prueba de sonido. ¿Me oye toda la mesa?'],
  'ask-speaker-inside': () => [
    'Necesito un lugar seguro para los secretos.',
    '¿Sale mi voz del propio teléfono?',
  ],
  'try-earpiece': () => [
    'Acércate al oído el teléfono, o su auricular.',
    'Si ahí no oyes nada, pulsa X.',
  ],
  'ask-earpiece': () => ['¿Suena esta voz solo en tu oído?'],
  'no-earpiece': () => [
    'No he encontrado ningún auricular.',
    'Conecta uno con su propio adaptador de sonido, y pulsa X.',
    'O pulsa O, y susurraré por este altavoz, donde otros podrían oírme.',
  ],
  'plug-in-earpiece': () => [
    'No he encontrado ningún auricular.',
    'Conecta uno con su propio adaptador de sonido, y pulsa X.',
  ],
  'outputs-kept': () => ['Gracias. Lo recordaré.'],
  'no-game': () => ['La misión aún no ha empezado.'],
  menu: (_, { forTouch }) => [
    forTouch ? 'Menú.' : 'Menú. X para avanzar, ENTER para elegir, O para salir.',
  ],
  'menu-item': ({ item }) => [MENU[item]],
  'menu-closed': () => ['Menú cerrado.'],
  'volume-how': () => ['X para bajar, O para subir, ENTER para terminar.'],
  volume: ({ level }) => [`Volumen ${level}.`],
  'language-name': () => ['Español.'],
  'help-phone': (_, { forTouch }) => [
    forTouch
      ? 'En el menú están las reglas y la leyenda.'
      : 'Pulsa X y O a la vez para oír un informe.',
  ],
  'ask-abandon': (_, { forTouch }) => [
    'Esta partida no ha terminado. ¿La dejamos?',
    ...(forTouch ? [] : [YES_OR_NO]),
  ],
  'ask-play-again': (_, { forTouch }) => ['¿Jugamos otra vez?', ...(forTouch ? [] : [YES_OR_NO])],
  goodbye: () => ['Buen trabajo, agentes. Cambio y corto.'],
  'house-rule-is': ({ on }) => [on ? 'Está activada.' : 'Está desactivada.'],
  'in-this-game': ({ on }) => [
    on ? 'En esta partida está activada.' : 'En esta partida está desactivada.',
  ],
  'next-game': () => ['Contará a partir de la próxima partida.'],
  'tutorial-on': () => ['Explicaré cada paso cuando llegue.'],
  'start-game': (_, { forTouch }) => [
    forTouch ? MENU['new-game'] : 'Pulsa ENTER para una partida nueva.',
  ],
  'as-before': () => ['Pulsa ENTER para jugar como la última vez.'],
  'ask-resume': () => ['Hay una misión sin terminar. ¿Seguimos?', YES_OR_NO],
  resumed: () => ['La misión continúa.'],
  undone: () => ['Última acción deshecha.'],
  'cannot-undo': () => [
    'No hay nada que deshacer.',
    'Un secreto o una sorpresa no tienen vuelta atrás.',
  ],
  'saved-game': ({ number }) =>
    number === 1 ? ['La partida más reciente.'] : ['Partida', figure(number)],
  'saved-round': ({ round }) => ['Ronda', round < 100 ? `${round}.` : figure(round)],
  'last-played': ({ gamesAgo }) => ['Se jugó hace', figure(gamesAgo), 'partidas.'],
  'not-saving': () => [
    'Atención. No puedo guardar esta partida.',
    'Podéis seguir jugando, pero no me apaguéis.',
  ],
  'save-damaged': () => ['La partida guardada estaba dañada. He recuperado lo que he podido.'],
  'save-unreadable': () => ['No he podido leer una partida guardada. La he apartado.'],
  'save-newer': () => [
    'Hay una partida guardada que necesita un teléfono más nuevo. No la he tocado.',
  ],
  'save-locked': () => ['Hay una partida guardada que no puedo abrir. La he dejado como estaba.'],
  'save-busy': () => ['Ahora no puedo abrir esa partida.'],
};
