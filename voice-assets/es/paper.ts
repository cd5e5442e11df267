import type { PaperWords } from '../../sim/paper/words.js';

export const paper: PaperWords = {
  actualSize:
    'Imprime a tamaño real (100 %), sin «ajustar a la página». Luego recorta, pega y juega.',
  ruler: 'A tamaño real, esta barra mide 10 cm.',
  credit: 'Obra no oficial de aficionados, hecha con Spy Phone. Tipografía: Fira Sans.',
  houseRules: 'Vuestras reglas de la casa',
  thePhone:
    '¿No habéis construido el teléfono? En un portátil, ejecuta «spy-phone» y teclea X, O y Enter: Espacio lo descuelga y M abre el menú. Para un móvil, ejecuta «spy-phone web --host 0.0.0.0» y escanea el código. Para elegir este juego en el teléfono, mantén ENTER y elige «Otro juego».',
  tiles: [
    'Tablero 1 de 4: arriba a la izquierda. Deja esta hoja entera. Sus flechas indican dónde van los bordes de las demás.',
    'Tablero 2 de 4: arriba a la derecha. Corta el margen izquierdo, de flecha a flecha. Pon ese borde entre las flechas de la hoja 1.',
    'Tablero 3 de 4: abajo a la izquierda. Corta el margen superior, de flecha a flecha. Pon ese borde en la flecha izquierda de la hoja 1 y casa el dibujo.',
    'Tablero 4 de 4: abajo a la derecha. Corta los márgenes superior e izquierdo por el borde del dibujo y pon esta hoja al final.',
  ],
  foldUps: {
    parts: {
      'desk-phone': [
        'Teléfono de mesa',
        'Solo si vas a construirlo: un teléfono y su base de cartulina, para un Arduino Nano.',
      ],
      stand: [
        'Soporte para el móvil',
        'Solo si jugáis con un móvil: sostiene la pantalla a la vista de todos.',
      ],
    },
    cut: 'Corta',
    fold: 'Marca y dobla atrás',
    glue: 'Pega',
    needs:
      'Imprime estas tres páginas a tamaño real, en cartulina de 200\u00a0g/m² o más. Necesitas un Arduino Nano y su cable USB, tres pulsadores de 12\u00a0mm, un microrruptor de palanca, un LED de 5\u00a0mm y una resistencia de 330\u00a0ohmios, un auricular con adaptador de sonido USB, cinco cables finos de un metro y dos cortos, unas monedas, una caja de cereales, pegamento, cinta adhesiva y un soldador. Un adulto corta los agujeros con un cúter. Los pasos están en la página siguiente.',
    stamp: 'ALTO SECRETO',
    switchHere: 'Microrruptor aquí, palanca arriba',
    pieces: {
      front: 'Frontal',
      back: 'Tapa',
      antenna: 'Antena',
      ramp: 'Rampa',
      fence: 'Valla',
      bridge: 'Puente',
    },
    handsetSteps: [
      'Recorta el frontal. Pega detrás de su cara un trozo de caja de cereales, para reforzarla. Luego corta los siete agujeros.',
      'Dobla las paredes hacia atrás. Pega por dentro las pestañas de las esquinas.',
      'Pega la antena en forma de tubo. Sácala por el triángulo y pega dentro sus tres pestañas.',
      'Enrosca los pulsadores. Mete el LED en el radar y sujeta el auricular con cinta tras el agujero de la rejilla.',
      'Suelda un cable a una pata de cada pulsador, y otro a la pata larga del LED, con su resistencia. Une las demás patas al quinto cable, el común.',
      'Saca por el pie los cables y el del auricular, y sujétalos dentro con cinta.',
      'Monta la base, en la página siguiente. No pongas aún la tapa.',
    ],
    dockSteps: ({ x, o, enter, dock, light }) => [
      'Dobla las paredes de la rampa y pega las pestañas por dentro.',
      'Suelda los cables cortos a NO y COM del microrruptor. Pégalo al puente, a ras del borde.',
      'Pega el puente dentro de la rampa, apoyado en la mesa y mirando al extremo bajo, con la palanca por la ranura.',
      'Pega la valla alrededor del extremo bajo.',
      `Pega el Nano bajo el extremo alto. Conecta X a D${x}, O a D${o}, ENTER a D${enter}, el LED a D${light} y el cable común a GND. El microrruptor va a D${dock} y GND.`,
      'Pasa los cables por los arcos.',
      'Pega monedas dentro de la tapa, en el centro, hasta que el peso accione la palanca. Luego pega la tapa.',
      'Enchufa. En la página web, elige «Conectar un teléfono».',
    ],
    standSteps: [
      'Imprime esta página en cartulina de 200\u00a0g/m² o más y recorta las dos piezas.',
      'Dobla la pieza grande por los trazos, con el color hacia fuera. Pega sus pestañas dentro de los lados oscuros.',
      'Pega la pieza pequeña entre los lados, en lo alto de sus pendientes delanteras.',
      'Apoya el móvil en las dos ranuras.',
    ],
  },
};
