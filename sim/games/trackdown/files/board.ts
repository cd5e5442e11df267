import type { Fault } from '../../../../firmware/cartridge/fault.js';
import { InputError, quote } from '../../../../firmware/cartridge/input-error.js';
import { type CheckedBoard, checkBoard } from '../../../../firmware/games/trackdown/board/check.js';
import type { BoardDraft } from '../../../../firmware/games/trackdown/board/board.js';
import {
  BoardError,
  type BoardFindings,
} from '../../../../firmware/games/trackdown/board/faults.js';
import { about } from '../../../../firmware/games/trackdown/board/subjects.js';
import { isLegacyText, readText } from '../../../files/text.js';
import { writingFault } from './faults.js';
import { draftFromData } from './normal-form.js';
import { inOurTerms } from './terms.js';

type Form = 'sheet' | 'json' | 'yaml';

const MOST_SHOWN = 12;

/** A zip, as .xlsx, .ods and .numbers are; or the old .xls. */
function isWorkbook([a, b, c]: Uint8Array): boolean {
  return (a === 0x50 && b === 0x4b && c === 0x03) || (a === 0xd0 && b === 0xcf && c === 0x11);
}

function formByName(name: string): Form | undefined {
  if (/\.[ct]sv$/i.test(name)) return 'sheet';
  return /\.json$/i.test(name) ? 'json' : /\.ya?ml$/i.test(name) ? 'yaml' : undefined;
}

function formByContent(text: string): Form {
  if (/^(?!\s*#)[^:{\n]*from[ _-]*(zone|continent)/im.test(text.slice(0, 20_000))) return 'sheet';
  if (/^\s*[{[]/.test(text)) return 'json';
  return /^(---|[ "']*[\w-]+["']?:(\s|$))/m.test(text) ? 'yaml' : 'sheet';
}

async function draftFrom(text: string, form: Form, findings: BoardFindings): Promise<BoardDraft> {
  const draft =
    form === 'sheet'
      ? (await import('./sheet.js')).draftFromSheet(text, findings)
      : await draftFromData(text, form, findings.warnings);
  return inOurTerms(draft, findings.warnings);
}

function letterWarnings(draft: BoardDraft, isLegacy: boolean): Fault[] {
  function warning(
    code: 'guessed-encoding' | 'lost-letters',
    sign: RegExp,
    english: (names: string) => string,
  ): Fault[] {
    const parts = [draft, ...draft.continents, ...draft.zones].filter(({ name = '' }) =>
      sign.test(name),
    );
    const names = [...new Set(parts.map(({ name = '' }) => name))];
    if (names.length === 0) return [];
    const shown = names.slice(0, MOST_SHOWN).map(quote).join(', ');
    const more = names.length > MOST_SHOWN ? ' and others' : '';
    return [writingFault(code, { ...about(parts), names }, english(shown + more))];
  }
  const remedy = 'save it again as "CSV UTF-8", or as UTF-8 text.';
  const guessed = warning(
    'guessed-encoding',
    /[^ -~]/,
    (names) =>
      `the file does not say how its letters are encoded, and they were read as ${names}. If that is wrong, ${remedy}`,
  );
  const lost = warning(
    'lost-letters',
    /\?\?|\p{L}\?\p{L}|\ufffd/u,
    (names) =>
      `${names} may have lost letters when the file was saved. Type them again, and ${remedy}`,
  );
  return isLegacy ? [...guessed, ...lost] : lost;
}

async function readAs(form: Form, text: string, isLegacy: boolean): Promise<CheckedBoard> {
  const findings: BoardFindings = { problems: [], warnings: [] };
  const draft = await draftFrom(text, form, findings).catch((error: unknown) => {
    throw error instanceof InputError
      ? new BoardError({ ...findings, problems: [...error.faults] })
      : error;
  });
  findings.warnings.unshift(...letterWarnings(draft, isLegacy));
  return checkBoard(draft, findings);
}

/** Reads a Trackdown board in the form that its file's name says, or throws an `InputError` with every problem. */
export async function readBoard(bytes: Uint8Array, fileName: string = ''): Promise<CheckedBoard> {
  if (isWorkbook(bytes)) {
    throw new InputError(
      writingFault(
        'workbook',
        {},
        'this is a workbook, such as Excel saves. Open it, choose File > Save As, pick "CSV UTF-8", and use that file.',
      ),
    );
  }
  const [text, isLegacy] = [readText(bytes), isLegacyText(bytes)];
  const [named, seeming] = [formByName(fileName), formByContent(text)];
  return readAs(named ?? seeming, text, isLegacy).catch((error: unknown) => {
    if (!named || named === seeming) throw error;
    // A sound board under the wrong kind of name is still a board.
    return readAs(seeming, text, isLegacy).catch(() => Promise.reject(error as Error));
  });
}
