import type { Phrase } from '../../hal/ports/speaker.js';

/** A square such as K17, as its letter and its number, so that a few recordings cover any map. */
export function square(name: string, mark: string = '.'): Phrase[] {
  return [name.charAt(0), name.slice(1) + mark];
}
