import { type Fault, type FaultWording, wordFault } from '../../../../firmware/cartridge/fault.js';
import type { Board, Path } from '../../../../firmware/games/trackdown/board/board.js';
import { checkBoard } from '../../../../firmware/games/trackdown/board/check.js';
import { BoardError } from '../../../../firmware/games/trackdown/board/faults.js';
import { type Action, ACTIONS, MODES } from '../../../../firmware/games/trackdown/terms.js';
import type { BoardFileFaults } from '../files/faults.js';
import { drawbacks } from '../files/review.js';
import type { TrackdownNames } from '../words.js';
import { type Drawing, draftOf, isSamePath } from './drawing.js';
import type { EditorWords } from './words.js';

/** A problem or a warning, with the parts of the drawing to mark. */
export interface Remark {
  readonly isProblem: boolean;
  readonly text: string;
  readonly zones: readonly string[];
  readonly paths: readonly Path[];
}

export interface Verdict {
  /** Nothing, while there is a problem. */
  readonly board: Board | undefined;
  /** Problems first. */
  readonly remarks: readonly Remark[];
}

export interface RemarkWords {
  readonly editor: EditorWords;
  readonly names: TrackdownNames;
  readonly faults: FaultWording<BoardFileFaults> | 'english';
}

function examined(drawing: Drawing): {
  board?: Board;
  problems: readonly Fault[];
  warnings: readonly Fault[];
} {
  try {
    const { board, draft, warnings } = checkBoard(draftOf(drawing));
    return { board, problems: [], warnings: [...warnings, ...drawbacks(board, draft)] };
  } catch (error) {
    if (error instanceof BoardError) return { problems: error.faults, warnings: error.warnings };
    throw error;
  }
}

/** What the command would say of it. Where that speaks of ids and rows, the editor has plainer words. */
export function verdictOn(drawing: Drawing, { editor, names, faults }: RemarkWords): Verdict {
  const nameOf = (id: string): string => {
    const zone = drawing.zones.find((each) => each.id === id);
    const continent = drawing.continents.find((each) => each.id === zone?.continent);
    return zone?.name
      ? names.spell(zone.name)
      : `${names.spell(continent?.name ?? '')} ${zone?.number}`;
  };
  const actionName = (id: unknown): string =>
    names.actions[ACTIONS.find((each): each is Action => each === id) ?? 'skip'];

  function remark(fault: Fault, isProblem: boolean): Remark {
    const { code, about = [], args } = fault;
    const paths = about.flatMap(({ from, to, mode: given }) => {
      const mode = MODES.find((each) => each === given);
      const path = mode && { from: String(from), to: String(to), mode };
      return path ? drawing.paths.filter((each) => isSamePath(each, path)) : [];
    });
    const ends = paths.flatMap(({ from, to }) => [from, to]);
    const zones = drawing.zones
      .filter(
        (zone) =>
          about.some(({ kind, id }) => id === (kind === 'zone' ? zone.id : zone.continent)) ||
          ends.filter((end) => end === zone.id).length > 1,
      )
      .map(({ id }) => id);
    const say = editor.remarks;
    const listed = zones.slice(0, 4).map(nameOf).join(', ') + (zones.length > 4 ? '…' : '');
    const plain: Record<string, (() => string) | undefined> = {
      'too-few-continents': () => say.fewContinents,
      'too-many-continents': () => say.manyContinents(Number(args.limit)),
      'small-continent': () => say.smallContinent(names.spell(String(args.name))),
      'cut-off': () => say.cutOff(listed),
      'mode-twice': () => say.modeTwice(listed, actionName(args.mode)),
      'dead-ends': () => say.deadEnds(listed),
      twins: () => say.twins(listed),
      'code-moved': () => say.codeMoved(actionName(args.action), String(args.code)),
      'code-twice': () => say.codeTwice(actionName(args.first), actionName(args.action)),
    };
    const text =
      plain[code]?.() ?? (faults === 'english' ? fault.message : wordFault(fault, faults));
    const marked = code === 'too-few-continents' ? [] : zones;
    return { isProblem, text: text.charAt(0).toUpperCase() + text.slice(1), zones: marked, paths };
  }

  const { board, problems, warnings } = examined(drawing);
  return {
    board,
    remarks: [
      ...problems.map((each) => remark(each, true)),
      ...warnings.map((each) => remark(each, false)),
    ],
  };
}
