import { accepted } from '../../../firmware/cartridge/cartridge.js';
import { range } from '../../../firmware/cartridge/lists.js';
import { load } from '../../../firmware/games/specter-ops/cartridge.js';
import { optionsFrom } from '../../../firmware/games/specter-ops/dialogue/set-up.js';
import { Hunters } from '../../../firmware/games/specter-ops/rivals/hunters.js';
import { type Figure, type Instruments, percentile } from '../../statistics/figure.js';
import type { Findings } from './simulation.js';

/** The expert's whole turn: choosing equipment, then a square. */
function turnTimes(seed: number): number[] {
  const options = optionsFrom({ quarry: 'expert' });
  const [game, hunters, times] = [load(options, `${seed}`), new Hunters(options), [] as number[]];
  for (let { state } = game.opening; state.phase !== 'over';) {
    const prompt = game.prompt(state);
    const start = performance.now();
    const result = accepted(
      game.apply(state, prompt?.kind === 'auto' ? prompt.answer() : hunters.act(game.view(state))),
      `${seed}`,
    );
    if (prompt?.kind === 'auto')
      times[state.round] = (times[state.round] ?? 0) + performance.now() - start;
    state = result.state;
    for (const line of result.events)
      if (line.to === undefined) hunters.hear(line, game.view(state));
  }
  return times.slice(1);
}

export function figures({ simulated }: Instruments): Figure[] {
  const turn = percentile(range(100).flatMap(turnTimes), 0.99);
  const levels = Object.entries({ rookie: 70, agent: 50, expert: 30 }).flatMap(
    ([level, aim]): Figure[] => {
      const { unfinished, pressesPerRound, winsBySide } = simulated<Findings>(
        `--game specter-ops --quarry ${level} --games 2000`,
      );
      const share = 100 * (winsBySide.hunters?.share ?? 0);
      return [
        { what: `hunters win against the ${level}, of 2,000`, value: share, unit: '%' },
        { what: `  points from ${aim}`, value: Math.abs(share - aim), unit: '', atMost: 8 },
        { what: '  games that did not end', value: unfinished, unit: '', atMost: 0 },
        { what: '  presses in a round', value: pressesPerRound, unit: '', atMost: 14 },
      ];
    },
  );
  return [
    { what: 'the Agent takes its turn, p99', value: turn, unit: 'ms', atMost: 100 },
    ...levels,
  ];
}
