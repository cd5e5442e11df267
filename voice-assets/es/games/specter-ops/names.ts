import type { SpecterNames } from '../../../../sim/games/specter-ops/words.js';

export const CAST: SpecterNames['cast'] = {
  hawk: ['Halcón', 'Dispara como si estuviera una casilla más cerca.'],
  echo: ['Eco', 'Oye al Agente a cuatro casillas o menos.'],
  bolt: ['Rayo', 'Corre cinco casillas.'],
  keeper: ['Guarda', 'Tiene un perro, que huele al Agente a dos casillas o menos.'],
  swift: ['Veloz', 'Puede correr dos casillas más, pero se cansa.'],
  viper: ['Víbora', 'Aturde a un cazador si se para a su lado, pero se cansa.'],
  shade: ['Sombra', 'No se le ve a más de seis casillas.'],
  bastion: ['Bastión', 'Cae al quinto impacto.'],
  rhino: ['Rinoceronte', 'Avanza diez. Los cazadores saltan dos casillas al bajar.'],
  comet: ['Cometa', 'Avanza doce. Aparcado con un cazador dentro, su radar da el sector.'],
  smoke: ['Humo', 'Nadie te ve en esta ronda.'],
  flash: ['Destello', 'Aturde a los cazadores a tres casillas o menos.'],
  boost: ['Impulso', 'Avanza dos casillas más.'],
  jammer: ['Inhibidor', 'Nadie te oye, te huele ni te rastrea en esta ronda.'],
  grapple: ['Garfio', 'Cruza edificios en este movimiento.'],
  shield: ['Escudo', 'Los disparos necesitan dos más en esta ronda.'],
  medkit: ['Botiquín', 'Cura un impacto.'],
};

export const names: SpecterNames = { title: 'Specter Ops', cast: CAST };
