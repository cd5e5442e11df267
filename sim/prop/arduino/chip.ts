import * as avr from 'avr8js';
import { parseHex } from '../../files/intel-hex.js';
import { PinMeter } from './pin-meter.js';
import { addSelfProgramming, hasUnreadByte, keepUnreadByte } from './avr8js-gaps.js';

const CYCLES_PER_MS = 16_000;
const FLASH_BYTES = 32_768;
const RAM_BYTES = 2048;
/** A bootloader listens after the first kind of reset, and starts the sketch after the second. */
const [BY_PIN, BY_WATCHDOG] = [0b10, 0b1000];

/** What the outside world does to a pin. An `open` pin follows its pull-up. */
export type Drive = 'low' | 'high' | 'open';

interface Core {
  readonly cpu: avr.CPU;
  readonly usart: avr.AVRUSART;
  /** Digital pins 0 to 7, then 8 to 13, then A0 to A5 as 14 to 19. */
  readonly ports: readonly [avr.AVRIOPort, avr.AVRIOPort, avr.AVRIOPort];
}

function portAndBit([d, b, c]: Core['ports'], pin: number): [avr.AVRIOPort, number] {
  return pin < 8 ? [d, pin] : pin < 14 ? [b, pin - 8] : [c, pin - 14];
}

function isDrivenHigh(ports: Core['ports'], pin: number): boolean {
  const [port, bit] = portAndBit(ports, pin);
  return port.pinState(bit) === avr.PinState.High;
}

/**
 * avr8js visits each timer at every count, which is a third of its work. A timer catches up whenever it is read, so
 * one that drives no pin and interrupts only when it overflows is visited every 64 µs.
 */
function addTimers(cpu: avr.CPU): void {
  const timers = [avr.timer0Config, avr.timer1Config, avr.timer2Config].map(
    (config) => new avr.AVRTimer(cpu, config),
  );
  const schedule = cpu.addClockEvent.bind(cpu);
  cpu.addClockEvent = (task, cycles): typeof task => {
    const timer = timers.find(({ count }) => count === task);
    const canWait = timer && cycles > 1 && timer.TCCRA >> 4 === 0 && timer.TIMSK >> 1 === 0;
    return schedule(task, canWait ? Math.max(cycles, 1024) : cycles);
  };
}

/** An Arduino Uno's ATmega328P, which runs only when told to. */
export class Chip {
  /** A hung chip keeps its USB port, and does nothing. */
  hung = false;
  readonly outputs = new PinMeter();
  readonly #flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  readonly #resetAddress: number;
  readonly #drives = new Map<number, Drive>();
  #core: Core;
  #inbox: number[] = [];
  #outbox: number[] = [];

  /** With a bootloader, the chip starts there after each reset, as its fuses would make it. */
  constructor(hex: string, bootloader?: string) {
    const boot = bootloader ? parseHex(bootloader) : new Map<number, Uint8Array>();
    for (const [address, bytes] of [...parseHex(hex), ...boot]) this.#flash.set(bytes, address);
    this.#resetAddress = ([...boot.keys()][0] ?? 0) / 2;
    this.#core = this.#boot(BY_PIN);
  }

  reset(cause: number = BY_PIN): void {
    this.hung = false;
    this.#inbox = [];
    this.outputs.clear();
    this.#core = this.#boot(cause);
  }

  receive(bytes: Uint8Array): void {
    if (!this.hung) this.#inbox.push(...bytes);
  }

  drive(pin: number, drive: Drive): void {
    this.#drives.set(pin, drive);
    this.#settle(this.#core.ports);
  }

  isHigh(pin: number): boolean {
    return isDrivenHigh(this.#core.ports, pin);
  }

  /**
   * Runs for this long, and returns what the chip sent meanwhile. `slowness` lengthens the sketch's instructions,
   * which saves the host's time. Timers and the serial port keep their pace, and so does a bootloader, which counts cycles.
   */
  run(ms: number, slowness: number = 1): Uint8Array {
    const { cpu, usart } = this.#core;
    const step = avr.avrInstruction;
    const end = cpu.cycles + ms * CYCLES_PER_MS;
    while (!this.hung && cpu.cycles < end) {
      const byte = this.#inbox[0];
      // avr8js would overwrite an unread byte, where a real chip queues the next.
      if (byte !== undefined && !hasUnreadByte(cpu) && usart.writeByte(byte)) this.#inbox.shift();
      const stretch = this.#resetAddress > 0 && cpu.pc >= this.#resetAddress ? 1 : slowness;
      for (const pause = Math.min(end, cpu.cycles + 800); cpu.cycles < pause; cpu.tick()) {
        const before = cpu.cycles;
        step(cpu);
        cpu.cycles = before + (cpu.cycles - before) * stretch;
      }
    }
    this.outputs.now = cpu.cycles / CYCLES_PER_MS;
    return Uint8Array.from(this.#outbox.splice(0));
  }

  #boot(cause: number): Core {
    const cpu = new avr.CPU(new Uint16Array(this.#flash.buffer), RAM_BYTES);
    if (this.#resetAddress > 0) {
      addSelfProgramming(cpu);
      new avr.AVRWatchdog(cpu, avr.watchdogConfig, new avr.AVRClock(cpu, CYCLES_PER_MS * 1000));
      // The watchdog calls this. avr8js's own would leave the timers and the serial port as they were.
      cpu.reset = (): void => this.reset(BY_WATCHDOG);
      cpu.data[avr.watchdogConfig.MCUSR] = cause;
      cpu.pc = this.#resetAddress;
    }
    addTimers(cpu);
    new avr.AVRADC(cpu, avr.adcConfig);
    const ports = [
      new avr.AVRIOPort(cpu, avr.portDConfig),
      new avr.AVRIOPort(cpu, avr.portBConfig),
      new avr.AVRIOPort(cpu, avr.portCConfig),
    ] as const;
    const usart = new avr.AVRUSART(cpu, avr.usart0Config, CYCLES_PER_MS * 1000);
    keepUnreadByte(cpu, usart);
    usart.onByteTransmit = (byte) => void this.#outbox.push(byte);
    for (const port of ports)
      port.addListener(() => {
        this.#settle(ports);
        for (let pin = 2; pin < 20; pin++)
          this.outputs.see(pin, isDrivenHigh(ports, pin), cpu.cycles / CYCLES_PER_MS);
      });
    this.#settle(ports);
    return { cpu, usart, ports };
  }

  /** avr8js has no pull-ups. Here an open pin without one reads low, so forgetting one shows. */
  #settle(ports: Core['ports']): void {
    for (let pin = 2; pin < 20; pin++) {
      const [port, bit] = portAndBit(ports, pin);
      const drive = this.#drives.get(pin) ?? 'open';
      port.setPin(
        bit,
        drive === 'open' ? port.pinState(bit) === avr.PinState.InputPullUp : drive === 'high',
      );
    }
  }
}
