import { readFileSync } from 'node:fs';
import PDFDocument from 'pdfkit';
import { describe, expect, it } from 'vitest';
import { BOARDS } from '../../../../firmware/games/trackdown/board/built-in.js';
import { loadFonts } from '../../../../scripts/app/cli/fonts.js';
import { readBoard } from '../../../../sim/games/trackdown/files/board.js';
import { trackdownKit } from '../../../../sim/games/trackdown/paper/kit.js';
import { isInFont } from '../../../../sim/paper/font-letters.js';
import { distanceToLine, overlaps } from '../../../../sim/paper/geometry.js';
import { letteringOf, placedShapes } from '../../../../sim/paper/lettering.js';
import { boardSvg, kitPdf } from '../../../../sim/paper/publish.js';
import { LANGUAGES } from '../../../../voice-assets/languages.js';
import { cli, scratchFile } from '../../../support/cli.js';
import { kitFor } from '../../../support/kits.js';

const printed = Object.fromEntries(
  await Promise.all(
    LANGUAGES.map(async ({ code, games, paper }) => [
      code,
      [await games.trackdown.paper(), await paper()],
    ]),
  ),
);
const orderFor = (board, { code } = LANGUAGES[0]) => ({
  kit: (printer) => trackdownKit(board, { ...printer, words: printed[code][0] }),
  fonts: loadFonts(),
  language: code,
  paperWords: printed[code][1],
  paper: 'a4',
});
const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);

function readBack(svg) {
  const zones = [...svg.matchAll(/<g data-zone="(.*?)"><path d="M(.*?) 0 1.*?>(\d+)<\/text>/g)].map(
    ([, id, d, number]) => {
      const [left, y, radius] = numbers(d);
      return { id, number: Number(number), x: left + radius, y, radius };
    },
  );
  const routes = [
    ...svg.matchAll(
      /<g data-from="(.*?)" data-to="(.*?)" data-mode="(.*?)"><path d="(.*?)"(.*?)<\/g>/g,
    ),
  ].map(([, from, to, mode, d, paint]) => ({
    path: { from, to, mode },
    points: d
      .slice(1)
      .split('L')
      .map(numbers)
      .map(([x, y]) => ({ x, y })),
    pattern: `${/dasharray="(.*?)"/.exec(paint)?.[1]} ${paint.includes('<path')}`,
  }));
  const labels = [
    ...svg.matchAll(
      /<g data-label=.*?<text x="(.*?)" y="(.*?)" textLength="(.*?)".*?font-size="(.*?)".*?>(.*?)<\/text>/g,
    ),
  ].map(([, x, y, width, size, text]) => ({
    text,
    x: Number(x),
    y: y - size * 0.8,
    width: Number(width),
    height: Number(size),
  }));
  const codes = [...svg.matchAll(/data-action="(.*?)"[^]*?data-code="\w+">(.*?)<\/g>/g)].map(
    ([, action, keys]) => [action, keys.replace(/<.*?>/g, '')],
  );
  return { zones, routes, labels, codes };
}

describe.each(
  Object.values(BOARDS).flatMap((board) =>
    LANGUAGES.map((language) => [board.name, language.code, board, language]),
  ),
)('the SVG of %s in %s', (_name, _code, board, language) => {
  const { zones, routes, labels, codes } = readBack(boardSvg(orderFor(board, language)));

  it('has every zone, name, path and travel code of the engine', () => {
    expect(zones.map(({ id, number }) => [id, number])).toEqual(
      board.zones.map(({ id, number }) => [id, number]),
    );
    expect(labels.map(({ text }) => text)).toEqual(
      expect.arrayContaining(
        board.zones.map(({ name }) => language.games.trackdown.page.spell(name)),
      ),
    );
    expect(new Set(routes.map(({ path }) => JSON.stringify(path)))).toEqual(
      new Set(board.paths.map((path) => JSON.stringify(path))),
    );
    expect(Object.fromEntries(codes)).toEqual({
      car: 'XOXO',
      motorcycle: 'OXOX',
      helicopter: 'XOOO',
      jet: 'OXXX',
      skip: 'OOOO',
    });
    expect(new Set(routes.map(({ pattern }) => pattern)).size).toBe(4);
  });

  it('labels each route that leaves an edge with where it arrives', () => {
    const halves = routes.filter(({ points }) => points.at(-1).x % 500 === 0);
    expect(labels.filter(({ text }) => /^(to|a) /.test(text))).toHaveLength(halves.length);
    expect(halves).toHaveLength(board.name === 'World' ? 6 : 0);
  });

  it('has no label over another or over a zone, and no path through a zone that it does not join', () => {
    const discs = zones.map(({ id, x, y, radius }) => ({
      text: id,
      x: x - radius,
      y: y - radius,
      width: 2 * radius,
      height: 2 * radius,
    }));
    expect(
      labels.flatMap((label) =>
        [...labels, ...discs]
          .filter((other) => other !== label && overlaps(label, other))
          .map((other) => `${label.text}/${other.text}`),
      ),
    ).toEqual([]);
    const through = routes.flatMap(({ path, points }) =>
      zones.filter(
        (zone) =>
          zone.id !== path.from &&
          zone.id !== path.to &&
          distanceToLine(zone, points) < zone.radius * 1.25,
      ),
    );
    expect(through).toEqual([]);
  });
});

it('keeps names as text in the SVG', async () => {
  const { board } = await readBoard(readFileSync('test/samples/board.yaml'));
  const svg = boardSvg(orderFor(board));
  expect(svg).not.toContain('<b>');
  expect(svg).toContain('&#60;b&#62;&#38;');
});

describe("letters that the kit's font lacks", () => {
  const sheet = readFileSync('examples/starter-board.csv', 'utf8')
    .replaceAll('Big Park', 'حديقة')
    .replaceAll('School', '東京')
    .replaceAll('Library', 'Farm 🐄')
    .replaceAll('Station', 'Home ❤️')
    .replaceAll('Swings', 'Łódź')
    .replaceAll('Bandstand', '');

  it('are known without the font', () => {
    const faces = Object.values(loadFonts()).map((font) => new PDFDocument({ font })._font.font);
    const wrong = Array.from({ length: 0xffe0 }, (_, index) => index + 32).filter(
      (code) =>
        isInFont(String.fromCodePoint(code)) !==
        faces.every((face) => face.hasGlyphForCodePoint(code)),
    );
    expect(wrong).toEqual([]);
  });

  it.each([
    ['en', 'Continent 2'],
    ['es', 'Continente 2'],
  ])('are never printed, in %s', async (language, continent) => {
    const { board } = await readBoard(Buffer.from(sheet));
    const { kit, textOf } = await kitFor('trackdown', { language, config: { board } });
    expect(kit.parts.flatMap(({ id }) => textOf(id)).filter((text) => !isInFont(text))).toEqual([]);
    expect(textOf('notepads')).toEqual(
      expect.arrayContaining(['Town 2', 'Farm', 'Town 5', 'Łódź', `${continent} 4`]),
    );
    expect(letteringOf(kit.board().shapes).map(({ text }) => text)).toContain('東京');
  });

  it('get a warning with their row from board and print, but not for an SVG or a game', () => {
    const file = scratchFile('a.csv', sheet);
    const warned = (...args) =>
      [...cli(args).stderr.matchAll(/(row \d+): .* print "(.*)", so (.*) stands/g)]
        .map((match) => match.slice(1).join(' '))
        .sort();
    const expected = [
      'row 2 東京 its number',
      'row 3 Farm 🐄 "Farm"',
      'row 5 Home ❤️ its number',
      'row 7 حديقة its number',
    ];
    const print = ['print', '--board', file, '--only', 'board', '--out'];
    expect(warned('board', file)).toEqual(expected);
    expect(warned(...print, `${file}.pdf`)).toEqual(expected);
    expect([...warned(...print, `${file}.svg`), ...warned('headless', '--board', file)]).toEqual(
      [],
    );
  });
});

it.each(Object.values(BOARDS))(
  'names each zone of $name on the notepad, with a box for each hunt',
  async (board) => {
    const pages = (await kitFor('trackdown', { config: { board } })).pagesOf('notepads');
    expect(pages).toHaveLength(4);
    const text = letteringOf(pages[0].shapes).map(({ text }) => text);
    // Once on the map, and once in the list.
    for (const { name } of board.zones)
      expect(
        text.filter((each) => each === name),
        name,
      ).toHaveLength(2);
    const rows = placedShapes(pages[0].shapes).filter(
      ({ shape, scale }) => shape.data?.zone && scale === 1,
    );
    expect(rows.map(({ shape }) => shape.shapes.filter(({ d }) => d).length)).toEqual(
      board.zones.map(() => 2),
    );
    expect(text).toEqual(expect.arrayContaining(['Covert Agents', 'Mastermind']));
  },
);

it('prints no trap or bug, as a card, a marker or a code, when the house rules have none', async () => {
  const partsWithThem = async (houseRules) => {
    const { textOf } = await kitFor('trackdown', { config: { houseRules } });
    return ['cards', 'pieces', 'codes'].filter((part) => /Trap|Bug/.test(textOf(part).join()));
  };
  expect(await partsWithThem(['quick'])).toEqual(['cards', 'pieces', 'codes']);
  expect(await partsWithThem(['seven-cards'])).toEqual([]);
});

it('says which pages a board of your own forces under 6 pt', async () => {
  const { islands } = BOARDS;
  const zones = islands.zones.with(0, { ...islands.zones[0], name: 'Llanfair'.repeat(10) });
  const tooSmall = async (board) =>
    (await kitPdf({ ...orderFor(board), only: ['rules', 'board-sheet'] })).tooSmall;
  expect([await tooSmall(islands), await tooSmall({ ...islands, zones })]).toEqual([[], [2]]);
});
