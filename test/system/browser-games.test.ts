import { describe, it } from 'vitest';
import { secretWeapon } from '../../firmware/games/secret-weapon/cartridge.js';
import { cardChoices } from '../../firmware/games/secret-weapon/rules/choices.js';
import { specterOps } from '../../firmware/games/specter-ops/cartridge.js';
import { Grid } from '../../firmware/games/specter-ops/grid.js';
import { Hunters } from '../../firmware/games/specter-ops/rivals/hunters.js';
import { moverSquare, squareCodes } from '../../firmware/games/specter-ops/view.js';
import { TWO } from '../support/table.js';
import { MOBILE, SIDEWAYS, cutOff, visit } from './page.js';
import { best, trackDown, twin } from './players.js';

/** A person who plays the Agent walks up to the hunters, to keep it short. */
async function* hunt({ answer, move, picked, tapOnMap, page }, seed, quarry) {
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

async function* steal({ answer }, seed) {
  const rules = twin(secretWeapon({ agents: TWO, length: 'short' }), seed);
  while (rules.state.phase.is !== 'over') {
    const { choices } = rules.game.prompt(rules.state);
    const [card] = cardChoices(rules.state);
    const id = card ? `${card.colour}-${card.section}` : choices.length > 1 ? 'card' : 'go';
    yield answer(`[data-move=${id}]`);
    rules.act(choices[id === 'card' ? 1 : 0].answer);
  }
}

/** Each seed gives a short game. */
const GAMES = [
  ['Spy Trackdown', 0, 's19', trackDown],
  ['Specter Ops', 1, 's13', (visitor, seed) => hunt(visitor, seed, 'rookie')],
  [
    'Specter Ops with a person as the Agent',
    1,
    's35',
    (visitor, seed) => hunt(visitor, seed, 'human'),
  ],
  ['Secret Weapon', 2, 's36', steal],
];

describe.concurrent.each([
  ['360×640 in Spanish', MOBILE, 'es'],
  ['640×360', SIDEWAYS, 'en'],
])('one finger, at %s', (_, device, locale) => {
  it.concurrent.for(GAMES)(
    'plays %s to its end, with nothing cut off',
    async ([name, index, seed, play], { expect, onTestFinished }) => {
      const visitor = await visit({ device, locale, seed, finally: onTestFinished });
      const { page, tap, ready } = visitor;
      await page.evaluate(() => {
        window.overflows = [];
        // Each line is looked at as it is said, since most are skipped.
        new MutationObserver(() => {
          const [last, box] = ['.captions p:last-child', '.captions'].map((each) =>
            document.querySelector(each)?.getBoundingClientRect(),
          );
          if (last?.height && (last.top < box.top || last.bottom > innerHeight))
            window.overflows.push(document.querySelector('.captions p:last-child').textContent);
        }).observe(document.body, { childList: true, subtree: true });
      });
      await tap(`.game >> nth=${index}`);
      if (name.includes('person')) await page.locator('select').first().selectOption('human');
      await tap('footer .go');
      await page.locator('.pieces > *').first().waitFor({ state: 'attached' });
      await ready();
      for await (const step of play(visitor, seed)) expect(await cutOff(page), step).toEqual([]);
      expect(await page.locator('.winner').isVisible()).toBe(true);
      expect(await page.locator('[data-move=yes]').innerText()).toMatch(/Play again|Otra partida/);
      expect(await page.evaluate(() => window.overflows)).toEqual([]);
    },
  );
});
