import type { Button, ButtonLevel } from '../../../hal/ports/buttons.js';
import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { CHORD_MS, LONG_PRESS_MS, STUCK_MS } from '../timing.js';
import { Debounce } from './debounce.js';

export const BUTTONS: readonly Button[] = ['x', 'o', 'enter'];

export interface Press {
  readonly button: Button;
  /** When the button went down. */
  readonly at: number;
}

export type Gesture =
  /** A button has just gone down; what that means is not known yet. */
  | { readonly do: 'touch'; readonly button: Button }
  | ({ readonly do: 'press' } & Press)
  /** X and O together ask for the status report, and a long ENTER opens or closes the menu. */
  | { readonly do: 'status' | 'menu' };

interface Stroke extends Press {
  releasedAt?: number;
  readonly timers: Cancel[];
}

/** Turns raw levels into presses, the X+O chord and a long ENTER. A stroke is only ever one of them. */
export class Gestures {
  readonly #clock: Clock;
  readonly #emit: (gesture: Gesture) => void;
  readonly #debounce: Debounce;
  /** Strokes that have not acted yet, in the order pressed. */
  #strokes: Stroke[] = [];

  constructor(clock: Clock, emit: (gesture: Gesture) => void) {
    this.#clock = clock;
    this.#emit = emit;
    this.#debounce = new Debounce(clock, (level) =>
      level.down ? this.#begin(level) : this.#end(level),
    );
  }

  feed(level: ButtonLevel): void {
    this.#debounce.feed(level);
  }

  /** Drops the strokes in progress, and ignores these buttons until they come up. */
  reset(alreadyDown: readonly Button[]): void {
    this.#debounce.reset(alreadyDown);
    this.#spend(this.#strokes);
  }

  #begin({ button, at }: ButtonLevel): void {
    const stroke: Stroke = { button, at, timers: [] };
    this.#strokes.push(stroke);
    const later = (ms: number, task: () => void): void => {
      stroke.timers.push(
        this.#clock.after(ms, () => {
          task();
          this.#flush();
        }),
      );
    };
    // A contact that is open when its timer fires is judged on release, by the time it opened.
    if (button === 'enter') {
      later(LONG_PRESS_MS, () => this.#debounce.isClosed('enter') && this.#longPress(stroke));
    } else {
      later(CHORD_MS, () => {
        const other = this.#partner(stroke);
        const closed = this.#debounce.isClosed('x') && this.#debounce.isClosed('o');
        const isLater = other && this.#strokes.indexOf(other) < this.#strokes.indexOf(stroke);
        if (isLater && closed && stroke.releasedAt === undefined) this.#chord(stroke, other);
      });
    }
    later(STUCK_MS, () => stroke.releasedAt === undefined && this.#spend([stroke]));
    this.#emit({ do: 'touch', button });
  }

  #end({ button, at }: ButtonLevel): void {
    const stroke = this.#held(button);
    if (!stroke) return;
    stroke.releasedAt = at;
    const other = this.#partner(stroke);
    if (other && at - Math.max(stroke.at, other.at) >= CHORD_MS) this.#chord(stroke, other);
    else if (button === 'enter' && at - stroke.at >= LONG_PRESS_MS) this.#longPress(stroke);
    this.#flush();
  }

  #held(button: Button): Stroke | undefined {
    return this.#strokes.find((each) => each.button === button && each.releasedAt === undefined);
  }

  #partner({ button }: Stroke): Stroke | undefined {
    return button === 'enter' ? undefined : this.#held(button === 'x' ? 'o' : 'x');
  }

  #chord(one: Stroke, other: Stroke): void {
    this.#spend([one, other]);
    this.#emit({ do: 'status' });
  }

  #longPress(stroke: Stroke): void {
    this.#spend([stroke]);
    this.#emit({ do: 'menu' });
  }

  #flush(): void {
    for (let first = this.#strokes[0]; first?.releasedAt !== undefined; first = this.#strokes[0]) {
      this.#spend([first]);
      this.#emit({ do: 'press', button: first.button, at: first.at });
    }
  }

  #spend(strokes: readonly Stroke[]): void {
    for (const stroke of strokes) for (const cancel of stroke.timers) cancel();
    this.#strokes = this.#strokes.filter((stroke) => !strokes.includes(stroke));
  }
}
