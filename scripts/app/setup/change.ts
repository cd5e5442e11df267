/** One thing to be done to the system, shown first and asked about. */
export interface Change {
  readonly title: string;
  /** As a diff has them, each beginning with + or -. */
  readonly lines: readonly string[];
  /** The file that it was worked out from. */
  readonly file: string;
  readonly make: () => void;
}

export const backupOf = (path: string): string => `${path}.before-spy-phone`;

export function changedLines(before: string = '', after: string = ''): string[] {
  const [old, fresh] = [before, after].map((text) =>
    Buffer.from(text, 'latin1').toString().split(/\r?\n/).filter(Boolean),
  ) as [string[], string[]];
  return [
    ...old.filter((line) => !fresh.includes(line)).map((line) => `- ${line}`),
    ...fresh.filter((line) => !old.includes(line)).map((line) => `+ ${line}`),
  ];
}
