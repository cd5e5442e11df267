import { type Solid, type Triangle, normalOf, trianglesOf } from './solid.js';

const [HEADER, FACE] = [80, 50];
/** Far finer than a printer. Finer detail would collapse in the file's 32-bit numbers, and need repair. */
const FINEST = 0.005;

/** Where edges cross exactly, the modeller keeps two corners in one place. STL cannot tell them apart. */
const hasThreeCorners = (face: Triangle): boolean => new Set(face.map(String)).size === 3;

/** Binary STL. */
export function stl(solid: Solid): Uint8Array {
  const faces = trianglesOf(solid.asOriginal().simplify(FINEST)).filter(hasThreeCorners);
  const file = new DataView(new ArrayBuffer(HEADER + 4 + faces.length * FACE));
  file.setUint32(HEADER, faces.length, true);
  faces.forEach((face, index) => {
    [normalOf(face), ...face]
      .flat()
      .forEach((value, place) =>
        file.setFloat32(HEADER + 4 + index * FACE + place * 4, value, true),
      );
  });
  return new Uint8Array(file.buffer);
}
