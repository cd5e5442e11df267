// Every game, in each language, at the two usual sizes, from its first screen to its last.
import stringWidth from 'string-width';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { secretWeapon } from '../../../firmware/games/secret-weapon/cartridge.js';
import { specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { checkBoard } from '../../../firmware/games/trackdown/board/check.js';
import { draftFromNormalForm } from '../../../firmware/games/trackdown/board/normal-form.js';
import { WORLD } from '../../../firmware/games/trackdown/board/world.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { CARDS } from '../../../firmware/games/trackdown/terms.js';
import { chooseGames } from '../../../scripts/app/cli/choose-games.js';
import { Canvas } from '../../../sim/terminal/canvas.js';
import { Labels } from '../../../sim/terminal/labels.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { ringBoard } from '../../support/boards.js';
import { hunt } from '../../support/hunt.js';
import { race } from '../../support/racing.js';
import { canvasOf, screenOf, textOf } from '../../support/screens.js';
import { sized } from '../../support/sized.js';
import { IN_TERMINAL, FOUR, MENU, TWO, Table, trackdownTable } from '../../support/table.js';

const SIZES = [
  [80, 24],
  [120, 40],
];
const TERMINALS = { light: { colour: 16, ground: 231 }, dark: { colour: 231, ground: 16 } };
/** Rules, shading and dotted lines are not text. */
const TEXT = /[^\s─-╿▒⠀-⣿]/u;

/** WCAG's relative luminance of one of xterm's colours. The first 16 differ from one terminal to the next. */
function luminance(number) {
  if (number < 16) return NaN;
  const level = (unit) => [0, 95, 135, 175, 215, 255][Math.floor((number - 16) / unit) % 6];
  const [r, g, b] = (number > 231 ? Array(3).fill(8 + 10 * (number - 232)) : [36, 6, 1].map(level))
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** From the bytes that a terminal is sent. */
function faintText(canvas) {
  const runs = canvas.rows(true).join('').split('\x1b[').slice(1);
  return runs.flatMap((run) => {
    const [, codes, text] = /^([\d;]+)m(.*)$/.exec(run);
    if (!TEXT.test(text)) return [];
    return Object.entries(TERMINALS).flatMap(([name, usual]) => {
      const colour = luminance(Number(/;38;5;(\d+)/.exec(codes)?.[1] ?? usual.colour)) + 0.05;
      const ground = luminance(Number(/;48;5;(\d+)/.exec(codes)?.[1] ?? usual.ground)) + 0.05;
      const contrast = Math.max(colour / ground, ground / colour);
      return contrast >= 4.5 ? [] : [`"${text}" has ${contrast.toFixed(1)} on ${name}`];
    });
  });
}

/** Draws a screen, and lists what is wrong with it: all that was written must still be there, whole. */
function faultsOf(table, ui, size) {
  const write = vi.spyOn(Canvas.prototype, 'write');
  const place = vi.spyOn(Labels.prototype, 'place');
  const canvas = canvasOf(table, ui, size);
  const text = textOf(canvas);
  const joined = (row) => row.map((span) => span.text).join('');
  const written = write.mock.calls.map(([, , row]) => joined(row).trim());
  const unplaced = place.mock.calls
    .filter((_, index) => !place.mock.results[index].value && place.mock.calls[index][2] !== 1)
    .map(([label]) => `"${joined(label)}" has no place`);
  vi.restoreAllMocks();
  const lost = written.filter((label) => /[\p{L}\d]/u.test(label) && !text.includes(label));
  const faults = [
    ...lost.map((label) => `"${label}" is cut`),
    ...unplaced,
    ...(text.includes('…') ? ['a name is shortened'] : []),
    ...faintText(canvas),
  ];
  return faults.length > 0 ? [`${faults.join('\n')}\n${text}`] : [];
}

const NOTICES = [
  'quitNotice',
  'noSound',
  'noEarpiece',
  'fileWarnings',
  'pasted',
  'outOfReach',
  'otherLayout',
];
const PAGES = [{ page: 'help' }, { page: 'said' }, { byDigits: true }];

function expectLegible(table, uis = []) {
  const faults = SIZES.flatMap((size) => [{}, ...uis].flatMap((ui) => faultsOf(table, ui, size)));
  expect(faults.slice(0, 1).join()).toBe('');
}

afterEach(() => vi.restoreAllMocks());

const CHECKED = sized(LANGUAGES, LANGUAGES.slice(-1));

describe.each(CHECKED)('in $code, no label is cut, overwritten or faint', ({ code, games }) => {
  const options = { language: code, ...IN_TERMINAL };

  it('before a game', async () => {
    for (const game of [trackdown(), specterOps({}), secretWeapon({})]) {
      const table = await Table.on({ games: [game], ...options });
      expectLegible(table, [...PAGES, ...NOTICES.map((notice) => ({ notice }))]);
      for (const words of [MENU, 'o enter', 'enter', 'x']) {
        await table.do(words);
        expectLegible(table);
      }
    }
  });

  it('in Spy Trackdown', async () => {
    const table = await trackdownTable({
      ...options,
      config: { agents: FOUR, cards: 'dealt' },
      scenario: { start: 'eu2', hands: { blackfire: [...CARDS, 'search', 'search'] } },
    });
    const zooms = [1, 2, 3, 4, 5, 6, 7].map((zoom) => ({ zoom, flipped: true }));
    expectLegible(table, [...PAGES, ...zooms]);
    await table.act('search', 'point');
    expectLegible(table);
    await table.do('lift enter');
    expectLegible(table, [...zooms, { page: { item: 'my-clues' } }]);
    await table.do('dock');
    for (let turn = 0; turn < 3; turn++) await table.turn();
    await table.act('car', 'capture');
    expect(table.view.table.phase).toBe('over');
    expectLegible(table, [{ zoom: 1 }, { zoom: 2 }]);
  });

  it('wherever four agents stand', async () => {
    for (const { id } of WORLD.zones.slice(0, sized(WORLD.zones.length))) {
      const games = [trackdown({ agents: FOUR, scenario: { start: id } })];
      expectLegible(await Table.on({ games, ...options }));
    }
  });

  it('in Specter Ops', async () => {
    for (const map of ['short', 'full']) {
      const games = [specterOps({ map, hunters: ['keeper', 'echo'] })];
      const table = await Table.on({ games, ...options });
      expectLegible(table, PAGES);
      await table.do('x');
      expectLegible(table, [
        { cursor: { x: -9, y: -20 } },
        { cursor: { x: 1, y: 20 } },
        { zoom: 1 },
      ]);
      expectLegible(await hunt(table));
    }
    const table = await Table.on({ games: [specterOps({ quarry: 'human' })], ...options });
    for (const words of ['lift enter', 'enter', 'enter enter enter', 'enter']) {
      await table.do(words);
      expectLegible(table);
    }
  });

  it('in Secret Weapon', async () => {
    const table = await Table.on({ games: [secretWeapon({ agents: FOUR })], ...options });
    expectLegible(table, PAGES);
    for (let press = 0; press < 12; press++) {
      await table.do('enter enter enter');
      expectLegible(table);
    }
    expectLegible(await race(table));
  });

  it('and a map of the world names every zone, each clear of the next', async () => {
    const { spell } = await games.trackdown.terminal();
    const table = await trackdownTable(options);
    for (const text of [screenOf(table, { zoom: 1 }), screenOf(table, {}, [120, 40])]) {
      const map = text.replace(/^.*\n|│.*/g, '');
      expect(map).toMatch(/[⠁-⣿]/);
      const isNamed = (name) =>
        new RegExp(`(?<![(\\p{Ll}\\d])${name}(?![\\p{Ll}\\d])`, 'u').test(map);
      expect(WORLD.zones.map(({ name }) => spell(name)).filter((name) => !isNamed(name))).toEqual(
        [],
      );
    }
  });
});

describe("a board of one's own", () => {
  it('has every continent numbered, even at 80×24', async () => {
    const flags = { board: 'examples/starter-board.csv', agents: TWO.join() };
    const table = await Table.on({ games: await chooseGames(flags, 'screen') });
    expect(
      screenOf(table)
        .match(/CONTINENT \d/g)
        .sort(),
    ).toEqual(['CONTINENT 1', 'CONTINENT 2']);
  });

  it('is listed by distance if it is too large to draw', async () => {
    const { board } = checkBoard(draftFromNormalForm(ringBoard([40, 40])));
    const table = await trackdownTable({ config: { board, scenario: { start: 'c0z2' } } });
    expect(screenOf(table)).toMatch(/^ Zones away.*\n {2}0 c0 2[BG]{2} .*\n {2}1 c0 1, c0 3/m);
  });

  it('fills any size exactly, with any names, and obeys none of them', async () => {
    const data = ringBoard([3, 3]);
    ['東京タワー', '\x1b[2J\x07boom', '👨‍👩‍👧', 'x'.repeat(80)].forEach(
      (name, index) => (data.zones[index].name = name),
    );
    const { board } = checkBoard(draftFromNormalForm(data));
    for (const table of [
      await trackdownTable(),
      await trackdownTable({ config: { board, scenario: { start: 'c0z2' } } }),
    ]) {
      for (const [width, height] of [
        [1, 1],
        [59, 30],
        [60, 18],
        [80, 24],
        [110, 34],
        [250, 70],
      ]) {
        for (const ui of [{}, { zoom: 1 }, { page: 'help' }]) {
          const rows = screenOf(table, ui, [width, height]).split('\n');
          expect(rows.map((row) => stringWidth(row))).toEqual(Array(height).fill(width));
        }
      }
      expect(JSON.stringify(table.said.map(({ text }) => text))).not.toContain('\\u');
    }
  });
});
