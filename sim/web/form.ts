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
import { AGENT_COLOURS, SPY, inkOn } from '../paper/agents.js';
import { button, choice, element } from './dom.js';
import { PAGE_ICONS, iconOf } from './pictures.js';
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

const isLevel = (seat: string): boolean => LEVELS.some((level) => level === seat);

/**
 * Who sits in each agent's seat. A tap on a portrait goes from nobody to the first of the `people`, to a rival and
 * back. The list beneath it has every kind.
 */
export function seatChoices<Seat extends string>(
  page: PageWords,
  people: Readonly<Partial<Record<Seat, string>>>,
  seats: readonly Seat[],
  onChange: (seats: Seat[]) => void,
  rivals: PageWords['levels'] = page.levels,
): HTMLElement {
  const options = Object.entries({ out: page.out, ...people, ...rivals }) as [Seat, string][];
  const portraits = AGENTS.map((agent, index) => {
    const [name, seat] = [page.agentNames[agent], seats[index] ?? ('out' as Seat)];
    const sit = (next: Seat): void => onChange(seats.with(index, next));
    const next = seat === 'out' ? Object.keys(people)[0] : isLevel(seat) ? 'out' : 'agent';
    const portrait = button(iconOf(isLevel(seat) ? PAGE_ICONS.robot : SPY), () =>
      sit(next as Seat),
    );
    portrait.append(name);
    portrait.style.cssText = `--colour: ${AGENT_COLOURS[agent]}; --on: ${inkOn(agent, false)}`;
    return element('div', { 'data-seat': seat }, portrait, choice(name, options, seat, sit));
  });
  return fieldset(
    page.agents,
    element('p', { class: 'fact' }, page.tapToSeat),
    element('div', { class: 'seats' }, ...portraits),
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
