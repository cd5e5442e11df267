// What may import what. docs/contributing.md says the same in words.

/**
 * @typedef {object} Layer
 * @property {string} files A pattern for the start of a path. `$1` below stands for its first group.
 * @property {string[]} may Patterns for the start of each path that it may import.
 * @property {string[]} [types] The same, for what it may take only types from.
 * @property {string[]} [packages] The only packages that it may import. Without this, any.
 */

const PURE = ['valibot', 'crc-32', 'fastest-levenshtein'];
const CARTRIDGE = ['firmware/cartridge/', 'hal/ports/'];
const PHONE = ['firmware/phone/', ...CARTRIDGE];
const SHELLS = 'sim/(?!games/)';

/** @type {Layer[]} The first that fits a file is its layer. */
export const LAYERS = [
  { files: 'hal/ports/', may: ['hal/ports/'], packages: [] },
  { files: 'hal/shared/', may: ['hal/(ports|shared)/'], packages: [] },
  { files: 'hal/(johnny-five|web-serial)/', may: ['hal/(ports|shared|firmata|$1)/'] },
  { files: 'hal/([^/]+)/', may: ['hal/(ports|shared|$1)/'] },

  { files: 'firmware/cartridge/', may: CARTRIDGE, packages: PURE },
  { files: 'firmware/phone/', may: PHONE, packages: PURE },
  { files: 'firmware/games/([^/]+)/', may: ['firmware/games/$1/', ...CARTRIDGE], packages: PURE },

  { files: 'sim/games/([^/]+)/', may: ['(firmware|sim)/games/$1/', SHELLS, ...CARTRIDGE] },
  { files: 'sim/(web/)?prop/', may: [SHELLS, 'hal/(shared|virtual|firmata)/', ...PHONE] },
  { files: 'sim/', may: [SHELLS, 'hal/(shared|virtual)/', ...PHONE] },

  { files: 'voice-assets/languages', may: ['voice-assets/'], packages: [] },
  {
    files: 'voice-assets/([^/]+)/',
    may: ['voice-assets/($1|phrasing)/'],
    types: ['firmware/', 'sim/', 'hal/ports/'],
    packages: [],
  },

  {
    files: 'scripts/app/(games\\.ts|library/(games|boards)\\.ts|commands/board\\.ts)',
    may: ['scripts/app/', 'sim/', 'firmware/', 'hal/', 'voice-assets/'],
  },
  {
    files: 'scripts/(app|tools)/',
    may: ['scripts/(app|$1)/', SHELLS, ...PHONE, 'hal/', 'voice-assets/', 'package\\.json'],
  },
];
