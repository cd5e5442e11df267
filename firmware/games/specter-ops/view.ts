import { Grid, type Square } from './grid.js';
import { THE_AGENT } from './lines.js';
import type { Options } from './options.js';
import { ways } from './rules/agent-turn.js';
import { reachable } from './rules/hunter-turn.js';
import {
  type AgentPhase,
  type Phase,
  type Sheet,
  type State,
  type Table,
  isAgentPhase,
} from './rules/state.js';

export interface SpecterView extends Table {
  readonly options: Options;
  /** The table sees only that it is the Agent's turn, not which step of it. */
  readonly phase: Exclude<Phase, AgentPhase> | 'agent';
  /** The Agent's own. */
  readonly dossier: (Sheet & { readonly step: Phase }) | undefined;
  /** Only once the game is over. */
  readonly route: readonly Square[] | undefined;
}

/** Listed, not left out, so that a new part of the state is secret until it is added here. */
const PUBLIC = [
  'rules',
  'round',
  'hunters',
  'active',
  'finished',
  'pet',
  'vehicle',
  'driven',
  'objectives',
  'marker',
  'unmasked',
  'hits',
  'winner',
] as const;

export function view(options: Options, state: State, player?: string): SpecterView {
  const { phase, sheet } = state;
  return {
    ...(Object.fromEntries(PUBLIC.map((key) => [key, state[key]])) as Pick<
      State,
      (typeof PUBLIC)[number]
    >),
    options,
    phase: isAgentPhase(phase) ? 'agent' : phase,
    dossier: player === THE_AGENT ? { ...sheet, step: phase } : undefined,
    route: phase === 'over' ? sheet.route : undefined,
  };
}

/** The code for neither driving nor getting out, which is ENTER alone. */
export const STAY_INSIDE = '';

function inReach(view: SpecterView): Square[] {
  const { options, dossier, phase } = view;
  const squares =
    dossier?.step === 'sneak' ? ways(options, view, dossier) : reachable(options, view, phase);
  return [...squares.keys()];
}

/** The squares that can be entered now, each with the start of its code that is enough. */
export function squareCodes(view: SpecterView): Map<Square, string> {
  return Grid.of(view.options.map).shortCodes(inReach(view));
}

/** The furthest squares get the shortest, as most moves go as far as they can. */
export function quickCodes(view: SpecterView): Map<Square, string> {
  return Grid.of(view.options.map).quickCodes(inReach(view).toReversed());
}

/** The square of the piece that is to move. */
export function moverSquare(view: SpecterView): Square {
  if (view.phase === 'agent') return view.dossier?.square ?? view.marker?.square ?? view.vehicle;
  return (view.phase === 'pet' ? view.pet : view.hunters[view.active])?.square ?? view.vehicle;
}
