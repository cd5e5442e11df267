import { Atlas } from '../../firmware/games/trackdown/board/atlas.js';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { TWO } from '../support/table.js';

export const best = (list, score) => list.toSorted((a, b) => score(b) - score(a))[0];

/** The same game by the rules alone, for a player who needs to know what to tap. */
export function twin(cartridge, seed) {
  const game = cartridge.load(cartridge.setUp(() => []).next().value, seed);
  const own = { state: game.opening.state, said: [...game.opening.events], game };
  own.act = (action) => {
    const { state, events } = game.apply(own.state, action);
    Object.assign(own, { state, said: [...own.said, ...events] });
    if (game.prompt(state)?.kind === 'auto') own.act(game.prompt(state).answer());
  };
  if (game.prompt(own.state).kind === 'auto') own.act(game.prompt(own.state).answer());
  return own;
}

/** Finds a Covert Agent, leaves for the cards, and makes for the Mastermind. Paths are tapped on the map. */
export async function* trackDown({ answer, move, tapOnMap, page }, seed, board) {
  const rules = twin(trackdown({ agents: TWO, cards: 'dealt', board }), seed);
  const atlas = Atlas.of(rules.game.board);
  while (rules.state.phase !== 'over') {
    const { seats, turn, phase, mastermind, covert } = rules.state;
    const { zone, hand, found, owed } = seats[turn];
    const unfound = covert.filter((each) => !found.includes(atlas.zone(each).continent));
    const goal = hand.includes('search')
      ? mastermind
      : best(unfound, (each) => -atlas.distance(zone, each));
    const way = best(atlas.exits(zone), ({ to }) => -atlas.distance(to, goal));
    const action =
      phase === 'message'
        ? 'pass'
        : goal !== zone
          ? way.mode
          : goal === mastermind && hand.includes('search')
            ? 'capture'
            : 'skip';
    if (action === 'pass') {
      yield answer('.open');
      yield answer('.done');
    } else if (action === 'capture') {
      yield answer('[data-move=cards]');
      yield answer('.open');
      yield move('capture');
    } else if (action !== 'skip' && owed) {
      await tapOnMap(`[data-zone=${way.to}]`);
      await page.locator(`[data-move=${action}].chosen`).waitFor();
      yield answer('.key.enter');
    } else yield move(action);
    rules.act(action);
  }
}
