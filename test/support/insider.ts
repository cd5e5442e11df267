import { Atlas } from '../../firmware/games/trackdown/board/atlas.js';
import { openExits } from '../../firmware/games/trackdown/rules/travel.js';

/** What a player who was told the hiding places would do next. `hand` is absent with paper cards. */
export function insiderAction(view, hidden, hand, visited) {
  const atlas = Atlas.of(view.board);
  const { agent, zone, cards } = view.current;
  const towards = (goal) =>
    openExits(atlas, view.closures, zone).find(
      ({ to }) => atlas.distance(to, goal) < atlas.distance(zone, goal),
    )?.mode ?? 'skip';
  if (hand ? hand.includes('search') : cards > 0) {
    return zone === hidden.mastermind ? 'capture' : towards(hidden.mastermind);
  }
  const [next] = Object.values(hidden.covert)
    .filter((hideout) => !visited.has(`${agent} ${hideout}`))
    .sort((a, b) => atlas.distance(zone, a) - atlas.distance(zone, b));
  if (next) return towards(next);
  if (!view.current.allFound)
    return towards(
      view.board.zones.find((each) => each.continent !== atlas.zone(zone).continent).id,
    );
  return hand?.[0] ?? 'skip';
}

/** Plays a Trackdown table to a win from wherever it stands, with nothing but presses. */
export async function playToWin(table) {
  const visited = new Set();
  const hands = new Map();
  for (let step = 0; step < 3000; step++) {
    const { table: view, waiting } = table.view;
    if (view?.phase === 'over') return table;
    if (waiting.kind === 'yes-no') await table.do('o');
    else if (waiting.kind === 'list') await table.do('enter');
    else if (waiting.kind === 'secret') {
      visited.add(`${view.current.agent} ${view.current.zone}`);
      await table.do('lift enter dock');
      hands.delete(view.current.agent);
    } else {
      let hand;
      if (view.cards === 'dealt') {
        hand = hands.get(view.current.agent) ?? [];
        if (hand.length !== view.current.cards) {
          await table.do('lift');
          await table.menu('My cards');
          hand = table.view.table.dossier.hand;
          await table.do('dock');
        }
      }
      const action = insiderAction(view, table.hidden, hand, visited);
      await table.do(`${view.board.codes[action].toLowerCase()} enter`);
    }
  }
  throw new Error('The game did not end.');
}
