import { Help } from 'commander';

const help = Object.assign(new Help(), { minWidthToWrap: 0 });

export function wrappedTo(text: string, width: number): string {
  return help.boxWrap(text, width);
}

/** Breaks lines between words to fit a terminal, which would break them anywhere. A file or a pipe gets them whole. */
export function wrapped(text: string, { isTTY, columns }: NodeJS.WriteStream): string {
  return isTTY && columns > 0 ? wrappedTo(text, columns) : text;
}
