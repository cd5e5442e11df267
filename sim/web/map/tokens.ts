import type { Agent } from '../../../firmware/cartridge/seating/agents.js';
import { AGENT_COLOURS, inkOn } from '../../paper/agents.js';
import {
  BLACK,
  type Shape,
  type Typesetter,
  WHITE,
  boldCentred,
  circle,
  group,
  lineIcon,
} from '../../paper/drawing.js';
import { type Child, element } from '../dom.js';
import { PIECE_RADIUS } from './pieces.js';

export const ORIGIN = { x: 0, y: 0 };
export const PINK = '#d4116f';

export function disc(fill: string): Shape[] {
  return [
    circle(ORIGIN, PIECE_RADIUS, { fill: BLACK }),
    circle(ORIGIN, PIECE_RADIUS - 1.3, { fill, stroke: WHITE, width: 1.2 }),
  ];
}

export function lettered(
  type: Typesetter,
  text: string,
  fill: string,
  colour: string = WHITE,
): Shape[] {
  return [...disc(fill), type.line(text, ORIGIN, boldCentred(13, colour), 14)];
}

export function pictured(icon: string, fill: string, colour: string = WHITE): Shape[] {
  return [...disc(fill), lineIcon(icon, ORIGIN, 12.5, colour)];
}

export function pawn(type: Typesetter, agent: Agent, name: string): Shape[] {
  return lettered(type, name.charAt(0), AGENT_COLOURS[agent], inkOn(agent, false));
}

/** A piece's art, for the map's key. */
export function inKey(shapes: readonly Shape[]): Shape[] {
  return [group({ x: 12, y: 12 }, shapes)];
}

/** One of the standings above the map. */
export function chip(name: string, ...facts: Child[]): HTMLElement {
  return element('div', { class: 'chip' }, element('b', {}, name), element('span', {}, ...facts));
}

export function agentChip(
  agent: Agent,
  isUp: boolean,
  name: string,
  ...facts: Child[]
): HTMLElement {
  const node = chip(name, ...facts);
  node.style.setProperty('--colour', AGENT_COLOURS[agent]);
  if (isUp) node.ariaCurrent = 'true';
  return node;
}
