import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Chance } from '../../../firmware/cartridge/chance.js';
import { load, specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { Grid } from '../../../firmware/games/specter-ops/grid.js';
import { ALL_CODES, CODES } from '../../../firmware/games/trackdown/board/codes.js';
import { codeEntry } from '../../../firmware/phone/exchanges/code-entry.js';
import '../../support/seed.js';
import { Table, argsOf, ids, only, trackdownTable } from '../../support/table.js';

const hunt = (config = {}) =>
  Table.on({ seed: 'fam', games: [specterOps({ map: 'short', quarry: 'rookie', ...config })] });

/** The questions for a square that one random game asks: of hunters, the vehicle, the dog and the Agent. */
function* squarePrompts(options, seed, most) {
  const [game, chance] = [load(options, `${seed}`), new Chance(seed)];
  let { state } = game.opening;
  for (let prompt; most > 0 && (prompt = game.prompt(state));) {
    if (prompt.kind === 'code' && most--) yield prompt;
    const answers = prompt.choices?.map(({ answer }) => answer) ?? [prompt.answer ?? prompt.yes];
    state = game.apply(state, chance.pick(answers)).state;
  }
}

/** Presses X, O and ENTER (E). A dot is a pause. */
function enter(prompt, keys) {
  const outcome = { readBack: [], refusals: 0, answers: [] };
  const hear = (line) => {
    if (line === prompt.unknownCode) outcome.refusals++;
    if (line.id.endsWith('-square') && line.args.square) outcome.readBack.push(line.args.square);
  };
  const entry = codeEntry(prompt, {
    announcer: { prompt: (lines) => lines.forEach(hear) },
    refusal: () => undefined,
    answer: ({ to }) => void outcome.answers.push(to),
  });
  for (const key of keys) {
    if (key === '.') entry.lull('read-back');
    else entry.press({ button: key === 'E' ? 'enter' : key.toLowerCase() });
  }
  return outcome;
}

describe('a square', () => {
  it.each([
    ['short', 6],
    ['full', 2],
  ])('of the %s map is reached by its whole code, or refused once', async (map, numRuns) => {
    const table = await hunt({ map, quarry: 'human', hunters: ['keeper', 'bolt'] });
    const { options } = table.view.table;
    const grid = Grid.of(options.map);
    const { length } = grid.code(0);
    const names = new Map(grid.squares.map((square) => [grid.code(square), grid.name(square)]));
    const codes = Array.from({ length: 2 ** length }, (_, number) =>
      number.toString(2).padStart(length, '0').replaceAll('0', 'O').replaceAll('1', 'X'),
    );
    const holds = (seed) => {
      const faults = [];
      for (const prompt of squarePrompts(options, seed, 12)) {
        const check = (keys, isRight) => isRight(enter(prompt, keys)) || faults.push(keys);
        const reach = new Set(prompt.choices.map(({ answer }) => answer.to));
        const starts = new Set(prompt.choices.map(({ code }) => code));
        for (const code of codes) {
          const own = reach.has(names.get(code)) ? names.get(code) : '';
          const endsRight = ({ answers, refusals }) =>
            `${answers}` === own && refusals === (own ? 0 : 1);
          const commitsNothing = ({ answers }) => answers.length === 0;
          check(`${code}E`, (heard) => endsRight(heard) && `${heard.readBack}` === own);
          check(`${[...code].join('.')}.E`, endsRight);
          check(`${code}${code[0]}.E`, commitsNothing);
          // Every code with a press left out is one of these.
          if (!starts.has(code.slice(1))) check(`${code.slice(1)}.E`, commitsNothing);
        }
        for (const { code, answer } of prompt.choices)
          check(`${code}E`, ({ answers }) => `${answers}` === answer.to);
      }
      expect(faults.slice(0, 5)).toEqual([]);
    };
    fc.assert(fc.property(fc.nat(), holds), { numRuns, endOnFailure: true });
  });

  it('that is refused leaves the hunter where they were', async () => {
    const table = await hunt();
    await table.do('x xxxxxooo enter');
    const before = table.view.table;
    expect(ids(await table.do('oxxxxooo enter'))).toEqual([
      'refused',
      'ask-get-out',
      'ask-get-out',
    ]);
    expect(table.view.table).toEqual(before);
    expect(ids(await table.do('menu undo'))).toContain('undone');
  });

  it('is read back from the start of its code after a pause, and typing may go on', async () => {
    const table = await hunt();
    await table.do('x xxxxxooo enter');
    expect(await table.do('xooo')).toEqual([]);
    expect(argsOf(await table.do('wait 1500'), 'confirm-square')).toEqual([{ square: 'F5' }]);
    expect(argsOf(await table.do('xxoo enter'), 'moved')).toMatchObject([{ square: 'F5' }]);
    expect(ids(await table.do('menu undo'))).toContain('cannot-undo');
  });

  it('is not chosen by the rest of a code that silence has cleared', async () => {
    const table = await hunt();
    await table.do('x xxxxxooo enter');
    expect(only(await table.do('oxxx wait 10000 xooo wait 1500 enter'), 'moved')).toEqual([]);
  });
});

it('a Trackdown code is read back or refused once, and does nothing with a press too many or too few', async () => {
  const table = await trackdownTable({ scenario: { hands: { blackfire: ['search'] } } });
  for (const code of ALL_CODES) {
    await table.do(`${code}x enter ${code}o enter ${code.slice(1)} enter`);
    expect(table.view.table.played).toEqual([]);
    const said = only(await table.do(code), 'confirm-code', 'refused');
    expect(said).toHaveLength(1);
    if (said[0].line === 'confirm-code') expect(CODES[said[0].args.action]).toBe(code);
  }
});
