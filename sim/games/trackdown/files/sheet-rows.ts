import Papa from 'papaparse';
import { distance } from 'fastest-levenshtein';
import { InputError, nearestTo, quote } from '../../../../firmware/cartridge/input-error.js';
import { best } from '../../../../firmware/cartridge/lists.js';
import { tidyName } from '../../../../firmware/games/trackdown/board/names.js';
import type { BoardFindings } from '../../../../firmware/games/trackdown/board/faults.js';
import { writingFault } from './faults.js';
import { lettersOf } from './sheet-names.js';

export const REQUIRED = ['From continent', 'From zone', 'To continent', 'To zone', 'Mode'];
export const CITIES = ['From city', 'To city'];
const COLUMNS = [...REQUIRED, ...CITIES, 'Action', 'Code'];
const ALIASES = new Map([
  ['colour', 'mode'],
  ['color', 'mode'],
]);

export interface SheetRow {
  readonly where: string;
  readonly isAboveHeader: boolean;
  readonly cell: (column: string) => string;
  /** The filled cells that have no heading over them. */
  readonly beyond: readonly string[];
}

interface Header {
  readonly delimiter: string;
  readonly row: number;
  readonly cells: readonly string[];
  readonly columns: readonly string[];
  readonly missing: readonly string[];
}

/** The row, under any separator, that has the most of our columns. Anything above it is a title. */
function findHeader(text: string): Header {
  const candidates = [',', ';', '\t', '|'].flatMap((delimiter) =>
    Papa.parse<string[]>(text.slice(0, 50_000), {
      delimiter,
      newline: '\n',
      preview: 100,
    }).data.map((cells, row) => {
      const written = cells.map(lettersOf);
      const columns = written.map((name) =>
        written.includes('mode') ? name : (ALIASES.get(name) ?? name),
      );
      const missing = REQUIRED.filter((name) => !columns.includes(lettersOf(name)));
      return { delimiter, row, cells, columns, missing };
    }),
  );
  const header = best(candidates, ({ missing }) => -missing.length);
  const { missing, row } = header;
  if (missing.length === 0) return header;
  throw new InputError(
    missing.length < 4
      ? writingFault(
          'missing-columns',
          { where: `row ${row + 1}`, columns: missing },
          `the header has no ${missing.map(quote).join(' or ')} column. Add it.`,
        )
      : writingFault(
          'no-header',
          { columns: REQUIRED },
          `no header row was found. A spreadsheet needs these columns: ${REQUIRED.join(', ')}.`,
        ),
  );
}

/** Other columns are the family's own, unless one is a slip for a column that is not there. */
function checkColumns({ row, cells, columns }: Header, { warnings }: BoardFindings): void {
  const where = `row ${row + 1}`;
  const absent = COLUMNS.filter((name) => !columns.includes(lettersOf(name)));
  cells.slice(0, 1000).forEach((given, index) => {
    const letters = columns[index] ?? '';
    const column = COLUMNS.find((name) => lettersOf(name) === letters);
    const nearest = nearestTo(given, absent);
    if (
      !column &&
      nearest &&
      3 * distance(letters, lettersOf(nearest)) <= lettersOf(nearest).length
    )
      warnings.push(
        writingFault(
          'unknown-column',
          { where, given, nearest },
          `the column ${quote(given)} is not known, and is left out. Did you mean ${quote(nearest)}?`,
        ),
      );
  });
}

/** A quotation mark that opens a cell and does not close it runs on, and takes the next rows into that cell. */
function hasRunOn(cells: readonly string[], delimiter: string): boolean {
  const lines = cells.join(delimiter).split('\n');
  const seemsPath = (line: string): boolean =>
    line.split(delimiter).length >= REQUIRED.length &&
    line.split(delimiter).filter((cell) => /^[ "]*[\d.]+[ "]*$/.test(cell)).length >= 2;
  return lines.length > 1 && lines.filter(seemsPath).length > 1;
}

function parseRows(text: string, delimiter: string): string[][] {
  // A space before an opening quote would otherwise make the quote part of the name.
  const tidied = text.replace(
    new RegExp(`(^|[${delimiter}]) +"(?!"[^${delimiter}\\n])`, 'gm'),
    '$1"',
  );
  const { data, errors } = Papa.parse<string[]>(tidied, { delimiter, newline: '\n' });
  const suspects = new Map(errors.map(({ row, code }) => [row, code]));
  const open = data.findIndex(
    (cells, row) =>
      suspects.get(row) === 'MissingQuotes' ||
      (suspects.has(row) && cells.join().includes('\n')) ||
      hasRunOn(cells, delimiter),
  );
  if (open < 0) return data;
  throw new InputError(
    writingFault(
      'open-quote',
      { where: `row ${open + 1}` },
      'a cell begins with a quotation mark and does not end with one, so it swallows the rows below. Remove the marks from that cell.',
    ),
  );
}

/** Every row of a spreadsheet but its header, which may be repeated. */
export function sheetRows(text: string, findings: BoardFindings): SheetRow[] {
  const header = findHeader(text);
  checkColumns(header, findings);
  const known = new Map(COLUMNS.map((name) => [lettersOf(name), name]));
  return parseRows(text, header.delimiter).flatMap((cells, row) => {
    const where = `row ${row + 1}`;
    // Of two columns with one heading, the first that is filled counts.
    const filled = new Map<string, string>();
    cells.forEach((typed, index) => {
      const [column, ignored] = [known.get(header.columns[index] ?? ''), tidyName(typed)];
      if (!column || !ignored) return;
      const read = filled.get(column) ?? ignored;
      filled.set(column, read);
      if (row <= header.row || read.toLowerCase() === ignored.toLowerCase()) return;
      const english = `two ${quote(column)} columns disagree, so ${quote(read)} is read and ${quote(ignored)} is left out.`;
      findings.warnings.push(
        writingFault('column-twice', { where, column, read, ignored }, english),
      );
    });
    const cell = (column: string): string => filled.get(column) ?? '';
    if (
      cells.every((each) => !each) ||
      ['From zone', 'To zone'].every((name) => lettersOf(cell(name)) === lettersOf(name))
    )
      return [];
    const beyond = cells.slice(header.cells.length).map(tidyName).filter(Boolean);
    return { where, isAboveHeader: row < header.row, cell, beyond };
  });
}
