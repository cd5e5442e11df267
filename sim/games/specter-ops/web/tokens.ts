import { range } from '../../../../firmware/cartridge/lists.js';
import {
  HUNTERS,
  type Hunter,
  type Identity,
  VEHICLES,
  type Vehicle,
} from '../../../../firmware/games/specter-ops/cast.js';
import { Grid, type Square } from '../../../../firmware/games/specter-ops/grid.js';
import type { SpecterView } from '../../../../firmware/games/specter-ops/view.js';
import { SPY } from '../../../paper/agents.js';
import {
  BLACK,
  type Shape,
  type Typesetter,
  WHITE,
  circle,
  group,
  rect,
} from '../../../paper/drawing.js';
import type { Point } from '../../../paper/geometry.js';
import type { Piece } from '../../../web/map/pieces.js';
import { PINK, inKey, lettered, pictured } from '../../../web/map/tokens.js';
import type { KeyEntry } from '../../../web/web-game.js';
import { CAST_ICONS, MARKER_ICONS } from '../paper/icons.js';
import {
  CELL,
  HUNTER_COLOURS,
  SCREEN_EXIT,
  SIDE_COLOURS,
  boxOf,
  centreOf,
  sectionsSign,
} from '../paper/map-art.js';
import type { SpecterGuide, SpecterPageWords } from '../words.js';

export const SQUARE_PAINT = {
  watched: { fill: '#ffc914', opacity: 0.3 },
  reach: { fill: '#1fbf66', opacity: 0.28 },
  reachEdge: { stroke: '#168a45', width: 0.6 },
  chosen: { stroke: BLACK, width: 1.6 },
} as const;

const PET = pictured(MARKER_ICONS.pet, HUNTER_COLOURS.keeper);
const OBJECTIVE = pictured(MARKER_ICONS.objective, SIDE_COLOURS.objective);
const SABOTAGED = pictured(MARKER_ICONS.done, SIDE_COLOURS.agent);

/** An Agent who has not been unmasked is any spy. */
const agentToken = (agent: Identity | undefined, colour: string): Shape[] =>
  pictured(agent ? CAST_ICONS[agent] : SPY, colour);
const vehicleToken = (vehicle: Vehicle): Shape[] =>
  pictured(CAST_ICONS[vehicle], SIDE_COLOURS.vehicle);
export const ownPiece = (agent?: Identity): Shape[] => agentToken(agent, PINK);

/** The room under a square's name. */
export const STANDING = { top: 4.4, height: 10.2 } as const;

interface Token extends Pick<Piece, 'id' | 'shapes' | 'isUp' | 'kind'> {
  readonly square: Square;
  readonly drives?: boolean;
}

function hunterToken(type: Typesetter, hunter: Hunter, isStunned: boolean): Shape[] {
  const badge = group({ x: 5.5, y: -5.5, scale: 0.52 }, lettered(type, 'z', '#ffc914', BLACK));
  return [...pictured(CAST_ICONS[hunter], HUNTER_COLOURS[hunter]), ...(isStunned ? [badge] : [])];
}

/** A shortest way, as the middle of each square between its ends. */
function wayBetween(grid: Grid, from: Square, to: Square, drives: boolean): Point[] {
  const steps = grid.reach(to, Infinity, (each) =>
    drives ? grid.isRoad(each) : grid.isOpen(each),
  );
  let square = from;
  return range(Math.max(0, (steps.get(from) ?? 0) - 1)).map(() => {
    const left = steps.get(square) ?? 0;
    square = grid.around(square).find((next) => steps.get(next) === left - 1) ?? square;
    return centreOf(grid, square);
  });
}

function tokensOf(view: SpecterView, type: Typesetter): Token[] {
  const { hunters, active, phase, pet, vehicle, marker, objectives, route = [] } = view;
  const isHunters = phase !== 'agent' && phase !== 'order' && phase !== 'over';
  const [player, trail] = [{ kind: 'player' }, { kind: 'trail' }] as const;
  const sighting = marker?.visible
    ? agentToken(view.unmasked, SIDE_COLOURS.agent)
    : lettered(type, '?', WHITE, SIDE_COLOURS.agent);
  return [
    ...objectives.map(({ square, done }) => ({
      id: `objective ${square}`,
      square,
      shapes: done ? SABOTAGED : OBJECTIVE,
    })),
    { id: 'vehicle', square: vehicle, shapes: vehicleToken(view.options.vehicle), drives: true },
    ...hunters.map(({ hunter, square, aboard, stunned }, index) => ({
      ...player,
      id: hunter,
      square,
      shapes: hunterToken(type, hunter, stunned),
      drives: aboard,
      isUp: isHunters && phase !== 'pet' && index === active,
    })),
    ...(pet
      ? [{ ...player, id: 'pet', square: pet.square, shapes: PET, isUp: phase === 'pet' }]
      : []),
    ...(marker
      ? [{ ...player, id: `marker ${marker.square}`, square: marker.square, shapes: sighting }]
      : []),
    ...route.map((square, round) => ({
      ...trail,
      id: `route ${round}`,
      square,
      shapes: lettered(type, `${round}`, PINK),
    })),
  ];
}

/** All that the table can see. Those on one square stand in a ring, the first of them at its foot. */
export function publicPieces(view: SpecterView, type: Typesetter): Piece[] {
  const grid = Grid.of(view.options.map);
  const tokens = tokensOf(view, type);
  return tokens.map((token) => {
    const { square, drives = false, ...piece } = token;
    const sharing = tokens.filter((other) => other.square === square);
    const { top, height } = grid.isOpen(square) ? STANDING : { top: 1, height: CELL - 2 };
    const angle =
      (2 * Math.PI * sharing.indexOf(token)) / sharing.length +
      (sharing.length === 2 ? Math.PI / 2 : 0);
    const [away, radius] = sharing.length > 1 ? [CELL / 4, CELL / 4] : [0, height / 2];
    const at = {
      x: centreOf(grid, square).x - away * Math.sin(angle),
      y: boxOf(grid, square).y + (away ? CELL / 2 : top + height / 2) + away * Math.cos(angle),
    };
    const route = (from: string): Point[][] => [wayBetween(grid, grid.named(from), square, drives)];
    return { ...piece, place: grid.name(square), at, radius, route };
  });
}

export function mapKey(
  type: Typesetter,
  words: SpecterPageWords,
  { key }: SpecterGuide,
): KeyEntry[] {
  const { cast } = words;
  const box = { x: 2, y: 2, width: 20, height: 20 };
  const tile = (fill: string, ...over: Shape[]): Shape[] => [rect(box, { fill }), ...over];
  return [
    ...HUNTERS.map((hunter): KeyEntry => [
      inKey(hunterToken(type, hunter, false)),
      `${words.hunter}: ${cast[hunter][0]}`,
    ]),
    [inKey(hunterToken(type, 'hawk', true)), key.stunned],
    ...VEHICLES.map((vehicle): KeyEntry => [
      inKey(vehicleToken(vehicle)),
      `${words.vehicle}: ${cast[vehicle][0]}`,
    ]),
    [inKey(PET), key.pet],
    [inKey(agentToken(undefined, SIDE_COLOURS.agent)), key.seen],
    [inKey(lettered(type, '?', WHITE, SIDE_COLOURS.agent)), key.lastSeen],
    [inKey(ownPiece()), key.own],
    [inKey(OBJECTIVE), key.objective],
    [inKey(SABOTAGED), key.sabotaged],
    [tile('#f8f1de', rect(box, SQUARE_PAINT.reach), rect(box, SQUARE_PAINT.reachEdge)), key.reach],
    [tile('#f8f1de', rect(box, SQUARE_PAINT.watched)), key.watched],
    [tile('#d3d9e2'), key.road],
    [tile(SCREEN_EXIT), key.exit],
    [tile('#33456a', rect({ x: 7, y: 7, width: 10, height: 10 }, { fill: '#ffc914' })), key.cache],
    [tile('#33456a', circle({ x: 12, y: 12 }, 5, { fill: '#a9c7f5' })), key.structure],
    [[group(box, sectionsSign(box.width, { type, inkSaver: false }))], key.sections],
  ];
}
