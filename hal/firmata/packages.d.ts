// The parts of an untyped package that we use.

declare module 'firmata-io' {
  import type { EventEmitter } from 'node:events';

  export interface PortWrites {
    updateDigitalPort: (this: Firmata, pin: number, value: number) => number;
    writeDigitalPort: (this: Firmata, port: number) => void;
  }

  export interface Firmata extends EventEmitter, PortWrites {
    readonly MODES: Readonly<
      Record<'INPUT' | 'PULLUP' | 'OUTPUT' | 'ANALOG' | 'I2C' | 'SERVO', number>
    >;
    readonly pins: readonly { readonly supportedModes: readonly number[] }[];
    readonly analogPins: readonly number[];
    pinMode(pin: number, mode: number): void;
    digitalRead(pin: number, listener: (value: number) => void): void;
    digitalWrite(pin: number, value: number): void;
    /** The levels of each group of eight pins. */
    readonly ports: number[];
    readonly firmware: { readonly name: string };
    readonly version: { readonly major: number; readonly minor: number };
    readonly reportVersionTimeoutId: NodeJS.Timeout;
    queryFirmware(callback: () => void): void;
    reset(): void;
  }

  const firmataIo: { readonly Firmata: new (transport: object) => Firmata };
  export default firmataIo;
}
