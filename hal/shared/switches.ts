import type { Button, ButtonLevel, Buttons } from '../ports/buttons.js';
import type { Clock } from '../ports/clock.js';
import type { Dock, DockLevel } from '../ports/dock.js';
import type { Link } from '../ports/link.js';
import { Listeners } from './listeners.js';
import type { DockSense, Input } from './wiring.js';

const NAMES: readonly Button[] = ['x', 'o', 'enter'];

// Plain JavaScript calls these too, so they check what the types cannot.

function buttonNamed(name: unknown): Button {
  const button = NAMES.find((each) => each === String(name).toLowerCase());
  if (button) return button;
  throw new TypeError(`There is no button ${JSON.stringify(name)}. Use 'x', 'o' or 'enter'.`);
}

function levelFrom(level: unknown, example: string): boolean {
  if (level !== undefined) return Boolean(level);
  throw new TypeError(`A level is missing. Write ${example}, and later the same with false.`);
}

/** Buttons and a dock whose levels are set by code. A level that is already set is ignored. */
export class Switches {
  readonly #clock: Clock;
  readonly #down = new Set<Button>();
  #docked = true;
  readonly #buttonListeners = new Listeners<ButtonLevel>();
  readonly #dockListeners = new Listeners<DockLevel>();

  readonly buttons: Buttons = {
    isDown: (button) => this.#down.has(button),
    watch: (listener) => this.#buttonListeners.add(listener),
  };

  readonly dock: Dock = {
    isDocked: () => this.#docked,
    watch: (listener) => this.#dockListeners.add(listener),
  };

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  setButton(name: Button, level: boolean, at: number = this.#clock.now()): void {
    const button = buttonNamed(name);
    const down = levelFrom(level, `setButton('${button}', true)`);
    if (this.#down.has(button) === down) return;
    if (down) this.#down.add(button);
    else this.#down.delete(button);
    this.#buttonListeners.tell({ button, down, at });
  }

  setDocked(level: boolean, at: number = this.#clock.now()): void {
    const docked = levelFrom(level, 'setDocked(true)');
    if (this.#docked === docked) return;
    this.#docked = docked;
    this.#dockListeners.tell({ docked, at });
  }
}

/** Switches at the far end of something that can be lost. It keeps the order that the `Link` port asks for. */
export abstract class LinkedSwitches {
  readonly buttons: Buttons;
  readonly dock: Dock | undefined;
  readonly link: Link = {
    isUp: () => this.#isUp,
    watch: (listener) => this.#listeners.add(listener),
  };
  readonly #switches: Switches;
  readonly #listeners = new Listeners<boolean>();
  #isUp = false;

  constructor(clock: Clock, dock: DockSense) {
    this.#switches = new Switches(clock);
    this.buttons = this.#switches.buttons;
    this.dock = dock === 'none' ? undefined : this.#switches.dock;
  }

  /** `active` is pressed, or docked. */
  protected set(input: Input, active: boolean, at?: number): void {
    if (input === 'dock') this.#switches.setDocked(active, at);
    else this.#switches.setButton(input, active, at);
  }

  protected setLinked(isUp: boolean): void {
    if (isUp === this.#isUp) return;
    this.#isUp = isUp;
    this.#listeners.tell(isUp);
    if (isUp) return;
    // A lost phone counts as docked, so that a secret stops.
    this.#switches.setDocked(true);
    for (const button of NAMES) this.#switches.setButton(button, false);
  }
}
