import { type Board, type Zone, pathsOf } from './board.js';
import { CODES } from './codes.js';

type Spot = readonly [name: string, x: number, y: number];

const PLACES = {
  palm: [
    ['Sandy Beach', 0.09, 0.42],
    ['Monkey Tree', 0.15, 0.14],
    ['Waterfall', 0.34, 0.17],
    ['Pirate Ship', 0.27, 0.46],
  ],
  snow: [
    ['Igloo', 0.65, 0.17],
    ['Penguin Bay', 0.85, 0.14],
    ['Ice Castle', 0.91, 0.42],
    ['Ski Slope', 0.73, 0.46],
  ],
  fire: [
    ['Volcano', 0.5, 0.56],
    ['Bat Cave', 0.65, 0.78],
    ['Lighthouse', 0.5, 0.92],
    ['Dragon Rock', 0.35, 0.78],
  ],
} as const;

const CONTINENTS = [
  { id: 'palm', name: 'Palm Island', opposite: 'snow' },
  { id: 'snow', name: 'Snow Island', opposite: 'fire' },
  { id: 'fire', name: 'Fire Island', opposite: 'palm' },
] as const;

export type IslandPlace =
  (typeof CONTINENTS)[number]['name'] | (typeof PLACES)[keyof typeof PLACES][number][0];

/** Twelve zones that a young child can count across. */
export const ISLANDS: Board = {
  name: 'Spy Islands',
  continents: CONTINENTS,
  zones: Object.entries<readonly Spot[]>(PLACES).flatMap(([continent, places]) =>
    places.map(([name, x, y], index): Zone => ({
      id: `${continent}${index + 1}`,
      continent,
      number: index + 1,
      name,
      x,
      y,
    })),
  ),
  paths: pathsOf({
    car: 'palm1-palm2 palm3-palm4 snow1-snow2 snow3-snow4 fire1-fire2 fire3-fire4',
    motorcycle: 'palm2-palm3 snow2-snow3 fire2-fire3',
    helicopter: 'palm1-palm4 snow1-snow4 fire1-fire4',
    jet: 'palm3-snow1 snow4-fire1 palm4-fire4',
  }),
  codes: CODES,
};
