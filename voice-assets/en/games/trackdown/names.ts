import type { Action } from '../../../../firmware/games/trackdown/terms.js';
import type { TrackdownNames } from '../../../../sim/games/trackdown/words.js';
import { AGENT } from '../../agents.js';

export const ACTION: Readonly<Record<Action, string>> = {
  skip: 'Skip',
  car: 'Sports Car',
  motorcycle: 'Motorcycle',
  helicopter: 'Helicopter',
  jet: 'Jet',
  jump: 'Global Jump',
  search: 'Search',
  capture: 'Capture',
  point: 'Point to Mastermind',
  'another-turn': 'Take Another Turn',
  'close-roads': 'Close Roads',
  'close-airports': 'Close Airports',
  open: 'Open Roads and Airports',
  trap: 'Place Trap',
  bug: 'Bug Another Agent',
};

export const names: TrackdownNames = {
  title: 'Spy Trackdown',
  agents: AGENT,
  actions: ACTION,
  continent: 'Continent',
  roundsLeft: (rounds) => (rounds === 1 ? 'Last round!' : `${rounds} rounds left`),
  bombs: (bombs) => `${bombs} smoke bomb${bombs === 1 ? '' : 's'}`,
  aboutToFlee: 'about to flee',
  spell: (name) => name,
};
