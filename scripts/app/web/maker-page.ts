import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../../firmware/cartridge/lists.js';
import type { AnyLanguage } from '../../../sim/manifest/language.js';
import { deskPhoneSvg } from '../../../sim/paper/publish.js';
import {
  CASE_BUILDS,
  DESK_PRICES,
  PAPER_SIZES,
  caseFiles,
  deskPhoneFile,
  piLines,
} from '../../../sim/web/maker/box.js';
import { type MakerWords, makerPageName } from '../../../sim/web/maker/words.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { shippedFile } from '../cli/folders.js';
import { loadFonts } from '../cli/fonts.js';
import { PACKAGE_FILE } from './pack.js';

// Every word here is ours, and holds no markup, so none is escaped.

const TOTAL = sum(Object.values(DESK_PRICES));

const diagram = (build: string): string =>
  readFileSync(shippedFile('docs', 'images', `wiring-${build}.svg`), 'utf8');
const download = (file: string, label: string = file): string =>
  `<a class="file" href="${file}" download>${label}</a>`;
const section = (id: string, title: string, body: string): string =>
  `<section class="${id}"><h2>${title}</h2>\n${body}</section>`;

function parts({ parts: words }: MakerWords): string {
  const row = (name: string, dollars: number): string =>
    `<tr><th scope="row">${name}</th><td>${dollars}</td></tr>`;
  const rows = (Object.keys(DESK_PRICES) as (keyof typeof DESK_PRICES)[]).map((part) =>
    row(words.names[part], DESK_PRICES[part]),
  );
  return section(
    'parts',
    words.title,
    `<table><thead><tr><th>${words.part}</th><th>US$</th></tr></thead>
<tbody>${rows.join('\n')}</tbody><tfoot>${row(words.total, TOTAL)}</tfoot></table>
<p class="fact">${words.also}</p>`,
  );
}

function steps({ steps: words }: MakerWords, { code, page }: AnyLanguage): string {
  const pdfs = PAPER_SIZES.map((paper) => download(deskPhoneFile(code, paper), page.papers[paper]));
  const all = [
    `${words.print}<div class="files">${pdfs.join('')}</div>`,
    ...words.then,
    words.connect(`<b>${page.handset.connect}</b>`),
  ];
  return section(
    'steps',
    words.title,
    `<ol>${all.map((step) => `<li>${step}</li>`).join('\n')}</ol>
<a class="file go" href="./">${words.open}</a>`,
  );
}

function wiring({ wiring: words }: MakerWords): string {
  const svg = diagram('desk').replace(/[^>]+(?=<\/text>)/g, (text) => words.labels[text] ?? text);
  return section(
    'wiring',
    words.title,
    `<div class="diagram" role="img" tabindex="0" aria-label="${words.described}">${svg}</div>`,
  );
}

function printedCase({ case: words }: MakerWords): string {
  const builds = CASE_BUILDS.map((build) => {
    const files = caseFiles(build).map((file) => download(file));
    return `<h3>${words.builds[build]}</h3>
<div class="files">${files.join('')}<a class="file" href="wiring-${build}.svg">${words.wiring}</a></div>`;
  });
  return section(
    'case',
    words.title,
    `<p>${words.about}</p>${builds.join('\n')}<p class="fact">${words.guide}</p>`,
  );
}

function pi({ pi: words }: MakerWords): string {
  const lines = piLines(`<span class="site">SITE/</span>${PACKAGE_FILE}`, PACKAGE_FILE);
  return section(
    'pi',
    words.title,
    `<p>${words.about}</p><p class="caution only-here" hidden>${words.onlyHere}</p>
<pre tabindex="0">${lines.map((line) => `<code>${line}</code>`).join('')}</pre>
${download(PACKAGE_FILE, words.download)}`,
  );
}

async function makerPage(language: AnyLanguage): Promise<string> {
  const [words, paperWords] = [await language.maker(), await language.paper()];
  const others = LANGUAGES.filter((each) => each !== language).map(
    async (each) =>
      `<a href="${makerPageName(each.code)}" lang="${each.code}">${(await each.maker()).language}</a>`,
  );
  const picture = deskPhoneSvg({
    fonts: loadFonts(),
    language: language.code,
    paperWords,
    paper: 'a4',
  });
  return `<!doctype html>
<html lang="${language.code}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${words.title} · Spy Phone</title>
<link rel="icon" href="icon.svg" />
<link rel="stylesheet" href="page.css" />
<link rel="stylesheet" href="maker.css" />
<script defer src="maker.js"></script>
</head>
<body class="maker">
<nav><a href="./">Spy Phone</a>${(await Promise.all(others)).join('')}</nav>
<main>
<header>
<div><h1>${words.title}</h1><p>${words.lead(TOTAL)}</p><p class="fact">${words.untried}</p></div>
<div class="model" aria-hidden="true">${picture}</div>
</header>
${[parts(words), steps(words, language), wiring(words), printedCase(words), pi(words)].join('\n')}
</main>
</body>
</html>
`;
}

/** Writes the maker's page in each language, and the diagrams that it links to. */
export async function writeMakerPages(outdir: string): Promise<void> {
  for (const language of LANGUAGES)
    writeFileSync(join(outdir, makerPageName(language.code)), await makerPage(language));
  for (const build of CASE_BUILDS)
    writeFileSync(join(outdir, `wiring-${build}.svg`), diagram(build));
}
