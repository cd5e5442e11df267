import type { Action } from '../../../../firmware/games/trackdown/terms.js';
import type { TrackdownNames } from '../../../../sim/games/trackdown/words.js';
import { AGENT } from '../../agents.js';
import { PLACES } from './places.js';

export const ACTION: Readonly<Record<Action, string>> = {
  skip: 'Pasar',
  car: 'Deportivo',
  motorcycle: 'Moto',
  helicopter: 'Helicóptero',
  jet: 'Avión',
  jump: 'Salto Global',
  search: 'Buscar',
  capture: 'Capturar',
  point: 'Señalar al Cerebro',
  'another-turn': 'Otro Turno',
  'close-roads': 'Cortar Carreteras',
  'close-airports': 'Cerrar Aeropuertos',
  open: 'Abrir Carreteras y Aeropuertos',
  trap: 'Poner Trampa',
  bug: 'Espiar a un Rival',
};

const SPELLINGS = new Map(Object.entries(PLACES));

export const names: TrackdownNames = {
  title: 'Spy Trackdown',
  agents: AGENT,
  actions: ACTION,
  continent: 'Continente',
  roundsLeft: (rounds) => (rounds === 1 ? '¡Última ronda!' : `Quedan ${rounds} rondas`),
  bombs: (bombs) => `${bombs} bomba${bombs === 1 ? '' : 's'} de humo`,
  aboutToFlee: 'va a huir',
  spell: (name) => SPELLINGS.get(name) ?? name,
};
