import type { Button } from '../ports/buttons.js';

type PinLevel = 'low' | 'high';

/** The dock switch, by its state when nothing touches it. A reed switch is described the same way. */
export type DockSense = 'normally-open' | 'normally-closed' | 'none';

/** A digital pin's number, or an analogue pin's name. Which number `A0` has depends on the board. */
export type Pin = number | `A${number}`;

export interface Wiring {
  /** Whose pins these are: an Arduino's, or a Raspberry Pi's own, by their GPIO numbers. */
  readonly inputs: 'firmata' | 'gpio';
  readonly pins: Readonly<Record<Button | 'dock', Pin>> & {
    readonly light: Pin | 'none';
    /** The GPIO that a flat battery pulls low. It has no default: a pin that nobody named may have another job. */
    readonly battery?: number;
  };
  /** The level of each button's pin while it is pressed. */
  readonly active: Readonly<Record<Button, PinLevel>>;
  readonly dock: DockSense;
  readonly pullUps: boolean;
}

/** Every switch goes between its pin and ground, so no resistors are needed. */
export const DEFAULT_WIRING = {
  inputs: 'firmata',
  pins: { x: 2, o: 3, enter: 4, dock: 5, light: 13 },
  active: { x: 'low', o: 'low', enter: 'low' },
  dock: 'normally-open',
  pullUps: true,
} as const satisfies Wiring;

/** These keep clear of the I2S amplifier and the shutdown button. */
export const HEADER_WIRING = {
  ...DEFAULT_WIRING,
  inputs: 'gpio',
  pins: { x: 17, o: 27, enter: 22, dock: 23, light: 24 },
} as const satisfies Wiring;

/** Where the build guide puts the battery's wire. */
export const GUIDE_BATTERY_PIN = 26;

export type Input = Button | 'dock';

export function inputsOf(wiring: Pick<Wiring, 'dock'>): Input[] {
  return wiring.dock === 'none' ? ['x', 'o', 'enter'] : ['x', 'o', 'enter', 'dock'];
}

/** Whether this value on its pin means pressed, or docked. */
export function isActive(
  { active, dock }: Pick<Wiring, 'active' | 'dock'>,
  input: Input,
  value: number,
): boolean {
  return (value === 0) === (input === 'dock' ? dock === 'normally-open' : active[input] === 'low');
}
