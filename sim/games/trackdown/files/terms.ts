import type { Fault } from '../../../../firmware/cartridge/fault.js';
import { quote } from '../../../../firmware/cartridge/input-error.js';
import type { BoardDraft, DraftCode } from '../../../../firmware/games/trackdown/board/board.js';
import { about } from '../../../../firmware/games/trackdown/board/subjects.js';
import { ACTIONS, type Action, isMode } from '../../../../firmware/games/trackdown/terms.js';
import { writingFault } from './faults.js';

/** What the cards, the phone and the toy's rulebook call each action, in every language. A path also goes by its colour. */
const ALSO_CALLED: Readonly<Record<Action, readonly string[]>> = {
  skip: ['Pasar'],
  car: ['Sports Car', 'red', 'Deportivo', 'coche', 'rojo'],
  motorcycle: ['motorbike', 'green', 'Moto', 'verde'],
  helicopter: ['blue', 'Helicóptero', 'azul'],
  jet: ['plane', 'yellow', 'Avión', 'amarillo'],
  jump: ['Global Jump', 'Salto Global'],
  search: ['Search for Mastermind', 'Buscar', 'Buscar al Cerebro'],
  capture: ['Capture Mastermind', 'Capturar', 'Capturar al Cerebro'],
  point: ['Point to Mastermind', 'Señalar al Cerebro'],
  'another-turn': ['Take Another Turn', 'Otro Turno'],
  'close-roads': ['Cortar Carreteras'],
  'close-airports': ['Cerrar Aeropuertos'],
  open: ['Open Roads and Airports', 'Abrir Carreteras y Aeropuertos'],
  trap: ['Place Trap', 'Poner Trampa'],
  bug: ['Bug Another Agent', 'Espiar a un Rival'],
};

/** Accents, punctuation and little words make no difference. */
const keyOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s_-]/gu, '')
    .split(/[\s_-]+/)
    .filter((word) => !['a', 'and', 'the', 'y'].includes(word))
    .join('');

const BY_NAME = new Map(
  ACTIONS.flatMap((action) =>
    [action, ...ALSO_CALLED[action]].map((name) => [keyOf(name), action] as const),
  ),
);

/** A draft with its modes and actions under our own terms, and one code for each action. */
export function inOurTerms(draft: BoardDraft, warnings: Fault[]): BoardDraft {
  const paths = draft.paths.map((path) => {
    const action = BY_NAME.get(keyOf(path.mode));
    return action && isMode(action) ? { ...path, mode: action } : path;
  });
  const codes = new Map<string, DraftCode>();
  for (const written of draft.codes) {
    const action = BY_NAME.get(keyOf(written.action)) ?? written.action;
    const entry = { ...written, action };
    if ((codes.get(action) ?? entry).code.toLowerCase() !== entry.code.toLowerCase()) {
      const english = `${quote(action)} already has a code, and this one takes its place.`;
      warnings.push(writingFault('action-twice', { ...about([entry]), action }, english));
    }
    codes.set(action, entry);
  }
  return { ...draft, paths, codes: [...codes.values()] };
}
