import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { CODES } from '../../../../firmware/games/trackdown/board/codes.js';
import { ACTIONS } from '../../../../firmware/games/trackdown/terms.js';

export const WRITTEN_FORMS = ['json', 'yaml', 'csv'] as const;
export type WrittenForm = (typeof WRITTEN_FORMS)[number];

async function asSheet({ continents, zones, paths, codes }: Board): Promise<string> {
  const end = (id: string): (string | number)[] => {
    const zone = zones.find((each) => each.id === id);
    const continent = continents.find((each) => each.id === zone?.continent)?.name ?? '';
    const isNamed = zone && zone.name !== `${continent} ${zone.number}`;
    return [continent, zone?.number ?? '', isNamed ? zone.name : ''];
  };
  const own = ACTIONS.filter((action) => codes[action] !== CODES[action]);
  const rows = Array.from({ length: Math.max(paths.length, own.length) }, (_, row) => {
    const [path, action] = [paths[row], own[row]];
    const way = path ? [...end(path.from), ...end(path.to), path.mode] : Array<string>(7).fill('');
    return [...way, ...(action ? [action, codes[action]] : ['', ''])];
  });
  const ends = ['From', 'To'].flatMap((side) => [
    `${side} continent`,
    `${side} zone`,
    `${side} city`,
  ]);
  const { default: Papa } = await import('papaparse');
  // The mark at its start tells Excel that it is UTF-8. A name must not run there as a formula.
  return `\ufeff${Papa.unparse([[...ends, 'Mode', 'Action', 'Code'], ...rows], { escapeFormulae: true })}\r\n`;
}

/** A file that `readBoard` reads. A spreadsheet holds no title, positions or opposites. */
export async function writeBoard(board: Board, form: WrittenForm): Promise<string> {
  if (form === 'csv') return asSheet(board);
  const data = { version: 1, ...board };
  return form === 'json'
    ? `${JSON.stringify(data, null, 2)}\n`
    : (await import('yaml')).default.stringify(data);
}
