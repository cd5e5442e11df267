import type { Board, Zone } from '../../../../firmware/games/trackdown/board/board.js';

/** The part of the printed board that the zones are on. */
export const MAP = { width: 500, height: 280 } as const;

export type PlacedZone = Required<Zone>;

export interface PlacedBoard extends Board {
  readonly zones: readonly PlacedZone[];
}

export function isPlaced(zone: Zone): zone is PlacedZone {
  return zone.x !== undefined && zone.y !== undefined;
}

export const isLaidOut = (board: Board): board is PlacedBoard => board.zones.every(isPlaced);
