import { describe, expect, it } from 'vitest';
import { readText } from '../../../sim/files/text.js';
import { readLines } from '../../../sim/headless/script.js';

const UNICODE = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16 BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

// A detector that guesses from statistics takes the first for UTF-32, and the second for Latin-1.
const TEXTS = ['x', '# the settings for the phone in the attic\nvoice: /home/niños'];

describe.each(Object.entries(UNICODE))('%s', (_name, encode) => {
  it.each(TEXTS)('reads alike from a file and from a stream: %j', async (text) => {
    const lines = [];
    for await (const line of readLines([encode(`${text}\r\n`)])) lines.push(line);
    expect([readText(encode(`${text}\r\n`)), lines.join('\n')]).toEqual([`${text}\n`, text]);
  });
});

it("reads a Western spreadsheet program's own encoding", () => {
  expect(readText(Buffer.from('Cr\xe8me, Mum\x92s \x80, Caf\xe9', 'latin1'))).toBe(
    'Crème, Mum’s €, Café',
  );
});
