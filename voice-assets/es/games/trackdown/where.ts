// Places and distances, as both the race and the manhunt say them.
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import type { Mode } from '../../../../firmware/games/trackdown/terms.js';
import type { Phrase } from '../../../../hal/ports/speaker.js';
import { counted } from '../../../phrasing/numbers.js';
import { type Places, places } from '../../../phrasing/places.js';
import { count } from '../../grammar.js';
import { cities } from './cities.js';
import { names } from './names.js';

export const MODE: Readonly<Record<Mode, string>> = {
  car: 'coche',
  motorcycle: 'moto',
  helicopter: 'helicóptero',
  jet: 'avión',
};

export const PLACE_PHRASES: Places = places({
  translate: names.spell,
  continent: (number) => `${names.continent} ${number},`,
  zone: (number) => `zona ${number}.`,
  cities,
  goTo: 've a',
});
const { city } = PLACE_PHRASES;

export const zonesAway = (distance: number, mark: string): Phrase[] =>
  counted(distance, count(distance, 'zona') + mark);

export const options = (places: number): Phrase[] =>
  counted(places, `${count(places, 'zona')} ${places === 1 ? 'posible' : 'posibles'}.`);

export function mastermindFrom(board: Board, zone: string, distance: number): Phrase[] {
  return distance === 0
    ? ['El Cerebro está', city(board, zone, 'en ')]
    : ['El Cerebro está a', ...zonesAway(distance, ''), city(board, zone, 'desde ')];
}

export function mastermindTowards(board: Board, from: string, zone: string): Phrase[] {
  return from === zone
    ? mastermindFrom(board, zone, 0)
    : [
        'Rastro del Cerebro',
        city(board, from, 'desde '),
        'Para acercarte,',
        city(board, zone, 've a '),
      ];
}

export function covertFrom(board: Board, zone: string, distance: number): Phrase[] {
  return distance === 0
    ? ['Encontraste a un Agente Secreto', city(board, zone, 'en ')]
    : ['El Agente Secreto está a', ...zonesAway(distance, ''), city(board, zone, 'desde ')];
}
