import type { Progress } from '../cartridge.js';
import { type NoArgs, type PublicLines, publicLines } from '../line.js';
import type { Agent, Level } from './agents.js';

export type ByAgent = { agent: Agent };

/** Part of the catalogue of each game that seats agents. */
export interface SeatingLines {
  'ask-agent': ByAgent;
  'too-few-agents': NoArgs;
  'no-agents': NoArgs;
  'agent-needed': ByAgent;
  'ask-rival': { another: boolean };
  'ask-level': ByAgent;
  level: { level: Level };
  players: { agents: readonly Agent[] };
  reminder: ByAgent;
  'status-turn': ByAgent;
  'status-won': ByAgent;
}

export const seatingLine: PublicLines<SeatingLines> = publicLines();

export function seatedProgress(agents: readonly Agent[], round: number): Progress {
  return { players: agents, playersLine: seatingLine('players', { agents }), round };
}
