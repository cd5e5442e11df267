import type { Fault, FaultArgs } from '../../firmware/cartridge/fault.js';

/** A problem or a warning, as other programs are given it. */
export interface Finding {
  readonly code: string;
  /** Such as "row 12" or "line 3, line 9". */
  readonly where?: string;
  /** The first that `where` names, in a spreadsheet. */
  readonly row?: number;
  /** The same, in YAML or JSON. */
  readonly line?: number;
  /** The things that it concerns, each with a `kind`. */
  readonly about?: readonly FaultArgs[];
  readonly message: string;
  readonly details: FaultArgs;
}

export function asFinding({ code, where, about, args, message }: Fault): Finding {
  const [, unit, number] = /^(row|line) (\d+)/.exec(where ?? '') ?? [];
  return { code, where, ...(unit && { [unit]: Number(number) }), about, message, details: args };
}
