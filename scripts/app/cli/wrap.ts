import wrap from 'wrap-ansi';

/** Breaks lines between words to fit a terminal, which would break them anywhere. A file or a pipe gets them whole. */
export function wrapped(text: string, { isTTY, columns }: NodeJS.WriteStream): string {
  return isTTY && columns > 0 ? wrap(text, columns) : text;
}
