/** Where the parts of a YAML or JSON file begin, by paths such as `zones[0].name`. */
export class Lines {
  readonly #lines = new Map<string, number>();

  /** Returns the path of a part of `parent`, which the file itself has as ''. */
  add(parent: string, key: string | number, line: number): string {
    const path = pathTo(parent, key);
    this.#lines.set(path, line);
    return path;
  }

  /** The line of a part, or else of the nearest part that holds it. */
  readonly placeOf = (path: string): string => {
    let known = path;
    while (known && !this.#lines.has(known)) known = known.replace(/(^|[.[])[^.[]*$/, '');
    const line = this.#lines.get(known) ?? 1;
    // A program may write a whole list on one line.
    const [, list, index] = /^(\w+)\[(\d+)\]/.exec(path) ?? [];
    const isShared = [-1, 1].some(
      (step) => this.#lines.get(`${list}[${Number(index) + step}]`) === line,
    );
    return isShared ? `line ${line} (${list}[${index}])` : `line ${line}`;
  };
}

/** A board has nothing deeper than a value in an entry of a list. */
export const DEEPEST = 3;

export function pathTo(parent: string, key: string | number): string {
  if (typeof key === 'number') return `${parent}[${key}]`;
  return `${parent}${parent && '.'}${key.trim().toLowerCase()}`;
}
