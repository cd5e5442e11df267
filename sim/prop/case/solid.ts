import loadManifold from 'manifold-3d';
import type * as Library from 'manifold-3d/manifold-encapsulated-types.js';
import { at, range } from '../../../firmware/cartridge/lists.js';
import { crossProduct } from '../../paper/geometry.js';

// The package's entry names its types in a way that Node's module rules cannot follow.
const library = (await loadManifold()) as unknown as typeof Library & { setup(): void };
library.setup();
const { CrossSection, Manifold } = library;

/** A closed solid. All lengths are millimetres. */
export type Solid = Library.Manifold;
/** A flat shape. */
export type Profile = Library.CrossSection;
export type Xy = readonly [x: number, y: number];
export type Xyz = readonly [x: number, y: number, z: number];
export type Triangle = readonly [Xyz, Xyz, Xyz];

const segments = (radius: number): number => (radius > 5 ? 64 : 32);

export function discOf(diameter: number, centre: Xy = [0, 0]): Profile {
  return CrossSection.circle(diameter / 2, segments(diameter / 2)).translate(centre);
}

export function oblong(size: Xy, centre: Xy = [0, 0]): Profile {
  return CrossSection.square(size, true).translate(centre);
}

export function polygon(corners: readonly Xy[]): Profile {
  return new CrossSection([corners], 'NonZero');
}

/** A shape from the corners of its right half. */
export function symmetric(corners: readonly Xy[]): Profile {
  return polygon([...corners, ...corners.map(([x, y]): Xy => [-x, y]).reverse()]);
}

/** A rectangle with its corners cut off. */
export function octagon(size: Xy, cut: number, centre: Xy = [0, 0]): Profile {
  const [width, length] = size;
  return oblong([width - 2 * cut, length], centre)
    .add(oblong([width, length - 2 * cut], centre))
    .hull();
}

export function grown(profile: Profile, by: number): Profile {
  return profile.offset(by, 'Round', 2, 48);
}

/** A line with round ends. */
export function stroke(points: readonly Xy[], width: number): Profile {
  return merged(
    points
      .slice(1)
      .map((to, index) => discOf(width, at(points, index)).add(discOf(width, to)).hull()),
  );
}

export function merged(profiles: readonly Profile[]): Profile {
  return CrossSection.union(profiles);
}

export function joined(solids: readonly Solid[]): Solid {
  return Manifold.union(solids);
}

export function hullOf(solids: readonly Solid[]): Solid {
  return Manifold.hull(solids);
}

export function prism(profile: Profile, from: number, to: number): Solid {
  return profile.extrude(to - from).translate(0, 0, from);
}

/** A profile drawn in x and z, stretched along y. */
export function prismAlongY(profile: Profile, from: number, to: number): Solid {
  return prism(profile, -to, -from).rotate(90, 0, 0);
}

/** A convex profile, grown by a different amount at each height. The sides must not curve inwards. */
export function bevelled(
  profile: Profile,
  levels: readonly (readonly [z: number, growth: number])[],
): Solid {
  return Manifold.hull(
    levels.flatMap(([z, growth]) =>
      (grown(profile, growth).toPolygons() as Xy[][]).flat().map(([x, y]): Xyz => [x, y, z]),
    ),
  );
}

/** A shape turned on a lathe, about z. */
export function turned(levels: readonly (readonly [z: number, diameter: number])[]): Solid {
  const side = levels.map(([z, diameter]): Xy => [diameter / 2, z]);
  const widest = Math.max(...side.map(([radius]) => radius));
  return polygon([[0, at(side, 0)[1]], ...side, [0, at(side, side.length - 1)[1]]]).revolve(
    segments(widest),
  );
}

export function boundsOf(solid: Solid): { readonly min: Xyz; readonly max: Xyz } {
  return solid.boundingBox() as { min: Xyz; max: Xyz };
}

export function trianglesOf(solid: Solid): Triangle[] {
  const { vertProperties, triVerts, numProp, numTri } = solid.getMesh();
  const corner = (index: number): Xyz => {
    const start = at(triVerts, index) * numProp;
    return [
      at(vertProperties, start),
      at(vertProperties, start + 1),
      at(vertProperties, start + 2),
    ];
  };
  return range(numTri).map((face) => [
    corner(3 * face),
    corner(3 * face + 1),
    corner(3 * face + 2),
  ]);
}

export const minus = (a: Xyz, b: Xyz): Xyz => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

export function unitVector([x, y, z]: Xyz): Xyz {
  const length = Math.hypot(x, y, z) || 1;
  return [x / length, y / length, z / length];
}

export function normalOf([a, b, c]: Triangle): Xyz {
  return unitVector(crossProduct(minus(b, a), minus(c, a)));
}
