import { type Document, parseDocument, visit } from 'yaml';
import { InputError, printable } from '../../firmware/cartridge/input-error.js';
import { fileFault } from './faults.js';

const DEEPEST = 20;
const MOST_PARTS = 25_000;

/** The YAML parser recurses, so hostile nesting is refused before it starts. */
function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = '[{'.includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > DEEPEST) return true;
  }
  return /^ {100,}\S|([-?] +){20}/m.test(text);
}

/** `inspect` may look at how the values were written, and change them, before they become data. */
export function parseYaml(text: string, inspect?: (document: Document) => void): unknown {
  if (isTooDeep(text))
    throw new InputError(
      fileFault(
        'too-deep',
        {},
        `the file is nested more than ${DEEPEST} levels deep. Is it the right one?`,
      ),
    );
  // The parser is slow, and the largest board that is allowed has about two thirds as many parts.
  if (text.split(/[\n,]/, MOST_PARTS + 1).length > MOST_PARTS)
    throw new InputError(
      fileFault('too-many-entries', {}, 'the file has too many entries. Is it the right one?'),
    );
  const document = parseDocument(text, {
    merge: true,
    prettyErrors: false,
    logLevel: 'silent',
    uniqueKeys: text.length < 100_000,
  });
  const [error] = document.errors;
  if (error) {
    const line = text.slice(0, error.pos[0]).split('\n').length;
    throw new InputError(
      fileFault(
        'bad-yaml',
        { where: `line ${line}`, line },
        `not valid YAML (${printable(error.message)}). Check its indentation and quotes.`,
      ),
    );
  }
  inspect?.(document);
  let aliases = 0;
  visit(document, { Alias: () => void aliases++ });
  try {
    if (aliases <= 1000) return document.toJS({ maxAliasCount: 1000 });
  } catch {
    // Reported below, like any other excess.
  }
  throw new InputError(
    fileFault(
      'bad-aliases',
      {},
      'the file has aliases that are undefined or expand too far. Write the values out.',
    ),
  );
}
