import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { at } from '../../../firmware/cartridge/lists.js';
import { hexOf, parseHex } from '../../../sim/files/intel-hex.js';
import { unpackedPackage } from '../linux/debian-package.js';

const FOLDER = join(
  unpackedPackage('arduino-core-avr'),
  'usr/share/arduino/hardware/arduino/avr/bootloaders',
);
const read = (file: string): string => readFileSync(join(FOLDER, file), 'utf8');

/** Debian's build runs past the end of the flash. Its jumps are relative, so it works a little lower down. */
function lowered(hex: string): string {
  const code = at([...parseHex(hex.replace(/^:027FFE00.*\s+/m, '')).values()], 0);
  return hexOf(code, 0x7c00);
}

export const OPTIBOOT = {
  hex: lowered(read('optiboot/optiboot_atmega328.hex')),
  baudRate: 115_200,
};
export const OLD_NANO = { hex: read('atmega/ATmegaBOOT_168_atmega328.hex'), baudRate: 57_600 };
export const ATMEGA168 = { hex: read('atmega/ATmegaBOOT_168_diecimila.hex'), baudRate: 19_200 };
