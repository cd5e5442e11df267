import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DOCK_PLACE } from '../../../sim/games/trackdown/paper/board-art.js';
import { range } from '../../../firmware/cartridge/lists.js';
import { crossProduct } from '../../../sim/paper/geometry.js';
import { antenna, onHandset } from '../../../sim/prop/case/antenna.js';
import { INSIDE, LID, RIM } from '../../../sim/prop/case/body.js';
import { parseDesign } from '../../../sim/prop/case/design.js';
import { SWITCH_PLACE } from '../../../sim/prop/case/dock-switch.js';
import { handsetDock, onTable } from '../../../sim/prop/case/dock.js';
import { checkFit } from '../../../sim/prop/case/check-fit.js';
import { handsetLid } from '../../../sim/prop/case/lid.js';
import { buttonMarks } from '../../../sim/prop/case/marks.js';
import { BUTTON_PLACES, ON_LID, fittingsOf } from '../../../sim/prop/case/parts.js';
import { casePieces } from '../../../sim/prop/case/pieces.js';
import { handsetShell } from '../../../sim/prop/case/shell.js';
import {
  boundsOf,
  discOf,
  grown,
  hullOf,
  joined,
  minus,
  normalOf,
  oblong,
  prism,
  prismAlongY,
} from '../../../sim/prop/case/solid.js';
import { stl } from '../../../sim/prop/case/stl.js';
import { cli, scratch, scratchFile } from '../../support/cli.js';
import { sized } from '../../support/sized.js';

/** Cubic millimetres. */
const TRACE = 0.01;
const overlap = (a, b) => a.intersect(b).volume();
const sizeOf = (solid) => boundsOf(solid).max.map((max, axis) => max - boundsOf(solid).min[axis]);
const box = (size, [x, y, z]) => prism(oblong(size.slice(0, 2), [x, y]), z, z + size[2]);

function readStl(bytes) {
  const file = Buffer.from(bytes);
  return range(file.readUInt32LE(80)).map((face) =>
    [1, 2, 3].map((corner) =>
      [0, 1, 2].map((axis) => file.readFloatLE(84 + face * 50 + corner * 12 + axis * 4)),
    ),
  );
}

function expectPrintable(piece) {
  const faces = readStl(stl(piece));
  const edges = faces.flatMap((face) => face.map((from, index) => [from, face[(index + 1) % 3]]));
  const all = new Set(edges.map(([from, to]) => `${from} ${to}`));
  expect(all.size).toBe(edges.length);
  expect(edges.filter(([from, to]) => !all.has(`${to} ${from}`))).toEqual([]);
  expect(piece.decompose()).toHaveLength(1);
  expect(boundsOf(piece).min[2]).toBeCloseTo(0);
  // Ceilings, within 11° of level, are left to the slicer's test, which sees that they are bridges.
  const leaning = faces
    .filter((face) => normalOf(face)[2] < -0.72 && normalOf(face)[2] > -0.98)
    .map(([a, b, c]) => Math.hypot(...crossProduct(minus(b, a), minus(c, a))) / 2);
  expect(leaning.reduce((total, area) => total + area, 0)).toBeLessThan(1);
}

/** The largest patch of a cut through the solid, in square millimetres, that is thinner than `least`. */
function largestThinPatch(solid, least) {
  const { min, max } = boundsOf(solid);
  const patches = range(Math.floor((max[2] - min[2]) / 1.3)).flatMap((step) => {
    const cut = solid.slice(min[2] + 0.33 + step * 1.3);
    const thick = grown(grown(cut, -least / 2), least / 2 + 0.02);
    return cut.subtract(thick).decompose();
  });
  return Math.max(0, ...patches.map((patch) => patch.area()));
}

const DESIGNS = [
  ['usb', { build: 'usb' }],
  ['pi', { build: 'pi' }],
  [
    'loose usb, with a reed and larger parts,',
    {
      build: 'usb',
      switch: 'reed',
      tolerance: '0.4',
      size: ['button=16x20x12', 'speaker=36x8', 'magnet=12x2', 'cable=6'],
    },
  ],
  [
    'tight pi, with other parts,',
    {
      build: 'pi',
      tolerance: '0.1',
      size: ['speaker=28x5', 'battery=34x50x10', 'lever=7x3', 'micro-switch=5.8x12.8x6.5'],
    },
  ],
];

describe.each(DESIGNS.slice(0, sized(DESIGNS.length)))('the %s case', (_name, choices) => {
  const design = parseDesign(choices);
  const pieces = casePieces(design);
  const [shell, lid, dock] = [handsetShell(design), handsetLid(design), handsetDock(design)];
  const aerial = onHandset(antenna(), design);
  const handset = shell.add(lid);
  const fittings = fittingsOf(design);

  it.each([...pieces.keys()])(
    'has a closed %s, which stands on the bed and leans out by 45° at most',
    (name) => {
      expectPrintable(pieces.get(name));
    },
  );

  it('is no larger than 72 × 170 × 36 mm', () => {
    const excess = sizeOf(handset).map((size, axis) => size - [72, 170, 36][axis]);
    expect(Math.max(...excess)).toBeLessThan(0.001);
  });

  it('holds every part, clear of the plastic and of each other', () => {
    checkFit(design);
    const solids = [
      ...fittings.map(({ name, room }) => [name, room]),
      ...Object.entries({ shell, lid, aerial }),
    ];
    const clashes = solids.flatMap(([name, solid], index) =>
      solids
        .slice(index + 1)
        .flatMap(([other, rest]) => (overlap(solid, rest) > TRACE ? `${name}/${other}` : [])),
    );
    expect(clashes).toEqual([]);
  });

  it('stops each part on the floor from sinking or sliding', () => {
    const slide = design.tolerance + 0.5;
    const moves = [
      [0, 0, -slide],
      [slide, 0, 0],
      [-slide, 0, 0],
      [0, slide, 0],
      [0, -slide, 0],
    ];
    const free = fittings
      .filter(({ mount }) => mount)
      .flatMap(({ name, room }) =>
        moves
          .filter((move) => overlap(room.translate(move), shell) < TRACE)
          .map((move) => `${name} ${move.map(Math.sign)}`),
      );
    // These go in along their troughs, and are glued.
    const glued = ['reed 1,0,0', 'reed -1,0,0', 'slide-switch -1,0,0'];
    expect(free.filter((move) => !glued.includes(move))).toEqual([]);
  });

  it('lets each part be lowered into its mount', () => {
    for (const { name, room } of fittings.filter(({ mount }) => mount)) {
      const { min, max } = boundsOf(room);
      // The battery's far edge goes in first, under the screw posts, and then its near edge drops.
      const hinged = (angle) =>
        room
          .translate(0, -max[1], -min[2])
          .rotate(-angle, 0, 0)
          .translate(0, max[1] - angle / 6, min[2]);
      const path =
        name === 'battery'
          ? [10, 20, 45, 80].map(hinged)
          : [hullOf([room, room.translate(0, 0, RIM)]).trimByPlane([0, 0, 1], max[2])];
      for (const lifted of path) expect(overlap(lifted, shell), name).toBeLessThan(TRACE);
    }
  });

  it('lets the antenna drop in, and traps it under the lid', () => {
    for (const height of [2, 6, 10])
      expect(overlap(aerial.translate(0, 0, height), shell)).toBeLessThan(TRACE);
    for (const axis of range(3))
      for (const way of [-1, 1])
        expect(overlap(aerial.translate([0, 0, 0].with(axis, way)), handset)).toBeGreaterThan(1);
  });

  it('has raised marks that no button covers, and a way out for each button, the light and the sound', () => {
    const { button, led, speaker } = design.sizes;
    const raised = lid.slice(RIM + LID + 0.7);
    for (const mark of Object.values(buttonMarks()))
      expect(mark.subtract(raised).area()).toBeLessThan(0.1);
    const through = lid.project();
    for (const place of BUTTON_PLACES) {
      expect(raised.intersect(discOf(button.width, place)).area()).toBe(0);
      expect(through.intersect(discOf(button.thread, place)).area()).toBe(0);
    }
    expect(through.intersect(discOf(led.diameter, ON_LID.led)).area()).toBe(0);
    const cone = discOf(speaker.diameter, ON_LID.speaker);
    expect(cone.subtract(through).area() / cone.area()).toBeGreaterThan(0.15);
  });

  it('has walls of 1.9 mm, and nothing thinner than 1.1 mm but the tips of corners', () => {
    const openings = joined([aerial, ...fittings.flatMap(({ opening }) => opening ?? [])]);
    for (const z of [5.5, 10, 14]) {
      const wall = grown(INSIDE.slice(z), 1.9).subtract(INSIDE.slice(z));
      expect(wall.subtract(shell.add(openings).slice(z)).area()).toBeLessThan(0.1);
    }
    expect(shell.slice(1.9).area() / grown(shell.slice(0.01), 1.89).area()).toBeGreaterThan(0.99);
    for (const [name, piece] of pieces) expect(largestThinPatch(piece, 1.1), name).toBeLessThan(3);
  });

  it('has a dock that fits its place on the board', () => {
    const { min, max } = dock.boundingBox();
    expect(max[0] - min[0]).toBeLessThan(DOCK_PLACE.width);
    expect(max[1] - min[1]).toBeLessThan(DOCK_PLACE.length);
  });

  it('seats in its dock, and does not rattle there', () => {
    for (const height of [0, 2, 6, 10])
      expect(overlap(onTable(shell.translate(0, 0, height)), dock)).toBeLessThan(0.5);
    for (const move of [
      [1, 0, 0],
      [-1, 0, 0],
      [0, -1, 0],
      [0, 0, -0.1],
    ])
      expect(overlap(onTable(shell.translate(move)), dock), `${move}`).toBeGreaterThan(1);
  });

  it('does not seat backwards, wherever it is put down along the dock', () => {
    // With no peg to stand on, only the dock's shape can refuse it.
    const plain = handsetDock({ ...design, dockSwitch: 'reed' });
    for (const along of [-10, 0, 10, 2 * SWITCH_PLACE[1], 45]) {
      const backwards = shell.rotate(0, 0, 180).translate(0, along, 5);
      expect(overlap(onTable(backwards), plain), `${along}`).toBeGreaterThan(10);
    }
  });

  it('does not seat face down', () => {
    const faceDown = lid.rotate(0, 180, 0).translate(0, 0, RIM + LID + 2);
    expect(overlap(onTable(faceDown), dock)).toBeGreaterThan(10);
  });

  it('is led in from 5 mm to either side', () => {
    for (const side of [-1, 1])
      for (const off of range(6)) {
        // Sliding down the slopes of the cup and of the shell's own chamfer.
        const lowered = shell.translate(side * off, 0, [0, 7.5, 8, 9, 9.5, 10.5][off]);
        expect(overlap(onTable(lowered), dock), `${side * off}`).toBeLessThan(TRACE);
      }
  });

  if (design.dockSwitch === 'lever') {
    const { lever, 'micro-switch': body } = design.sizes;
    const { room } = fittings.find(({ name }) => name === 'micro-switch');
    const tip = boundsOf(room).min[2];
    /** How far the dock pushes the lever's tip, with the handset this far above its seat. */
    const travel = (height) => {
      const path = box([3, 3, 30], [...SWITCH_PLACE, 0]);
      const steps = range(Math.round(lever.rest * 10) + 5).map((step) => step / 10);
      const clear = (by) =>
        overlap(onTable(path.translate(0, 0, tip + by + height)), dock) < TRACE / 10;
      return steps.find(clear);
    };

    it('clicks its switch when seated, without standing on it, and lets go when lifted', () => {
      expect(travel(0)).toBeGreaterThan(lever.rest - lever.click + 0.5);
      expect(travel(0)).toBeLessThan(lever.rest);
      expect(travel(2)).toBeLessThan(lever.rest - lever.click);
      expect(travel(lever.rest)).toBe(0);
    });

    it('has a gauge in its fit test that pushes the lever as far as the dock does', () => {
      const gauge = pieces.get('fit-test');
      const reach = (x, z) => boundsOf(gauge.intersect(box([1, 60, 0.1], [x, 0, z]))).max[1];
      const [ledge, peg] = [reach(5, 0.3), reach(0, body.width / 2 - 0.2)];
      expect(Math.abs(lever.rest - (ledge - peg) - travel(0))).toBeLessThan(0.11);
    });

    it('keeps the lever inside, off the floor, and over the peg', () => {
      expect(overlap(room, INSIDE)).toBeCloseTo(room.volume());
      const { min, max } = boundsOf(room);
      const sweep = box(
        [body.length + 4, body.width - 2, lever.rest],
        [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, tip - 0.3],
      );
      expect(overlap(sweep, shell)).toBeLessThan(TRACE);
      expect(overlap(box([3, 3, 1], [...SWITCH_PLACE, tip]), room)).toBeCloseTo(9);
    });
  } else {
    it('has a pocket that brings the magnet within 4 mm of the reed, under a roof', () => {
      const { diameter, height } = design.sizes.magnet;
      const magnet = (top) => onTable(prism(discOf(diameter, SWITCH_PLACE), top - height, top));
      const { room } = fittings.find(({ name }) => name === 'reed');
      for (const top of [-1.25, -10, -20]) expect(overlap(magnet(top), dock)).toBeLessThan(TRACE);
      expect(overlap(magnet(0), dock)).toBeGreaterThan(diameter ** 2 / 2);
      expect(magnet(-1.25).minGap(onTable(room), 10)).toBeLessThan(4);
    });
  }

  it('has a way out for each cable, card and switch, even in its dock', () => {
    const roomOf = (name) => boundsOf(fittings.find((each) => each.name === name).room);
    const middle = ({ min, max }, axis) => (min[axis] + max[axis]) / 2;
    const blocked = (solid, by = onTable(handset).add(dock)) => overlap(onTable(solid), by);
    if (design.build === 'usb') {
      const section = discOf(design.sizes.cable.diameter, [0, middle(roomOf('cable'), 2)]);
      expect(blocked(prismAlongY(section, -110, -78))).toBeLessThan(TRACE);
      return;
    }
    const [boost, pi, slide, button] = ['powerboost', 'pi', 'slide-switch', 'shutdown-button'].map(
      roomOf,
    );
    const plug = box([30, 11, 6], [boost.min[0] - 15, middle(boost, 1), boost.min[2]]);
    const knob = box([6, 4, 1.6], [slide.max[0] + 3, middle(slide, 1), middle(slide, 2) - 0.8]);
    const thread = discOf(7, [middle(button, 0), middle(button, 2)]);
    const card = box([15, 20, 1.5], [0, pi.min[1] - 10, pi.min[2] + 1.4]);
    expect(blocked(plug)).toBeLessThan(TRACE);
    expect(blocked(knob)).toBeLessThan(TRACE);
    expect(blocked(prismAlongY(thread, button.max[1], 100))).toBeLessThan(TRACE);
    expect(blocked(card, onTable(handset))).toBeLessThan(TRACE);
  });
});

describe('spy-phone case', () => {
  it('writes every piece, to the sizes given', () => {
    const folder = scratch();
    const flags = '--build pi --tolerance 0,3 --size Speaker=28,5×5mm --size led=3';
    const { status, stdout } = cli(['case', '--out', folder, ...flags.split(' ')]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/0\.3 mm of tolerance[^]*speaker=28\.5x5[^]*battery=50x60x7\.3/);
    expect(readdirSync(folder)).toEqual([
      'antenna.stl',
      'fit-test.stl',
      'pi-dock.stl',
      'pi-lid.stl',
      'pi-shell.stl',
    ]);
    const corners = readStl(readFileSync(join(folder, 'pi-lid.stl'))).flat();
    const holeAt = ([x, y]) =>
      2 * Math.min(...corners.flatMap(([a, b, z]) => (z === 0 ? Math.hypot(a - x, b - y) : [])));
    expect(holeAt(ON_LID.speaker)).toBeCloseTo(29.1);
    expect(holeAt(ON_LID.led)).toBeCloseTo(3.6);
  });

  it('refuses a part that does not fit, and writes nothing', () => {
    const folder = scratch();
    const { status, stderr } = cli(['case', '--out', folder, '--size', 'button=12x18x22']);
    expect(stderr).toContain('the button (12x18x22 mm) runs into the hub');
    expect(stderr).toContain('It fits with button=12x18x14.');
    expect(status).toBe(2);
    expect(readdirSync(folder)).toEqual([]);
  });

  it.each([
    [{ build: 'mini' }, 'unknown build "mini".'],
    [{ tolerance: '2' }, '--tolerance should be from 0 to 0.6 mm, not 2 mm.'],
    [{ tolerance: 'tight' }, 'not "tight"'],
    [{ switch: 'hall' }, 'Choose from lever, reed.'],
    [{ size: ['speaker'] }, 'should be like speaker=40x6'],
    [{ size: ['speeker=36x6'] }, 'Did you mean "speaker"?'],
    [{ size: ['speaker=36'] }, 'takes diameter x depth in mm, such as speaker=40x6.'],
    [{ size: ['speaker=40,5x6'] }, 'the diameter should be from 20 to 40 mm, not 40.5 mm.'],
    [{ size: ['speaker=36x'] }, 'the depth should be'],
    [{ size: ['button=16x15x14'] }, 'must exceed the thread'],
    [{ size: ['lever=3x4'] }, 'higher at rest'],
    [{ size: ['battery=50x60x7'] }, '--build usb with --switch lever has no battery.'],
    [{ build: 'pi', size: ['battery=50x70x7'] }, 'the battery (50x70x7 mm) runs into the wall'],
  ])('refuses %j', (choices, message) => {
    expect(() => checkFit(parseDesign({ build: 'usb', ...choices }))).toThrow(message);
  });

  it('takes a board with its length first', () => {
    expect(parseDesign({ build: 'pi', size: ['pi=65x30x6', 'battery=60x50x7.3'] })).toEqual(
      parseDesign({ build: 'pi' }),
    );
  });

  it('says when its folder is a file', () => {
    const { stderr } = cli(['case', '--out', scratchFile('case', '')]);
    expect(stderr).toContain('is a file, not a folder');
  });

  it('has the sizes that its page gives', () => {
    const listed = readFileSync('docs/case.md', 'utf8').match(/(?<=^\| `)\S+=[\d.x]+/gm);
    const actual = Object.entries(parseDesign({ build: 'usb' }).sizes).map(
      ([name, size]) => `${name}=${Object.values(size).join('x')}`,
    );
    expect(listed.toSorted()).toEqual(actual.toSorted());
  });
});
