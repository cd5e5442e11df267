// Plain JavaScript, because ESLint loads it with no compiler.
import { existsSync, readFileSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import ts from 'typescript';
import { LAYERS } from './layers.js';

/** @typedef {import('eslint').Rule.RuleContext} Context */
/** @typedef {{ name: string, isType: boolean, report(message: string): void }} Import */

/** @param {string} from @param {string} name @returns {string} The path from the project's root. */
function resolved(from, name) {
  const path = posix.join(posix.dirname(from), name);
  return from.endsWith('.ts') ? path.replace(/\.js$/, '.ts') : path;
}

/**
 * A rule that is shown every way of importing: static, dynamic, passed on, and in a type.
 * @param {(file: string, found: Import, context: Context) => void} check
 * @returns {import('eslint').Rule.RuleModule}
 */
function importRule(check) {
  /** @typedef {import('eslint').Rule.Node & { source?: { value?: unknown } | null, importKind?: string, exportKind?: string }} Node */
  return {
    create: (context) => ({
      /** @param {Node} node */
      'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType'(
        node,
      ) {
        const name = node.source?.value;
        if (typeof name !== 'string') return;
        const isType =
          [node.importKind, node.exportKind].includes('type') || `${node.type}` === 'TSImportType';
        const file = relative(context.cwd, context.filename).replaceAll(sep, '/');
        check(
          file,
          { name, isType, report: (message) => context.report({ node, message }) },
          context,
        );
      },
    }),
  };
}

const layers = importRule((file, { name, isType, report }) => {
  const layer = LAYERS.find(({ files }) => new RegExp(`^${files}`).test(file));
  if (!layer) return report('This file is in no layer. See docs/contributing.md.');
  if (!name.startsWith('.')) {
    if (layer.packages && !layer.packages.includes(name))
      report(`This code runs on every body, so it may not import ${name}.`);
    return;
  }
  const own = new RegExp(layer.files).exec(file)?.[1] ?? '';
  const allowed = [...layer.may, ...(isType ? (layer.types ?? []) : [])];
  const target = resolved(file, name);
  if (!allowed.some((pattern) => new RegExp(`^${pattern.replace('$1', own)}`).test(target)))
    report(`This layer may not import ${target}. See docs/contributing.md.`);
});

/** @type {Map<string, string[]>} */
const importsByFile = new Map();

/** @param {string} file @param {string} root @returns {string[]} */
function importsOf(file, root) {
  const path = posix.join(root, file);
  const found =
    importsByFile.get(path) ??
    ts
      .preProcessFile(existsSync(path) ? readFileSync(path, 'utf8') : '')
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => resolved(file, fileName));
  importsByFile.set(path, found);
  return found;
}

const noCycle = importRule((file, { name, report }, { cwd }) => {
  if (!name.startsWith('.')) return;
  const first = resolved(file, name);
  const routes = new Map([[first, [file, first]]]);
  for (const [reached, route] of routes) {
    if (reached === file) return report(`These import each other: ${route.join(' → ')}.`);
    for (const next of importsOf(reached, cwd))
      if (!routes.has(next)) routes.set(next, [...route, next]);
  }
});

export const imports = { rules: { layers, 'no-cycle': noCycle } };
