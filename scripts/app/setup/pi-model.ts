/** What a Pi's firmware knows of the board when it reads config.txt. A copy of a system's files may not say. */
export interface PiModel {
  readonly type?: number;
  /** The model filters that it answers to. */
  readonly filters?: readonly string[];
  readonly serial?: number;
}

/** By the type in the revision code, as in Raspberry Pi's documentation. */
const FILTERS: Readonly<Record<number, string>> = {
  0x04: 'pi2',
  0x08: 'pi3',
  0x0a: 'pi3 cm3',
  0x0d: 'pi3 pi3+',
  0x0e: 'pi3 pi3+',
  0x10: 'pi3 pi3+ cm3+',
  0x11: 'pi4',
  0x12: 'pi0 pi0w pi02',
  0x13: 'pi4 pi400',
  0x14: 'pi4 cm4',
  0x15: 'pi4 cm4s',
  0x17: 'pi5',
  0x18: 'pi5 cm5',
  0x19: 'pi5 pi500',
  0x1a: 'pi5 cm5',
};

/** From the text of `/proc/cpuinfo`. */
export function piModel(cpuinfo: string): PiModel {
  const [revision, serial] = [/^Revision\s*: (\w+)$/m, /^Serial\s*: \w*(\w{8})$/m].map((field) => {
    const digits = field.exec(cpuinfo)?.[1];
    return digits === undefined ? undefined : parseInt(digits, 16);
  });
  // Bit 23 marks the codes that have a type.
  const type = revision && revision & (1 << 23) ? (revision >> 4) & 0xff : undefined;
  return { type, filters: FILTERS[type ?? -1]?.split(' '), serial };
}

/** Why this processor will not do, if it will not. */
export function oldProcessor(cpuinfo: string): string | undefined {
  if (!/^model name\s*: ARMv6/m.test(cpuinfo)) return undefined;
  return 'The first Pi Zero, the Zero W and the Pi 1 will not do: their processor is an ARMv6, and the sound library needs an ARMv7. Use a Zero 2 W, or a Pi 2 or later.';
}
