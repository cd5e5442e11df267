import { AGENTS, type Agent } from '../../firmware/cartridge/seating/agents.js';
import type { Texts } from '../../firmware/cartridge/wording.js';
import {
  BLACK,
  CUT,
  FOLD,
  type Shape,
  WHITE,
  boldCentred,
  group,
  horizontal,
  lineIcon,
  rect,
} from './drawing.js';
import { type PrintJob, printableArea } from './kit.js';

export const AGENT_COLOURS: Readonly<Record<Agent, string>> = {
  blackfire: '#22252b',
  goldhawk: '#e3a008',
  silverwing: '#8fa3b8',
  whitewolf: '#f7f5ef',
};

/** What can be read on an agent's colour. */
export function inkOn(agent: Agent, inkSaver: boolean): string {
  return agent === 'blackfire' && !inkSaver ? '#ff8a3d' : BLACK;
}

/** A hat, dark glasses and a collar, for `lineIcon`. */
export const SPY =
  'M2.5 9.5h19M6 9.5l1.5-6.5 4.5 1.2 4.5-1.2 1.5 6.5M6.5 12h11M7 12q0 2.7 2.2 2.7t2.2-2.7M12.6 12q0 2.7 2.2 2.7t2.2-2.7M2.5 22l2-6 7.5 5 7.5-5 2 6Z';

interface AgentWords {
  readonly agents: Texts<Agent>;
}

const MOVER = { width: 18, side: 34, foot: 13 };

/** Two faces joined at the top, each with a foot. */
function mover(agent: Agent, { type, words, inkSaver }: PrintJob<AgentWords>): Shape[] {
  const { width, side, foot } = MOVER;
  const ink = inkOn(agent, inkSaver);
  const face = [
    rect(
      { x: -width / 2, y: 0, width, height: side },
      { fill: inkSaver ? WHITE : AGENT_COLOURS[agent] },
    ),
    lineIcon(SPY, { x: 0, y: 9.5 }, 14, ink),
    type.line(words.agents[agent].charAt(0), { x: 0, y: 22.5 }, boldCentred(10, ink)),
    type.line(words.agents[agent], { x: 0, y: 30.5 }, boldCentred(3.4, ink), width - 2),
  ];
  const folds = [-side, 0, side].map((y) => horizontal(y, [-width / 2, width / 2], FOLD));
  return [
    group({}, face),
    group({ turn: 180 }, face),
    ...folds,
    rect({ x: -width / 2, y: -side - foot, width, height: 2 * (side + foot) }, CUT),
  ];
}

/** All four, under a page's heading. */
export function standUpMovers(printer: PrintJob<AgentWords>): Shape[] {
  const { x, y } = printableArea(printer);
  return AGENTS.map((agent, index) =>
    group({ x: x + 12 + index * 26, y: y + 80 }, mover(agent, printer)),
  );
}
