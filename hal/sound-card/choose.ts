import type { Channel } from '../ports/speaker.js';

export interface Output {
  /** As people know it, such as "USB Audio Device". */
  readonly name: string;
  /** With where it is plugged in. */
  readonly fullName: string;
  /** The shorter of those two that tells it from every other output. */
  readonly listedAs: string;
  /** What the sound library calls it. */
  readonly address: string;
  /** The same for all the outputs of one card. */
  readonly card: string;
}

/** The output that each channel was asked to use. With none, `loud` has the system's and `ear` shares it. */
export type OutputNames = Readonly<Partial<Record<Channel, string>>>;

export const firstOfEachCard = <Each extends Pick<Output, 'card'>>(
  outputs: readonly Each[],
): Each[] =>
  outputs.filter(({ card }, place) => outputs.findIndex((each) => each.card === card) === place);

/** Best first. Parts of an address come before parts of a name, as they were once the only way to choose. */
function matches<Each extends Output>(outputs: readonly Each[], wanted: string): Each[] {
  const text = wanted
    .trim()
    .toLowerCase()
    .replace(/^plughw:/, 'hw:');
  const exact = outputs.filter(({ name, fullName, address }) =>
    [name, fullName, address].some((each) => each.toLowerCase() === text),
  );
  const having = (key: 'address' | 'name'): Each[] =>
    outputs.filter((output) => output[key].toLowerCase().includes(text));
  return firstOfEachCard(exact.length ? exact : [...having('address'), ...having('name')]);
}

/**
 * The outputs that fit each name, one to a card. The earpiece never fits the only card that the table's name
 * does, so a loose name cannot put secrets on the table's speaker while the earpiece is unplugged.
 */
export function fitting<Each extends Output>(
  outputs: readonly Each[],
  names: OutputNames,
): Record<Channel, Each[]> {
  const apartFrom = (found: Each[], taken: readonly Each[]): Each[] =>
    taken.length === 1 ? found.filter(({ card }) => card !== taken[0]?.card) : found;
  const loud = names.loud === undefined ? [] : matches(outputs, names.loud);
  const ear = names.ear === undefined ? [] : apartFrom(matches(outputs, names.ear), loud);
  return { loud: apartFrom(loud, ear), ear };
}
