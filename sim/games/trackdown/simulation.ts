import { InputError } from '../../../firmware/cartridge/input-error.js';
import type { TrackdownConfig } from '../../../firmware/games/trackdown/config.js';
import { optionsFrom } from '../../../firmware/games/trackdown/dialogue/set-up.js';
import type { Options } from '../../../firmware/games/trackdown/options.js';
import { playOut } from '../../../firmware/games/trackdown/rivals/simulation.js';
import { ACTIONS } from '../../../firmware/games/trackdown/terms.js';
import { type Flags, wordIn } from '../../manifest/flags.js';
import { allRivals } from '../../manifest/seat-flags.js';
import {
  type Share,
  type Spread,
  type Standings,
  averages,
  averagesTable,
  countWinner,
  rounded,
  shareOf,
  spreadOf,
  spreadRow,
  standings,
  standingsTable,
  winsTable,
} from '../../statistics/summaries.js';
import type { Study } from '../../statistics/tally.js';

export interface Findings extends Standings {
  readonly actionsPerGame: Readonly<Record<string, number>>;
}

export interface HuntFindings extends Pick<Findings, 'actionsPerGame'> {
  readonly clock: number;
  readonly winsBySide: Readonly<Record<'agents' | 'mastermind', Share>>;
  /** Of the team's wins. */
  readonly inLastThreeRounds: number;
  readonly turns: Spread;
  /** About the Mastermind, his flights included. */
  readonly clues: Spread;
  readonly trapped: number;
}

export function withoutPeople(flags: Flags): Flags {
  return allRivals(
    flags,
    wordIn(flags.mode) === 'manhunt' || flags.case || flags.difficulty ? 1 : 2,
  );
}

export function huntStudy(options: Options, clock: number): Study<HuntFindings> {
  return {
    play(seed, count) {
      const { rounds, winner, moves, hunt } = playOut(options, seed);
      for (const move of moves) count('actions', move);
      count('rounds', rounds);
      count('ended', winner ? 'agents' : 'mastermind');
      count(
        'turns',
        moves.filter((move) => move === 'pass').length + Number(moves.at(-1) !== 'pass'),
      );
      // Silence says too little to count.
      count(
        'clues',
        hunt?.clues.filter(({ kind }) => kind !== 'covert' && kind !== 'quiet').length ?? 0,
      );
      if (winner && hunt && hunt.left <= 3) count('events', 'late');
      if (hunt?.isHeld) count('events', 'trapped');
    },
    findings({ ended = {}, events = {}, turns, clues, actions }, games) {
      const { agents = 0, mastermind = 0 } = ended;
      return {
        clock,
        winsBySide: { agents: shareOf(agents, games), mastermind: shareOf(mastermind, games) },
        inLastThreeRounds: rounded((events.late ?? 0) / (agents || 1)),
        turns: spreadOf(turns),
        clues: spreadOf(clues),
        trapped: rounded((events.trapped ?? 0) / games),
        actionsPerGame: averages(ACTIONS, actions, games),
      };
    },
    table: ({ winsBySide, inLastThreeRounds, turns, clues, actionsPerGame }) => [
      '',
      spreadRow('Turns', turns),
      spreadRow('Clues about him', clues),
      ...winsTable('side', Object.entries(winsBySide)),
      `The clock has ${clock} rounds, and ${Math.round(100 * inLastThreeRounds)}% of the team's wins came in the last three.`,
      ...averagesTable('Uses in a game', actionsPerGame),
    ],
  };
}

export function studyOf(config: TrackdownConfig): Study {
  if (config.case === 'today')
    throw new InputError(
      'a simulation must be the same on any day. Give the date in place of today.',
    );
  const options = optionsFrom({ ...config, cards: 'dealt' });
  return options.plot ? huntStudy(options, options.plot.rounds) : raceStudy(options);
}

function raceStudy(options: Options): Study<Findings> {
  return {
    play(seed, count) {
      const { rounds, winner, moves } = playOut(options, seed);
      for (const move of moves) count('actions', move);
      count('rounds', rounds);
      countWinner(winner, count);
    },
    findings: (tally, games) => ({
      ...standings(tally, games, options),
      actionsPerGame: averages(ACTIONS, tally.actions, games),
    }),
    table: (findings) => [
      ...standingsTable(findings),
      ...averagesTable('Uses in a game', findings.actionsPerGame),
    ],
  };
}
