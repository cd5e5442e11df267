import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { InputError, printable } from '../../../firmware/cartridge/input-error.js';
import { reasonOf } from '../cli/failure.js';

/** Node's words for the usual slips, and what to do about each. The first that fits is given. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/token 'export'|import statement outside/, 'End its name in .mjs.'],
  [/package 'johnny-five'/, 'Import nothing: use the "five" that a plugin is given.'],
  [/file extension "\.[cm]?ts"/, 'Compile it to JavaScript first.'],
  [/^SyntaxError/, 'Run "node --check" on it to see where.'],
];

/** The default export of a maker's module. `given` says what it is called with. */
export async function loadMakerModule(file: string, given: string): Promise<unknown> {
  const name = printable(file);
  if (!existsSync(file))
    throw new InputError(
      `${name}: no such file. Give the path of a JavaScript module. In the config file, paths start from its own folder.`,
    );
  const loaded = (await import(pathToFileURL(file).href).catch((error: unknown) => {
    const said = `${error instanceof SyntaxError ? 'SyntaxError: ' : ''}${reasonOf(error)}`;
    const [, remedy] = REMEDIES.find(([slip]) => slip.test(said)) ?? [];
    throw new InputError(`${name} did not load: ${reasonOf(error)}${remedy ? `. ${remedy}` : ''}`);
  })) as { default?: unknown };
  if (typeof loaded.default === 'function') return loaded.default;
  throw new InputError(`${name} must export a default function. It is given ${given}.`);
}

/** Written as `{ … }`, and not some timer or emitter that an arrow function happened to return. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
}
