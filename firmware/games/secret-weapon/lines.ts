import { type NoArgs, type PublicLines, publicLines } from '../../cartridge/line.js';
import type { Agent } from '../../cartridge/seating/agents.js';
import type { ByAgent, SeatingLines } from '../../cartridge/seating/lines.js';
import type { Length, Place, Section } from './terms.js';

/** A card, and where to pick it up. */
export type CardFrom = { section: Section; colour: Agent; from: Place };
type Rolled = { agent: Agent; dice: readonly number[] };

export type SetUpStep = 'box' | 'vault' | 'first';
export type Found = 'section' | 'duplicate' | 'nothing';

/** Nothing in this game is secret. */
export interface WeaponLines extends SeatingLines {
  title: NoArgs;
  'help-goal': NoArgs;
  'help-squares': NoArgs;
  'ask-length': NoArgs;
  length: { length: Length; minutes: number; briefMinutes: number };
  start: { agents: readonly Agent[]; goal: number };
  prepare: NoArgs;
  'ask-set-up': { step: SetUpStep };
  rolled: Rolled;
  tie: NoArgs;
  'first-turn': { order: readonly Agent[] };
  'tip-roll': NoArgs;
  'ask-roll': { agent: Agent; again: boolean };
  'ask-rival-roll': ByAgent;
  'rolls-again': ByAgent;
  doubles: Rolled;
  moved: Rolled & { square: number; steps: number };
  /** One that `isAtHand` has just been chosen or landed on. */
  took: CardFrom & ByAgent & { isAtHand: boolean };
  'tip-decoding-card': NoArgs;
  vaulted: CardFrom;
  boxed: CardFrom;
  'one-more': ByAgent;
  won: ByAgent;
  raid: { agent: Agent; lab: Agent };
  'raid-roll': { roll: number; found: Found };
  'raid-over': { roll: number; square: number };
  code: { code: number };
  'tip-dice-card': NoArgs;
  'ask-dice-card': ByAgent;
  'use-dice': NoArgs;
  'use-dice-card': { diceCards: number };
  'dice-card-used': { agent: Agent; diceCards: number };
  'code-roll': Rolled;
  'code-cracked': NoArgs;
  'code-missed': NoArgs;
  'ask-section': { agent: Agent; keep: boolean };
  section: CardFrom;
  'nothing-to-take': NoArgs;
  'break-through': ByAgent;
  'mass-attack': NoArgs;
  'take-positions': NoArgs;
  attack: ByAgent;
  'attack-roll': { roll: number; toGo: number };
  'vault-hit': ByAgent;
  'vault-empty': NoArgs;
  'duplicates-stay': NoArgs;
  'sent-home': { agent: Agent; square: number };
  'all-home': NoArgs;
  'ask-opponent': ByAgent;
  opponent: ByAgent;
  battle: { agent: Agent; opponent: Agent };
  'battle-won': ByAgent;
  returned: CardFrom & { to: Place };
  'piece-returned': { agent: Agent; square: number };
  'dice-card-returned': ByAgent;
  status: {
    agent: Agent;
    square: number;
    diceCards: number;
    missing: readonly number[];
    toWin: number;
  };
  'status-code': { code: number };
  'status-attack': { agent: Agent; toGo: number };
  'status-battle': ByAgent;
  'status-vault': { sections: readonly number[] };
}

export const aloud: PublicLines<WeaponLines> = publicLines();
