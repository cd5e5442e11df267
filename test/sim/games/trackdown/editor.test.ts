import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { ISLANDS } from '../../../../firmware/games/trackdown/board/islands.js';
import { boardFrom } from '../../../../firmware/games/trackdown/board/normal-form.js';
import { WORLD } from '../../../../firmware/games/trackdown/board/world.js';
import { MODES } from '../../../../firmware/games/trackdown/terms.js';
import { clipsIn } from '../../../../hal/node/clip-folder.js';
import { clipName } from '../../../../hal/shared/clips.js';
import { memoryStorage } from '../../../../hal/virtual/storage.js';
import {
  BLANK,
  drawingOf,
  finished,
  inContinent,
  newContinent,
  toggled,
  withZone,
  withoutZone,
} from '../../../../sim/games/trackdown/editor/drawing.js';
import { verdictOn } from '../../../../sim/games/trackdown/editor/findings.js';
import { boardFromLink, linkText } from '../../../../sim/games/trackdown/editor/link.js';
import { Shelf } from '../../../../sim/games/trackdown/editor/shelf.js';
import { Suggestions } from '../../../../sim/games/trackdown/editor/suggestions.js';
import { readBoard } from '../../../../sim/games/trackdown/files/board.js';
import { writeBoard } from '../../../../sim/games/trackdown/files/write-board.js';
import { unrecordedNames } from '../../../../sim/games/trackdown/unrecorded.js';
import { LANGUAGES } from '../../../../voice-assets/languages.js';

const EDITIONS = await Promise.all(
  LANGUAGES.map(async ({ code, games: { trackdown: game } }) => {
    const words = { editor: await game.editor(), names: game.page, faults: await game.faults() };
    return {
      code,
      game,
      words,
      suggestions: new Suggestions(game.page.spell, words.editor.cities),
    };
  }),
);

describe.each(EDITIONS)('the editor in $code', ({ code, game, words, suggestions }) => {
  it('offers every recorded city, and only names that the phone can say', () => {
    const zones = suggestions.all.map(({ name }, index) => ({
      id: `z${index}`,
      continent: 'eu',
      number: 1,
      name,
    }));
    const clips = clipsIn(`voice-assets/${code}/clips`);
    expect(unrecordedNames({ ...WORLD, zones }, game, (text) => clips.has(clipName(text)))).toEqual(
      [],
    );
    expect(words.editor.cities.flat().filter((name) => !suggestions.find(name))).toEqual([]);
  });

  it('keeps any run of edits free of faults that a tap could not mend, and marks each of the rest', () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    const edits = fc.array(fc.tuple(fc.nat(7), fc.nat(), fc.nat(), share, share), {
      maxLength: 60,
    });
    fc.assert(
      fc.property(fc.constantFrom(BLANK, drawingOf(ISLANDS)), edits, (start, steps) => {
        let drawing = start;
        for (const [kind, a, b, x, y] of steps) {
          const [zone, other] = [a, b].map((each) => drawing.zones[each % drawing.zones.length]);
          if (!zone || kind < 2) [drawing] = suggestions.place(drawing, { x, y });
          else if (kind === 2) drawing = withoutZone(drawing, zone.id);
          else if (kind === 3) drawing = withZone(drawing, zone, { number: 1 + (b % 5) });
          else if (kind === 4) drawing = inContinent(drawing, zone, newContinent(drawing, 'Land'));
          else if (kind === 5)
            drawing = suggestions.rename(drawing, zone, suggestions.all[b % 150].shown);
          else if (zone !== other)
            drawing = toggled(drawing, { from: zone.id, to: other.id, mode: MODES[a % 4] });
        }
        const { board, remarks } = verdictOn(drawing, words);
        const numbers = drawing.zones.map(({ continent, number }) => `${continent} ${number}`);
        expect(new Set(numbers).size).toBe(numbers.length);
        for (const { text, zones } of remarks) {
          expect(text).not.toMatch(/undefined|\bz\d+\b|\(\)/);
          if (text !== words.editor.remarks.fewContinents) expect(zones, text).not.toEqual([]);
        }
        if (board) expect(finished(drawing).paths).toHaveLength(drawing.paths.length);
      }),
    );
  });

  it('marks a warning on its zone, and lets the board be played', () => {
    const drawing = drawingOf(ISLANDS);
    const { board, remarks } = verdictOn(
      withZone(drawing, drawing.zones[0], { name: 'Igloo' }),
      words,
    );
    expect(board).toBeDefined();
    expect(remarks).toMatchObject([{ isProblem: false, zones: ['palm1', 'snow1'] }]);
  });
});

it.each([WORLD, ISLANDS])('gives $name back unchanged from the editor', (board) => {
  expect(finished(drawingOf(board))).toEqual(board);
});

const renamed = (names) =>
  boardFrom({
    ...ISLANDS,
    name: names[0],
    zones: ISLANDS.zones.map((zone, index) => ({ ...zone, name: names[index] })),
    codes: { jump: 'XXXX' },
  });
const NAMES = fc.array(fc.string({ unit: 'grapheme', maxLength: 8 }), { maxLength: 12 });

describe('a link', () => {
  it('carries a whole board, and with any letter changed or cut off is refused', async () => {
    await fc.assert(
      fc.asyncProperty(NAMES, fc.nat(), async (names, spot) => {
        const board = renamed(names);
        const link = await linkText(board);
        expect(await boardFromLink(link)).toEqual(board);
        const at = 2 + (spot % (link.length - 4));
        const changed = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
        // Deflate has a few bits that mean nothing.
        expect(['damaged', board]).toContainEqual(await boardFromLink(changed));
        expect(await boardFromLink(`${link.slice(0, at)}z`)).toBe('damaged');
      }),
    );
  });

  it('of the world fits a QR code with room for its address', async () => {
    expect((await linkText(WORLD)).length).toBeLessThan(2000);
  });

  it.each([
    ['too-large', `1-${'A'.repeat(20_000)}z`],
    ['too-large', `1-${deflateSync(Buffer.alloc(8e6, ' ')).toString('base64url')}z`],
    ['damaged', `1-${deflateSync('["no board"]').toString('base64url')}z`],
    ['newer', '2-AAAAz'],
    ['damaged', ''],
  ])('is refused as %s (%#)', async (why, link) => {
    expect(await boardFromLink(link)).toBe(why);
  });
});

describe('an exported board', () => {
  const read = async (board, form) =>
    readBoard(Buffer.from(await writeBoard(board, form)), `a.${form}`);

  it.each(['json', 'yaml'])('reads back whole from %s', (form) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.stringMatching(/^[ -~ñ東]{0,12}$/), { maxLength: 12 }),
        async (names) => {
          expect((await read(renamed(names), form)).board).toEqual(renamed(names));
        },
      ),
      { numRuns: 25 },
    ),
  );

  it('keeps its paths and codes in a spreadsheet, where no name is a formula', async () => {
    const board = renamed(['Ours', '=1+1', 'A, "B"']);
    expect(await writeBoard(board, 'csv')).not.toMatch(/,"?=/);
    const back = (await read(board, 'csv')).board;
    expect([back.codes, back.paths.length]).toEqual([board.codes, board.paths.length]);
    expect(back.zones.map(({ name }) => name)).toContain('A, "B"');
  });
});

describe('the shelf', () => {
  const storing = (texts) => Object.assign(memoryStorage(new Map(texts)), { unsaved: [] });

  it('holds a board once, and keeps an entry that it cannot read', async () => {
    const storage = storing([['boards.json', '{"version":1,"boards":[{"id":4,"board":"?"}]}']]);
    for (const board of [ISLANDS, WORLD, ISLANDS]) await (await Shelf.open(storage)).keep(board);
    const { boards } = await Shelf.open(storage);
    expect(boards.map(({ id, board }) => [id, board.name])).toEqual([
      [6, WORLD.name],
      [5, ISLANDS.name],
    ]);
    expect(await storage.read('boards.json')).toContain('{"id":4,"board":"?"}');
  });

  it("never writes over a newer release's list, and says that it is not keeping boards", async () => {
    const storage = storing([['boards.json', '{"version":2}']]);
    const shelf = await Shelf.open(storage);
    await shelf.keep(ISLANDS);
    expect(shelf).toMatchObject({ isAtRisk: true, boards: [{ board: ISLANDS }] });
    expect(await storage.read('boards.json')).toBe('{"version":2}');
  });
});
