import {
  type Document,
  LineCounter,
  type Node,
  type Scalar,
  isMap,
  isNode,
  isScalar,
  isSeq,
  visit,
} from 'yaml';
import type { Fault } from '../../../../firmware/cartridge/fault.js';
import { quote } from '../../../../firmware/cartridge/input-error.js';
import { parseYaml } from '../../../files/yaml.js';
import { writingFault } from './faults.js';
import { keyTwice } from './keys.js';
import { DEEPEST, type Lines } from './lines.js';

const IDS = ['id', 'continent', 'opposite', 'from', 'to'];
const NOTHING = ['', '~', 'null'];

type LineOf = (node: Node) => number;

/** YAML makes 7 of `007`, a comment of `#1`, and a tag of `!Kung`. A name is kept as typed, or else there is a warning. */
function keepNames(document: Document, text: string, lineOf: LineOf, warnings: Fault[]): void {
  function warn(node: Scalar, written: string): void {
    const read = node.value === null ? '' : node.toString();
    const english = `${quote(written)} reads as ${quote(read)}. Put it in quotes to keep it whole.`;
    if (warnings.length < 200)
      warnings.push(
        writingFault('read-as', { where: `line ${lineOf(node)}`, written, read }, english),
      );
  }

  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items.filter((pair) => isScalar(pair.key)) as { key: Scalar }[]) {
        if (seen.has(key.value) && warnings.length < 200)
          warnings.push(keyTwice(`line ${lineOf(key)}`, String(key.value)));
        seen.add(key.value);
      }
    },
    Pair(_, { key, value }) {
      const name = isScalar(key) ? String(key.value).trim().toLowerCase() : '';
      const keepAsTyped = (node: unknown): void => {
        if (isScalar(node) && node.type === 'PLAIN' && !NOTHING.includes(node.source ?? ''))
          node.value = node.source;
      };
      if (name === 'codes' && isMap(value)) value.items.forEach((pair) => keepAsTyped(pair.value));
      if (!isScalar(value) || value.type !== 'PLAIN') return;
      const { source = '', tag, anchor, comment } = value;
      if (IDS.includes(name) && typeof value.value === 'number' && String(value.value) !== source)
        warn(value, source);
      if (name !== 'name') return;
      keepAsTyped(value);
      const before = tag?.startsWith('!')
        ? tag
        : anchor && !text.includes(`*${anchor}`) && `&${anchor}`;
      const after = comment && /^\S/.test(comment) && `#${comment}`;
      if (before || after) warn(value, [before, source, after].filter(Boolean).join(' '));
    },
  });
}

export function parseYamlBoard(text: string, lines: Lines, warnings: Fault[]): unknown {
  const counter = new LineCounter();
  for (const { index } of text.matchAll(/(?<=^|\n)/g)) counter.addNewLine(index);
  const lineOf: LineOf = ({ range }) => counter.linePos(range?.[0] ?? 0).line;

  function noteLines(node: unknown, path: string, depth: number): void {
    if (depth === DEEPEST) return;
    if (isSeq(node))
      node.items.forEach((item, index) => {
        if (isNode(item)) noteLines(item, lines.add(path, index, lineOf(item)), depth + 1);
      });
    else if (isMap(node))
      for (const { key, value } of node.items)
        if (isScalar(key))
          noteLines(value, lines.add(path, String(key.value), lineOf(key)), depth + 1);
  }
  return parseYaml(text, (document) => {
    noteLines(document.contents, '', 0);
    keepNames(document, text, lineOf, warnings);
  });
}
