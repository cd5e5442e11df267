import type { EditorWords } from '../../../../sim/games/trackdown/editor/words.js';
import { cities } from './cities.js';

const count = (number: number, thing: string): string =>
  `${number} ${thing}${number === 1 ? '' : 's'}`;
const size = (zones: number, paths: number): string =>
  `${count(zones, 'zona')}, ${count(paths, 'camino')}`;

export const editor: EditorWords = {
  cities,
  title: 'Dibujando un tablero',
  sheet: 'El tablero que estás dibujando',
  boardName: 'Ponle nombre',
  undo: 'Deshacer',
  done: 'Listo',
  tools: 'Qué dibuja un toque',
  zone: 'Zona',
  howToPlace:
    'Toca la hoja para poner una zona, y arrastra una para moverla. Su nombre es una suposición, así que revísalo. Para unir dos, elige un color de camino.',
  howToJoin: (mode) => `Toca dos zonas para unirlas en ${mode}. Toca un camino para quitarlo.`,
  otherEnd: 'Ahora toca la zona del otro extremo.',
  pathOf: (mode) => `Este camino se hace en ${mode}.`,
  removePath: 'Quitar este camino',
  number: 'Número',
  zoneName: 'Ciudad o lugar',
  removeZone: 'Quitar esta zona',
  likely: 'Nombres que el teléfono sabe decir',
  unrecorded:
    'Este nombre no está grabado, así que puede que el teléfono diga su continente y su número.',
  newContinent: 'Uno nuevo, inventado',
  itsName: 'Su nombre',
  continentName: 'Nombre del continente',
  jumpsTo: 'Salto Global a',
  farthest: 'El continente más lejano',
  afresh: 'Empezar de nuevo',
  askDiscard: (zones) => `¿Tirar tu dibujo sin terminar, de ${count(zones, 'zona')}?`,
  discard: 'Tirarlo',
  notYet:
    'No se puede jugar en este tablero hasta arreglar los problemas de abajo. Mientras, tu dibujo se guarda.',
  notKept:
    'Este navegador no puede guardar tus tableros ahora, así que guarda este como archivo o enlace antes de salir.',
  size,
  status: (zones, paths, problems, warnings) =>
    `${size(zones, paths)}: ${problems ? count(problems, 'problema') : `listo${warnings ? `, con ${count(warnings, 'consejo')}` : ' para jugar'}`}`,
  noBoards: 'Aquí saldrán los tableros que dibujes, cargues o te envíen.',
  edit: 'Cambiarlo',
  play: 'Jugar en este tablero',
  asFile: 'Guardar como archivo',
  aboutFiles:
    'El comando spy-phone juega con cualquiera. El CSV se abre en una hoja de cálculo, pero no guarda el dibujo.',
  askDelete: (board) => `¿Borrar ${board}? Sus partidas guardadas se conservan.`,
  start: {
    copy: 'Copiar un tablero de verdad',
    aboutPhoto:
      'Hazle una foto desde arriba, apaisada, y cálcalo. La foto no sale de este aparato.',
    photo: 'Elegir una foto',
    notAPhoto:
      'Este navegador no puede leer eso como imagen. Elige un JPEG o un PNG de hasta 40 MB.',
    invent: 'Inventar uno',
    blank: 'Una hoja en blanco',
    change: 'Cambiar un tablero',
    file: 'Un tablero de un archivo',
  },
  remarks: {
    fewContinents:
      'Un tablero necesita al menos dos continentes. Toca una zona para elegir su continente.',
    manyContinents: (limit) =>
      `Un tablero admite ${limit} continentes como mucho. Pasa estas zonas a otro.`,
    smallContinent: (name) =>
      `${name} necesita al menos dos zonas, para que un agente pueda esconderse.`,
    cutOff: (zones) => `Ningún camino lleva del resto del tablero a ${zones}.`,
    modeTwice: (zone, mode) =>
      `${zone} tiene dos caminos de ${mode}, y un código solo lleva a un sitio. Quita uno.`,
    deadEnds: (zones) =>
      `Solo hay una salida de ${zones}, así que alguien podría quedarse encerrado.`,
    twins: (zones) => `Las pistas no distinguen estas zonas: ${zones}. Dale otro camino a una.`,
    codeMoved: (card, code) =>
      `Aún no le has enseñado ${card}, y su código habitual está ocupado, así que por ahora es ${code}.`,
    codeTwice: (one, other) =>
      `${one} y ${other} tienen el mismo código. Enséñale uno de los dos otra vez.`,
  },
  trial: {
    start: 'Que lo pruebe el ordenador',
    playing: 'Dos jugadores del ordenador lo están probando…',
    failed: 'No se han podido poner en marcha los jugadores del ordenador.',
    length: (games, rounds, minutes) =>
      `En ${count(games, 'partida')} entre dos, una normal duró ${count(rounds, 'ronda')}, unos ${minutes} minutos para personas.`,
    first: (percent) => `Quien empezaba ganó el ${percent} %.`,
    fair: 'Es más o menos tan justo como nuestro tablero del mundo.',
    unfair: 'Aquí empezar cuenta mucho, así que añade zonas o turnaos para empezar.',
  },
  teach: {
    title: 'Enséñale tus cartas',
    how: 'Busca esta carta en tu juego, y pulsa las cuatro X y O que lleva impresas.',
    whole: 'El teléfono ya conoce todas tus cartas.',
    clear: 'Borrar',
    next: 'Siguiente',
    onBoard: (usual) =>
      `Este código va impreso en el tablero. Enséñaselo solo si el tuyo no es ${usual}.`,
    taken: (code, other) =>
      `${code} era el código de ${other}, así que enséñale también esa carta.`,
    clash: (code, other) =>
      `${code} ya es el código de ${other}. Mira tu carta y púlsalo otra vez.`,
    insist: 'El mío está bien',
  },
  share: {
    title: 'Compartirlo',
    how: 'El enlace lleva todo el tablero y sus códigos, pero no tu foto.',
    onlyHere:
      'El enlace lleva todo el tablero, pero esta dirección solo funciona en este ordenador. Envía mejor un archivo.',
    link: 'Enlace a este tablero',
    copy: 'Copiar',
    copied: 'Copiado',
    qr: 'El enlace como código QR',
    noQr: 'Este tablero no cabe en un código QR, así que envía el enlace.',
    noLink: 'Este tablero no cabe en un enlace, así que guárdalo como archivo y envíalo.',
    refused: {
      damaged: 'Ese enlace a un tablero está dañado o cortado. Pídelo otra vez y cópialo entero.',
      'too-large':
        'Ese enlace es demasiado grande para ser un tablero. Pide el tablero como archivo.',
      newer:
        'Ese enlace es de un Spy Phone más nuevo. Recarga esta página con conexión y vuelve a probar.',
    },
  },
};
