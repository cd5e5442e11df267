import library from 'nrf-intel-hex';
import { InputError, printable } from '../../firmware/cartridge/input-error.js';

// Its types describe a module with a default export, and its code is that export itself.
const MemoryMap = library as unknown as typeof library.default;

/** A compiled sketch, as runs of bytes by their address. */
export function parseHex(text: string): InstanceType<typeof MemoryMap> {
  if (!/^\s*:/.test(text))
    throw new InputError(
      'this is not a compiled sketch. In the Arduino IDE, Sketch > Export Compiled Binary makes a .hex file.',
    );
  try {
    return MemoryMap.fromHex(text.trim().replace(/\s+/g, '\n'));
  } catch (error) {
    const reason = printable((error as Error).message.replace(/ \(.*/s, ''));
    throw new InputError(`the file is damaged or cut short (${reason}). Export or fetch it again.`);
  }
}

export const hexOf = (program: Uint8Array, address: number = 0): string =>
  new MemoryMap([[address, program]]).asHexString();

/** Its bytes from address 0 up, with gaps as erased flash has them. */
export function readSketch(text: string, mostBytes: number): Uint8Array {
  const blocks = parseHex(text);
  const size = Math.max(0, ...[...blocks].map(([address, bytes]) => address + bytes.length));
  if (size > mostBytes)
    throw new InputError(
      `it runs to ${size} bytes, and the chip has room for ${mostBytes}. Use one built for an Uno or a Nano, without "with_bootloader" in its name.`,
    );
  if (!blocks.has(0))
    throw new InputError('it has no program at address 0, so it is not a sketch.');
  return blocks.slicePad(0, size);
}
