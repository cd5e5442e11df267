import type { Cancel } from '../../hal/ports/cancel.js';
import type { Hal } from '../../hal/ports/hal.js';
import type { Ear } from './ear/ear.js';
import { senseDock } from './input/dock-sensor.js';
import { BUTTONS, Gestures, type Press } from './input/gestures.js';
import type { Announcer } from './speech/announcer.js';
import type { Prompter } from './prompter.js';
import type { Work } from './work-queue.js';

export interface ControlParts {
  readonly hal: Hal;
  readonly ear: Ear;
  readonly announcer: Announcer;
  readonly prompter: Prompter;
  /** Queues something that a player did. */
  readonly input: (task: () => Work) => void;
  readonly onTouch: () => void;
  readonly reportStatus: () => void;
  readonly openMenu: () => void;
}

/** What the buttons and the dock do to the phone. Clicks and cut-offs never wait in the queue. */
export class Controls {
  readonly #parts: ControlParts;
  readonly #gestures: Gestures;

  constructor(parts: ControlParts) {
    const { hal, ear, announcer, prompter, input } = parts;
    this.#parts = parts;
    const interrupting = (task: () => void) => (): void =>
      input(() => {
        announcer.interrupt();
        task();
      });
    this.#gestures = new Gestures(hal.clock, {
      touch(button) {
        if (!ear.isHushed) hal.speaker.click(button, ear.channel);
        parts.onTouch();
        announcer.interruptPrompt();
      },
      press: (press) => input(() => this.press(press)),
      chord: interrupting(parts.reportStatus),
      longPress: interrupting(() => (prompter.hasOverlay ? prompter.resume() : parts.openMenu())),
    });
    ear.watch({
      moved(move, at) {
        const promptMissed = move === 'dock' && announcer.takeMissedPrompt();
        input(() => (move === 'dock' ? prompter.docked(promptMissed) : prompter.lifted(at)));
      },
    });
  }

  connect(): Cancel {
    const { hal, ear } = this.#parts;
    const { buttons, dock, link, clock } = hal;
    this.#forgetPresses();
    const stops = [
      buttons.watch((level) => (link?.isUp() ?? true) && this.#gestures.feed(level)),
      dock && senseDock(dock, clock, ear),
      link?.watch(() => this.#forgetPresses()),
    ];
    return () => {
      for (const stop of stops) stop?.();
      this.#gestures.reset([]);
    };
  }

  press(press: Press): Work {
    const { ear, announcer, prompter } = this.#parts;
    // A press that waited behind a commit also cuts short the prompt which that commit led to.
    announcer.interruptPrompt();
    const step = prompter.secretStep;
    if (step && ear.pressed(press.button, step)) return undefined;
    return prompter.exchange?.press(press);
  }

  /** A press that a lost cable cut short, or a button found held, must do nothing. */
  #forgetPresses(): void {
    this.#gestures.reset(BUTTONS.filter((button) => this.#parts.hal.buttons.isDown(button)));
  }
}
