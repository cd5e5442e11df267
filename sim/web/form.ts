import * as v from 'valibot';
import { InputError } from '../../firmware/cartridge/input-error.js';
import type { Memory } from '../../firmware/cartridge/questions.js';
import {
  AGENTS,
  type Agent,
  LEVELS,
  type Seating,
} from '../../firmware/cartridge/seating/agents.js';
import type { Storage } from '../../hal/ports/storage.js';
import { choice, element } from './dom.js';
import type { PageWords } from './words.js';

export interface FormParts {
  readonly page: PageWords;
  /** Keeps the choices, and draws the form again. */
  readonly changed: () => void;
  readonly complain: (error: unknown) => void;
  readonly storage: Storage & { readonly unsaved: readonly string[] };
  /** Downloads the kit for the choices as they stand. */
  readonly print: (paper: 'a4' | 'letter') => Promise<void>;
  readonly memory: Memory;
  /** What followed `#GAME/` in the address. It is given only once. */
  readonly link: string | undefined;
}

/** One game's part of the set-up screen. */
export interface GameForm<Words> {
  /** As plain data, to be remembered. */
  readonly choices: unknown;
  readonly draw: (words: Words, parts: FormParts) => HTMLElement[];
  /** The choices as the game's config, for its schema to check. */
  readonly config: (page: PageWords) => unknown;
  /** What to say when the schema refuses an option, by the option's name. */
  readonly faults?: (words: Words, page: PageWords) => Readonly<Record<string, string>>;
  /** The part of the config that changes what is printed. */
  readonly printed?: () => object;
}

export function fieldset(title: string, ...children: (HTMLElement | undefined)[]): HTMLElement {
  return element('fieldset', {}, element('legend', {}, title), ...children);
}

/** A game's remembered choices. Every key of the schema has a fallback, so nothing stored can stop the page. */
export function recall<Schema extends v.GenericSchema>(
  schema: Schema,
  remembered: unknown,
): v.InferOutput<Schema> {
  return v.parse(schema, v.is(v.object({}), remembered) ? remembered : {});
}

/** Changes a game's choices in place, and has the form drawn again. */
export function setter<Choices extends object>(
  choices: Choices,
  { changed }: FormParts,
): (change: Partial<Choices>) => void {
  return (change) => {
    Object.assign(choices, change);
    changed();
  };
}

/** Who sits in each agent's seat: nobody, one of the game's kinds of `people`, or a rival. */
export function seatChoices<Seat extends string>(
  page: PageWords,
  people: Readonly<Partial<Record<Seat, string>>>,
  seats: readonly Seat[],
  onChange: (seats: Seat[]) => void,
): HTMLElement {
  const options = Object.entries({ out: page.out, ...people, ...page.levels, ...people }) as [
    Seat,
    string,
  ][];
  return fieldset(
    page.agents,
    ...AGENTS.map((agent, index) =>
      choice(page.agentNames[agent], options, seats[index] ?? ('out' as Seat), (seat) =>
        onChange(seats.with(index, seat)),
      ),
    ),
  );
}

/** The agents whose seat is one of these kinds. */
export function seatedAs<Kind extends string>(
  seats: readonly string[],
  kinds: readonly Kind[],
): Partial<Record<Agent, Kind>> {
  return Object.fromEntries(
    AGENTS.flatMap((agent, index) =>
      kinds.filter((kind) => kind === seats[index]).map((kind) => [agent, kind]),
    ),
  );
}

/** The page is for people, so a table of rivals alone is refused. */
export function seatingOf(seats: readonly string[], page: PageWords): Seating {
  const rivals = seatedAs(seats, LEVELS);
  const agents = AGENTS.filter((agent, index) => seats[index] !== 'out' && !rivals[agent]);
  if (agents.length === 0) throw new InputError(page.tooFew);
  return { agents, rivals };
}
