import * as avr from 'avr8js';

const PAGE_BYTES = 128;
const SPMCSR = 0x57;
const Z = 30;
const [FILL, ERASE, WRITE] = [0b001, 0b011, 0b101];

/** What a bootloader needs and avr8js lacks: the instruction that writes flash. */
export function addSelfProgramming(cpu: avr.CPU): void {
  const buffer = new Uint8Array(PAGE_BYTES).fill(0xff);
  // `SPM` must follow this write at once, so its operands are in place already.
  cpu.writeHooks[SPMCSR] = (order: number): boolean => {
    const address = cpu.dataView.getUint16(Z, true);
    const start = address - (address % PAGE_BYTES);
    const page = cpu.progBytes.subarray(start, start + PAGE_BYTES);
    if (order === FILL) buffer.set(cpu.data.subarray(0, 2), address - start);
    if (order === ERASE) page.fill(0xff);
    // Writing can only clear bits.
    if (order === WRITE) page.set(page.map((old, index) => old & (buffer[index] ?? 0xff)));
    return true;
  };
}

const { UCSRA, UCSRB, UDR } = avr.usart0Config;
const BYTE_RECEIVED = 0x80;

export function hasUnreadByte(cpu: avr.CPU): boolean {
  return (cpu.readData(UCSRA) & BYTE_RECEIVED) !== 0;
}

/** avr8js drops an unread byte when a control register is written, as one is for each byte sent. A real chip keeps it. */
export function keepUnreadByte(cpu: avr.CPU, usart: avr.AVRUSART): void {
  for (const register of [UCSRA, UCSRB]) {
    const write = cpu.writeHooks[register];
    cpu.writeHooks[register] = (...change): boolean => {
      const byte = hasUnreadByte(cpu) ? cpu.readData(UDR) : undefined;
      write?.(...change);
      if (byte !== undefined) usart.writeByte(byte, true);
      return true;
    };
  }
}
