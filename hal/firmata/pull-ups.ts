import type { Firmata, PortWrites } from 'firmata-io';

/**
 * A write covers a whole port, and `firmata-io` fills in its other pins with what it last read from them.
 * That would drop the pull-up of every closed switch, so this fills in what was last written.
 * @internal Left out of the package's types, whose users have no `firmata-io`.
 */
export function keepPullUps(io: Firmata): void {
  const written = [...io.ports];
  // A chip that has restarted, or is told to reset, has only outputs, all low.
  io.on('queryfirmware', () => written.fill(0));
  const reset = io.reset.bind(io);
  io.reset = (): void => {
    written.fill(0);
    reset();
  };
  const { updateDigitalPort, writeDigitalPort } = Object.getPrototypeOf(io) as PortWrites;
  io.updateDigitalPort = function (pin, value) {
    this.ports[pin >> 3] = written[pin >> 3] ?? 0;
    const port = updateDigitalPort.call(this, pin, value);
    written[port] = this.ports[port] ?? 0;
    return port;
  };
  io.writeDigitalPort = function (port) {
    this.ports[port] = written[port] ?? 0;
    writeDigitalPort.call(this, port);
  };
}

/** What `makeInputs` needs of Firmata, or of another IO plugin. */
export interface PinModes<Pin> {
  readonly MODES: { readonly INPUT: number; readonly PULLUP?: number };
  readonly pins?: readonly { readonly supportedModes: readonly number[] }[];
  pinMode(pin: Pin, mode: number): unknown;
  digitalWrite(pin: Pin, value: number): unknown;
}

export function makeInputs<Pin>(io: PinModes<Pin>, pins: readonly Pin[], pullUps: boolean): void {
  const { INPUT, PULLUP = NaN } = io.MODES;
  const byMode = pins.filter(
    (pin) => pullUps && io.pins?.[Number(pin)]?.supportedModes.includes(PULLUP),
  );
  for (const pin of pins) io.pinMode(pin, byMode.includes(pin) ? PULLUP : INPUT);
  // Firmata 2.4 takes a 1 written to an input instead. An output would drive that 1 into a closed
  // switch, so it is written only where it must be, and only once every pin is an input.
  if (pullUps) for (const pin of pins) if (!byMode.includes(pin)) io.digitalWrite(pin, 1);
}
