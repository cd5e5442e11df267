import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];
const read = (file) => readFileSync(file, 'utf8');
const anchorsOf = (file) =>
  [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('has no broken link in the manual', () => {
  const broken = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(
      ([link, path, anchor]) => {
        const file = path ? join(dirname(page), path) : page;
        return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor))
          ? []
          : [page + link];
      },
    ),
  );
  expect(broken).toEqual([]);
});

it('names only files and folders that exist', () => {
  const paths = PAGES.flatMap(
    (page) =>
      read(page).match(
        /(?<=`)(firmware|hal|sim|scripts|test|voice-assets|examples)\/[a-z0-9./-]*(?=`)/g,
      ) ?? [],
  );
  expect(paths.length).toBeGreaterThan(15);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

const CONTRIBUTORS_PAGES = /contributing|figures/;

it('points players and makers only at files that the package has', () => {
  const found = PAGES.filter((page) => !CONTRIBUTORS_PAGES.test(page)).flatMap(
    (page) => read(page).match(/`(firmware|hal|sim|scripts|test|voice-assets)\/.*?`/g) ?? [],
  );
  expect(found).toEqual([]);
});

it('gives newcomers only commands that PowerShell passes on as they are typed', () => {
  expect(
    (read('README.md') + read('docs/building.md')).match(/npm [^`\n]*( -- |\*).*/g),
  ).toBeNull();
  const text = PAGES.map(read).join('\n');
  const { version } = JSON.parse(read('package.json'));
  expect(new Set(text.match(/\S+\.tgz/g).map((path) => basename(path)))).toEqual(
    new Set([`spy-phone-${version}.tgz`]),
  );
});

it('leads to every page from the README, or from a page that it links to', () => {
  const linked = (page) =>
    [...read(page).matchAll(/\]\(([\w./-]+\.md)/g)].map(([, path]) => join(dirname(page), path));
  const reached = linked('README.md').flatMap((page) => [page, ...linked(page)]);
  expect(PAGES.slice(1).filter((page) => !reached.includes(join(page)))).toEqual([]);
});

it('can be read in an evening', () => {
  expect(PAGES.length - 1).toBeLessThanOrEqual(16);
  const words = PAGES.slice(1).flatMap((page) => read(page).match(/\S*[a-z0-9]\S*/gi));
  expect(words.length).toBeLessThanOrEqual(19_000);
});
