import type { Pair } from '../../sim/paper/words.js';

export const howToPlay: readonly Pair[] = [
  [
    'La pantalla',
    'Arrastra el mapa para recorrerlo, y pellizca o usa + y − para acercarlo. Una flecha en el borde lleva a lo que no se ve. Mientras el teléfono cuenta lo que ha pasado, un toque salta a la frase siguiente. Toca los subtítulos para leerlos todos.',
  ],
  [
    'Con el tablero impreso',
    'Marca los códigos del tablero con X y O, y luego ENTER. Cada jugada muestra su código.',
  ],
];
