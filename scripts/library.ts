/** The package's public exports. Everything here is kept working in every later release. */
export type { Button, ButtonLevel, Buttons } from '../hal/buttons.js';
export type { Cancel } from '../hal/cancel.js';
export type { Clock } from '../hal/clock.js';
export type { Dock, DockLevel } from '../hal/dock.js';
export type { Entropy } from '../hal/entropy.js';
export type { Hal } from '../hal/hal.js';
export type { Glow, Light } from '../hal/light.js';
export type { Link } from '../hal/link.js';
export type { MakerBackend } from './device/maker-backend.js';
export type {
  Channel,
  Outcome,
  Phrase,
  Sound,
  Speaker,
  Utterance,
  Volume,
} from '../hal/speaker.js';
export { systemClock } from '../hal/system/clock.js';
export { systemEntropy } from '../hal/system/entropy.js';
export { seededEntropy } from '../hal/virtual/entropy.js';
export { instantSpeaker } from '../hal/virtual/speaker.js';
export { Switches } from '../hal/virtual/switches.js';

export { Phone, type PhoneOptions } from '../firmware/phone/phone.js';
export { trackdown } from '../firmware/games/trackdown/cartridge.js';
export type { TrackdownConfig } from '../firmware/games/trackdown/dialogue/set-up.js';
export { english } from '../voice-assets/en/index.js';
export { spanish } from '../voice-assets/es/index.js';
export type { Storage } from '../hal/storage.js';
export { folderStorage } from '../hal/node/folder-storage.js';
export { specterOps } from '../firmware/games/specter-ops/cartridge.js';
export type { SpecterConfig } from '../firmware/games/specter-ops/dialogue/set-up.js';
export { secretWeapon } from '../firmware/games/secret-weapon/cartridge.js';
export type { WeaponConfig } from '../firmware/games/secret-weapon/dialogue/set-up.js';
