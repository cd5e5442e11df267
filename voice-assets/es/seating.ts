import type { SeatingLines } from '../../firmware/cartridge/seating/lines.js';
import type { Wording } from '../../firmware/cartridge/wording.js';
import { listed } from '../phrasing/lists.js';
import { AGENT } from './agents.js';

export const seating: Wording<SeatingLines> = {
  'ask-agent': ({ agent }) => [`¿Juega ${AGENT[agent]}?`],
  'too-few-agents': () => ['Esta misión necesita al menos dos agentes.'],
  'no-agents': () => ['Esta misión necesita un agente.'],
  'agent-needed': ({ agent }) => [`Esta misión necesita a ${AGENT[agent]}.`],
  'ask-rival': ({ another }) => [another ? '¿Otro rival?' : '¿Juego yo como agente rival?'],
  'ask-level': ({ agent }) => [`Yo seré ${AGENT[agent]}. ¿Con qué nivel?`],
  level: ({ level }) => [{ rookie: 'Novato.', agent: 'Agente.', expert: 'Experto.' }[level]],
  players: ({ agents }) => listed(agents, (agent, mark) => `${AGENT[agent]}${mark}`),
  reminder: ({ agent }) => [`Adelante, ${AGENT[agent]}. Es tu turno.`],
  'status-turn': ({ agent }) => [`Le toca a ${AGENT[agent]}.`],
  'status-won': ({ agent }) => [`¡Gana ${AGENT[agent]}!`],
};
