// Places and distances, as both the race and the manhunt say them.
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import type { Phrase } from '../../../../hal/ports/speaker.js';
import { counted } from '../../../phrasing/numbers.js';
import { type Places, places } from '../../../phrasing/places.js';
import { count } from '../../grammar.js';
import { cities } from './cities.js';
import { names } from './names.js';

export const PLACE_PHRASES: Places = places({
  translate: names.spell,
  continent: (number) => `${names.continent} ${number},`,
  zone: (number) => `zone ${number}.`,
  cities,
  goTo: 'go to',
});
const { city } = PLACE_PHRASES;

export const zonesAway = (distance: number, mark: string): Phrase[] =>
  counted(distance, `${count(distance, 'zone')} away${mark}`);

export const placeCount = (places: number): Phrase[] =>
  counted(places, `${count(places, 'place')}.`);

export function mastermindFrom(board: Board, zone: string, distance: number): Phrase[] {
  return distance === 0
    ? ['The Mastermind is', city(board, zone, 'in ')]
    : ['The Mastermind is', ...zonesAway(distance, ''), city(board, zone, 'from ')];
}

export function mastermindTowards(board: Board, from: string, zone: string): Phrase[] {
  return from === zone
    ? mastermindFrom(board, zone, 0)
    : [
        'Tracking the Mastermind',
        city(board, from, 'from '),
        'To get closer,',
        city(board, zone, 'go to '),
      ];
}

export function covertFrom(board: Board, zone: string, distance: number): Phrase[] {
  return distance === 0
    ? ['You found a Covert Agent', city(board, zone, 'in ')]
    : ['The Covert Agent is', ...zonesAway(distance, ''), city(board, zone, 'from ')];
}
