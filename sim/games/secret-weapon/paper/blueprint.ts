import { range } from '../../../../firmware/cartridge/lists.js';
import type { Agent } from '../../../../firmware/cartridge/seating/agents.js';
import { SECTIONS, type Section } from '../../../../firmware/games/secret-weapon/terms.js';
import { AGENT_COLOURS, inkOn } from '../../../paper/agents.js';
import {
  BLACK,
  type Shape,
  WHITE,
  boldCentred,
  circle,
  group,
  path,
  rect,
  ring,
} from '../../../paper/drawing.js';
import type { Point } from '../../../paper/geometry.js';
import type { ArtTools } from '../../../paper/kit.js';
import type { WeaponPaperWords } from '../words.js';

/** The side of a section card. Nine of them make the blueprint. */
export const TILE = 30;
export const PLAN_BLUE = '#17509e';
const CARD = { x: 0, y: 0, width: TILE, height: TILE };

const cog = (x: number, y: number): string =>
  `${range(32)
    .map((step) => {
      const [angle, r] = [(step * Math.PI) / 16, step % 4 < 2 ? 7 : 5.2];
      return `${step ? 'L' : 'M'}${(x + r * Math.cos(angle)).toFixed(1)} ${(y + r * Math.sin(angle)).toFixed(1)}`;
    })
    .join('')}Z${ring(x, y, 2)}`;

/** A robot, drawn so that a line crosses every cut and each ninth has something of its own. */
const ROBOT = [
  `M34 13h22v14h-22ZM45 13v-5${ring(45, 6, 2)}${ring(40, 18.5, 2.4)}${ring(50, 18.5, 2.4)}M39 24h12M34 17h-2v6h2M56 17h2v6h-2M41 27v6M49 27v6`,
  `M29 33h32l-3 29h-26Z${ring(45, 44, 7)}M45 44l4-4M40 44h1M45 39v1M49 44h1M36 55h6v3h-6Z${ring(48, 56.5, 1.4)}${ring(53, 56.5, 1.4)}`,
  `M29 36l-11 9M30 43l-10 8${ring(15.5, 49, 4.6)}M12.5 45.4v-22M18 45v-21.6M10 23.4h10.5v-3.4h-10.5ZM11 20q-6-7 2-13l1 3q-4 4 1.2 8q5.2-4 1.2-8l1-3q8 6 2 13`,
  `M61 36l11 9M60 43l10 8${ring(74.5, 49, 4.6)}M72 45v-20M77.5 45.4v-20.4M70 40h9.5M70 36h9.5M70 32h9.5M65 17q9.7 16 19.4 0ZM74.7 17v-4${ring(74.7, 11.6, 1.4)}M70 8q4.7-4 9.4 0M67 5.4q7.7-5.4 15.4 0`,
  `M38 62v8M52 62v8M38 66h14M19 70h52a7 7 0 0 1 0 14h-52a7 7 0 0 1 0-14Z${[32, 45, 58].map((x) => ring(x, 77, 4.2)).join('')}${cog(19, 77)}${cog(71, 77)}`,
  'M5 62v22M3.5 62h3M3.5 84h3M85 56l-4 6h4l-4 6',
].join('');

const GRID = range(11)
  .map((index) => `M${7.5 * (index + 1)} 0v90M0 ${7.5 * (index + 1)}h90`)
  .join('');

/** A section's corner within the blueprint. */
export function slotOf(section: Section): Point {
  const index = SECTIONS.indexOf(section);
  return { x: (index % 3) * TILE, y: Math.floor(index / 3) * TILE };
}

export function robot(colour: string): Shape {
  return path(ROBOT, { stroke: colour, width: 0.8 });
}

export function pictureSide(
  section: Section,
  { type, inkSaver }: ArtTools<WeaponPaperWords>,
): Shape[] {
  const slot = slotOf(section);
  const [ground, ink] = inkSaver ? [WHITE, BLACK] : [PLAN_BLUE, WHITE];
  return [
    rect(CARD, { fill: ground }),
    group({ x: -slot.x, y: -slot.y, clip: { ...CARD, ...slot } }, [
      path(GRID, { stroke: inkSaver ? '#cccccc' : '#4f7fc0', width: 0.2 }),
      robot(ink),
    ]),
    circle({ x: 4.2, y: 4.2 }, 3.2, { fill: WHITE, stroke: ground, width: 0.3 }),
    type.line(`${section}`, { x: 4.2, y: 4.2 }, boldCentred(4.4)),
  ];
}

export function numberSide(
  section: Section,
  agent: Agent,
  tools: ArtTools<WeaponPaperWords>,
): Shape[] {
  const { type, words, inkSaver } = tools;
  const style = { bold: true, anchor: 'middle', colour: inkOn(agent, inkSaver) } as const;
  return [
    rect(CARD, { fill: inkSaver ? WHITE : AGENT_COLOURS[agent] }),
    type.line(`${section}`, { x: TILE / 2, y: 12.5 }, { ...style, size: 17 }),
    // The name also shows which way up a 6 or a 9 is.
    type.line(words.agents[agent], { x: TILE / 2, y: 24.5 }, { ...style, size: 4.2 }),
  ];
}
