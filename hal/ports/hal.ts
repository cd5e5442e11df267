import type { Buttons } from './buttons.js';
import type { Clock } from './clock.js';
import type { Dock } from './dock.js';
import type { Entropy } from './entropy.js';
import type { Light } from './light.js';
import type { Link } from './link.js';
import type { Outputs } from './outputs.js';
import type { Speaker } from './speaker.js';
import type { Storage } from './storage.js';

/** Everything that the firmware knows of the world. */
export interface Hal {
  readonly buttons: Buttons;
  /** Without one, ENTER stands in for lifting the phone and O for putting it back. */
  readonly dock?: Dock;
  readonly speaker: Speaker;
  readonly clock: Clock;
  readonly entropy: Entropy;
  /** Without it, nothing is saved. */
  readonly storage?: Storage;
  /** Milliseconds since 1970, to show when a game was played. Nothing is ever decided by it. */
  readonly calendar?: () => number;
  /** The date where the phone is, as 2027-01-31. Without it, there is no case of the day. */
  readonly today?: () => string;
  readonly light?: Light;
  readonly link?: Link;
  /** Without it, the speaker is taken to be heard always. */
  readonly outputs?: Outputs;
}
