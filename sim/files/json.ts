import { InputError, printable } from '../../firmware/cartridge/input-error.js';
import { fileFault } from './faults.js';
import { readText } from './text.js';

/** `lineOfSlip` is for a caller that knows it: not every engine says where JSON goes wrong. */
export function parseJson(text: string, lineOfSlip?: number): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const position = /position (\d+)/.exec(reason)?.[1];
    const offset = text.length - text.trimStart().length + Number(position);
    const line = lineOfSlip ?? (position ? text.slice(0, offset).split('\n').length : undefined);
    const cause = printable(reason.replace(/ in JSON at position.*/, '').replace(/\s+/g, ' '));
    throw new InputError(
      fileFault(
        'bad-json',
        { where: line ? `line ${line}` : undefined, line },
        `not valid JSON (${cause}). Check its commas, quotes and brackets.`,
      ),
    );
  }
}

export function readJson(bytes: Uint8Array): unknown {
  return parseJson(readText(bytes));
}
