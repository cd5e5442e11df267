import { type Fault, type FaultMaker, faultMaker } from '../../../cartridge/fault.js';
import { InputError, nearestTo, unknown } from '../../../cartridge/input-error.js';
import { type DraftPart, about } from './subjects.js';

type Named = { name: string };
type Limited = { count: number; limit: number };
type Misspelt = { given: string; nearest: string | undefined };

/** All that can be wrong with a board, whatever form it was written in. */
export interface BoardFaults {
  'long-name': Named & { limit: number };
  'too-few-continents': { count: number };
  'too-many-continents': Limited;
  'too-many-zones': Limited;
  'continent-id-twice': { id: string };
  'own-opposite': Named;
  'small-continent': Named & { count: number; nearest: string | undefined };
  'large-continent': Named & Limited;
  'unknown-continent': Misspelt;
  'unknown-zone': Misspelt;
  'unknown-action': Misspelt;
  'unknown-mode': { given: string };
  'zone-number': { number: number; limit: number };
  'zone-id-twice': { id: string };
  'zone-number-twice': Named;
  'half-placed': Named;
  'path-to-itself': Named;
  'mode-twice': { zone: string; mode: string; to: string; earlier: string };
  'cut-off': { zones: readonly string[]; from: string };
  'bad-code': { action: string; code: string };
  'code-twice': { first: string; action: string; code: string };
  // The rest are warnings.
  'code-moved': { taker: string; action: string; code: string };
  'unknown-key': Misspelt;
  'key-twice': { key: string };
  'comma-in-name': Named & { rest: string };
  'name-twice': Named & { places: readonly string[] };
  twins: { zones: readonly string[] };
  'dead-ends': { zones: readonly string[] };
  'long-trip': { zones: number; from: string; to: string };
}

export const boardFault: FaultMaker<BoardFaults> = faultMaker();

/** A problem stops play; a warning does not. */
export interface BoardFindings {
  readonly problems: Fault[];
  readonly warnings: Fault[];
}

/** From the top of the file down, and each only once. */
export function inOrder(faults: readonly Fault[]): Fault[] {
  const rowOf = ({ where = '' }: Fault): number => Number(/ (\d+)/.exec(where)?.[1] ?? 0);
  const distinct = new Map(faults.map((fault) => [fault.message, fault]));
  return [...distinct.values()].sort((a, b) => rowOf(a) - rowOf(b));
}

/** A board's problems, with the warnings that may explain them. */
export class BoardError extends InputError {
  readonly warnings: readonly Fault[];

  constructor({ problems, warnings }: BoardFindings) {
    super(...inOrder(problems));
    this.warnings = inOrder(warnings);
  }
}

export function unknownFault(
  kind: 'continent' | 'zone' | 'action',
  part: DraftPart,
  given: string,
  valid: readonly string[],
  called: string = kind,
): Fault {
  const args = { ...about([part]), given, nearest: nearestTo(given, valid) };
  return boardFault(`unknown-${kind}`, args, unknown(called, given, valid));
}
