import * as v from 'valibot';
import type { Stream } from '../../../cartridge/chance.js';
import { GEAR, type Gear, type Hunter, IDENTITIES, type Identity } from '../cast.js';
import type { Square } from '../grid.js';

export interface Piece {
  readonly square: Square;
  readonly aboard: boolean;
}

export interface HunterPiece extends Piece {
  readonly hunter: Hunter;
  readonly stunned: boolean;
}

/** What the movement sheet and the face-down cards would hold. */
export interface Sheet {
  readonly agent: Identity;
  readonly square: Square;
  readonly fatigued: boolean;
  /** One entry for each charge. */
  readonly charges: readonly Gear[];
  /** In use this round. */
  readonly using: Gear | undefined;
  /** Drawn from a cache on the last move. */
  readonly drawn: Gear | undefined;
  readonly usedCaches: readonly Square[];
  /** Where each move ended, from the start. */
  readonly route: readonly Square[];
}

export type AgentPhase = 'identity' | 'pack' | 'gear' | 'sneak' | 'report';
export type Phase = AgentPhase | 'order' | 'drive' | 'get-out' | 'walk' | 'board' | 'pet' | 'over';

/** What the whole table knows. */
export interface Table {
  /** The version of the rules that this game was begun under. */
  readonly rules: number;
  readonly round: number;
  readonly hunters: readonly HunterPiece[];
  /** Whose turn it is, in the hunters' phases. */
  readonly active: number;
  /** Hunters who have had their turn this round. */
  readonly finished: number;
  readonly pet: Piece | undefined;
  readonly vehicle: Square;
  /** Squares driven this round. */
  readonly driven: number;
  readonly objectives: readonly { readonly square: Square; readonly done: boolean }[];
  /** The visible marker, or the last-seen one. */
  readonly marker:
    { readonly square: Square; readonly visible: boolean; readonly round: number } | undefined;
  /** Known from the first sighting. */
  readonly unmasked: Identity | undefined;
  readonly hits: number;
  readonly winner: 'hunters' | 'agent' | undefined;
}

export interface State extends Table {
  readonly phase: Phase;
  readonly sheet: Sheet;
  readonly supply: readonly Gear[];
  readonly dice: Stream;
}

export function isAgentPhase(phase: string): phase is AgentPhase {
  return (
    phase === 'identity' ||
    phase === 'pack' ||
    phase === 'gear' ||
    phase === 'sneak' ||
    phase === 'report'
  );
}

const Action = v.union([
  v.strictObject({ to: v.string() }),
  v.strictObject({ use: v.picklist([...GEAR, 'none']) }),
  v.strictObject({ first: v.picklist([0, 1]) }),
  v.strictObject({ board: v.boolean() }),
  v.strictObject({ be: v.picklist(IDENTITIES) }),
  v.strictObject({ pack: v.picklist(GEAR) }),
  // A human Agent has heard how the move went, and put the phone back.
  v.strictObject({ heard: v.literal(true) }),
  v.strictObject({ timeUp: v.literal(true) }),
]);
export type Action = Readonly<v.InferOutput<typeof Action>>;

export function isAction(data: unknown): data is Action {
  return v.is(Action, data);
}
