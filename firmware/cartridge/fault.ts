export type FaultArgs = Readonly<Record<string, string | number | readonly string[] | undefined>>;

/** A problem or a warning about a user's file, as data that a program can read and a page can translate. */
export interface Fault {
  readonly code: string;
  /** Such as "row 12", "line 3, line 9" or "zones[0]". */
  readonly where?: string;
  /** The things that it concerns, each with a `kind`. */
  readonly about?: readonly FaultArgs[];
  readonly args: FaultArgs;
  /** In English, with `where` in front. */
  readonly message: string;
}

/** A catalogue maps each fault's code to the type of its arguments. */
export type FaultMaker<Faults> = <Code extends keyof Faults & string>(
  code: Code,
  args: Faults[Code] & Pick<Fault, 'where' | 'about'>,
  english: string,
) => Fault;

export function faultMaker<
  Faults extends { [Code in keyof Faults]: FaultArgs },
>(): FaultMaker<Faults> {
  return (code, { where, about, ...args }, english) => ({
    code,
    where,
    about,
    args,
    message: where === undefined ? english : `${where}: ${english}`,
  });
}

/** Every fault of a catalogue in another language. */
export type FaultWording<Faults> = {
  readonly [Code in keyof Faults]: (args: Faults[Code]) => string;
} & { readonly where: (where: string) => string };

export function wordFault<Faults>(fault: Fault, wording: FaultWording<Faults>): string {
  // The arguments were checked against the same catalogue where the fault was made.
  const words = wording[fault.code as keyof Faults] as ((args: FaultArgs) => string) | undefined;
  if (!words) return fault.message;
  return (fault.where === undefined ? '' : `${wording.where(fault.where)}: `) + words(fault.args);
}

/** What data of the wrong shape gives. */
export interface ShapeFaults {
  missing: { path: string };
  'wrong-value': { path: string; found: string };
}
