import type { WeaponGuide } from '../../../../sim/games/secret-weapon/words.js';

export const guide: WeaponGuide = {
  rules: [
    [
      'El objetivo',
      'Reúne piezas distintas del plano: seis en la partida corta, o las nueve. Tu Descifrador está en lo alto de la pantalla.',
    ],
    [
      'Tu turno',
      'Tira, y tu ficha avanza por el tablero. Con dobles te quedas donde estás. La casilla en la que caes dice qué pasa, como muestra la leyenda.',
    ],
    [
      'Cartas de Dado',
      'Tienes cuatro. Cada una es una tirada segura, para un Código o para la Cámara.',
    ],
    [
      'Combates',
      'Si caes donde está un rival, tiráis los dos. Quien gana le quita una pieza al otro.',
    ],
  ],
  key: {
    pawn: 'Un jugador, justo por fuera de su casilla.',
    section: 'Una pieza del plano.',
    offered: 'Una pieza que puedes tomar ahora.',
    code: 'Código: saca ese número para tomar una pieza que te falte, y repite.',
    lab: 'Una esquina: asalta ese laboratorio, y toma las piezas en las que caigas.',
    attack: 'Ataque: llega a la Cámara con la tirada exacta, y toma lo que te falte.',
    'mass-attack': 'Ataque en Masa: todos atacan la Cámara, por turno.',
    'break-through': 'Recarga: recuperas tus Cartas de Dado.',
  },
};
