import { InputError, oneOf, quote } from '../../firmware/cartridge/input-error.js';
import { BUTTONS } from '../../firmware/phone/input/gestures.js';
import {
  DEFAULT_WIRING,
  type DockSense,
  HEADER_WIRING,
  type Pin,
  type Wiring,
} from '../../hal/shared/wiring.js';

/** Wiring as a person wrote it, in a file or in flags. */
export interface WiringText {
  readonly inputs?: string;
  readonly pins?: Readonly<Record<string, string>>;
  readonly active?: string | Readonly<Record<string, string>>;
  readonly dock?: string;
  readonly pullUps?: boolean;
}

const PARTS = ['x', 'o', 'enter', 'dock', 'light', 'battery'] as const;
const DOCK_SENSES: readonly DockSense[] = ['normally-open', 'normally-closed', 'none'];

const LED_PIN = 13;
const LED_TROUBLE = `On most boards the built-in LED drags pin ${LED_PIN} low, so a switch there can seem to be always closed. Move it to another pin.`;

function parsePin(part: string, text: string): Pin {
  const analogue = /^a([0-5])$/i.exec(text.trim())?.[1];
  if (analogue) return `A${Number(analogue)}`;
  const digits = /^d?(\d{1,2})(\.0)?$/i.exec(text.trim())?.[1];
  if (Number(digits) >= 2) return Number(digits);
  throw new InputError(
    `the pin for ${part} should be a number from 2 up (0 and 1 carry the USB link), or A0 to A5, not ${quote(text)}.`,
  );
}

function parseHeaderPin(part: string, text: string): number {
  const number = Number(/^(?:gpio|bcm)? ?(\d{1,2})$/i.exec(text.trim())?.[1]);
  if (number >= 2 && number <= 27) return number;
  throw new InputError(
    `the pin for ${part} should be a GPIO number from 2 to 27, not ${quote(text)}. That is not its place on the header: GPIO 17 is the 11th pin.`,
  );
}

/** Pins that were chosen for one kind of inputs mean nothing on the other. */
function startingFrom(wiring: Wiring, named: string = wiring.inputs): Wiring {
  const inputs = oneOf('kind of inputs', named, ['firmata', 'gpio']);
  return inputs === wiring.inputs ? wiring : inputs === 'gpio' ? HEADER_WIRING : DEFAULT_WIRING;
}

/** Lays what was written over a wiring, and checks the result. */
export function rewired(before: Wiring, text: WiringText): Wiring {
  const base = startingFrom(before, text.inputs);
  const { inputs } = base;
  const pins = { ...base.pins };
  for (const [name, pin] of Object.entries(text.pins ?? {})) {
    const part = oneOf('part', name, PARTS);
    const isNone = pin.trim().toLowerCase() === 'none';
    if (part === 'light' && isNone) pins.light = 'none';
    else if (part === 'battery' && isNone) delete pins.battery;
    else if (inputs === 'gpio') pins[part] = parseHeaderPin(part, pin);
    else if (part !== 'battery') pins[part] = parsePin(part, pin);
    else
      throw new InputError(
        "the battery's pin is read only on a Pi's own header. Set inputs to gpio.",
      );
  }
  const active = { ...base.active };
  const level = text.active;
  const levels =
    typeof level === 'string'
      ? BUTTONS.map((button) => [button, level] as const)
      : Object.entries(level ?? {});
  for (const [button, name] of levels)
    active[oneOf('button', button, BUTTONS)] = oneOf('level', name, ['low', 'high']);
  const dock =
    text.dock === undefined
      ? base.dock
      : oneOf('dock switch', text.dock.trim().replace(/[ _]/, '-'), DOCK_SENSES);
  const used = PARTS.filter((part) => part !== 'dock' || dock !== 'none');
  for (const part of used) {
    const first = used.find((other) => pins[other] === pins[part]);
    if (first === part) continue;
    const remedy =
      pins[part] === LED_PIN && inputs === 'firmata' ? LED_TROUBLE : 'Give each a pin of its own.';
    throw new InputError(`${first} and ${part} are both on pin ${pins[part]}. ${remedy}`);
  }
  return { inputs, pins, active, dock, pullUps: text.pullUps ?? base.pullUps };
}

/** What is allowed, and may well not work. */
export function wiringWarning({ inputs, pins, dock }: Wiring): string | undefined {
  if (inputs === 'gpio') return undefined;
  const part = [...BUTTONS, ...(dock === 'none' ? [] : (['dock'] as const))].find(
    (each) => pins[each] === LED_PIN,
  );
  return part && `${part} is on pin ${LED_PIN}. ${LED_TROUBLE}`;
}

export function wiringSettings({ inputs, pins, active, dock }: Wiring): Record<string, unknown> {
  return {
    inputs,
    pins,
    active: new Set(Object.values(active)).size === 1 ? active.x : active,
    dock,
  };
}

/** A whole config file, with this one line of comment. The page writes it, and has no YAML library at hand. */
export function wiringConfig(wiring: Wiring, comment: string): string {
  const lines = (settings: object, indent: string): string[] =>
    Object.entries(settings).flatMap(([key, value]: [string, object | string]) =>
      typeof value === 'object'
        ? [`${indent}${key}:`, ...lines(value, '  ')]
        : `${indent}${key}: ${value}`,
    );
  const settings = { version: 1, ...wiringSettings(wiring), 'pull-ups': wiring.pullUps };
  return [`# ${comment}`, ...lines(settings, ''), ''].join('\n');
}
