import { InputError } from '../../../firmware/cartridge/input-error.js';
import { antennaSocket } from './antenna.js';
import { INSIDE, SCREW_POSTS } from './body.js';
import { type CaseDesign, parseDesign, typedSizes } from './design.js';
import { fittingsOf } from './parts.js';
import type { Solid } from './solid.js';

/** Cubic millimetres. Faces that only touch leave less than this. */
const TRACE = 0.01;

/** Refuses sizes at which a part would run into the case, another part or another part's mount. */
export function checkFit(design: CaseDesign): void {
  const fittings = fittingsOf(design);
  const socket = antennaSocket(design).mount;
  const problems = fittings.flatMap(({ name, room }, index) => {
    const hits = (other: Solid | undefined): boolean =>
      other !== undefined && room.intersect(other).volume() > TRACE;
    const obstacles = new Set([
      ...(room.subtract(INSIDE).volume() > TRACE ? ['the wall'] : []),
      ...(hits(SCREW_POSTS) ? ['a screw post'] : []),
      ...(hits(socket) ? ['the antenna'] : []),
      ...fittings.flatMap((other, place) => {
        if (place === index) return [];
        // Two parts that clash are reported once.
        if (hits(other.room)) return place > index ? [`the ${other.name}`] : [];
        return hits(other.mount) ? [`the mount of the ${other.name}`] : [];
      }),
    ]);
    if (obstacles.size === 0) return [];
    const size = Object.values(design.sizes[name]).join('x');
    return `the ${name} (${size} mm) runs into ${[...obstacles].join(' and ')}.`;
  });
  if (problems.length === 0) return;
  const given = typedSizes(design);
  const usual = typedSizes(parseDesign({ build: design.build, switch: design.dockSwitch }));
  const advice = usual.filter((size) => !given.includes(size)).join(' and ') || 'less tolerance';
  throw new InputError(
    ...new Set(problems),
    `measure again, or choose smaller parts. It fits with ${advice}.`,
  );
}
