// What the phone tells a team. They keep nothing from each other, so no line is padded.
import type { PublicLine, SecretLine } from '../../../cartridge/line.js';
import { at, best } from '../../../cartridge/lists.js';
import { Atlas } from '../board/atlas.js';
import { clueLine } from '../dialogue/secrets.js';
import { aloud, secret } from '../lines.js';
import { hints, reason } from '../rivals/notebook.js';
import type { State } from '../rules/state.js';
import { covertDistance } from '../rules/turn.js';
import type { Dossier, HuntView, TrackdownView } from '../view.js';

/** How many places a message names, and how many the menu does. */
const [FEW, SEVERAL] = [5, 10];
const LAST_FLIGHTS = 3;

function suspectsOf(view: TrackdownView, dossier: Dossier): string[] {
  return reason(view, dossier).knows.mastermind.map((zone) => at(view.board.zones, zone).id);
}

/** Too many to name still give a direction, if one continent has at least half of them. */
export function suspectsLine(
  view: TrackdownView,
  dossier: Dossier,
  most: number = FEW,
): SecretLine {
  const zones = suspectsOf(view, dossier);
  const places = zones.length;
  if (places <= most) return secret(dossier.agent, 'suspects', { places, zones });
  const countIn = (id: string): number =>
    zones.filter((zone) => Atlas.of(view.board).zone(zone).continent === id).length;
  const continent = best(view.board.continents, ({ id }) => countIn(id)).id;
  const count = countIn(continent);
  return secret(dossier.agent, 'suspects', {
    places,
    zones: [],
    ...(2 * count >= places && { continent, there: count }),
  });
}

/** For an agent with help: where the Covert Agent may be, or else the way on. */
function advice(view: TrackdownView, dossier: Dossier, suspects: readonly string[]): SecretLine[] {
  const [{ agent, help }, { zone }] = [dossier, view.current];
  const atlas = Atlas.of(view.board);
  const { covert, exit } = hints(view, dossier);
  const away = (from: string): number =>
    Math.min(...suspects.map((to) => atlas.distance(to, from)));
  if (help === 'none') return [];
  if (suspects.length > FEW && covert)
    return [secret(agent, 'covert-hint', help === 'full' ? covert : { places: covert.places })];
  if (help !== 'full') return [];
  if (suspects.length > FEW && (view.hunt?.met.length ?? 0) < view.board.continents.length)
    return [secret(agent, 'contact-hint', { zone: exit })];
  const step = best(atlas.neighbours(zone), (next) => -away(next));
  return away(zone) > 0 ? [secret(agent, 'way-hint', { zone: step })] : [];
}

/** Nobody can follow forty marks through his flights by ear, so the message ends with what the notebook makes of them. */
export function teamMessage(state: State, view: TrackdownView): SecretLine[] {
  const { dossier, board, current, hunt } = view;
  if (!dossier || !hunt) return [];
  const [atlas, { agent, zone }] = [Atlas.of(board), current];
  const { continent } = atlas.zone(zone);
  const isSought = !hunt.met.some((met) => atlas.zone(met).continent === continent);
  const suspects = suspectsOf(view, dossier);
  const covert = state.justFound
    ? [secret(agent, 'covert-found', { continent, team: true })]
    : isSought
      ? [
          secret(agent, 'covert-distance', {
            continent,
            distance: covertDistance(atlas, state, zone),
          }),
        ]
      : [];
  const news = dossier.clues.filter(({ kind }) => kind !== 'covert' && kind !== 'quiet').at(-1);
  const isFresh = news !== undefined && news.round >= state.round - 1;
  const isWorthSaying =
    state.results.length > 0 ||
    covert.length === 0 ||
    (isFresh && (suspects.length <= FEW || news.kind === 'smoke'));
  const isClose = suspects.length <= 2 && suspects.some((each) => atlas.distance(each, zone) <= 1);
  return [
    ...covert,
    ...state.results.map((clue) => clueLine(agent, clue)),
    ...(isWorthSaying ? [suspectsLine(view, dossier)] : []),
    ...(isClose
      ? [secret(agent, 'card-code', { action: 'capture', code: board.codes.capture })]
      : []),
    ...advice(view, dossier, suspects),
  ];
}

/** Newest first. A team's leave out silences, Covert Agents who are found, and all before the last smoke bomb. */
export function liveClues({ board, hunt }: TrackdownView, { clues }: Dossier): Dossier['clues'] {
  const continentOf = (zone: string): string => Atlas.of(board).zone(zone).continent;
  const found = hunt?.met.map(continentOf) ?? [];
  const smoke = clues.findLastIndex(({ kind }) => kind === 'smoke');
  return clues
    .filter((clue, index) =>
      clue.kind === 'covert'
        ? !found.includes(continentOf(clue.zone))
        : clue.kind !== 'quiet' && index >= smoke,
    )
    .toReversed();
}

export function teamClues(view: TrackdownView, dossier: Dossier): SecretLine[] {
  return [
    suspectsLine(view, dossier, SEVERAL),
    ...liveClues(view, dossier).map((clue) => clueLine(dossier.agent, clue)),
  ];
}

export function huntStatus({
  plot,
  left,
  bombs,
  fleesIn,
  traces,
  heldIn,
  stars,
}: HuntView): PublicLine[] {
  if (stars || left === 0) return [aloud('status-end', { isWon: stars !== undefined })];
  const smoke = traces.findLastIndex(({ kind }) => kind === 'smoke');
  const modes = traces
    .slice(smoke + 1)
    .flatMap((trace) => (trace.kind === 'fled' ? trace.modes : []));
  return [
    ...(plot.twist && plot.twist !== 'airports-closed' && plot.twist !== 'tip-off'
      ? [aloud('twist', { twist: plot.twist })]
      : []),
    ...(modes.length > 0 && plot.twist !== 'silent'
      ? [aloud('status-flights', { modes: modes.slice(-LAST_FLIGHTS) })]
      : []),
    heldIn ? aloud('status-held', { zone: heldIn }) : aloud('bombs-left', { bombs }),
    aloud('plot-clock', { rounds: left }),
    ...(fleesIn === 1 ? [aloud('mastermind-stirs')] : []),
  ];
}
