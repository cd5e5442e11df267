/** The package's main exports. Those that the manual shows are kept working in later releases. */
export type { AudienceEvents, HeardLine, TableView } from '../../../firmware/phone/audience.js';
export type { Button, ButtonLevel, Buttons } from '../../../hal/ports/buttons.js';
export type { Cancel } from '../../../hal/ports/cancel.js';
export type { Clock } from '../../../hal/ports/clock.js';
export type { Dock, DockLevel } from '../../../hal/ports/dock.js';
export type { Entropy } from '../../../hal/ports/entropy.js';
export type { Hal } from '../../../hal/ports/hal.js';
export type { Glow, Light } from '../../../hal/ports/light.js';
export type { Link } from '../../../hal/ports/link.js';
export type { Outputs } from '../../../hal/ports/outputs.js';
export type {
  Channel,
  Outcome,
  Phrase,
  Speaker,
  Utterance,
  Volume,
} from '../../../hal/ports/speaker.js';
export type { Storage } from '../../../hal/ports/storage.js';
export type { MakerBackend } from '../device/maker-backend.js';

export { systemClock } from '../../../hal/system/clock.js';
export { systemEntropy } from '../../../hal/system/entropy.js';
export { seededEntropy } from '../../../hal/virtual/entropy.js';
export { instantSpeaker } from '../../../hal/virtual/speaker.js';
export { Switches } from '../../../hal/shared/switches.js';

export * from './games.js';
export {
  type Game,
  type Language,
  Phone,
  type PhoneOptions,
  english,
  folderStorage,
  spanish,
} from './phone.js';
