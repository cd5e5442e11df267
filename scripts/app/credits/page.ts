import type { Metafile } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AnyLanguage } from '../../../sim/manifest/language.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { shippedFile } from '../cli/folders.js';
import { MATERIAL } from './by-hand.js';
import { type Notice, noticesFor } from './notices.js';

const STYLE = `
main { display: grid; gap: 1rem; max-width: 44rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
section p { margin-top: 0.5rem; }
details { border-top: 1px solid var(--edge); }
summary { padding: 0.7rem 0; cursor: pointer; }
summary span { color: var(--dim); white-space: nowrap; }
details p { margin-bottom: 0.7rem; font-size: 0.95rem; }
.lines { white-space: pre-line; }`;

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

async function introduction(language: AnyLanguage): Promise<string> {
  const { title, paragraphs } = await language.credits();
  const body = paragraphs.map((text) => `<p>${escaped(text)}</p>`).join('\n');
  return `<section lang="${language.code}"><h2>${escaped(title)}</h2>\n${body}</section>`;
}

/** Licences are wrapped for a terminal, so on a mobile only their copyright lines keep their breaks. */
function paragraph(text: string): string {
  const keepsLines = /^\s*Copyright/m.test(text);
  return `<p${keepsLines ? ' class="lines"' : ''}>${escaped(text.trim())}</p>`;
}

function entry({ name, licence, source, text }: Notice): string {
  const link = source && `<p><a href="${escaped(source)}">${escaped(source)}</a></p>`;
  const terms = text.split(/\n\s*\n/).map(paragraph);
  return `<details><summary>${escaped(name)} <span>· ${escaped(licence)}</span></summary>${link}${terms.join('\n')}</details>`;
}

/** Writes `credits.html` for a page that was built so. It runs no script, so it is in every language at once. */
export async function writeCredits(outdir: string, built: Metafile): Promise<void> {
  const text = readFileSync(shippedFile('LICENSE'), 'utf8');
  const ours = { name: 'Spy Phone', licence: 'MIT', source: '', text };
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>Spy Phone</title>
<link rel="icon" href="icon.svg" />
<link rel="stylesheet" href="page.css" />
<style>${STYLE}</style>
</head>
<body>
<main>
<h1><a href="./">Spy Phone</a></h1>
${(await Promise.all(LANGUAGES.map(introduction))).join('\n')}
<div>${[ours, ...noticesFor([built], MATERIAL)].map(entry).join('\n')}</div>
</main>
</body>
</html>
`;
  writeFileSync(join(outdir, 'credits.html'), html);
}
