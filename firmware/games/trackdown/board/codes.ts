import { quote } from '../../../cartridge/input-error.js';
import { range } from '../../../cartridge/lists.js';
import { ACTIONS, type Action, isMode } from '../terms.js';
import type { Codes, DraftCode } from './board.js';
import { type BoardFindings, boardFault, unknownFault } from './faults.js';
import { about } from './subjects.js';

/** Skip and travel are the toy's own codes. The unused one, OOOX, is the likeliest slip from Skip. */
export const CODES: Codes = {
  skip: 'OOOO',
  car: 'XOXO',
  motorcycle: 'OXOX',
  helicopter: 'XOOO',
  jet: 'OXXX',
  jump: 'OXXO',
  search: 'XXOO',
  capture: 'XXXX',
  point: 'XOOX',
  'another-turn': 'XOXX',
  'close-roads': 'OOXX',
  'close-airports': 'OOXO',
  open: 'OXOO',
  trap: 'XXXO',
  bug: 'XXOX',
};

export const ALL_CODES = range(16).map((number) =>
  [8, 4, 2, 1].map((bit) => (number & bit ? 'X' : 'O')).join(''),
);

/** Lays a board's own codes over ours. A card whose usual code has been taken moves to a free one. */
export function mergeCodes(given: readonly DraftCode[], findings: BoardFindings): Codes {
  const own = new Map<Action, DraftCode>();
  const codes = { ...CODES };
  const entry = (action: Action): DraftCode => own.get(action) ?? { action, code: codes[action] };
  for (const written of given) {
    const { action: name, code: text } = written;
    const action = ACTIONS.find((each) => each === name.trim().toLowerCase());
    const code = text.toUpperCase().replace(/\s/g, '').replaceAll('0', 'O');
    if (!action) findings.problems.push(unknownFault('action', written, name, ACTIONS));
    else if (ALL_CODES.includes(code)) {
      own.set(action, { ...written, action });
      codes[action] = code;
    } else
      findings.problems.push(
        boardFault(
          'bad-code',
          { ...about([written]), action, code: text },
          `${quote(text)} for ${action} should be four letters, each X or O.`,
        ),
      );
  }
  for (const action of ACTIONS) {
    const twin = ACTIONS.find((other) => other !== action && codes[other] === codes[action]);
    if (!twin || own.has(action) || action === 'skip' || isMode(action)) continue;
    codes[action] = ALL_CODES.find((code) => !Object.values(codes).includes(code)) ?? codes[action];
    findings.warnings.push(
      boardFault(
        'code-moved',
        { ...about([entry(twin)], [entry(action)]), taker: twin, action, code: codes[action] },
        `${twin} took the usual code of ${action}, which is now ${codes[action]}.`,
      ),
    );
  }
  for (const action of ACTIONS) {
    const first = ACTIONS.find((other) => codes[other] === codes[action]) ?? action;
    if (first !== action) {
      findings.problems.push(
        boardFault(
          'code-twice',
          { ...about([entry(first), entry(action)]), first, action, code: codes[action] },
          `${first} and ${action} both use ${codes[action]}. Give one of them another code.`,
        ),
      );
    }
  }
  return codes;
}
