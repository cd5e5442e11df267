import {
  type NoArgs,
  type PublicLines,
  type SecretLines,
  publicLines,
  secretLines,
} from '../../cartridge/line.js';
import type { Agent } from '../../cartridge/seating/agents.js';
import type { ByAgent, SeatingLines } from '../../cartridge/seating/lines.js';
import type { ManhuntEarLines, ManhuntTableLines } from './manhunt/lines.js';
import type { Action, Card, Closable, CovertAction, Help, HouseRule, Mode } from './terms.js';

type InZone = { agent: Agent; zone: string };

/** A line that both ways of playing have says so when it is a manhunt's. */
type OrTeam<Args> = Args & { team?: true };

type NewCard = { card: Card; code: string; played: boolean };

export type Hinted = { places: number } | { places: number; zone: string };

export type Refused =
  | { reason: 'unknown-code' }
  | { reason: 'no-path'; mode: Mode; zone: string; open: readonly Mode[] }
  | { reason: 'closed'; what: Closable; open: readonly Mode[] }
  | { reason: 'no-cards' }
  | { reason: 'not-in-hand' };

export interface TableLines extends SeatingLines, ManhuntTableLines {
  title: NoArgs;
  'help-goal': NoArgs;
  'help-turn': NoArgs;
  'help-cards': NoArgs;
  'ask-cards': NoArgs;
  'ask-extras': NoArgs;
  'ask-help': ByAgent;
  'help-level': { help: Help };
  'house-rule': { rule: HouseRule };
  'starting-cards': { agent: Agent; cards: number };
  'tip-example': { mode: Mode; zone: string; code: string };
  'rival-played': { agent: Agent; action: CovertAction };
  'rival-waits': ByAgent;
  'debrief-found': { agent: Agent; continents: readonly string[] };
  'debrief-knew': { agent: Agent; round: number };
  'debrief-unsure': { agent: Agent; places: number };
  'debrief-closest': { agent: Agent; distance: number };
  shuffle: NoArgs;
  start: OrTeam<{ zone: string; order: readonly Agent[] }>;
  'tip-goal': NoArgs;
  'tip-code': NoArgs;
  'tip-secret': NoArgs;
  'tip-cards': NoArgs;
  'ask-action': { agent: Agent; number: 1 | 2 };
  'confirm-code': { action: Action };
  refused: Refused;
  moved: InZone;
  landed: { zone: string };
  'card-played': {
    agent: Agent;
    action: Extract<CovertAction, 'search' | 'point' | 'bug' | 'another-turn'>;
  };
  discard: NoArgs;
  'take-back': NoArgs;
  closed: { what: Closable };
  reopened: { what: Closable };
  'nothing-closed': NoArgs;
  'trap-set': InZone;
  'trap-sprung': InZone;
  'capture-failed': OrTeam<InZone>;
  won: OrTeam<InZone>;
  'covert-was': { zones: readonly string[] };
  reward: { agent: Agent; cards: number };
  'take-cards': { cards: number };
  'all-found': ByAgent;
  draw: ByAgent;
  'deck-empty': NoArgs;
  'turn-lost': ByAgent;
  'extra-turn': ByAgent;
  'extra-turn-lost': ByAgent;
  'pick-up': ByAgent;
  status: { agent: Agent; zone: string; cards: number };
  'status-closed': { what: Closable };
  'status-trap': InZone;
  'my-cards': NoArgs;
  'my-clues': NoArgs;
}

export interface EarLines extends ManhuntEarLines {
  'covert-distance': { continent: string; distance: number };
  'covert-found': OrTeam<{ continent: string }>;
  'covert-known': { continent: string };
  'mastermind-distance': { zone: string; distance: number };
  'mastermind-pointer': { from: string; zone: string };
  hand: { cards: readonly Card[] };
  /** Search / Capture has a second code. */
  'new-card': NewCard | (NewCard & { capture: string });
  'card-code': { action: CovertAction; code: string };
  'covert-clue': { zone: string; distance: number };
  'no-clues': NoArgs;
  'covert-hint': Hinted;
  'mastermind-hint': Hinted;
  'leave-hint': { zone: string };
  'paper-hand': { cards: number };
}

export type TrackdownLines = TableLines & EarLines;

export const aloud: PublicLines<TableLines> = publicLines();
export const secret: SecretLines<EarLines> = secretLines();
