import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AGENTS } from '../../../../firmware/cartridge/seating/agents.js';
import { Atlas } from '../../../../firmware/games/trackdown/board/atlas.js';
import { BOARDS } from '../../../../firmware/games/trackdown/board/built-in.js';
import { load } from '../../../../firmware/games/trackdown/cartridge.js';
import { optionsFrom } from '../../../../firmware/games/trackdown/dialogue/set-up.js';
import { TWISTS } from '../../../../firmware/games/trackdown/manhunt/terms.js';
import { rivalMove } from '../../../../firmware/games/trackdown/rivals/decide.js';
import { reason } from '../../../../firmware/games/trackdown/rivals/notebook.js';
import { ACTIONS, NEEDS_OPEN } from '../../../../firmware/games/trackdown/terms.js';

const hunts = fc.record({
  seed: fc.string(),
  team: fc.integer({ min: 1, max: 4 }),
  board: fc.constantFrom(...Object.values(BOARDS)),
  twist: fc.constantFrom('none', 'none', ...TWISTS),
  // Random play seldom comes near him, so most moves are a computer's.
  whims: fc.array(fc.option(fc.constantFrom(...ACTIONS), { freq: 2 }), {
    minLength: 20,
    maxLength: 40,
  }),
});

/** Plays to the end. Everyone draws at every turn, so that every card is played. */
function* played({ seed, team, board, twist, whims }) {
  const options = optionsFrom({
    ...{ mode: 'manhunt', cards: 'dealt', houseRules: ['quick'], board },
    agents: AGENTS.slice(0, team),
    case: { title: 'T', villain: 'V', plot: 'P', twist, clock: 20 },
  });
  const game = load(options, seed);
  let { state } = game.opening;
  yield { game, state, before: state, events: game.opening.events };
  while (state.phase !== 'over') {
    const tried = [whims[state.moves % whims.length], rivalMove(options, seed, state)];
    const move = tried.find((each) => each && !game.apply(state, each).refusal);
    const [before, { events, state: after }] = [state, game.apply(state, move)];
    yield { game, before, state: (state = after), events, move };
  }
}

it('tells only what is true at that moment, and keeps him among the marks', () => {
  const told = new Set();
  fc.assert(
    fc.property(hunts, (hunt) => {
      const atlas = Atlas.of(hunt.board);
      for (const { game, before, state, events } of played(hunt)) {
        const moves = [...game.hiddenMoves(before, state)];
        let [was, him] = [undefined, before.mastermind];
        const away = (zone) => atlas.distance(zone, him);
        const clue = (args) =>
          ({
            continent: () => atlas.zone(him).continent === args.continent,
            range: () => away(args.zone) <= args.near === args.isNear,
          })[args.kind]();
        const claims = {
          'mastermind-fled': ({ mode }) => atlas.destination(was, mode) === him,
          'mastermind-slipped': () => away(was) === 1,
          'mastermind-stuck': () =>
            atlas
              .exits(him)
              .every(
                ({ mode }) =>
                  (hunt.twist === 'no-flying' && NEEDS_OPEN[mode] !== 'roads') ||
                  [...before.closures, ...state.closures].some(
                    ({ what }) => what === NEEDS_OPEN[mode],
                  ) ||
                  events.some(({ id, args }) => id === 'closed' && args.what === NEEDS_OPEN[mode]),
              ),
          'smoke-bomb': ({ steps }) =>
            away(was) <= steps && atlas.distance(was, state.seats[state.turn].zone) <= 1,
          'mastermind-trapped': ({ zone }) => zone === him,
          'trap-waits': () => away(state.traps.at(-1).zone) > 1,
          'capture-failed': ({ zone }) => zone !== him,
          won: ({ zone }) => zone === him,
          lost: ({ zone }) => zone === him,
          'mastermind-distance': ({ zone, distance }) => away(zone) === distance,
          'mastermind-pointer': ({ from, zone }) => away(zone) === Math.max(0, away(from) - 1),
          'mastermind-clue': clue,
          'tip-off': clue,
          suspects: ({ zones }) => zones.length === 0 || zones.includes(him),
        };
        for (const { id, args } of [...events, ...(game.prompt(state)?.secrets ?? [])]) {
          if (moves[0]?.[0] === id) [was, him] = [him, moves.shift()[1].mastermind];
          if (!claims[id]) continue;
          told.add(id);
          expect(claims[id](args), `${id} ${JSON.stringify(args)}`).toBe(true);
        }
        expect(him).toBe(state.mastermind);
        const view = game.view(state, 'blackfire');
        expect(reason(view, view.dossier).knows.mastermind).toContain(atlas.index(him));
      }
    }),
    { numRuns: 200 },
  );
  expect(told.size).toBe(14);
});

it('flees the same way whatever the team knows, holds or has yet to find', () => {
  let flights = 0;
  fc.assert(
    fc.property(hunts, (hunt) => {
      for (const { game, before, state, move } of played(hunt)) {
        if (!move || state.mastermind === before.mastermind) continue;
        flights++;
        const hand = before.seats[before.turn].hand;
        const unknowing = {
          ...before,
          hunt: { ...before.hunt, clues: [] },
          seats: before.seats.map((seat) => ({ ...seat, hand: seat.hand === hand ? hand : [] })),
          covert: before.covert.toReversed(),
          results: [],
          pile: before.pile.toReversed(),
          pointChance: 1,
          deckChance: 2,
        };
        expect(game.apply(unknowing, move).state.hunt.trail).toEqual(state.hunt.trail);
      }
    }),
    { numRuns: 40 },
  );
  expect(flights).toBeGreaterThan(100);
});

it('never repeats a taunt, and never changes a state that it was given', () => {
  fc.assert(
    fc.property(hunts, (hunt) => {
      const steps = [];
      for (const step of played(hunt)) steps.push({ ...step, copy: JSON.stringify(step.state) });
      const taunts = steps.flatMap(({ events }) =>
        events.filter(({ id }) => id === 'taunt').map(({ args }) => JSON.stringify(args)),
      );
      expect(taunts.length).toBeGreaterThan(1);
      expect(new Set(taunts).size).toBe(taunts.length);
      expect(steps.filter(({ state, copy }) => JSON.stringify(state) !== copy)).toEqual([]);
    }),
    { numRuns: 20 },
  );
});
