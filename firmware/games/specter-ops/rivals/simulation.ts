import { accepted } from '../../../cartridge/cartridge.js';
import type { Action } from '../rules/state.js';
import { load } from '../cartridge.js';
import { Grid } from '../grid.js';
import type { Options } from '../options.js';
import { type SpecterView, moverSquare, quickCodes, squareCodes } from '../view.js';
import { Hunters } from './hunters.js';

export interface Hunt {
  readonly rounds: number;
  readonly winner: 'hunters' | 'agent' | undefined;
  /** What people playing those hunters would have pressed. */
  readonly presses: number;
  /** The id of each public line. */
  readonly said: readonly string[];
}

/** By the shortest start that a screen shows. A quick one takes a second ENTER. */
function pressesFor(view: SpecterView, action: Action): number {
  const square = 'to' in action && Grid.of(view.options.map).named(action.to);
  // Getting out without driving takes the vehicle's own code.
  if (square === false || (square === moverSquare(view) && view.phase !== 'drive')) return 1;
  const quick = quickCodes(view).get(square);
  return quick ? quick.length + 2 : (squareCodes(view).get(square)?.length ?? 0) + 1;
}

/** Computer hunters against the computer Agent. */
export function playOut(options: Options, seed: string): Hunt {
  const game = load(options, seed);
  const hunters = new Hunters(options);
  const said: string[] = [];
  let { state } = game.opening;
  let presses = 0;
  while (state.phase !== 'over') {
    const view = game.view(state);
    const prompt = view.phase === 'agent' ? game.prompt(state) : undefined;
    const action = prompt?.kind === 'auto' ? prompt.answer() : hunters.act(view);
    if (!prompt) presses += pressesFor(view, action);
    const result = accepted(game.apply(state, action), seed);
    state = result.state;
    for (const line of result.events) {
      if (line.to !== undefined) continue;
      hunters.hear(line, game.view(state));
      said.push(line.id);
    }
  }
  return { rounds: state.round, winner: state.winner, presses, said };
}
