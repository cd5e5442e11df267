import { at } from '../../cartridge/lists.js';
import type { Agent } from '../../cartridge/seating/agents.js';
import type { Board } from './board/board.js';
import type { Options } from './options.js';
import type {
  Closure,
  Clue,
  Mover,
  Phase,
  Route,
  Seat,
  Signs,
  State,
  Trap,
} from './rules/state.js';
import type { Action, Card, CardKeeping, Help } from './terms.js';

/** One agent's secrets. */
export interface Dossier {
  readonly agent: Agent;
  readonly hand: readonly Card[];
  readonly clues: readonly Clue[];
  readonly help: Help;
}

interface Revealed {
  readonly mastermind: string;
  readonly covert: readonly string[];
  /** For each mover, from the start. */
  readonly routes: readonly (readonly string[])[];
}

function zonesOf(route: Route | undefined): string[] {
  return route ? [...zonesOf(route.before), route.zone] : [];
}

export interface TrackdownView {
  readonly board: Board;
  readonly cards: CardKeeping;
  /** In the order of play. */
  readonly movers: readonly Mover[];
  /** Whose turn it is; the winner, once the game is over. */
  readonly current: Mover;
  readonly phase: Phase;
  readonly round: number;
  readonly start: string;
  readonly played: readonly Action[];
  readonly signs: Signs;
  readonly rivals: Options['rivals'];
  readonly closures: readonly Closure[];
  readonly traps: readonly Trap[];
  readonly dossier: Dossier | undefined;
  /** Only once the game is over. */
  readonly revealed: Revealed | undefined;
}

export function dossierOf(options: Options, { agent, hand, clues }: Seat): Dossier {
  return { agent, hand, clues, help: options.help[agent] ?? 'none' };
}

export function view(options: Options, state: State, player?: string): TrackdownView {
  const { phase, closures, traps, mastermind, covert, round, start, played, signs } = state;
  const movers = state.seats.map(
    ({ agent, zone, cards, lostTurns, extraTurns, allFound }): Mover => ({
      agent,
      zone,
      cards,
      lostTurns,
      extraTurns,
      allFound,
    }),
  );
  const own = state.seats.find((seat) => seat.agent === player);
  return {
    board: options.board,
    cards: options.cards,
    movers,
    current: at(movers, state.turn),
    phase,
    round,
    start,
    played,
    signs,
    rivals: options.rivals,
    closures,
    traps,
    dossier: own && dossierOf(options, own),
    revealed:
      phase === 'over'
        ? { mastermind, covert, routes: state.seats.map(({ route }) => zonesOf(route)) }
        : undefined,
  };
}
