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
