import { range } from '../../../../firmware/cartridge/lists.js';
import { TRACK, stepsOn } from '../../../../firmware/games/secret-weapon/board.js';
import type { Seat } from '../../../../firmware/games/secret-weapon/rules/state.js';
import { isUp } from '../../../../firmware/games/secret-weapon/rules/table.js';
import type { WeaponView } from '../../../../firmware/games/secret-weapon/view.js';
import type { Point } from '../../../paper/geometry.js';
import type { ArtTools } from '../../../paper/kit.js';
import type { Piece } from '../../../web/map/pieces.js';
import { pawn } from '../../../web/map/tokens.js';
import { VAULT, laneSpot, loopSpot, squareBox, squareCentre } from '../paper/board-art.js';
import { EDGE, cellOf } from '../paper/layout.js';
import type { WeaponPaperWords } from '../words.js';

/** The width of the rim round the board. A square has no room for a piece, so pieces stand there, beside it. */
export const RIM = 24;
const MOST_ROLLED = 12;

/** `along` runs from -0.5 to 0.5 across the square's outer side. */
function onRim(square: number, along: number = 0): Point {
  const [cell, box, centre] = [cellOf(square), squareBox(square), squareCentre(square)];
  const isAcross = cell.y === 0 || cell.y === EDGE - 1;
  const outside = (edge: number, length: number, index: number): number =>
    index === 0 ? edge - RIM / 2 : edge + length + RIM / 2;
  return isAcross
    ? { x: centre.x + along * box.width, y: outside(box.y, box.height, cell.y) }
    : { x: outside(box.x, box.width, cell.x), y: centre.y + along * box.height };
}

function standing(
  view: WeaponView,
  { agent, square }: Seat,
): Pick<Piece, 'place' | 'at' | 'radius' | 'route'> {
  const { seats, phase, raid, options } = view;
  if (raid?.agent === agent && raid.spot > 0) {
    const route = (from: string): Point[][] => {
      const start = from.startsWith('loop') ? Number(from.slice(5)) : 0;
      return [range(raid.spot - start).map((step) => loopSpot(raid.lab, start + step))];
    };
    return { place: `loop ${raid.spot}`, at: loopSpot(raid.lab, raid.spot - 1), radius: 8, route };
  }
  if (phase.is === 'attack' && phase.attacker === agent && phase.toGo < options.board.lane) {
    // Beside the lane, so that its numbers show. A hit stands at the Vault's door.
    const { x, y } = laneSpot(options.board, square, Math.max(1, phase.toGo));
    const at = Math.abs(x - VAULT.x) < 1 ? { x: x + 16, y } : { x, y: y + 14.5 };
    return { place: `lane ${phase.toGo}`, at, radius: 6.5 };
  }
  const sharing = seats.filter((seat) => seat.square === square).map((seat) => seat.agent);
  const { y } = cellOf(square);
  const side = squareBox(square)[y === 0 || y === EDGE - 1 ? 'width' : 'height'];
  const route = (from: string): Point[][] => {
    const steps = (square - Number(from) + TRACK) % TRACK;
    return [
      range(steps <= MOST_ROLLED ? steps : 0).map((step) => onRim(stepsOn(Number(from), step))),
    ];
  };
  const at = onRim(square, (sharing.indexOf(agent) + 0.5) / sharing.length - 0.5);
  return { place: `${square}`, at, radius: Math.min(10.5, side / sharing.length / 2), route };
}

export function pawnsOf(view: WeaponView, { type, words }: ArtTools<WeaponPaperWords>): Piece[] {
  return view.seats.map((seat) => ({
    ...standing(view, seat),
    id: seat.agent,
    kind: 'player',
    shapes: pawn(type, seat.agent, words.agents[seat.agent]),
    isUp: isUp(view, seat.agent),
  }));
}
