import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { range } from '../../firmware/cartridge/lists.js';
import { WORLD } from '../../firmware/games/trackdown/board/world.js';
import { DECK, actionsOf } from '../../firmware/games/trackdown/terms.js';
import { english } from '../../voice-assets/en/index.js';
import { isolatedEnv, scratch } from '../support/cli.js';

const run = (program, ...args) =>
  execFileSync(program, args, { encoding: 'utf8', env: isolatedEnv() });

function print(...flags) {
  const file = join(scratch(), 'kit.pdf');
  run(process.execPath, 'dist/spy-phone.js', 'print', '--out', file, ...flags);
  return file;
}

const textOf = (file) => run('pdftotext', '-raw', file, '-');

/** Each page as rows of [red, green, blue], at one pixel a millimetre. */
function pictures(file) {
  const folder = scratch();
  run('pdftoppm', '-r', '25.4', file, join(folder, 'page'));
  return readdirSync(folder).map((name) => {
    const bytes = readFileSync(join(folder, name));
    const [width, height] = bytes.toString('latin1', 3, 20).split(/\s/).map(Number);
    const data = bytes.subarray(-width * height * 3);
    const pixel = (at) => [data[at], data[at + 1], data[at + 2]];
    return range(height).map((y) => range(width).map((x) => pixel((y * width + x) * 3)));
  });
}

it("has the engine's cards with their codes, and identical backs behind them", () => {
  const pages = textOf(print('--only', 'cards')).split('\f').slice(0, -1);
  const fronts = pages
    .filter((_, index) => index % 2 === 0)
    .join('')
    .replace(/\s/g, '');
  for (const [card, copies] of Object.entries(DECK)) {
    const actions = actionsOf(card);
    const title = actions
      .map((action) => english.games.trackdown.page.actions[action])
      .join('/')
      .replaceAll(' ', '');
    expect(
      fronts.match(
        new RegExp(title + actions.map((action) => `[^X]*?${WORLD.codes[action]}`).join(''), 'g'),
      ),
      card,
    ).toHaveLength(copies);
  }
  expect(new Set(pages.filter((_, index) => index % 2 === 1)).size).toBe(1);
});

it('names every zone across the four sheets, and every code on the reference', () => {
  const text = textOf(print('--only', 'board,codes')).replace(/\s/g, '');
  expect(
    [...WORLD.zones.map(({ name }) => name), ...Object.values(WORLD.codes)].filter(
      (word) => !text.includes(word.replaceAll(' ', '')),
    ),
  ).toEqual([]);
});

it.each([
  ['trackdown', 'a4', 'en', 297, 29],
  ['trackdown', 'letter', 'es', 280, 29],
  ['secret-weapon', 'a4', 'en', 297, 13],
  ['secret-weapon', 'letter', 'es', 280, 13],
  ['specter-ops', 'letter', 'es', 280, 15],
  ['desk-phone', 'a4', 'en', 297, 3],
  ['desk-phone', 'letter', 'es', 280, 3],
])('keeps 10 mm clear round every %s page on %s', (kit, paper, language, width, count) => {
  const flag = kit === 'desk-phone' ? '--only' : '--game';
  const pages = pictures(print(flag, kit, '--paper', paper, '--lang', language));
  expect(pages).toHaveLength(count);
  for (const rows of pages) {
    const margin = [
      ...rows.slice(0, 10).flat(),
      ...rows.slice(-10).flat(),
      ...rows.flatMap((row) => [...row.slice(0, 10), ...row.slice(-10)]),
    ];
    expect(Math.abs(rows[0].length - width)).toBeLessThanOrEqual(1);
    expect(margin.filter(([red]) => red < 250)).toEqual([]);
  }
});

it.each(['trackdown', 'secret-weapon'])(
  'saves ink in %s, even where a hairline prints a millimetre wide',
  (game) => {
    for (const rows of pictures(print('--game', game, '--ink-saver'))) {
      const pixels = rows.flat();
      expect(pixels.filter(([red, , blue]) => Math.abs(red - blue) > 25)).toEqual([]);
      expect(
        pixels.reduce((ink, [red]) => ink + (255 - red) / 255, 0) / pixels.length,
      ).toBeLessThan(0.12);
    }
  },
);

it.each(['--game=trackdown', '--game=specter-ops', '--game=secret-weapon', '--only=desk-phone'])(
  'saves ink in %s, with no colour and little black',
  (flag) => {
    const folder = scratch();
    // Any coarser, and each hairline would be drawn a whole pixel wide.
    run('pdftoppm', '-r', '127', print(flag, '--ink-saver'), join(folder, 'page'));
    for (const name of readdirSync(folder)) {
      const bytes = readFileSync(join(folder, name));
      const [width, height] = bytes.toString('latin1', 3, 20).split(/\s/).map(Number);
      let [coloured, ink] = [0, 0];
      for (let at = bytes.length - width * height * 3; at < bytes.length; at += 3) {
        if (Math.abs(bytes[at] - bytes[at + 2]) > 25) coloured++;
        ink += 1 - bytes[at] / 255;
      }
      expect(coloured, name).toBe(0);
      expect(ink / (width * height), name).toBeLessThan(0.12);
    }
  },
);

it('embeds its fonts, and prints any of these names as text', () => {
  const file = print('--board', 'test/samples/board.yaml', '--only', 'poster');
  for (const name of ['São Paulo', 'Łódź', 'Αθήνα', '<b>&"x"</b>'])
    expect(textOf(file)).toContain(name);
  expect(run('pdffonts', file).trim().split('\n').slice(2)).toEqual(
    Array(2).fill(expect.stringMatching(/Fira.* yes +yes +yes/)),
  );
});
