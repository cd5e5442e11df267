import { polygonContains } from 'd3-polygon';
import { describe, expect, it } from 'vitest';
import { DOCK_PLACE } from '../../../sim/games/trackdown/paper/board-art.js';
import { DOCKED, dockPieces, wholeDock } from '../../../sim/paper/fold-ups/dock.js';
import { behind, inSpace } from '../../../sim/paper/fold-ups/folding.js';
import { handsetPieces, wholeHandset } from '../../../sim/paper/fold-ups/handset.js';
import { edgeOf } from '../../../sim/paper/fold-ups/net.js';
import { foldUpParts } from '../../../sim/paper/fold-ups/pages.js';
import { standPieces, wholeStand } from '../../../sim/paper/fold-ups/stand.js';
import { between, cornersOf, dot, extentOf } from '../../../sim/paper/geometry.js';
import { letteringOf } from '../../../sim/paper/lettering.js';
import { kitFor, outlinesIn, printerFor } from '../../support/kits.js';

const printer = await printerFor();
const [handset, dock, stand] = [handsetPieces(printer), dockPieces(printer), standPieces(printer)];
const models = {
  handset: wholeHandset(handset, DOCKED),
  dock: wholeDock(dock),
  stand: wholeStand(stand),
};

const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const isAt = (a, b) => Math.hypot(...minus(a, b)) < 0.01;
const cornersIn = (panels) =>
  panels.flatMap(({ panel, pose }) => panel.outline.map((corner) => inSpace(pose, corner)));
const span = (points, axis) =>
  [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis])));
const edgesOf = (panels) =>
  panels.flatMap(({ panel, pose }) =>
    panel.outline.map((_, index) => ({
      panel,
      joint: panel.edges?.[index],
      ends: edgeOf(panel.outline, index).map((corner) => inSpace(pose, corner)),
    })),
  );
/** Two faces that are both printed outside run along their common edge in opposite ways. */
const mate = (a, b) => isAt(a.ends[0], b.ends[1]) && isAt(a.ends[1], b.ends[0]);
const numbersIn = (d) => d.match(/-?[\d.]+/g).map(Number);

describe('once it is folded', () => {
  it('the handset is closed: each edge meets one of the same length, with one tab or crease between them', () => {
    const edges = edgesOf(models.handset.slice(3));
    const joints = edges.map((edge) => {
      const mates = edges.filter((other) => mate(edge, other));
      return [mates.length, [edge, ...mates].filter(({ joint }) => joint).length];
    });
    expect(joints).toEqual(Array(48).fill([1, 1]));
  });

  it('the antenna is a tube, which stands in its hole', () => {
    const edges = edgesOf(models.handset.slice(0, 3));
    const loose = edges.filter(
      (edge) => edge.joint === 'tab' && !edges.some((other) => mate(edge, other)),
    );
    const { panel, pose } = models.handset.find(
      (each) => each.panel === handset.front.edges[0].panel,
    );
    const [x, y, side, dx, dy] = numbersIn(panel.holes[0]);
    const hole = [
      { x, y },
      { x: x + side, y },
      { x: x + side + dx, y: y + dy },
    ].map((corner) => inSpace(pose, corner));
    expect(
      loose.map(
        ({ ends }) => ends.filter((end) => hole.some((corner) => isAt(corner, end))).length,
      ),
    ).toEqual([2, 2, 2]);
  });

  it.each([
    ['dock', models.dock.slice(1), 4],
    ['stand', models.stand, 4],
  ])("each of the %s's tabs meets an edge of the same length", (_name, panels, count) => {
    const edges = edgesOf(panels);
    const tabs = edges.filter(({ joint }) => joint === 'tab');
    expect(
      tabs.map((tab) => edges.filter((other) => !other.joint && mate(tab, other)).length),
    ).toEqual(Array(count).fill(1));
  });

  it('every wall of the dock stands flat on the table, and so does the bridge', () => {
    const walls = models.dock.filter(({ panel }) => panel !== dock.ramp);
    const onTable = walls.map(
      (wall) => cornersIn([wall]).filter(([, , z]) => Math.abs(z) < 0.01).length,
    );
    expect(onTable).toEqual(Array(8).fill(2));
    expect(span(cornersIn(models.dock), 2)[1]).toBeCloseTo(0);
  });

  it("the bridge holds the switch up to its slot, under the handset's middle", () => {
    const [bridge, deck] = models.dock;
    const [x, y, width, height] = numbersIn(deck.panel.holes[0]);
    const slot = cornersOf({ x, y, width, height }).map((corner) => inSpace(deck.pose, corner));
    expect(
      isAt(
        inSpace(deck.pose, { x: x + width / 2, y }),
        inSpace(bridge.pose, between(...edgeOf(dock.bridge.outline, 0), 0.5)),
      ),
    ).toBe(true);
    const [far, near] = span(cornersIn(models.handset.slice(3)), 1);
    expect(span(slot, 1)[0]).toBeLessThan((far + near) / 2);
    expect(span(slot, 1)[1]).toBeGreaterThan((far + near) / 2);
  });

  it('the handset lies on the ramp, and only its foot goes inside the fence', () => {
    const deck = models.dock[1].pose;
    for (const corner of cornersIn([models.handset[3]]))
      expect(dot(minus(corner, deck.origin), behind(deck))).toBeCloseTo(0);
    const fence = cornersIn(models.dock.slice(-3));
    const [[far, near], [, half]] = [span(fence, 1), span(fence, 0)];
    const { outline } = handset.back;
    const { height: length } = extentOf(outline);
    const ring = outline.map(({ x, y }) => [x, y]);
    const touches = (fromEnd) =>
      Array.from({ length: near - far }, (_, step) =>
        polygonContains(ring, [half - 1, fromEnd(step)]),
      ).includes(true);
    expect({ foot: touches((step) => length - step), head: touches((step) => step) }).toEqual({
      foot: false,
      head: true,
    });
  });

  it.each(['a4', 'letter'])(
    "the dock fits its place on the board, on %s and on that paper's poster",
    async (paper) => {
      const [[left, right], [far, near]] = [0, 1].map((axis) => span(cornersIn(models.dock), axis));
      expect(near - far).toBeLessThan(DOCK_PLACE.length);
      expect(right - left).toBeLessThan(DOCK_PLACE.width);
      const { pagesOf } = await kitFor('trackdown', { paper });
      for (const { shapes, width, height } of [pagesOf('board')[3], ...pagesOf('poster')]) {
        const place = extentOf(outlinesIn(shapes, 'place')[0]);
        expect(place.width).toBeGreaterThanOrEqual(DOCK_PLACE.length);
        expect(place.height).toBeGreaterThanOrEqual(DOCK_PLACE.width);
        expect(
          Math.min(
            place.x,
            place.y,
            width - place.x - place.width,
            height - place.y - place.height,
          ),
        ).toBeGreaterThan(10);
      }
      expect(outlinesIn(pagesOf('board-sheet')[0].shapes, 'place')).toEqual([]);
    },
  );
});

it.each([
  ['a4', 'en'],
  ['letter', 'es'],
])(
  'on %s in %s, no panel or tab lies on another, in the margin, or under the instructions',
  async (paper, language) => {
    const printer = await printerFor({ paper, language });
    const { stamp, switchHere } = printer.paperWords.foldUps;
    for (const { shapes, width, height } of foldUpParts(printer).flatMap((part) => part.pages())) {
      const cards = outlinesIn(shapes, 'card');
      const words = letteringOf(shapes).filter(({ text }) => text !== stamp && text !== switchHere);
      const all = extentOf(cards.flat());
      expect(
        Math.min(all.x, all.y, width - all.x - all.width, height - all.y - all.height),
      ).toBeGreaterThan(11);
      const rings = cards.map((card) => card.map(({ x, y }) => [x, y]));
      // Points along each edge and just inside it, so that neighbours may touch.
      const rimOf = (outline) =>
        outline.flatMap((_, index) => {
          const [from, to] = edgeOf(outline, index);
          const inward = 0.05 / Math.hypot(to.x - from.x, to.y - from.y);
          return [0.04, 0.2, 0.4, 0.6, 0.8, 0.96].map((along) => {
            const { x, y } = between(from, to, along);
            return [x - (to.y - from.y) * inward, y + (to.x - from.x) * inward];
          });
        });
      const clashes = [...cards, ...words.map(({ box }) => cornersOf(box))].flatMap(
        (outline, own) =>
          rimOf(outline).filter((point) =>
            rings.some((ring, other) => other !== own && polygonContains(ring, point)),
          ),
      );
      expect(clashes).toEqual([]);
    }
  },
);
