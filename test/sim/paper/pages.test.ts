import { describe, expect, it } from 'vitest';
import { BOARDS } from '../../../firmware/games/trackdown/board/built-in.js';
import { assemble } from '../../../sim/paper/cover.js';
import { extentOf, overlaps, sharedBy } from '../../../sim/paper/geometry.js';
import { letteringOf, placedShapes } from '../../../sim/paper/lettering.js';
import { kitFor, outlinesIn } from '../../support/kits.js';
import { sized } from '../../support/sized.js';

const KITS = [
  ['trackdown', { houseRules: ['starting-hand', 'quick', 'fair-start'] }],
  ['trackdown', { board: BOARDS.islands }],
  ['specter-ops', { houseRules: ['wide-roads'] }],
  ['secret-weapon', {}],
];
const inset = ({ x, y, width, height }, by) => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

describe.each(
  KITS.flatMap(([game, config]) =>
    sized(['a4', 'letter'], ['letter']).flatMap((paper) =>
      sized(['en', 'es'], ['es']).map((language) => [
        config.board?.name ?? game,
        paper,
        language,
        game,
        config,
      ]),
    ),
  ),
)('every page of %s on %s in %s', async (_name, paper, language, game, config) => {
  const { kit, printer, pagesOf } = await kitFor(game, { paper, language, config });
  const pages = [...assemble(kit, printer, undefined), ...pagesOf('poster')].map((page) => ({
    ...page,
    labels: letteringOf(page.shapes).filter(({ text }) => text),
  }));
  const faults = (isFaulty) =>
    pages.flatMap((page, index) =>
      page.labels
        .filter((label) => isFaulty(label, page))
        .map(({ text }) => `${index + 1}: ${text}`),
    );

  it('has no type under 6 pt', () => {
    expect(faults(({ size }) => (size * 72) / 25.4 < 6)).toEqual([]);
  });

  it('has no words in the margin, or on top of others', () => {
    const isInMargin = ({ box }, { width, height }) =>
      Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) < 10;
    const isOnAnother = (label, { labels }) =>
      labels.some(
        (other) => other !== label && overlaps(inset(label.box, label.size / 6), other.box),
      );
    expect([faults(isInMargin), faults(isOnAnother)]).toEqual([[], []]);
  });

  it('has trim marks that cross no label, and lie on no board', () => {
    for (const page of pages) page.marks = outlinesIn(page.shapes, 'mark').map(extentOf);
    expect(faults(({ box }, { marks }) => marks.some((mark) => overlaps(mark, box)))).toEqual([]);
    for (const { shapes } of pagesOf('board')) {
      const picture = placedShapes(shapes).find(({ shape }) => shape.clip).window;
      const marks = outlinesIn(shapes, 'mark').map(extentOf);
      expect(marks.length).toBeGreaterThanOrEqual(4);
      expect(marks.filter((mark) => sharedBy(mark, picture))).toEqual([]);
    }
  });

  it('has a board whose cut sheets meet at the arrows of those under them', () => {
    const [first, right, lower, last] = pagesOf('board').map(({ shapes: [sheet] }) => ({
      clip: sheet.shapes[0].clip,
      arrows: sheet.shapes.filter(({ data }) => data?.mark),
    }));
    expect([right.clip.y, lower.clip.x, last.clip.x, last.clip.y]).toEqual([
      0,
      0,
      right.clip.x,
      lower.clip.y,
    ]);
    expect(first.arrows.map(({ x, y }, index) => (index < 2 ? x : y))).toEqual([
      ...Array(2).fill(last.clip.x),
      ...Array(2).fill(last.clip.y),
    ]);
    const underlap = Math.min(first.clip.width - last.clip.x, first.clip.height - last.clip.y);
    expect(underlap).toBeGreaterThan(4.9);
  });
});
