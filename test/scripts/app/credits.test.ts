import { build } from 'esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MATERIAL } from '../../../scripts/app/credits/by-hand.js';
import { writeCredits } from '../../../scripts/app/credits/page.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { scratch } from '../../support/cli.js';

/** The credits of a page that bundles one package with these files, and shakes another out. */
async function creditsWith(files) {
  const folder = scratch();
  for (const [name, own] of Object.entries({ '@acme/gadget': files, unused: {} })) {
    const all = {
      'package.json': JSON.stringify({ name, version: '1.2.3', license: 'MIT' }),
      'index.js': 'export const value = 1;',
      ...own,
    };
    mkdirSync(join(folder, 'node_modules', name), { recursive: true });
    for (const [file, text] of Object.entries(all))
      writeFileSync(join(folder, 'node_modules', name, file), text);
  }
  const contents = "import 'unused'; export { value } from '@acme/gadget';";
  const { metafile } = await build({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  await writeCredits(folder, metafile);
  return readFileSync(join(folder, 'credits.html'), 'utf8');
}

it.each([{}, { LICENSE: '\n' }])('names a bundled package that has no notice: %j', (files) =>
  expect(creditsWith(files)).rejects.toThrow(/^@acme\/gadget 1.2.3 is bundled.*by-hand.ts/),
);

it("credits only what is really bundled, and keeps a licence's text as text", async () => {
  const html = await creditsWith({ 'Licence.md': 'Copyright Ann <ann@example.com>' });
  expect(html).toMatch(/@acme\/gadget 1.2.3.*Copyright Ann &#60;ann@example.com&#62;/);
  expect(html).not.toContain('unused');
});

it.each(LANGUAGES)('credits the voice that $code is recorded in', async (language) => {
  const { voice } = await language.voicing();
  expect(MATERIAL.join()).toContain(voice);
  for (const each of LANGUAGES) expect((await each.credits()).paragraphs.join()).toContain(voice);
});
