import type { SpecterGuide } from '../../../../sim/games/specter-ops/words.js';

export const guide: SpecterGuide = {
  rules: [
    [
      'El objetivo',
      'El Agente oculto gana si sabotea tres de los cuatro objetivos y llega después a una salida. Los cazadores ganan con cuatro impactos, o cuando se acaban las rondas.',
    ],
    [
      'El Agente',
      'En cada ronda mueve primero, hasta cuatro casillas, en secreto. Sabotea un objetivo si empieza la ronda a su lado. Junto a un alijo consigue equipo.',
    ],
    [
      'Los cazadores',
      'Cada uno anda hasta cuatro casillas, o conduce por la carretera y luego puede bajarse. Un turno dura dos minutos.',
    ],
    [
      'Ver y disparar',
      'Los cazadores ven su fila y su columna, hasta el primer edificio. Si uno acaba a pie y ve al Agente, dispara, y acierta si saca al menos la distancia.',
    ],
  ],
  key: {
    stunned: 'Un cazador aturdido',
    pet: 'El perro de Guarda',
    seen: 'El Agente, a la vista',
    lastSeen: 'Donde se vio al Agente por última vez',
    own: 'El Agente, que solo ve su jugador',
    objective: 'Un objetivo',
    sabotaged: 'Un objetivo saboteado',
    reach: 'Borde verde: puedes ir aquí. Las letras son su código.',
    watched: 'En línea con un cazador, que mira al acabar su movimiento.',
    road: 'Una carretera',
    exit: 'Una salida',
    cache: 'Un alijo de equipo',
    structure: 'Un edificio, que corta el paso y la vista. Su número solo importa al empezar.',
    sections: 'Los cuatro sectores, que nombra el radar',
  },
};
