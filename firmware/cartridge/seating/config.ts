import * as v from 'valibot';
import { wordFrom } from '../config.js';
import { InputError } from '../input-error.js';
import { AGENTS, LEVELS, type Seating, seated } from './agents.js';

export const AGENT = wordFrom('agent', AGENTS);

/** The entries for the schema of a game that seats agents. */
export const SEATS = {
  /** Naming them skips every question. */
  agents: v.pipe(v.array(AGENT), v.readonly()),
  rivals: v.record(AGENT, wordFrom('level', LEVELS)),
};

/** Goes after `SEATS` in a schema's pipe. A team may be one agent alone. */
export function enoughSeats<Config extends Seating>(
  isTeam?: (config: NoInfer<Config>) => boolean,
): v.RawCheckAction<Config> {
  return v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || !dataset.value.agents) return;
    const { value } = dataset;
    const least = isTeam?.(value) ? 1 : 2;
    if (seated(value).length >= least) return;
    addIssue({
      message: `a game needs ${least === 1 ? 'one' : 'two'} to four agents, counting the rivals.`,
      path: [
        { type: 'unknown', origin: 'value', input: value, key: 'agents', value: value.agents },
      ],
    });
  });
}

/** In a saved game `agents` holds the rivals too, clockwise. */
export function checkSavedSeats(seats: Required<Seating>): void {
  if (seated(seats).join() !== seats.agents.join())
    throw new InputError('its agents do not make a game.');
}
