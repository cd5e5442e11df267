import * as v from 'valibot';
import { InputError, shaped } from '../../common/input-error.js';
import { AGENTS, LEVELS, seated } from '../../seating/agents.js';
import { Board } from './board.js';
import { GOAL } from './terms.js';

const Saved = v.object({
  board: Board,
  /** Rivals too, clockwise. */
  agents: v.pipe(v.array(v.picklist(AGENTS)), v.readonly()),
  rivals: v.record(v.picklist(AGENTS), v.picklist(LEVELS)),
  /** How many different sections win. */
  goal: v.picklist([GOAL.short, GOAL.full]),
});

/** With the seed, all that a game starts from. */
export type Options = Readonly<v.InferOutput<typeof Saved>>;

export function checkOptions(data: unknown): Options {
  const options = shaped(Saved, data);
  if (options.agents.length < 2 || seated(options).join() !== options.agents.join())
    throw new InputError('its agents do not make a game.');
  return options;
}
