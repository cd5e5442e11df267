import { readFile } from 'node:fs/promises';
import { loadSketch } from '../../../sim/prop/arduino/sketch.js';
import { SKETCH_FILE } from '../../../sim/prop/flasher.js';
import { Failure, reasonOf } from './failure.js';
import { shippedFile } from './folders.js';

/** StandardFirmata, as Intel HEX. The package carries it, and a clone that has not been built fetches it once. */
export function shippedSketch(): Promise<string> {
  return readFile(shippedFile('dist', 'web', SKETCH_FILE), 'utf8')
    .catch(() => loadSketch(shippedFile('.cache', 'spy-phone')))
    .catch((error: unknown) => Promise.reject(new Failure(reasonOf(error))));
}
