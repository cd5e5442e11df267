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
  rules: [
    [
      'El objetivo',
      'El Cerebro se esconde en una ciudad, y no se mueve. Ve allí y juega Capturar para ganar. Si no está, pierdes un turno.',
    ],
    [
      'Tu turno',
      'Haz dos jugadas. En cada una viajas por un camino, juegas una carta o pasas. Después recibes una pista secreta.',
    ],
    [
      'Agentes Secretos',
      'Hay uno en cada continente, y tu pista dice a cuántos pasos está. Acaba un turno en su ciudad para encontrarlo. Cuando acabes otro turno en otro continente, recibes hasta cuatro cartas.',
    ],
    [
      'Las cartas',
      'Las de Buscar dicen a qué distancia está el Cerebro. Con varias, desde ciudades distintas, lo acorralas. Esto es lo que hace cada una.',
    ],
  ],
  key: {
    pawn: 'Un jugador. Una raya une cada ficha a su ciudad.',
    way: 'Puedes ir aquí.',
    trap: 'Una trampa, del color de su dueño.',
    miss: 'Alguien intentó capturarlo aquí, y no estaba.',
    trail: 'El rastro del Cerebro, al acabar una cacería.',
    covertClue: 'Tu pista: pasos desde aquí hasta el Agente Secreto.',
    mastermindClue: 'Tu pista: pasos desde aquí hasta el Cerebro.',
    pointer: 'Tu pista: desde aquí, el Cerebro queda por ahí.',
    covertSuspect: 'El Agente Secreto puede estar aquí.',
    mastermindSuspect: 'El Cerebro puede estar aquí.',
    covert: 'Un Agente Secreto.',
    mastermind: 'El Cerebro.',
  },
};
