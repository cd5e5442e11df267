import type { Clock } from '../ports/clock.js';
import { BoardFault, NotFirmata, type SerialPorts } from './cable.js';
import { type Connection, handshake } from './handshake.js';
import type { PortSearch } from './port-search.js';
import { USUAL_RATE } from './rates.js';

export interface Finder {
  readonly search: PortSearch;
  readonly ports: Pick<SerialPorts, 'open'>;
  readonly clock: Clock;
  /** Told before a port is tried again at another rate, since that is a long wait. */
  readonly progress: (news: string) => void;
}

/** The port that answered, or else the first that was tried, if any was. */
type Outcome = readonly [path: string, result: Connection | BoardFault];

function caught(error: unknown): BoardFault {
  if (error instanceof BoardFault) return error;
  throw error;
}

/** Every port is tried at its likeliest rate before any is tried at another, so no ordinary board waits for a clone. */
export async function findBoard({ search, ports, clock, progress }: Finder): Promise<Outcome> {
  const paths = await search.candidates().catch(caught);
  if (paths instanceof BoardFault) return ['', paths];
  const faults = new Map<string, BoardFault>();
  const tries = paths.map((path) => ({ path, rate: search.likeliestRate(path) }));
  for (const { path, rate } of tries) {
    const isFirst = !faults.has(path);
    if (!isFirst) progress(`No answer yet on ${path}. Trying ${rate.baudRate} baud.`);
    const result = await ports
      .open(path, rate.baudRate)
      .then((cable) => handshake(cable, path, clock, rate))
      .catch(caught);
    if (!(result instanceof BoardFault)) {
      search.found(path, rate);
      return [path, result];
    }
    // What is heard at a clone's rate says nothing of a device: it may be an ordinary board that woke late.
    if (isFirst || rate === USUAL_RATE || !(result instanceof NotFirmata)) faults.set(path, result);
    if (isFirst && result instanceof NotFirmata && (result.mayBeSlower || rate !== USUAL_RATE))
      for (const other of await search.otherRates(path)) tries.push({ path, rate: other });
  }
  for (const [path, fault] of faults) await search.failed(path, fault);
  return [...faults][0] ?? ['', new BoardFault('no-board', 'No port was tried.')];
}
