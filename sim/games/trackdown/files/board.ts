import type { Fault } from '../../../../firmware/cartridge/fault.js';
import { InputError, quote } from '../../../../firmware/cartridge/input-error.js';
import { type CheckedBoard, checkBoard } from '../../../../firmware/games/trackdown/board/check.js';
import type { BoardDraft } from '../../../../firmware/games/trackdown/board/board.js';
import {
  BoardError,
  type BoardFindings,
} from '../../../../firmware/games/trackdown/board/faults.js';
import { draftFromNormalForm } from '../../../../firmware/games/trackdown/board/normal-form.js';
import { parseJson } from '../../../files/json.js';
import { isLegacyText, readText } from '../../../files/text.js';
import { writingFault } from './faults.js';
import { keyWarnings, repeatedJsonKeys } from './keys.js';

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
  if (form === 'sheet') return (await import('./sheet.js')).draftFromSheet(text, findings);
  const data =
    form === 'json'
      ? parseJson(text)
      : (await import('./yaml-board.js')).parseYamlBoard(text, findings.warnings);
  const strays = [...(form === 'json' ? repeatedJsonKeys(text) : []), ...keyWarnings(data)];
  findings.warnings.push(...strays.slice(0, 1000));
  return draftFromNormalForm(data);
}

function letterWarnings({ name, continents, zones }: BoardDraft, isLegacy: boolean): Fault[] {
  const all = [...new Set([{ name }, ...continents, ...zones].map((place) => place.name ?? ''))];
  const shown = (names: readonly string[]): string =>
    names.slice(0, MOST_SHOWN).map(quote).join(', ') +
    (names.length > MOST_SHOWN ? ' and others' : '');
  const remedy = 'save it again as "CSV UTF-8", or as UTF-8 text.';
  const guessed = isLegacy ? all.filter((each) => /[^ -~]/.test(each)) : [];
  const lost = all.filter((each) => /\?\?|\p{L}\?\p{L}|\ufffd/u.test(each));
  return [
    ...(guessed.length
      ? [
          writingFault(
            'guessed-encoding',
            { names: guessed },
            `the file does not say how its letters are encoded, and they were read as ${shown(guessed)}. If that is wrong, ${remedy}`,
          ),
        ]
      : []),
    ...(lost.length
      ? [
          writingFault(
            'lost-letters',
            { names: lost },
            `${shown(lost)} may have lost letters when the file was saved. Type them again, and ${remedy}`,
          ),
        ]
      : []),
  ];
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
