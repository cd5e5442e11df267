import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';
import { InputError } from '../../firmware/cartridge/input-error.js';
import { fileFault } from './faults.js';
import { MOST_BYTES } from './limits.js';

/** The Unicode encoding that begins this way. Without a byte order mark, UTF-16 shows in a zero byte. */
export function unicodeEncoding(start: Uint8Array): string {
  return (
    getBOMEncoding(start) ?? ['utf-16be', 'utf-16le'][start.subarray(0, 2).indexOf(0)] ?? 'utf-8'
  );
}

/** Nothing in such a file says which of the old encodings it is in, so Windows-1252 is only a guess. */
export function isLegacyText(bytes: Uint8Array): boolean {
  return unicodeEncoding(bytes) === 'utf-8' && !isUtf8(bytes);
}

/** For a file that we wrote ourselves: it may be megabytes long, and is never in an old encoding. */
export function decodeUnicode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, unicodeEncoding(bytes));
}

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isLegacyText(bytes) ? 'windows-1252' : unicodeEncoding(bytes))
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n');
}

/** Joiners and direction marks stay beside the scripts and emoji that need them. */
const INVISIBLE = /(?<=^|\p{ASCII})\p{DI}+(?=$|\p{ASCII})|[\u00ad\u200b\u2060\ufeff]/gu;

/** Without what pasting from a page or a chat brings along. Every line keeps its number. */
function unpasted(text: string): string {
  const plain = text.replace(INVISIBLE, '').replaceAll('\u00a0', ' ');
  return plain.trimStart().startsWith('```') ? plain.replace(/^```\w* *$/gm, '') : plain;
}

/** A text file as people save it: UTF-8, UTF-16 or Windows-1252, with any line ending. */
export function readText(bytes: Uint8Array): string {
  if (bytes.length > MOST_BYTES)
    throw new InputError(
      fileFault('file-too-large', {}, 'the file is over the limit of 1 MB. Is it the right one?'),
    );
  const text = unpasted(decodeText(bytes));
  if (text.includes('\0'))
    throw new InputError(
      fileFault('not-text', {}, 'this is not a text file. Is it the right one?'),
    );
  if (text.trim() === '') throw new InputError(fileFault('empty', {}, 'the file is empty.'));
  return text;
}
