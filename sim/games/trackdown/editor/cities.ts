import { WORLD, WORLD_EDGES } from '../../../../firmware/games/trackdown/board/world.js';
import type { Point } from '../../../paper/geometry.js';

/** Placed as on the world board, from 0 to 1. */
export interface City extends Point {
  readonly name: string;
  readonly continent: string;
}

/** The recorded cities that are not on the world board, each with its longitude and latitude to a degree or so. */
const OTHERS = {
  na: `New York -74 41, Chicago -88 42, San Francisco -122 38, Seattle -122 48, Boston -71 42,
    Las Vegas -115 36, Dallas -97 33, Houston -95 30, New Orleans -90 30, Atlanta -84 34,
    Philadelphia -75 40, Phoenix -112 33, Detroit -83 42, Orlando -81 29, San Diego -117 33,
    Honolulu -158 21, Toronto -79 44, Montreal -74 46, Ottawa -76 45, Quebec -71 47, Calgary -114 51,
    Havana -82 23, Kingston -77 18, Panama City -80 9, Guatemala City -91 15, San Salvador -89 14,
    Cancún -87 21, Nuuk -52 64`,
  sa: `Buenos Aires -58 -35, São Paulo -47 -24, Brasília -48 -16, Caracas -67 10, Quito -78 0,
    La Paz -68 -16, Asunción -58 -25, Manaus -60 -3, Cusco -72 -14`,
  eu: `Paris 2 49, Berlin 13 53, Madrid -4 40, Barcelona 2 41, Seville -6 37, Lisbon -9 39, Dublin -6 53,
    Edinburgh -3 56, Manchester -2 53, Amsterdam 5 52, Brussels 4 51, Vienna 16 48, Prague 14 50,
    Budapest 19 47, Warsaw 21 52, Athens 24 38, Venice 12 45, Milan 9 45, Florence 11 44, Naples 14 41,
    Munich 12 48, Frankfurt 9 50, Zurich 9 47, Geneva 6 46, Monaco 7 44, Copenhagen 13 56, Oslo 11 60,
    Helsinki 25 60, Saint Petersburg 30 60, Kyiv 31 50, Bucharest 26 44`,
  af: `Casablanca -8 34, Algiers 3 37, Tunis 10 37, Tripoli 13 33, Alexandria 30 31, Khartoum 33 16,
    Addis Ababa 39 9, Accra 0 6, Timbuktu -3 17, Kinshasa 15 -4, Johannesburg 28 -26,
    Dar es Salaam 39 -7, Zanzibar 39 -6, Antananarivo 48 -19`,
  as: `Jerusalem 35 32, Tel Aviv 35 32, Beirut 36 34, Baghdad 44 33, Tehran 51 36, Riyadh 47 25, Mecca 40 21,
    Doha 52 25, Abu Dhabi 54 24, Kabul 69 35, Karachi 67 25, New Delhi 77 29, Delhi 77 29, Kolkata 88 23,
    Kathmandu 85 28, Dhaka 90 24, Colombo 80 7, Bangkok 101 14, Hanoi 106 21, Ho Chi Minh City 107 11,
    Kuala Lumpur 102 3, Jakarta 107 -6, Manila 121 15, Taipei 122 25, Shanghai 121 31, Seoul 127 38,
    Osaka 136 35, Kyoto 136 35, Ulaanbaatar 107 48, Novosibirsk 83 55, Vladivostok 132 43`,
  au: `Sydney 151 -34, Canberra 149 -35, Adelaide 139 -35, Alice Springs 134 -24, Cairns 146 -17,
    Hobart 147 -43, Auckland 175 -37, Wellington 175 -41`,
};

const { west, east, north, south } = WORLD_EDGES;

/** Every real city that the phone can say, by its English name. */
export const CITIES: readonly City[] = [
  ...WORLD.zones.map(({ name, continent, x = 0, y = 0 }) => ({ name, continent, x, y })),
  ...Object.entries(OTHERS).flatMap(([continent, list]) =>
    list.split(',').map((entry) => {
      const [, name = '', longitude, latitude] = /(\S.*) (\S+) (\S+)/.exec(entry) ?? [];
      const x = (Number(longitude) - west) / (east - west);
      return { name, continent, x, y: (Number(latitude) - north) / (south - north) };
    }),
  ),
];
