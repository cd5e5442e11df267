import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { secretWeapon } from '../../../firmware/games/secret-weapon/cartridge.js';
import { specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { CODES } from '../../../firmware/games/trackdown/board/codes.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { ON_PAGE, FIXED, TWO, Table, ids, only } from '../../support/table.js';

const HANDS = { ...FIXED, hands: { blackfire: ['search', 'trap'], goldhawk: ['bug'] } };
const dealt = (config) => trackdown({ agents: TWO, cards: 'dealt', scenario: HANDS, ...config });
const GAMES = {
  trackdown: dealt(),
  'specter-ops': specterOps({
    map: 'short',
    quarry: 'human',
    hunters: ['keeper', 'echo'],
    vehicle: 'rhino',
  }),
  'secret-weapon': secretWeapon({ agents: TWO, length: 'short' }),
};

const ARGUMENTS = { reveal: 'player', 'key-in': 'code', take: 'index', 'menu-item': 'id' };

async function onScreen(game = dealt(), options = {}) {
  const table = await Table.on({
    games: [game],
    ...ON_PAGE,
    speechMs: 100,
    ...options,
  });
  const view = () => table.phone.view('player');
  const tap = async (action, argument, ms = 5000) => {
    const from = table.said.length;
    await table.send({ do: action, [ARGUMENTS[action]]: argument });
    await table.do(`wait ${ms}`);
    return table.said.slice(from);
  };
  const move = async (...actions) => {
    for (const action of actions.flatMap((each) => [each, each]))
      await tap('key-in', CODES[action]);
  };
  await table.do('wait 5000');
  return { table, view, tap, move };
}

const secretsIn = ({ captions, table, sheet }) => [
  ...captions.filter(({ secret }) => secret),
  ...(sheet?.message ?? []),
  ...(table?.dossier ? [table.dossier] : []),
];

describe('a message', () => {
  it('is shown whole at once, and then counts as heard', async () => {
    const { view, tap, move } = await onScreen();
    await move('skip', 'search');
    expect(view().sheet).toEqual({
      player: 'blackfire',
      isOpen: false,
      passes: false,
      message: [],
      headline: -1,
    });
    await tap('reveal', 'blackfire', 0);
    expect(view().sheet.message).toHaveLength(4);
    void tap('conceal', undefined, 0);
    expect(secretsIn(view())).toEqual([]);
    expect(only(await tap('put-away'), 'ask-action')[0].args.agent).toBe('goldhawk');
  });

  it('opens to no button and to no other name, and passes only once it has been opened', async () => {
    const { table, view, tap, move } = await onScreen();
    await move('skip', 'skip');
    await table.do('enter x o enter wait 500');
    await tap('reveal', 'goldhawk');
    await tap('put-away');
    expect(table.said.filter(({ secret }) => secret)).toEqual([]);
    expect(view().sheet).toMatchObject({ player: 'blackfire', isOpen: false });
  });

  it('stays shut if the screen is hidden while it is being logged', async () => {
    const { table, tap, move } = await onScreen();
    await move('skip', 'skip');
    table.phone.send({ do: 'reveal', player: 'blackfire' });
    expect((await tap('conceal')).filter(({ secret }) => secret)).toEqual([]);
  });

  it('neither self-destructs nor closes, however long it is left', async () => {
    const { table, view, tap, move } = await onScreen();
    await move('skip', 'skip');
    await tap('reveal', 'blackfire', 200_000);
    expect(view().sheet.isOpen).toBe(true);
    expect(ids(table.said)).not.toContain('secret-sealed');
  });

  const alone = () => onScreen(dealt({ agents: ['blackfire'], rivals: { goldhawk: 'rookie' } }));

  it('waits a moment for a lone player, who can undo and has not seen it', async () => {
    const { table, view, tap, move } = await alone();
    await move('skip');
    await tap('key-in', CODES.car);
    await tap('key-in', CODES.car, 3000);
    expect(view().table.dossier.clues).toEqual([]);
    expect(table.phone.send({ do: 'menu-item', id: 'my-clues' })).toBeDefined();
    expect(ids(await tap('menu-item', 'undo', 20_000))).toContain('undone');
    expect(ids(table.said)).not.toContain('covert-distance');
    expect(view().table.phase).toBe('second-action');
  });

  it('does not swallow the first press of a lone player who types ahead', async () => {
    const { table, view } = await alone();
    await table.do('oooo enter oooo enter xo');
    expect(view().waiting.typed).toBe('XO');
  });

  it('is said aloud to a lone player, whose hand stays in view', async () => {
    const { table, view, move } = await alone();
    await move('skip', 'skip');
    await table.do('wait 1000');
    expect(only(table.said, 'covert-distance')).toMatchObject([{ channel: 'loud' }]);
    expect(view()).toMatchObject({
      sheet: undefined,
      table: { round: 2, dossier: { hand: ['search', 'trap'] } },
    });
  });
});

it('shows a hand behind a cover, at no cost in undo, and forgets which card was tried', async () => {
  const { view, tap, move } = await onScreen();
  await move('skip');
  await tap('menu-item', 'my-cards');
  expect(secretsIn(view())).toEqual([]);
  await tap('reveal', 'blackfire');
  await tap('key-in', CODES.trap);
  await tap('put-away');
  expect(JSON.stringify([view().captions, view().waiting.typed])).not.toMatch(/Trap|XXXO/);
  expect(ids(await tap('menu-item', 'undo'))).toContain('undone');
});

const anyTap = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constant('answer'), fc.nat()) },
  fc.tuple(fc.constantFrom('conceal', 'put-away', 'menu', 'skip')),
  fc.tuple(fc.constant('reveal'), fc.constantFrom(...TWO, 'agent')),
  fc.tuple(
    fc.constant('menu-item'),
    fc.constantFrom('my-cards', 'my-sheet', 'undo', 'help', 'repeat'),
  ),
  fc.tuple(fc.constant('press'), fc.constantFrom('x', 'o', 'enter', 'wait 30000')),
);

/** Goes on with the game, whatever it is asking. */
async function answer({ view, tap }, pick) {
  const { sheet, waiting, inMenu } = view();
  if (inMenu && !sheet) return tap('menu', undefined, 0);
  if (sheet && waiting.kind === 'secret')
    return sheet.isOpen ? tap('put-away', undefined, 0) : tap('reveal', sheet.player, 0);
  if (waiting.kind !== 'code') return tap('take', pick % (waiting.choices?.length ?? 2), 0);
  const { code } = waiting.choices[pick % Math.min(waiting.choices.length, sheet ? 99 : 5)];
  await tap('key-in', code, 0);
  return tap('key-in', code, 0);
}

describe.each(Object.keys(GAMES))('%s, under any taps', (id) => {
  const taps = fc.array(fc.tuple(anyTap, fc.constantFrom(0, 150, 3000)), {
    minLength: 40,
    maxLength: 80,
  });

  it('has no secret but on an open sheet, and never speaks of a dock', async () => {
    await fc.assert(
      fc.asyncProperty(taps, fc.constantFrom(...LANGUAGES), async (steps, language) => {
        const phone = await onScreen(GAMES[id], { languages: [language] });
        const { table, tap } = phone;
        const leaks = [];
        table.phone.subscribe(() => {
          const view = phone.view();
          if (!view.sheet?.isOpen) leaks.push(...secretsIn(view));
          else if (
            (view.table.dossier.agent ?? 'agent') !== view.sheet.player &&
            id === 'trackdown'
          )
            leaks.push(view.sheet);
        });
        for (const [[action, argument], ms] of steps) {
          if (action === 'answer') await answer(phone, argument);
          else await (action === 'press' ? table.do(argument) : tap(action, argument, 0));
          const [from, wasOpen] = [table.heard.length, phone.view().sheet?.isOpen];
          await table.do(`wait ${ms}`);
          if (!wasOpen) leaks.push(...table.heard.slice(from).filter(({ secret }) => secret));
        }
        expect(leaks).toEqual([]);
        expect(table.said.map(({ text }) => text).join('\n')).not.toMatch(
          /pick up|lift the|phone back|cuelga/i,
        );
      }),
      { numRuns: 15 },
    );
  });
});

const POSITIONS = {
  trackdown: ({ movers, traps, closures }) => [
    movers.map(({ zone }) => zone),
    traps,
    closures.length > 0,
  ],
  'specter-ops': ({ hunters, vehicle, marker, hits, objectives }) => [
    hunters.map(({ square }) => square),
    vehicle,
    marker,
    hits,
    objectives,
  ],
  'secret-weapon': ({ seats, cards }) => [seats, cards],
};

it.each(Object.keys(GAMES))(
  '%s: an action leaves every piece where its lines have put it',
  (id) => {
    fc.assert(
      fc.property(
        fc.string(),
        fc.array(fc.nat(), { minLength: 150, maxLength: 150 }),
        (seed, picks) => {
          const game = GAMES[id].load(GAMES[id].setUp(() => []).next().value, seed);
          let { state } = game.opening;
          for (const pick of picks) {
            const prompt = game.prompt(state);
            if (!prompt) break;
            const answers =
              prompt.choices?.map(({ answer }) => answer) ??
              (prompt.kind === 'yes-no' ? [prompt.yes, prompt.no] : [prompt.answer]);
            const result = game.apply(state, answers[pick % answers.length]);
            if (result.refusal) continue;
            const after = game.view(result.state);
            const told = result.events.reduce(
              (view, line) => game.follow(view, line, after),
              game.view(state),
            );
            // A hunter who walks up to the vehicle is asked whether to get in before anything is said.
            if (after.phase !== 'board') expect(POSITIONS[id](told)).toEqual(POSITIONS[id](after));
            ({ state } = result);
          }
        },
      ),
      { numRuns: 15 },
    );
  },
);

it('shows the table as of the line being said, and skips a line at a time', async () => {
  const { view, tap } = await onScreen(GAMES['secret-weapon']);
  const boxed = () => view().table.cards.filter(({ place }) => place === 'box').length;
  await tap('take', 0, 0);
  expect([boxed(), view().line.id]).toEqual([1, 'boxed']);
  await tap('skip', undefined, 0);
  expect(boxed()).toBe(2);
  await tap('skip');
  expect(view()).toMatchObject({ telling: false, line: undefined });
  expect(boxed()).toBe(3);
});
