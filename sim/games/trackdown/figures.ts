import { accepted } from '../../../firmware/cartridge/cartridge.js';
import { at, range } from '../../../firmware/cartridge/lists.js';
import { AGENTS } from '../../../firmware/cartridge/seating/agents.js';
import { load } from '../../../firmware/games/trackdown/cartridge.js';
import { optionsFrom } from '../../../firmware/games/trackdown/dialogue/set-up.js';
import { rivalMove } from '../../../firmware/games/trackdown/rivals/decide.js';
import { playOut } from '../../../firmware/games/trackdown/rivals/simulation.js';
import { type Figure, type Instruments, percentile } from '../../statistics/figure.js';
import type { Standings } from '../../statistics/summaries.js';
import { manhuntFigures } from './manhunt-figures.js';

const options = optionsFrom({
  rivals: Object.fromEntries(AGENTS.map((agent) => [agent, 'expert'])),
});
const games = range(200).map((seed) => ({
  seed: `${seed}`,
  game: load(options, `${seed}`),
  actions: playOut(options, `${seed}`).moves,
}));

function decisionTimes(): number[] {
  return games.flatMap(({ seed, game, actions }) => {
    let { state } = game.opening;
    return actions.flatMap((move) => {
      const start = performance.now();
      rivalMove(options, seed, state);
      const ms = performance.now() - start;
      state = accepted(game.apply(state, move), seed).state;
      return move === 'pass' ? [] : [ms];
    });
  });
}

function balance({ simulated }: Instruments): Figure[] {
  const usual = simulated<Standings>('--games 10000');
  const fair = simulated<Standings>('--games 10000 --house-rules fair-start').winsBySeat;
  const duel = (one: string, other: string, help: string, atLeast: number): Figure => {
    const { winsByAgent } = simulated<Standings>(
      `--games 10000 --rivals blackfire:${one},goldhawk:${other} --hints blackfire:${help}`,
    );
    const what = `${one}${help === 'none' ? '' : ` with ${help} help`} beats ${other}`;
    return { what, value: 100 * (winsByAgent.blackfire?.share ?? 0), unit: '%', atLeast };
  };
  return [
    { what: 'four experts: games that did not end', value: usual.unfinished, unit: '', atMost: 0 },
    { what: '  rounds, median', value: usual.rounds.median, unit: '', atLeast: 10, atMost: 16 },
    { what: '  rounds, p95', value: usual.rounds.p95, unit: '', atMost: 25 },
    {
      what: '  with a fair start, points between first and last seat',
      value: 100 * Math.abs(at(fair, 0).share - at(fair, 3).share),
      unit: '',
      atMost: 5,
    },
    duel('expert', 'agent', 'none', 60),
    duel('agent', 'rookie', 'none', 65),
    duel('rookie', 'agent', 'full', 40),
  ];
}

export async function figures(instruments: Instruments): Promise<Figure[]> {
  const decisions = decisionTimes();
  const { ours, hosted } = instruments.replayRates(games);
  const start = performance.now();
  instruments.simulated('--games 10000 --jobs 1');
  const ms = performance.now() - start;
  return [
    { what: 'our rules', value: ours, unit: '/s' },
    { what: 'the same rules in boardgame.io', value: hosted, unit: '/s' },
    { what: '  ours against it', value: ours / hosted, unit: '×', atLeast: 50 },
    { what: 'an expert decides, p99', value: percentile(decisions, 0.99), unit: 'ms', atMost: 5 },
    { what: 'four-expert games on one core', value: 1e7 / ms, unit: '/s', atLeast: 1000 },
    ...balance(instruments),
    ...(await manhuntFigures(instruments)),
  ];
}
