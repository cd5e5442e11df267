import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Storage } from '../../../hal/ports/storage.js';

/** A save's name, claimed for this phone. */
export interface Slot {
  readonly name: string;
  readonly release: Cancel;
}

export const isSaveName = (name: string): boolean => /\.spy$/i.test(name);

export const isAsideName = (name: string): boolean => /\.spy\.damaged-\d+$/i.test(name);

/** Zero for a name that is not one of ours, such as one with a date in it. */
export function numberOf(name: string): number {
  return Number(/^game-(\d{1,9})\./.exec(name)?.[1] ?? 0);
}

/** Claims the next name that no save has. */
export async function freeSlot(storage: Storage): Promise<Slot> {
  const names = await storage.list();
  for (
    let number = names.reduce((most, name) => Math.max(most, numberOf(name)), 0) + 1;
    ;
    number++
  ) {
    const name = `game-${String(number).padStart(6, '0')}.spy`;
    const release = await storage.claim(name);
    if (!release) continue;
    let free = false;
    try {
      // Another phone may have used the name and let it go since we listed.
      free = (await storage.read(name)) === undefined;
      if (free) return { name, release };
    } finally {
      if (!free) release();
    }
  }
}

/** Copies a file that is about to be written over or removed. */
export async function keepAside(storage: Storage, name: string): Promise<void> {
  const names = await storage.list();
  let copy = 1;
  while (names.includes(`${name}.damaged-${copy}`)) copy++;
  const aside = `${name}.damaged-${copy}`;
  if (storage.copy) await storage.copy(name, aside);
  else await storage.write(aside, (await storage.read(name)) ?? '');
}
