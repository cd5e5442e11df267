import {
  type FaultMaker,
  type ShapeFaults,
  faultMaker,
} from '../../../../firmware/cartridge/fault.js';
import type { BoardFaults } from '../../../../firmware/games/trackdown/board/faults.js';
import type { FileFaults } from '../../../files/faults.js';

type NoDetails = Record<never, never>;

/** What can be wrong with the way that a board is written down. */
interface WritingFaults {
  workbook: NoDetails;
  'no-header': { columns: readonly string[] };
  'missing-columns': { columns: readonly string[] };
  'open-quote': NoDetails;
  'too-many-rows': { limit: number };
  'empty-cell': { column: string };
  'not-a-number': { column: string; found: string };
  'two-names': { zone: string; name: string; earlier: string };
  // The rest are warnings.
  'guessed-encoding': { names: readonly string[] };
  'lost-letters': { names: readonly string[] };
  'spelt-twice': { name: string; earlier: string };
  'column-twice': { column: string; read: string; ignored: string };
  'unknown-column': { given: string; nearest: string };
  'row-ignored': NoDetails;
  'cells-ignored': { cells: readonly string[] };
  'half-a-code': NoDetails;
  'action-twice': { action: string };
  'unprintable-name': { name: string; printed: string | undefined };
  'read-as': { written: string; read: string };
}

export const writingFault: FaultMaker<WritingFaults> = faultMaker();

/** All that reading and checking a board's file can report. */
export type BoardFileFaults = ShapeFaults & FileFaults & WritingFaults & BoardFaults;
