import type { Cancel } from '../../hal/ports/cancel.js';
import type { LineArgs, Utterance } from '../../hal/ports/speaker.js';
import { oneOf } from '../cartridge/input-error.js';
import type { Phone } from './phone.js';
import type { RoomView } from './view.js';

export interface HeardLine {
  readonly line: string;
  readonly args: LineArgs;
  readonly text: string;
}

/** The game as the whole table knows it, as of the line being said. */
export interface TableView extends Pick<RoomView, 'game' | 'language' | 'over' | 'telling'> {
  readonly turn?: string;
  /** The game's own view of its pieces. Its shape may change between releases. */
  readonly details?: unknown;
}

export interface AudienceEvents {
  /** As it begins to be said aloud. */
  line: HeardLine;
  sound: string;
  light: RoomView['light'];
  /** Whether the phone is on its dock. */
  dock: boolean;
  table: TableView;
  /** The seconds that are left of a timed turn, or `null` between such turns. */
  clock: number | null;
}

type EventName = keyof AudienceEvents;

const EVENTS: readonly EventName[] = ['line', 'sound', 'light', 'dock', 'table', 'clock'];

/**
 * What someone across the room can hear and see, as events. While the phone is in a hand, that is only the light:
 * even the number of soft lines could tell how an Agent has moved.
 */
export class Audience {
  readonly #phone: Phone;
  /** Events go out as JSON, so that no listener holds a part of the game. */
  readonly #listeners = new Map<EventName, Set<(json: string) => void>>();
  readonly #latest = new Map<EventName, string>();
  #shown: readonly unknown[] = [];

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  /** `light`, `dock`, `table` and `clock` are told at once as they stand, and then at each change. */
  on<Name extends EventName>(
    name: Name,
    listener: (event: AudienceEvents[Name]) => unknown,
  ): Cancel {
    const known = oneOf('event', name, EVENTS);
    const hear = (json: string): void => void listener(JSON.parse(json) as AudienceEvents[Name]);
    if (this.#listeners.size === 0) this.#phone.subscribe((said) => this.#look(said));
    const listeners = this.#listeners.get(known) ?? new Set();
    this.#listeners.set(known, listeners);
    this.#look();
    listeners.add(hear);
    const latest = this.#latest.get(known);
    if (latest !== undefined) hear(latest);
    return () => void listeners.delete(hear);
  }

  #look(said?: Utterance): void {
    const { light, docked, game, language, turn, over, telling, table, secondsLeft } =
      this.#phone.view('room');
    this.#change('light', light);
    this.#change('dock', docked);
    this.#change('clock', secondsLeft ?? null);
    const shown = [game, language, turn, telling, table];
    const isNew = shown.some((each, index) => each !== this.#shown[index]);
    if (this.#listeners.has('table') && isNew && (docked || !this.#latest.has('table'))) {
      this.#shown = shown;
      this.#change('table', { game, language, turn, over, telling, details: table });
    }
    if (!said || said.cue?.words === 'late') return;
    if (said.sound) this.#tell('sound', JSON.stringify(said.sound));
    this.#tell('line', JSON.stringify({ line: said.line, args: said.args, text: said.text }));
  }

  #change<Name extends EventName>(name: Name, value: AudienceEvents[Name]): void {
    const json = JSON.stringify(value);
    if (json === this.#latest.get(name)) return;
    this.#latest.set(name, json);
    this.#tell(name, json);
  }

  #tell(name: EventName, json: string): void {
    for (const hear of [...(this.#listeners.get(name) ?? [])]) hear(json);
  }
}
