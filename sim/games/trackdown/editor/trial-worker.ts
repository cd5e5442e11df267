import { type Board } from '../../../../firmware/games/trackdown/board/board.js';
import { optionsFrom } from '../../../../firmware/games/trackdown/dialogue/set-up.js';
import { playOut } from '../../../../firmware/games/trackdown/rivals/simulation.js';

export interface Trial {
  readonly games: number;
  readonly medianRounds: number;
  /** The share of the games that whoever began won. */
  readonly firstWins: number;
}

const GAMES = 1000;
/** A large board, or a slow mobile, gets fewer games. */
const LONGEST_MS = 4000;

onmessage = ({ data: board }: MessageEvent<Board>) => {
  const rivals = { blackfire: 'agent', goldhawk: 'agent' } as const;
  const options = optionsFrom({ board, rivals, cards: 'dealt', scenario: { first: 'blackfire' } });
  const games = [];
  for (
    const end = performance.now() + LONGEST_MS;
    games.length < GAMES && (games.length === 0 || performance.now() < end);
  )
    games.push(playOut(options, `trial ${games.length}`));
  const rounds = games.map((game) => game.rounds).sort((a, b) => a - b);
  postMessage({
    games: games.length,
    medianRounds: rounds[rounds.length >> 1] ?? 0,
    firstWins: games.filter(({ winner }) => winner?.agent === 'blackfire').length / games.length,
  } satisfies Trial);
};
