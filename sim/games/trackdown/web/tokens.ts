import { AGENTS, type Agent } from '../../../../firmware/cartridge/seating/agents.js';
import { MODES } from '../../../../firmware/games/trackdown/terms.js';
import { AGENT_COLOURS, SPY, inkOn } from '../../../paper/agents.js';
import {
  BLACK,
  type Shape,
  type Typesetter,
  WHITE,
  boldCentred,
  circle,
  group,
  path,
  polyline,
  rect,
} from '../../../paper/drawing.js';
import type { Point } from '../../../paper/geometry.js';
import { ORIGIN, PINK, disc, inKey, lettered, pawn, pictured } from '../../../web/map/tokens.js';
import type { KeyEntry } from '../../../web/web-game.js';
import { ICONS, pathLine } from '../paper/icons.js';
import type { TrackdownGuide, TrackdownPageWords } from '../words.js';

const SOUGHT = { covert: '#007f7b', mastermind: PINK } as const;
export type Sought = keyof typeof SOUGHT;

export const trapToken = (owner: Agent): Shape[] =>
  pictured(ICONS.trap, AGENT_COLOURS[owner], inkOn(owner, false));

export const MISS_TOKEN: readonly Shape[] = [
  ...disc(WHITE),
  path('M-4-4l8 8M4-4l-8 8', { stroke: '#cf2238', width: 2.6 }),
];

export const foundToken = (who: Sought): Shape[] => pictured(SPY, SOUGHT[who]);

/** Square, so that it is not taken for a zone's number. */
export function clueToken(type: Typesetter, who: Sought, text: string): Shape[] {
  return [
    rect(
      { x: -7.5, y: -7.5, width: 15, height: 15 },
      { fill: WHITE, stroke: SOUGHT[who], width: 2 },
      3,
    ),
    type.line(text, ORIGIN, boldCentred(12, SOUGHT[who]), 12),
  ];
}

/** An arrow along the path that a Point card named. `turn` is in degrees. */
export const pointToken = (turn: number): Shape[] => [
  ...disc(WHITE),
  group({ turn }, [path('M-5.5 0h11M1-4.5l4.5 4.5-4.5 4.5', { stroke: PINK, width: 2.4 })]),
];

/** Stands at the map's edge for zones beyond it where he could be. */
export const moreSuspects = (type: Typesetter): Shape[] => lettered(type, '?', '#ff2e95');

export const wayRing = (at: Point, radius: number, isChosen: boolean): Shape[] => [
  circle(at, radius * 1.06, { stroke: BLACK, width: radius * (isChosen ? 0.42 : 0.3) }),
  circle(at, radius * 1.06, {
    stroke: isChosen ? '#ffc914' : '#3ee58a',
    width: radius * (isChosen ? 0.28 : 0.16),
  }),
];

/** A team's marks of him must be seen from across the world. */
export const suspectHalo = (at: Point, radius: number): Shape =>
  circle(at, radius * 1.35, { stroke: '#ff2e95', width: radius * 0.6, opacity: 0.6 });

/** The left of a zone's rim is for the Covert Agent, and the right for the Mastermind. */
export function suspectArc({ x, y }: Point, radius: number, who: Sought): Shape[] {
  const r = radius * 0.8;
  const d = `M${x} ${y - r}a${r} ${r} 0 0 ${who === 'covert' ? 0 : 1} 0 ${2 * r}`;
  return [
    path(d, { stroke: WHITE, width: radius * 0.42 }),
    path(d, { stroke: who === 'covert' ? '#00d5cd' : '#ff2e95', width: radius * 0.28 }),
  ];
}

export function mapKey(
  type: Typesetter,
  { actions, agents }: TrackdownPageWords,
  { key }: TrackdownGuide,
): KeyEntry[] {
  const [agent] = AGENTS;
  const zone = circle(ORIGIN, 9, { fill: '#46586b' });
  const line = [2, 22].map((x) => ({ x, y: 12 }));
  return [
    [inKey(pawn(type, agent, agents[agent])), key.pawn],
    [inKey([zone, ...wayRing(ORIGIN, 9, false)]), key.way],
    ...MODES.map((mode): KeyEntry => [pathLine(mode, line, 3, false), actions[mode]]),
    [inKey(trapToken('goldhawk')), key.trap],
    [inKey(MISS_TOKEN), key.miss],
    [inKey(clueToken(type, 'covert', '2')), key.covertClue],
    [inKey(clueToken(type, 'mastermind', '4')), key.mastermindClue],
    [inKey(pointToken(0)), key.pointer],
    [inKey([zone, ...suspectArc(ORIGIN, 9, 'covert')]), key.covertSuspect],
    [inKey([zone, ...suspectArc(ORIGIN, 9, 'mastermind')]), key.mastermindSuspect],
    [inKey(foundToken('covert')), key.covert],
    [inKey(foundToken('mastermind')), key.mastermind],
    [[polyline(line, { stroke: PINK, width: 7, opacity: 0.35 })], key.trail],
  ];
}
