import type { TrackdownPageWords } from '../../../../sim/games/trackdown/words.js';
import { names } from './names.js';

export const page: TrackdownPageWords = {
  ...names,
  helped: {
    notebook: 'Una persona, con ayuda',
    full: 'Un peque, toda la ayuda',
  },
  mode: 'Cómo jugar',
  modes: { race: 'Carrera', manhunt: 'Cacería en equipo' },
  aboutModes: {
    race: 'Cada cual por su cuenta. Encuéntralo antes que nadie.',
    manhunt: 'Un equipo contra el reloj. Él huye, y llama para burlarse.',
  },
  case: 'Caso',
  noCase: 'Una cacería sencilla',
  todaysCase: 'El caso de hoy',
  loadCase: 'Cargar un caso propio',
  difficulty: 'Dificultad',
  teammates: {
    rookie: 'El teléfono: novato',
    agent: 'El teléfono: agente',
    expert: 'El teléfono: experto',
  },
  board: 'Tablero',
  boards: { world: 'El mundo', islands: 'Islas Espía (corto)' },
  ownBoard: 'Un tablero propio',
  draw: 'Dibujar un tablero',
  myBoards: 'Mis tableros',
  howToBoard:
    'O abre la plantilla en una hoja de cálculo, y deja sus encabezados en inglés. Cada fila es un camino: continente, número de zona y ciudad de cada extremo, y luego car (coche), motorcycle (moto), helicopter (helicóptero) o jet (avión). Guárdala como CSV UTF-8 y cárgala aquí.',
  starter: 'Descargar la plantilla',
  preview: 'Tu tablero, tal como se ha leído',
  warnings: 'Conviene revisar:',
  refused: (file) => `Aún no se puede jugar con ${file}:`,
  ready: (file, continents, zones, paths) =>
    `${file} está listo: ${continents} continentes, ${zones} zonas, ${paths} caminos.`,
  more: (count) => `Y ${count} más.`,
  loadBoard: 'Cargar un tablero propio',
  cards: 'Cartas',
  keeping: { dealt: 'Reparte el teléfono', printed: 'Tenemos cartas de papel' },
  mapOf: 'El tablero. El menú puede decir dónde está cada cual.',
  cardCount: (cards) => `${cards} carta${cards === 1 ? '' : 's'}`,
  marks: 'Marcar dónde pueden estar',
  route: 'Ver la ruta de',
  clues: 'Mis pistas',
  notebook: 'Libreta',
  misses: (turns) => `pierde ${turns} turno${turns === 1 ? '' : 's'}`,
  back: 'Volver',
};
