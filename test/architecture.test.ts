import { ESLint } from 'eslint';
import { readFileSync, readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../scripts/app/games.js';

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });
async function rulesBroken(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages
    .map(({ ruleId }) => ruleId)
    .filter((rule) => /^(imports|no-restricted)/.test(rule));
}

const FORMS = [
  (name) => `import '${name}';`,
  (name) => `import type { A } from '${name}';`,
  (name) => `export * from '${name}';`,
  (name) => `export { a } from '${name}';`,
  (name) => `void import('${name}');`,
  (name) => `export type A = import('${name}').A;`,
];

describe('the linter', () => {
  it.each([
    ['hal/ports/a.ts', '../shared/b.js'],
    ['hal/node/a.ts', '../web-audio/b.js'],
    ['hal/node/a.ts', '../../firmware/phone/b.js'],
    ['firmware/cartridge/a.ts', '../phone/b.js'],
    ['firmware/phone/a.ts', '../games/trackdown/b.js'],
    ['firmware/phone/a.ts', '../../hal/system/b.js'],
    ['firmware/phone/a.ts', 'node:fs'],
    ['firmware/games/trackdown/a.ts', '../../phone/b.js'],
    ['firmware/games/trackdown/a.ts', '../specter-ops/b.js'],
    ['firmware/games/trackdown/a.ts', '../../../sim/games/trackdown/b.js'],
    ['sim/games/trackdown/a.ts', '../../../firmware/phone/b.js'],
    ['sim/games/trackdown/a.ts', '../specter-ops/b.js'],
    ['sim/terminal/a.ts', '../games/trackdown/b.js'],
    ['sim/web/a.ts', '../../voice-assets/en/b.js'],
    ['sim/web/a.ts', '../../scripts/app/b.js'],
    ['voice-assets/es/a.ts', '../en/b.js'],
    ['scripts/app/a.ts', '../tools/b.js'],
    ['scripts/app/a.ts', '../../sim/games/trackdown/b.js'],
    ['formats/a.ts', './b.js'],
  ])('stops %s from importing %s in any way', async (file, name) => {
    for (const form of FORMS)
      expect(await rulesBroken(file, form(name)), form(name)).toEqual(['imports/layers']);
  });

  it.each([
    ['firmware/phone/a.ts', 'Date.now();', ['no-restricted-globals']],
    ['firmware/phone/a.ts', 'Math.random();', ['no-restricted-properties']],
    ['firmware/phone/a.ts', 'globalThis.setTimeout();', ['no-restricted-globals']],
    ['sim/web/a.ts', 'void import(`../${location.hash}.js`);', ['no-restricted-syntax']],
    ['firmware/phone/ear.ts', "import type { Phone } from './phone.js';", ['imports/no-cycle']],
    ['voice-assets/en/a.ts', "import '../../firmware/cartridge/lists.js';", ['imports/layers']],
    ['voice-assets/en/a.ts', "import type { A } from '../../firmware/cartridge/lists.js';", []],
    ['sim/games/trackdown/a.ts', "void import('../../../firmware/games/trackdown/terms.js');", []],
  ])('in %s, meets %s with %j', async (file, code, rules) => {
    expect(await rulesBroken(file, code)).toEqual(rules);
  });
});

/** The source outside the games' own folders and words. */
const SHARED = ['firmware', 'hal', 'sim', 'scripts']
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((name) => `${top}/${name.replaceAll('\\', '/')}`),
  )
  .filter((file) => /\.(ts|js|css|html)$/.test(file) && !/^\w+\/games\//.test(file))
  .map((file) => [file, readFileSync(file, 'utf8')]);

it('names a game in only four files outside its own folders and words', () => {
  const aGame = new RegExp(GAMES.map(({ id }) => id.replaceAll('-', '.?')).join('|'), 'i');
  expect(
    SHARED.filter(([, text]) => aGame.test(text))
      .map(([file]) => file)
      .sort(),
  ).toEqual([
    'scripts/app/commands/board.ts',
    'scripts/app/games.ts',
    'scripts/app/library/boards.ts',
    'scripts/app/library/games.ts',
  ]);
});

it('gives each name that shared code exports one meaning', () => {
  // The library wraps what it hands out under the same name, and each benchmark has its `measure`.
  const names = SHARED.filter(([file]) => !/\/(library|bench)\//.test(file)).flatMap(([, text]) => [
    ...new Set(text.match(/(?<=^export (async )?(function\*?|class|interface|type|const) )\w+/gm)),
  ]);
  expect(names.length).toBeGreaterThan(300);
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
