import { best } from '../../firmware/cartridge/lists.js';
import { secretWeapon } from '../../firmware/games/secret-weapon/cartridge.js';
import { cardChoices } from '../../firmware/games/secret-weapon/rules/choices.js';
import { specterOps } from '../../firmware/games/specter-ops/cartridge.js';
import { Grid } from '../../firmware/games/specter-ops/grid.js';
import { Hunters } from '../../firmware/games/specter-ops/rivals/hunters.js';
import { moverSquare, squareCodes } from '../../firmware/games/specter-ops/view.js';
import { Atlas } from '../../firmware/games/trackdown/board/atlas.js';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { TWO } from '../support/table.js';

/** The same game by the rules alone, for a player who needs to know what to tap. */
function twin(cartridge, seed) {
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

/** A person who plays the Agent walks up to the hunters, to keep it short. */
export async function* hunt({ answer, move, picked, tapOnMap, page }, seed, quarry) {
  const rules = twin(
    specterOps({ map: 'short', quarry, hunters: ['hawk', 'echo'], vehicle: 'rhino' }),
    seed,
  );
  const hunters = new Hunters(rules.game.view(rules.state).options);
  const grid = Grid.of(rules.game.board);
  while (rules.state.phase !== 'over') {
    const prompt = rules.game.prompt(rules.state);
    const isAgent = rules.game.player(rules.state) === 'agent';
    const view = rules.game.view(rules.state, isAgent ? 'agent' : undefined);
    for (const line of rules.said.splice(0)) hunters.hear(line, rules.game.view(rules.state));
    if (isAgent && (await page.locator('.cover').isVisible())) yield answer('.open');
    const nearest = () =>
      best([...squareCodes(view).keys()], (each) => -grid.apart(each, view.hunters[0].square));
    const action = !isAgent
      ? hunters.act(view)
      : prompt.kind === 'code'
        ? { to: grid.name(nearest()) }
        : (prompt.answer ?? prompt.choices[0].answer);
    if ('heard' in action) yield answer('.done');
    else if ('first' in action) yield answer(`[data-move=${view.hunters[action.first].hunter}]`);
    else if ('board' in action) yield answer(`[data-move=${action.board ? 'yes' : 'no'}]`);
    else if (!('to' in action)) yield move('choice-0');
    else if (grid.named(action.to) === moverSquare(view)) yield move('stay');
    else {
      await tapOnMap(`[data-square=${action.to}]`);
      await picked(`[data-chosen=${action.to}]`);
      yield answer('[data-move=go]');
    }
    rules.act(action);
  }
}

export async function* steal({ answer }, seed) {
  const rules = twin(secretWeapon({ agents: TWO, length: 'short' }), seed);
  while (rules.state.phase.is !== 'over') {
    const { choices } = rules.game.prompt(rules.state);
    const [card] = cardChoices(rules.state);
    const id = card ? `${card.colour}-${card.section}` : choices.length > 1 ? 'card' : 'go';
    yield answer(`[data-move=${id}]`);
    rules.act(choices[id === 'card' ? 1 : 0].answer);
  }
}
