import {
  DEFAULT_WIRING,
  GUIDE_BATTERY_PIN,
  HEADER_WIRING,
  type Input,
  type Pin,
} from '../../../hal/shared/wiring.js';
import {
  BLUE,
  type Edges,
  GREEN,
  ORANGE,
  PURPLE,
  RED,
  WIRE_BLACK,
  WIRE_COLOURS,
  diodeSymbol,
  joint,
  label,
  lead,
  lightSymbol,
  part,
  schematic,
  strands,
  switchSymbol,
  wire,
} from '../../../sim/prop/schematic.js';

const [RAIL, SWITCH, FIRST_ROW, ROW] = [20, 130, 90, 66];
const BOARD_FILL = '#d8eef2';
/** Where each GPIO that a build uses is on a Pi's header. */
const HEADER_PLACES: Readonly<Record<Pin, number>> = {
  3: 5,
  17: 11,
  18: 12,
  19: 35,
  21: 40,
  22: 15,
  23: 16,
  24: 18,
  26: 37,
  27: 13,
};

const box = (left: number, right: number, top: number, bottom: number): Edges => ({
  left,
  right,
  top,
  bottom,
});
const gpio = (pin: Pin): string => `Pin ${HEADER_PLACES[pin]}, GPIO ${pin}`;

type Control = readonly [name: string, pin: string, colour: string];

function controlsOf(
  { pins }: { readonly pins: Record<Input | 'light', Pin> },
  nameOf: (pin: Pin) => string,
): Control[] {
  return [
    ['LED, long leg to the resistor', nameOf(pins.light), WIRE_COLOURS.light],
    ['X button', nameOf(pins.x), WIRE_COLOURS.x],
    ['O button', nameOf(pins.o), WIRE_COLOURS.o],
    ['ENTER button', nameOf(pins.enter), WIRE_COLOURS.enter],
    ['Dock switch (COM and NO)', nameOf(pins.dock), WIRE_COLOURS.dock],
  ];
}

/** On the board's left, each between its pin and one ground wire. The light comes first. */
function controls({ left }: Edges, all: readonly Control[], ground: string): string {
  const rows = all.map(([name, pin, colour], index) => {
    const y = FIRST_ROW + index * ROW;
    return [
      label(left + 8, y + 5, pin, 'start', 14),
      wire(`M${left} ${y}H${SWITCH + 24}`, colour),
      wire(`M${SWITCH - 24} ${y}H${RAIL}v${ROW}`),
      label(SWITCH, y - 20, name),
      index === 0 ? lightSymbol(SWITCH, y) : switchSymbol(SWITCH, y) + joint(RAIL, y),
    ].join('');
  });
  const y = FIRST_ROW + all.length * ROW;
  return [
    ...rows,
    wire(`M${RAIL} ${y - 2}V${y}H${left}`),
    label(left + 8, y + 5, ground, 'start', 14),
  ].join('\n');
}

const NANO = box(260, 430, 30, 450);
const nano = (): string =>
  part(NANO, 'Arduino Nano', BOARD_FILL) +
  controls(
    NANO,
    controlsOf(DEFAULT_WIRING, (pin) => `D${pin}`),
    'GND',
  );

function speakerOn(amplifier: Edges, y: number): string {
  const speaker = box(amplifier.right + 40, amplifier.right + 160, y - 45, y + 55);
  return (
    part(speaker, 'Speaker, 8 Ω') +
    strands(amplifier, speaker, y, [
      ['Out +', '+', RED],
      ['Out −', '−', BLUE],
    ])
  );
}

function deskPhone(): string {
  return schematic(860, 470, [
    nano(),
    part(box(560, 840, 30, 150), 'Laptop'),
    label(700, 90, 'powers the Nano, and speaks'),
    label(700, 112, 'to the table'),
    lead('M430 100H560', 495, 86, 'USB data cable'),
    lead('M700 150V230', 714, 195, 'USB', 'start'),
    part(box(560, 840, 230, 266), 'USB sound adapter'),
    lead('M700 266V360', 714, 318, 'Headphone socket', 'start'),
    part(box(560, 840, 360, 450), 'Earphone'),
    label(700, 420, 'in the handset, for secrets'),
  ]);
}

function oneCableHandset(): string {
  const amplifier = box(520, 780, 300, 450);
  return schematic(960, 470, [
    nano(),
    part(box(520, 780, 30, 135), 'USB hub'),
    part(box(850, 940, 30, 110), 'Computer'),
    lead('M430 66H520', 475, 52, 'USB'),
    lead('M780 80H850', 815, 66, 'One cable'),
    lead('M650 135V170', 664, 158, 'USB', 'start'),
    part(box(520, 780, 170, 230), 'USB sound adapter'),
    ...(
      [
        [590, 'Left out', 'A+', GREEN],
        [710, 'Audio ground', 'A−', ORANGE],
      ] as const
    ).map(
      ([x, from, to, colour]) =>
        wire(`M${x} 230V300`, colour) +
        label(x, 221, from, 'middle', 14) +
        label(x + 8, 292, to, 'start', 14),
    ),
    part(amplifier, 'PAM8302 amplifier'),
    ...(
      [
        [92, 460, 410, '5 V', 'VIN', RED],
        [118, 490, 380, 'GND', 'GND', WIRE_BLACK],
      ] as const
    ).map(
      ([top, x, bottom, from, to, colour]) =>
        wire(`M520 ${top}H${x}V${bottom}H520`, colour) +
        label(528, top + 5, from, 'start', 14) +
        label(528, bottom + 5, to, 'start', 14),
    ),
    speakerOn(amplifier, 380),
  ]);
}

function cordlessPi(): string {
  const [pi, amplifier, boost] = [
    box(260, 560, 30, 530),
    box(660, 860, 30, 240),
    box(660, 860, 290, 460),
  ];
  const [battery, slide] = [box(900, 1020, 265, 340), box(900, 1020, 360, 460)];
  return schematic(1040, 550, [
    part(pi, 'Raspberry Pi Zero 2 W', BOARD_FILL),
    controls(
      pi,
      [...controlsOf(HEADER_WIRING, gpio), ['Shutdown button', gpio(3), '#088']],
      'Pin 9, GND',
    ),
    part(amplifier, 'MAX98357A amplifier'),
    strands(pi, amplifier, 90, [
      ['Pin 2, 5 V', 'VIN and GAIN', RED],
      ['Pin 39, GND', 'GND', WIRE_BLACK],
      [gpio(18), 'BCLK', GREEN],
      [gpio(19), 'LRC', BLUE],
      [gpio(21), 'DIN', ORANGE],
    ]),
    speakerOn(amplifier, 135),
    part(boost, 'PowerBoost 1000C'),
    strands(pi, boost, 345, [
      ['Pin 4, 5 V', '5V', RED],
      ['Pin 6, GND', 'GND', WIRE_BLACK],
      [gpio(GUIDE_BATTERY_PIN), 'LBO', ORANGE],
    ]),
    diodeSymbol(610, 405),
    label(610, 434, 'BAT85 diode,', 'middle', 13),
    label(610, 451, 'band to LBO', 'middle', 13),
    part(battery, 'LiPo battery'),
    label(960, 310, 'Its red wire', 'middle', 13),
    label(960, 327, 'must meet +', 'middle', 13),
    lead('M860 326H900', 880, 314, 'JST'),
    part(slide, 'Slide switch'),
    strands(boost, slide, 405, [
      ['EN', 'Middle pin', PURPLE],
      ['GND', 'The off end', WIRE_BLACK],
    ]),
    lead('M760 460V494', 774, 483, 'Micro-USB', 'start'),
    part(box(660, 860, 494, 530), 'Charger, 5 V and 2 A'),
  ]);
}

/** The whole of each build's wiring, as SVG. */
export const WIRING_DIAGRAMS = { desk: deskPhone, usb: oneCableHandset, pi: cordlessPi };
