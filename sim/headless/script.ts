import { InputError, oneOf, quote, unknown } from '../../firmware/cartridge/input-error.js';
import { BUTTONS } from '../../firmware/phone/input/gestures.js';
import type { Step } from '../handset/handset.js';

const WORDS = ['x', 'o', 'enter', 'x+o', 'lift', 'dock', 'down', 'up', 'wait', 'menu'];

function stepsFor(word: string, nextWord: () => string | undefined): Step[] {
  const lower = word.toLowerCase();
  if (/^[xo]+$/.test(lower)) {
    return [...lower].map((symbol) => ({ do: 'press', button: symbol === 'x' ? 'x' : 'o' }));
  }
  switch (lower) {
    case 'enter':
      return [{ do: 'press', button: 'enter' }];
    case 'x+o':
    case 'o+x':
      return [{ do: 'chord' }];
    case 'lift':
    case 'dock':
      return [{ do: lower }];
    case 'down':
    case 'up': {
      const button = nextWord();
      if (button === undefined) throw new InputError(`"${lower}" needs a button: x, o or enter.`);
      return [{ do: 'level', button: oneOf('button', button, BUTTONS), down: lower === 'down' }];
    }
    case 'menu': {
      const id = nextWord()?.toLowerCase();
      if (id === undefined) throw new InputError('"menu" needs an item, as in "menu undo".');
      return [{ do: 'menu-item', id }];
    }
    case 'wait': {
      const ms = nextWord();
      if (ms !== undefined && /^\d{1,12}$/.test(ms)) return [{ do: 'wait', ms: Number(ms) }];
      const given = ms === undefined ? '' : `, not ${quote(ms)}`;
      throw new InputError(
        `"wait" needs whole milliseconds, up to 12 digits, as in "wait 1500"${given}.`,
      );
    }
    default:
      throw new InputError(unknown('word', word, WORDS));
  }
}

/** The steps of one line of a script, or an `InputError`: a faulty line does nothing at all. */
export function parseLine(line: string): Step[] {
  const [code = ''] = line.split('#', 1);
  const words = code.split(/\s+/).filter(Boolean).values();
  const steps: Step[] = [];
  for (const word of words) {
    for (const step of stepsFor(word, () => words.next().value)) steps.push(step);
  }
  return steps;
}

export const LONGEST_LINE = 1_000_000;

/** Splits a stream into lines in constant memory. An overlong line is cut just past the limit. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let line = '';
  let afterReturn = false;
  for await (const chunk of input) {
    // Loaded only now, so that the first prompt does not wait for it.
    decoder ??= new TextDecoder((await import('../files/text.js')).unicodeEncoding(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const pieces = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      line += piece.slice(0, LONGEST_LINE + 1 - line.length);
      if (index === pieces.length - 1) break;
      yield line;
      line = '';
    }
  }
  if (line) yield line;
}
