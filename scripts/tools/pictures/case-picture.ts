import { BUTTON_COLOURS } from '../../../sim/paper/drawing.js';
import { antenna, onHandset } from '../../../sim/prop/case/antenna.js';
import { LID, RIM, SCREW, SCREW_PLACES } from '../../../sim/prop/case/body.js';
import { type CaseDesign, type SizeName, parseDesign } from '../../../sim/prop/case/design.js';
import { handsetDock, onTable } from '../../../sim/prop/case/dock.js';
import { fitTest } from '../../../sim/prop/case/fit-test.js';
import { handsetLid } from '../../../sim/prop/case/lid.js';
import { BUTTON_PLACES, ON_LID, fittingsOf } from '../../../sim/prop/case/parts.js';
import { handsetShell } from '../../../sim/prop/case/shell.js';
import {
  type Solid,
  type Xy,
  type Xyz,
  oblong,
  prism,
  turned,
} from '../../../sim/prop/case/solid.js';
import { at, range } from '../../../firmware/cartridge/lists.js';
import { type Painted, renderSolids } from './render.js';

const DARK: Xyz = [44, 54, 76];
const AMBER: Xyz = [255, 184, 28];
const GREY: Xyz = [150, 162, 180];
const BLACK: Xyz = [24, 24, 28];
const CAPS = Object.values(BUTTON_COLOURS).map((hex): Xyz => {
  const [red = 0, green = 0, blue = 0] = Buffer.from(hex.slice(1), 'hex');
  return [red, green, blue];
});
const ON_FLOOR: Partial<Record<SizeName, Xyz>> = {
  nano: [20, 130, 190],
  hub: [50, 160, 90],
  'sound-adapter': [150, 90, 190],
  pam8302: [235, 120, 40],
  pi: [50, 160, 90],
  powerboost: [20, 130, 190],
  battery: [225, 228, 232],
  max98357a: [235, 120, 40],
  'micro-switch': [226, 44, 48],
  'slide-switch': BLACK,
  'shutdown-button': BLACK,
};

const moved = (scene: readonly Painted[], move: (solid: Solid) => Solid): Painted[] =>
  scene.map((paint) => ({ ...paint, solid: move(paint.solid) }));

/** As it prints with one change of filament, at the top of its plate. */
function twoToneLid(design: CaseDesign): Painted[] {
  const [raised, plate] = handsetLid(design).splitByPlane([0, 0, 1], RIM + LID + 0.01);
  return [
    { solid: plate, colour: DARK },
    { solid: raised, colour: AMBER },
  ];
}

function dome(diameter: number, from: number, height: number): Solid {
  const curve = range(15).map((step): [number, number] => [
    from + height * Math.sin((step * Math.PI) / 30),
    diameter * Math.cos((step * Math.PI) / 30),
  ]);
  return turned([[0, diameter], ...curve]);
}

/** What shows of the bought parts. */
function controls({ sizes }: CaseDesign): Painted[] {
  const onFace = (solid: Solid, place: Xy): Solid => solid.translate(...place, RIM + LID);
  const bezel = turned([
    [0, 17.5],
    [3, 17.5],
    [4.2, 15.5],
  ]);
  const slot = oblong([3.4, 0.8]).add(oblong([0.8, 3.4]));
  const screw = turned([
    [-1.4, SCREW.shank],
    [0, SCREW.head],
  ]).subtract(prism(slot, -1, 1));
  return [
    ...BUTTON_PLACES.flatMap((place, index) => [
      { solid: onFace(bezel, place), colour: BLACK },
      { solid: onFace(dome(13, 5, 3), place), colour: at(CAPS, index) },
    ]),
    ...SCREW_PLACES.map((place) => ({ solid: onFace(screw, place), colour: GREY })),
    {
      solid: onFace(dome(sizes.led.diameter, 2.4, 2.5), ON_LID.led),
      colour: [255, 50, 40],
      glows: true,
    },
  ];
}

/** The cordless handset, assembled and in its dock, as a PNG. */
export function handsetPicture(): Buffer {
  const design = parseDesign({ build: 'pi' });
  const handset = [
    { solid: handsetShell(design), colour: DARK },
    { solid: onHandset(antenna(), design), colour: DARK },
    ...fittingsOf(design).map(({ room }) => ({ solid: room, colour: BLACK })),
    ...twoToneLid(design),
    ...controls(design),
  ];
  return renderSolids([...moved(handset, onTable), { solid: handsetDock(design), colour: AMBER }], {
    from: [0.72, -0.72, 0.92],
    target: [0, 12, 36],
    width: 1200,
    height: 900,
    span: 285,
  });
}

/** Both shells with their parts, then the lid, the dock, the antenna and the fit test, as a PNG. */
export function casePicture(): Buffer {
  const [usb, pi] = [parseDesign({ build: 'usb' }), parseDesign({ build: 'pi' })];
  const filled = (design: CaseDesign): Painted[] => [
    { solid: handsetShell(design), colour: GREY },
    ...fittingsOf(design).flatMap(({ name, room }) => {
      const colour = ON_FLOOR[name];
      return colour ? { solid: room, colour } : [];
    }),
  ];
  return renderSolids(
    [
      ...moved(filled(usb), (solid) => solid.translate(-135, 0, 0)),
      ...moved(filled(pi), (solid) => solid.translate(-45, 0, 0)),
      ...moved(twoToneLid(pi), (solid) => solid.translate(45, 0, -RIM)),
      { solid: handsetDock(pi).translate(135, 0, 0), colour: AMBER },
      { solid: antenna().translate(98, 78, 0), colour: DARK },
      { solid: fitTest(pi).translate(145, 76, 0), colour: GREY },
    ],
    { from: [0.02, -0.42, 1], target: [0, 4, 12], width: 1400, height: 800, span: 390 },
  );
}
