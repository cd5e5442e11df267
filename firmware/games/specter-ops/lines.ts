import {
  type NoArgs,
  type PublicLines,
  type SecretLines,
  publicLines,
  secretLines,
} from '../../cartridge/line.js';
import type { Level } from '../../cartridge/seating/agents.js';
import type { Gear, HouseRule, Hunter, Identity, Vehicle } from './cast.js';
import type { MapName } from './maps.js';

type At = { square: string };
type ByHunter = { hunter: Hunter };

export interface TableLines {
  title: NoArgs;
  'help-goal': NoArgs;
  'help-sight': NoArgs;
  'house-rule': { rule: HouseRule };
  players: { hunters: readonly Hunter[] };
  'ask-quarry': NoArgs;
  quarry: { quarry: Level | 'human' };
  'ask-map': NoArgs;
  map: { map: MapName };
  'ask-hunter': NoArgs;
  hunter: ByHunter;
  'ask-vehicle': NoArgs;
  vehicle: { vehicle: Vehicle };
  start: { vehicle: string; agent: string; objectives: readonly string[] };
  /** It has both sides' aims when a person plays the Agent. */
  goal: { forBoth: boolean };
  'tip-square': NoArgs;
  'tip-agent-square': NoArgs;
  'tip-drive': NoArgs;
  round: { round: number };
  'call-agent': NoArgs;
  'agent-hidden': NoArgs;
  'agent-visible': At;
  'agent-glimpsed': At;
  'agent-is': { agent: Identity };
  'objective-done': { square: string; done: number };
  'gear-used': { gear: 'smoke' | 'flash' | 'medkit' | 'shield' };
  stunned: ByHunter;
  'ask-order': { first: Hunter; second: Hunter };
  'ask-move': ByHunter;
  'ask-drive': { hunter: Hunter; moves: number };
  'ask-get-out': At;
  'ask-board': NoArgs;
  'ask-pet': NoArgs;
  'confirm-square': At;
  refused: { reason: 'out-of-reach' };
  reminder: NoArgs;
  'time-up': NoArgs;
  hurry: NoArgs;
  'last-round': NoArgs;
  limits: { rounds: number; exits: readonly string[]; atStart?: boolean };
  drove: At;
  moved: { hunter: Hunter; square: string };
  aboard: ByHunter;
  'pet-moved': At;
  clear: NoArgs;
  spotted: At;
  'lost-sight': At;
  attack: { hunter: Hunter; roll: number; hit: boolean; hits: number };
  sensed: { by: 'echo' | 'pet'; square: string; near: boolean };
  radar: { section: number };
  jammed: NoArgs;
  won: { side: 'hunters' | 'agent'; how: 'captured' | 'time' | 'escaped' };
  route: { squares: readonly string[] };
  status: { hunter: Hunter; square: string };
  'status-vehicle': At;
  'status-sighting': { square: string; round: number };
  'status-objectives': { squares: readonly string[] };
  'status-damage': { hits: number };
  'my-sheet': NoArgs;
}

export interface EarLines {
  'ask-identity': NoArgs;
  identity: { agent: Identity };
  'ask-pack': { packed: number };
  'ask-gear': NoArgs;
  gear: { gear: Gear | 'none' };
  'ask-agent-move': { square: string; moves: number };
  'agent-square': At;
  'agent-refused': NoArgs;
  'agent-at': At;
  supply: { gear: Gear };
  fatigued: NoArgs;
  'no-news': NoArgs;
  carrying: { gear: Gear; charges: number };
}

export type SpecterLines = TableLines & EarLines;

export const aloud: PublicLines<TableLines> = publicLines();
export const secret: SecretLines<EarLines> = secretLines();

/** The one seat that has secrets. */
export const THE_AGENT = 'agent';
