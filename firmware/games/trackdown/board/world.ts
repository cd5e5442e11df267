import type { Mode } from '../terms.js';
import { type Board, type Zone, pathsOf } from './board.js';
import { CODES } from './codes.js';

/** The part of the globe that the board shows, in degrees. Longitude and latitude map straight to x and y. */
export const WORLD_EDGES = { west: -170, east: 180, north: 78, south: -52 } as const;

type City = readonly [name: string, longitude: number, latitude: number];

const CITIES = {
  na: [
    ['Anchorage', -149.9, 61.2],
    ['Yellowknife', -114.4, 62.5],
    ['Vancouver', -123.1, 49.3],
    ['Winnipeg', -97.1, 49.9],
    ['Halifax', -63.6, 44.6],
    ['Denver', -105, 39.7],
    ['Los Angeles', -118.2, 34.1],
    ['Washington', -77, 38.9],
    ['Miami', -80.2, 25.8],
    ['Mexico City', -99.1, 19.4],
  ],
  sa: [
    ['Bogotá', -74.1, 4.7],
    ['Georgetown', -58.2, 6.8],
    ['Recife', -34.9, -8.1],
    ['Lima', -77, -12],
    ['Rio de Janeiro', -43.2, -22.9],
    ['Santiago', -70.7, -33.4],
    ['Montevideo', -56.2, -34.9],
  ],
  eu: [
    ['Reykjavik', -21.9, 64.1],
    ['Stockholm', 18.1, 59.3],
    ['London', -0.1, 51.5],
    ['Moscow', 37.6, 55.8],
    ['Porto', -8.6, 41.2],
    ['Rome', 12.5, 41.9],
    ['Istanbul', 29, 41],
  ],
  af: [
    ['Marrakesh', -8, 31.6],
    ['Cairo', 31.2, 30],
    ['Dakar', -17.4, 14.7],
    ['Lagos', 3.4, 6.5],
    ['Nairobi', 36.8, -1.3],
    ['Luanda', 13.2, -8.8],
    ['Maputo', 32.6, -26],
    ['Cape Town', 18.4, -33.9],
  ],
  as: [
    ['Omsk', 73.4, 55],
    ['Yakutsk', 129.7, 62],
    ['Tashkent', 69.2, 41.3],
    ['Beijing', 116.4, 39.9],
    ['Tokyo', 139.7, 35.7],
    ['Dubai', 55.3, 25.2],
    ['Mumbai', 72.9, 19.1],
    ['Hong Kong', 114.2, 22.3],
    ['Singapore', 103.8, 1.4],
  ],
  au: [
    ['Brisbane', 153, -27.5],
    ['Melbourne', 145, -37.8],
    ['Perth', 115.9, -32],
    ['Darwin', 130.8, -12.5],
  ],
} as const;

/** Islands are reached by air, and continents only by jet. */
const ROUTES: Readonly<Record<Mode, string>> = {
  car: `na2-na3 na4-na5 na6-na7 na8-na9 sa1-sa4 sa2-sa5 eu2-eu3 eu4-eu7 eu5-eu6
    af1-af2 af3-af4 af5-af7 af6-af8 as1-as2 as3-as7 as4-as8 au1-au2 au3-au4`,
  motorcycle: `na1-na3 na2-na4 na5-na8 na6-na9 na7-na10 sa1-sa2 sa3-sa5 sa6-sa7
    eu2-eu4 eu3-eu5 eu6-eu7 af1-af3 af2-af5 af4-af6 af7-af8
    as1-as3 as2-as4 as6-as7 as8-as9 au1-au4`,
  helicopter: `na1-na2 na3-na7 na4-na6 na9-na10 sa2-sa3 sa4-sa6 sa5-sa7 eu1-eu3 eu2-eu6
    af2-af4 af5-af6 as3-as6 as4-as5 as7-as8 au2-au3`,
  jet: `na1-as5 na7-au1 na5-eu1 na8-eu5 na9-sa1 sa3-af3 sa7-af8 sa6-au2 eu6-af1
    eu7-af2 eu4-as1 af5-as6 af7-au3 as9-au4`,
};

function fraction(degrees: number, from: number, to: number): number {
  return Math.round(((degrees - from) / (to - from)) * 1000) / 1000;
}

const zones = Object.entries<readonly City[]>(CITIES).flatMap(([continent, cities]) =>
  cities.map(([name, longitude, latitude], index): Zone => ({
    id: `${continent}${index + 1}`,
    continent,
    number: index + 1,
    name,
    x: fraction(longitude, WORLD_EDGES.west, WORLD_EDGES.east),
    y: fraction(latitude, WORLD_EDGES.north, WORLD_EDGES.south),
  })),
);

const CONTINENTS = [
  { id: 'na', name: 'North America', opposite: 'af' },
  { id: 'sa', name: 'South America', opposite: 'as' },
  { id: 'eu', name: 'Europe', opposite: 'au' },
  { id: 'af', name: 'Africa', opposite: 'na' },
  { id: 'as', name: 'Asia', opposite: 'sa' },
  { id: 'au', name: 'Australia', opposite: 'eu' },
] as const;

export type WorldPlace =
  (typeof CONTINENTS)[number]['name'] | (typeof CITIES)[keyof typeof CITIES][number][0];

export const WORLD: Board = {
  name: 'World',
  continents: CONTINENTS,
  zones,
  paths: pathsOf(ROUTES),
  codes: CODES,
};

/** Whether the real coastlines belong behind this board: most of its zones are our cities, in place. */
export function isOnWorldMap(board: Pick<Board, 'zones'>): boolean {
  const inPlace = board.zones.filter(({ name, x, y }) =>
    zones.some((city) => city.name === name && city.x === x && city.y === y),
  );
  return inPlace.length > board.zones.length / 2;
}
