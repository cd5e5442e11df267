import type { TableScreenWords } from '../../sim/web/table-screen/words.js';

export const tableScreen: TableScreenWords = {
  settingUp: 'Responde a las preguntas del teléfono y el mapa aparecerá aquí.',
  lifted:
    '¡Chis! El teléfono está fuera de su base. Acércalo al oído y pulsa ENTER para oír un secreto.',
  lost: 'Buscando el teléfono… ¿Está encendido?',
  turn: (player) => `Turno: ${player}`,
  full: (screens) => `Ya hay ${screens} pantallas mirando. Cierra una y esta se unirá.`,
};
