import type { Fault } from '../../../../firmware/cartridge/fault.js';
import { InputError } from '../../../../firmware/cartridge/input-error.js';
import type { BoardDraft } from '../../../../firmware/games/trackdown/board/board.js';
import { draftFromNormalForm } from '../../../../firmware/games/trackdown/board/normal-form.js';
import { parseJsonBoard } from './json-board.js';
import { keyWarnings } from './keys.js';
import { Lines } from './lines.js';

const MOST_WARNINGS = 1000;

/** The normal form in a file. Every entry and every fault is given its line. */
export async function draftFromData(
  text: string,
  form: 'json' | 'yaml',
  warnings: Fault[],
): Promise<BoardDraft> {
  const [lines, found] = [new Lines(), new Array<Fault>()];
  const parse = form === 'json' ? parseJsonBoard : (await import('./yaml-board.js')).parseYamlBoard;
  const data = parse(text, lines, found);
  warnings.push(...[...found, ...keyWarnings(data, lines)].slice(0, MOST_WARNINGS));
  try {
    return draftFromNormalForm(data, lines.placeOf);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const faults = error.faults.map((fault) => {
      const where = lines.placeOf(String(fault.args.path));
      return { ...fault, where, message: `${where}: ${fault.message}` };
    });
    throw new InputError(...faults);
  }
}
