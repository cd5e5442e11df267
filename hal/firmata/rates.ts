/** A speed at which the stock sketch may be running. */
export interface Rate {
  readonly baudRate: number;
  /** How many times longer the board takes over everything. */
  readonly slowness: number;
  /** How long it may take to speak after its port is opened, which resets it. */
  readonly startMs: number;
  /** The chip that this speed gives away. */
  readonly chip?: string;
}

/** It is given twice the time that a board with the old bootloader takes. */
export const USUAL_RATE: Rate = { baudRate: 57_600, slowness: 1, startMs: 7500 };

/** In the order to try them. */
export const RATES: readonly Rate[] = [
  USUAL_RATE,
  // It passes for an ATmega328P, but runs at 4 MHz. The sketch's opening blinks alone take it 8.5 s.
  { baudRate: 14_400, slowness: 4, startMs: 15_000, chip: 'LGT8F328P' },
];
