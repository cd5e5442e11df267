import type { WeaponPaperWords } from '../../../../sim/games/secret-weapon/words.js';
import { names } from './names.js';

export const paper: WeaponPaperWords = {
  ...names,
  squares: {
    code: 'Código',
    attack: 'Ataque',
    'mass-attack': 'Ataque en Masa',
    'break-through': 'Recarga',
    raid: 'ASALTO',
    vault: 'CÁMARA',
  },
  labOf: (agent) => `Laboratorio secreto de ${agent}`,
  decodingCard: 'Descifrador',
  decodingHint: 'Pon cada pieza en su número, con el dibujo a la vista. Vale cualquier color.',
  diceCard: 'Carta de Dado',
  used: 'Usada',
  parts: {
    rules: ['Reglas', 'Una página. El teléfono tira los dados y dice qué mover.'],
    board: [
      'Tablero',
      'Imprime todo a una cara. Corta como dice cada hoja, haz coincidir el dibujo y pega por detrás.',
    ],
    sections: [
      'Piezas del plano',
      'Recorta cada tira, dóblala hacia atrás por la línea de trazos y pégala. Luego córtala en nueve piezas.',
    ],
    decoding: ['Descifradores', 'Recórtalos: uno para cada jugador.'],
    'dice-cards': [
      'Cartas de Dado',
      'Recorta, dobla por la línea de trazos y pega. Cuatro para cada jugador.',
    ],
    pieces: ['Fichas', 'Recórtalas, dobla por las líneas de trazos y une los dos pies con cinta.'],
    poster: ['Póster', 'El tablero en una hoja grande.'],
  },
  rules: [
    [
      'La carrera',
      'Gana quien llene antes su Descifrador con las piezas 3 a 11, de cualquier color. En la partida corta bastan seis distintas.',
    ],
    [
      'Preparación',
      'Llenad los cuatro laboratorios, con los números a la vista. Tomad un Descifrador y cuatro Cartas de Dado, y empezad en vuestra esquina. El teléfono dice qué va a la Cámara, qué va a la caja (fuera del juego) y quién sale.',
    ],
    [
      'Tu turno',
      'Pulsa ENTER para tirar, y avanza en el sentido del reloj. Con dobles no te mueves y acaba tu turno. Para elegir, X pasa y ENTER acepta. X y O a la vez dicen qué le falta a cada cual.',
    ],
    [
      'Códigos',
      'Saca el número con uno de los dos dados, o gasta una Carta de Dado. Toma una pieza que te falte de cualquier laboratorio o jugador, y vuelve a tirar. Si fallas, acaba tu turno.',
    ],
    [
      'Asaltos',
      'Si caes en una esquina, recorres su laboratorio con un dado. Toma cada pieza junto a la que pares. Si ya la tienes, va a la Cámara.',
    ],
    [
      'Combates',
      'Si caes sobre otra ficha, solo hay combate. La tirada más alta roba una pieza, y el empate se repite. Si no le sirve ninguna, manda una a la Cámara.',
    ],
    [
      'Ataques',
      'Desde una casilla de Ataque, llega justo a la Cámara con un dado. Una Carta de Dado vale cualquier número. Si aciertas, tomas las que te falten. Luego vuelves a tu esquina. En un Ataque en Masa probáis por turno, desde vuestra casilla de Ataque, hasta que alguien acierte, y todos volvéis.',
    ],
    ['Recarga', 'Tus cuatro Cartas de Dado vuelven a estar boca arriba.'],
  ],
};
