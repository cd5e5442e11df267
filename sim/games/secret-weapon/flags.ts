import { type Flags, type GameFlag, wordIn } from '../../manifest/flags.js';
import { SEAT_FLAGS, seatingFrom } from '../../manifest/seat-flags.js';

export const WEAPON_FLAGS: readonly GameFlag[] = [
  ...SEAT_FLAGS,
  { name: 'length', value: 'name', help: 'full (nine sections) or short (six)' },
];

export function readWeaponFlags(flags: Flags): object {
  return { ...seatingFrom(flags), length: wordIn(flags.length) };
}
