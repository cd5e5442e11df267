import {
  type Input,
  type Pin,
  type Wiring,
  inputsOf,
  isActive,
} from '../../../hal/shared/wiring.js';
import { WIRE_BLACK, WIRE_COLOURS, joint, label, wire } from '../../prop/schematic.js';
import type { WiredPart } from '../../prop/wiring-test.js';
import { element } from '../dom.js';
import { type WiringNote, pinLabel } from './wiring-notes.js';
import type { WiringWords } from './wiring-words.js';

/** A Nano from above, with its socket at the bottom. */
const ROWS = [
  'TX RX RST GND D2 D3 D4 D5 D6 D7 D8 D9 D10 D11 D12'.split(' '),
  'VIN GND RST 5V A7 A6 A5 A4 A3 A2 A1 A0 REF 3V3 D13'.split(' '),
] as const;
const [LEFT, RIGHT, TOP, PITCH] = [262, 378, 34, 21];
const [RAIL, CONTROL, LAMP] = [18, 84, 440];
const HEIGHTS: Readonly<Record<Input, number>> = { x: 88, o: 158, enter: 228, dock: 298 };
/** An edge of this sets a wire off from whatever it crosses. */
const PAPER = '#f7f4ec';
const MARKS = { good: '✓', noted: '✓', bad: '!', untested: '' };

export interface PictureState {
  readonly wiring: Wiring;
  readonly asked: WiredPart | undefined;
  readonly tones: Partial<Record<WiredPart, WiringNote['tone']>>;
}

function placeOf(pin: Pin): { x: number; y: number } {
  const side = Number(ROWS[1].includes(pinLabel(pin)));
  const row = ROWS[side]?.indexOf(pinLabel(pin)) ?? -1;
  // A bigger board's pin has no place on a Nano, so its wire ends below the last.
  return { x: side ? RIGHT : LEFT, y: TOP + PITCH * (row < 0 ? ROWS[0].length : row) };
}

const BOARD = `<rect x="248" y="16" width="144" height="328" rx="9" fill="#14607a"/>
<rect x="302" y="318" width="36" height="36" rx="3" fill="#d5dae3" stroke="#7c8699"/>
<rect x="-13" y="-13" width="26" height="26" rx="2" transform="translate(320 190) rotate(45)"/>
<g fill="#fff" font-weight="700" transform="translate(325 100) rotate(-90)">${label(0, 0, 'NANO')}</g>`;

function pads(used: readonly string[]): string {
  const pad = (name: string, x: number, y: number): string =>
    `<g class="pad${used.includes(name) ? ' used' : ''}" data-pin="${name}"><circle cx="${x}" cy="${y}" r="6"/>${
      x === LEFT ? label(x + 12, y + 5, name, 'start') : label(x - 12, y + 5, name, 'end')
    }</g>`;
  return ROWS.flatMap((names, side) =>
    names.map((name, row) => pad(name, side ? RIGHT : LEFT, TOP + row * PITCH)),
  ).join('');
}

/** To the far row of pins it runs between two of the near row's. */
function leadTo(pin: Pin, from: number): string {
  const { x, y } = placeOf(pin);
  const level = x === LEFT ? y : y + PITCH / 2;
  const last = x === LEFT ? `H${x}` : `H${x - 8}L${x} ${y}`;
  return `M${CONTROL} ${from}H140C196 ${from} 184 ${level} 240 ${level}${last}`;
}

function body(input: Input, y: number, { dock }: Wiring, words: WiringWords): string {
  const colour = WIRE_COLOURS[input];
  if (input === 'dock')
    return `<rect class="cap" x="${CONTROL - 34}" y="${y - 11}" width="68" height="26" rx="4" fill="${colour}"/>
<g class="lever">${wire(`M${CONTROL - 28} ${y - 14}h58`)}</g>${joint(CONTROL - 28, y - 14)}
${label(CONTROL, y + 50, `${words.labels.dock} (COM, ${dock === 'normally-closed' ? 'NC' : 'NO'})`, 'middle', 17)}`;
  const half = input === 'enter' ? 38 : 23;
  return `<rect class="cap" x="${CONTROL - half}" y="${y - 23}" width="${2 * half}" height="46" rx="23" fill="${colour}"/>
<g class="letter">${label(CONTROL, y + 7, words.names[input], 'middle', 20)}</g>`;
}

function lamp(pin: Pin, words: WiringWords): string {
  const { x, y } = placeOf(pin);
  return `${wire(`M${RIGHT} ${TOP + PITCH}H${LAMP}V160`)}
<g class="lead">${wire(`M${x} ${y}H${LAMP}V160`, WIRE_COLOURS.light)}</g>
<rect x="${LAMP - 8}" y="246" width="16" height="42" rx="6" fill="#e4c79a" stroke="${WIRE_BLACK}"/>
${wire(`M${LAMP - 8} 255h16m-16 8h16`, '#e8730c')}${wire(`M${LAMP - 8} 271h16`, '#6b3a17')}
${label(LAMP + 13, 272, '330 Ω', 'start')}${label(LAMP + 12, 205, '+', 'start', 18)}
<circle class="cap" cx="${LAMP}" cy="160" r="17" fill="#d9b8f0" stroke="${WIRE_COLOURS.light}" stroke-width="3"/>
${label(LAMP + 8, 118, words.labels.light, 'start', 17)}`;
}

function drawing({ wiring, asked, tones }: PictureState, words: WiringWords): string {
  const group = (part: WiredPart, x: number, y: number, art: string): string => {
    const half = part === 'enter' || part === 'dock' ? 47 : 32;
    const tone = tones[part] ?? 'untested';
    const ring = `<rect class="ring" x="${x - half}" y="${y - 32}" width="${2 * half}" height="64" rx="32"/>`;
    const mark = `<g class="mark ${tone}"><circle cx="${x + half - 8}" cy="${y - 20}" r="10"/>${label(x + half - 8, y - 15, MARKS[tone])}</g>`;
    return `<g data-part="${part}"${part === asked ? ' class="asked"' : ''}>${part === asked ? ring : ''}${art}${MARKS[tone] && mark}</g>`;
  };
  // A dock that was thought absent is still drawn while it is asked for.
  const inputs = inputsOf(asked === 'dock' ? { dock: 'normally-open' } : wiring);
  const controls = inputs.map((input) => {
    const y = HEIGHTS[input];
    const path = leadTo(wiring.pins[input], y);
    const lead = `${wire(path, PAPER, 6)}<g class="lead">${wire(path, WIRE_COLOURS[input])}</g>`;
    const ground = wire(`M${RAIL} 60V${y}H${CONTROL}`) + joint(RAIL, y);
    return group(input, CONTROL, y, ground + lead + body(input, y, wiring, words));
  });
  const { light } = wiring.pins;
  const used = [...inputs, 'light' as const].map((part) => pinLabel(wiring.pins[part]));
  const gnd = TOP + 3 * PITCH;
  return `<svg viewBox="0 0 500 366" fill="${WIRE_BLACK}">${BOARD}
${wire(`M${RAIL} 60V34H160C216 34 190 ${gnd} 240 ${gnd}H${LEFT}`)}${label(CONTROL, 26, 'GND')}
${controls.join('')}${light === 'none' ? '' : group('light', LAMP, 160, lamp(light, words))}
${pads([...used, 'GND'])}</svg>`;
}

/** The desk phone's wiring, on which a control lights while it is worked, and a pin while it is grounded. */
export class WiringPicture {
  readonly node: HTMLElement;
  readonly #sheet = element('div', { 'aria-hidden': 'true' });
  readonly #words: WiringWords;

  constructor(words: WiringWords) {
    this.#words = words;
    this.node = element('figure', {}, this.#sheet, element('figcaption', {}, words.picture));
  }

  draw(state: PictureState): void {
    this.#sheet.innerHTML = drawing(state, this.#words);
  }

  showLevels(wiring: Wiring, levels: ReadonlyMap<Pin, number>): void {
    for (const [pin, level] of levels) this.#light(`[data-pin=${pinLabel(pin)}]`, level === 0);
    const seen = wiring.dock === 'none' ? ({ ...wiring, dock: 'normally-open' } as const) : wiring;
    for (const input of inputsOf(seen)) {
      const level = levels.get(wiring.pins[input]);
      this.#light(`[data-part=${input}]`, level !== undefined && isActive(seen, input, level));
    }
  }

  showLight(on: boolean): void {
    this.#light('[data-part=light]', on);
  }

  #light(selector: string, on: boolean): void {
    this.#sheet.querySelector(selector)?.classList.toggle('lit', on);
  }
}
