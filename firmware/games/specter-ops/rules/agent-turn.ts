import { withSound } from '../../../cartridge/line.js';
import { withoutOne } from '../../../cartridge/lists.js';
import { type Gear, MOVE, OBJECTIVES_NEEDED, RANGE } from '../cast.js';
import { Grid, type Square } from '../grid.js';
import { aloud } from '../lines.js';
import { type Options, SINCE } from '../options.js';
import type { Play } from './play.js';
import { watched } from './sight.js';
import type { Sheet, Table } from './state.js';

export interface Way {
  readonly steps: number;
  /** The last square of it that a hunter sees, and the step that was on. */
  readonly seen: readonly [Square, number] | undefined;
}

function walkingMoves({ using }: Sheet): number {
  return MOVE.usual + (using === 'boost' ? MOVE.boost : 0);
}

export function agentMoves(sheet: Sheet): number {
  return (
    walkingMoves(sheet) +
    (sheet.agent === 'swift' && !sheet.fatigued ? MOVE.sprint - MOVE.usual : 0)
  );
}

/** Whether a move of so many steps leaves the Agent tired: it is a sprint, or too long for a rest. */
function isTiring(sheet: Sheet, steps: number): boolean {
  return steps > (sheet.fatigued ? MOVE.rest : walkingMoves(sheet));
}

const seenAt = ({ seen }: Way): number => seen?.[1] ?? -1;

function isWorthDetour(longer: Way, shorter: Way, sheet: Sheet, rules: number): boolean {
  if (isTiring(sheet, longer.steps) && !isTiring(sheet, shorter.steps)) return false;
  return rules >= SINCE.leastSeenWay
    ? seenAt(longer) < seenAt(shorter)
    : shorter.seen !== undefined && !longer.seen && longer.steps <= walkingMoves(sheet);
}

/**
 * Every square that the Agent can end on, with the way there that shows the hunters least. Of the ways that
 * are no more tiring than the shortest, that is an unseen one, or else the one that leaves their sight soonest.
 */
export function ways(options: Options, { hunters, rules }: Table, sheet: Sheet): Map<Square, Way> {
  const grid = Grid.of(options.map);
  const inSight = watched(options, hunters, sheet);
  const blocked = hunters.filter(({ aboard }) => !aboard).map(({ square }) => square);
  let layer = new Map<Square, Way>([
    [sheet.square, { steps: 0, seen: inSight.has(sheet.square) ? [sheet.square, 0] : undefined }],
  ]);
  const all = new Map(layer);
  for (let steps = 1; steps <= agentMoves(sheet); steps++) {
    const next = new Map<Square, Way>();
    for (const [from, before] of layer) {
      for (const square of grid.around(from)) {
        if (blocked.includes(square) || !(grid.isOpen(square) || sheet.using === 'grapple'))
          continue;
        const way: Way = { steps, seen: inSight.has(square) ? [square, steps] : before.seen };
        const rival = next.get(square);
        if (!rival || seenAt(way) < seenAt(rival)) next.set(square, way);
      }
    }
    for (const [square, way] of next) {
      const shorter = all.get(square);
      if (grid.isOpen(square) && (!shorter || isWorthDetour(way, shorter, sheet, rules)))
        all.set(square, way);
    }
    layer = next;
  }
  return all;
}

export function isEscape(
  { map }: Options,
  { objectives, hunters }: Table,
  square: Square,
): boolean {
  const isGuarded = hunters.some((hunter) => hunter.square === square && !hunter.aboard);
  return (
    objectives.filter(({ done }) => done).length >= OBJECTIVES_NEEDED &&
    map.exits.includes(Grid.of(map).name(square)) &&
    !isGuarded
  );
}

/** Objectives are completed by starting a turn beside them. */
export function beginRound(play: Play): void {
  const { state, grid } = play;
  if (state.round === play.options.map.rounds) return play.end('time');
  Object.assign(state, { round: state.round + 1, finished: 0, driven: 0, phase: 'gear' });
  play.write({ using: undefined });
  play.say(aloud('round', { round: state.round }));
  if (state.round === play.options.map.rounds) play.say(aloud('last-round'));
  state.objectives.forEach(({ square, done }, index) => {
    if (done || grid.apart(square, state.sheet.square) > 1) return;
    state.objectives = state.objectives.with(index, { square, done: true });
    play.say(
      withSound(
        'alarm',
        aloud('objective-done', {
          square: grid.name(square),
          done: state.objectives.filter((each) => each.done).length,
        }),
      ),
    );
  });
  if (state.sheet.charges.length === 0) state.phase = 'sneak';
}

function stunWithin(play: Play, range: number): boolean {
  const { state, grid } = play;
  const caught = state.hunters.filter(
    ({ square, aboard, stunned }) =>
      !aboard && !stunned && grid.apart(square, state.sheet.square) <= range,
  );
  for (const figure of caught) {
    play.change(
      { stunned: true },
      state.hunters.findIndex(({ hunter }) => hunter === figure.hunter),
    );
    play.say(withSound('snap', aloud('stunned', { hunter: figure.hunter })));
  }
  return caught.length > 0;
}

export function useGear(play: Play, gear: Gear | 'none'): boolean {
  const { state } = play;
  state.phase = 'sneak';
  if (gear === 'none') return true;
  if (!state.sheet.charges.includes(gear)) return false;
  play.write({ using: gear, charges: withoutOne(state.sheet.charges, gear) });
  if (gear === 'smoke' || gear === 'flash' || gear === 'medkit' || gear === 'shield')
    play.say(aloud('gear-used', { gear }));
  if (gear === 'flash') stunWithin(play, RANGE.flash);
  if (gear === 'medkit') state.hits = Math.max(0, state.hits - 1);
  return true;
}

function raidCache(play: Play): void {
  const { state, grid } = play;
  const cache = grid
    .around(state.sheet.square)
    .find((square) => grid.cell(square) === 'C' && !state.sheet.usedCaches.includes(square));
  const [gear, ...rest] = state.supply;
  if (cache === undefined || !gear) return;
  state.supply = rest;
  play.write({
    usedCaches: [...state.sheet.usedCaches, cache],
    charges: [...state.sheet.charges, gear],
    drawn: gear,
  });
}

export function sneak(play: Play, to: Square): boolean {
  const { state, grid, options } = play;
  const way = ways(options, state, state.sheet).get(to);
  if (!way) return false;
  const { sheet } = state;
  const visible = watched(options, state.hunters, sheet).has(to);
  const fatigued = isTiring(sheet, way.steps);
  play.write({ square: to, route: [...sheet.route, to], fatigued, drawn: undefined });
  if (isEscape(options, state, to)) {
    play.end('escaped');
    return true;
  }
  raidCache(play);
  const lastSeen = way.seen?.[0] ?? (state.marker?.visible ? state.marker.square : undefined);
  if (lastSeen === undefined) play.say(aloud('agent-hidden'));
  else {
    play.say(
      aloud(visible ? 'agent-visible' : 'agent-glimpsed', {
        square: grid.name(visible ? to : lastSeen),
      }),
    );
    play.mark(visible ? to : lastSeen, visible);
  }
  if (sheet.agent === 'viper' && !sheet.fatigued && stunWithin(play, RANGE.viper))
    play.write({ fatigued: true });
  state.phase = options.quarry === 'human' ? 'report' : 'order';
  return true;
}
