import type { SeatingLines } from '../../firmware/cartridge/seating/lines.js';
import type { Wording } from '../../firmware/cartridge/wording.js';
import { listed } from '../phrasing/lists.js';
import { AGENT } from './agents.js';

export const seating: Wording<SeatingLines> = {
  'ask-agent': ({ agent }) => [`Is ${AGENT[agent]} playing?`],
  'too-few-agents': () => ['This mission needs at least two agents.'],
  'no-agents': () => ['This mission needs an agent.'],
  'agent-needed': ({ agent }) => [`This mission needs ${AGENT[agent]}.`],
  'ask-rival': ({ another }) => [another ? 'Another rival?' : 'Shall I play as a rival agent?'],
  'ask-level': ({ agent }) => [`I will be ${AGENT[agent]}. How clever shall I be?`],
  level: ({ level }) => [{ rookie: 'Rookie.', agent: 'Agent.', expert: 'Expert.' }[level]],
  players: ({ agents }) => listed(agents, (agent, mark) => `${AGENT[agent]}${mark}`),
  reminder: ({ agent }) => [`Come in, ${AGENT[agent]}. It is your turn.`],
  'status-turn': ({ agent }) => [`It is ${AGENT[agent]}'s turn.`],
  'status-won': ({ agent }) => [`${AGENT[agent]} wins!`],
};
