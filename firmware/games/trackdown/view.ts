import { at } from '../../cartridge/lists.js';
import type { Agent } from '../../cartridge/seating/agents.js';
import type { Board } from './board/board.js';
import { type Plot, fleesIn, starsFor } from './manhunt/plot.js';
import type { Options } from './options.js';
import type {
  Closure,
  Clue,
  Hunt,
  Mover,
  Phase,
  Route,
  Seat,
  Signs,
  State,
  Trap,
} from './rules/state.js';
import type { Action, Card, CardKeeping, Help } from './terms.js';

/** One agent's secrets. In a manhunt the clues are the whole team's. */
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
  /** His own, in a manhunt. */
  readonly trail: readonly string[];
}

/** What the whole table knows of a manhunt. */
export interface HuntView {
  readonly plot: Plot;
  /** The rounds on the clock, this one included. */
  readonly left: number;
  /** 1 if he flees when this round ends. */
  readonly fleesIn: number | undefined;
  readonly bombs: number;
  readonly traces: readonly Clue[];
  /** The zones of the Covert Agents who have been found. */
  readonly met: readonly string[];
  /** Where a trap holds him. */
  readonly heldIn: string | undefined;
  /** Only once he is caught. */
  readonly stars: number | undefined;
}

function zonesOf(route: Route | undefined): string[] {
  const zones: string[] = [];
  for (let step = route; step; step = step.before) zones.push(step.zone);
  return zones.reverse();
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
  readonly hunt: HuntView | undefined;
  readonly dossier: Dossier | undefined;
  /** Only once the game is over. */
  readonly revealed: Revealed | undefined;
}

export function dossierOf(options: Options, { agent, hand, clues }: Seat): Dossier {
  return { agent, hand, clues, help: options.help[agent] ?? 'none' };
}

const TRACES: readonly Clue['kind'][] = ['fled', 'stuck', 'smoke', 'absent', 'quiet', 'trapped'];

function huntView(plot: Plot, hunt: Hunt, { round, phase }: State): HuntView {
  const { left, bombs, clues } = hunt;
  return {
    plot,
    left,
    bombs,
    fleesIn: phase === 'over' ? undefined : fleesIn(plot, round, hunt),
    traces: clues.filter(({ kind }) => TRACES.includes(kind)),
    met: clues.flatMap((clue) => (clue.kind === 'covert' && clue.distance === 0 ? clue.zone : [])),
    heldIn: hunt.isHeld ? hunt.trail.at(-1) : undefined,
    stars: phase === 'over' && left > 0 ? starsFor(plot, left) : undefined,
  };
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
  const { hunt } = state;
  let own = state.seats.find((seat) => seat.agent === player);
  // A team keeps nothing from its members, so each sees the hand that is being played.
  if (own && hunt) own = { ...at(state.seats, state.turn), clues: hunt.clues };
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
    hunt: options.plot && hunt && huntView(options.plot, hunt, state),
    dossier: own && dossierOf(options, own),
    revealed:
      phase === 'over'
        ? {
            mastermind,
            covert,
            routes: state.seats.map(({ route }) => zonesOf(route)),
            trail: hunt?.trail ?? [],
          }
        : undefined,
  };
}
