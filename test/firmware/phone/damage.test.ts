import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { countedLog, readLog } from '../../../firmware/phone/log/records.js';
import { realDisk } from '../../../hal/node/disk.js';
import { folderStorage } from '../../../hal/node/folder-storage.js';
import { memoryStorage } from '../../../hal/virtual/storage.js';
import { dataStorage } from '../../../scripts/app/cli/data.js';
import { checkStorage } from '../../../scripts/app/doctor/system-checks.js';
import { readSave } from '../../../sim/files/save.js';
import { decodeUnicode } from '../../../sim/files/text.js';
import { checkingOnce } from '../../support/check-once.js';
import { scratch } from '../../support/cli.js';
import { FIXED, TWO, Table, ids } from '../../support/table.js';

const FIRST = 'game-000001.spy';
const games = [checkingOnce(trackdown({ agents: TWO, scenario: FIXED }))];
const phoneOn = (storage) => Table.on({ games, hal: { storage } });

/** Six turns on a real disk. The phone is left on. */
async function inPlay() {
  const folder = scratch();
  const table = await phoneOn(dataStorage(folder));
  for (let turn = 0; turn < 6; turn++) await table.turn('car', 'car');
  return { folder, table, file: join(folder, FIRST), entries: [...table.phone.log().entries] };
}

async function putDown() {
  const game = await inPlay();
  await game.table.phone.powerOff();
  return game;
}

/** What a phone makes of a folder: its words about saves, and the entries that it resumes with. */
async function resume(storage) {
  const table = await phoneOn(storage);
  const entries = ids(table.said).includes('ask-resume') ? [...table.phone.log().entries] : [];
  await table.phone.powerOff();
  return { news: ids(table.said).filter((id) => /sav/.test(id)), entries };
}

const SPOILS = {
  zeroed: (span) => Buffer.alloc(span.length),
  erased: (span) => Buffer.alloc(span.length, 0xff),
  blanked: (span) => Buffer.alloc(span.length, ' '),
  newlines: (span) => Buffer.alloc(span.length, '\n'),
  flipped: (span) => span.map((byte) => byte ^ 1),
  removed: () => Buffer.alloc(0),
  doubled: (span) => Buffer.concat([span, span]),
};

/** A span of the bytes, often near the end, where damage looks most like a power cut. */
function damaged(bytes, ways = Object.keys(SPOILS)) {
  const place = fc.oneof(
    fc.nat(bytes.length),
    fc.nat(600),
    fc.constant(0),
    fc.nat(20).map((blocks) => blocks * 4096),
  );
  return fc.tuple(place, place, fc.constantFrom(...ways)).map(([a, b, way]) => {
    const [from, to] = [Math.max(a, b), Math.min(a, b)].map((back) =>
      Math.max(0, bytes.length - back),
    );
    return Buffer.concat([
      bytes.subarray(0, from),
      SPOILS[way](bytes.subarray(from, to)),
      bytes.subarray(to),
    ]);
  });
}

describe('any span of a save, damaged in any way, opens whole, or less one record, or is spoken of', () => {
  async function holds(bytes, entries, others, ways) {
    const counts = { silent: 0, spoken: 0 };
    await fc.assert(
      fc.asyncProperty(damaged(bytes, ways), async (spoilt) => {
        const found = await resume(
          memoryStorage(new Map([[FIRST, decodeUnicode(spoilt)], ...others])),
        );
        expect(found.entries).toEqual(entries.slice(0, found.entries.length));
        if (found.news.length === 0)
          expect(found.entries.length).toBeGreaterThanOrEqual(entries.length - 1);
        counts[found.news.length ? 'spoken' : 'silent']++;
      }),
      { numRuns: 60 },
    );
    expect(Math.min(counts.silent, counts.spoken)).toBeGreaterThan(5);
  }

  it('in its folder', async () => {
    const { folder, file, entries } = await putDown();
    await holds(readFileSync(file), entries, [
      ['ledger.json', readFileSync(join(folder, 'ledger.json'), 'utf8')],
    ]);
  });

  it('as the first release left it, with no ledger, so long as it keeps its length', async () => {
    const { file, entries } = await putDown();
    await holds(
      readFileSync(file),
      entries,
      [],
      ['zeroed', 'erased', 'blanked', 'newlines', 'flipped'],
    );
  });

  it('once it has been exported', async () => {
    const { file, entries } = await putDown();
    await holds(Buffer.from(countedLog(readLog(readFileSync(file, 'utf8')))), entries, []);
  });
});

describe('a save on a real disk', () => {
  it.each([
    [1, []],
    [15, ['save-damaged']],
  ])(
    'with its last %i blocks zeroed gives %j, and is kept aside byte for byte',
    async (blocks, news) => {
      const { folder, file, entries } = await putDown();
      const bytes = readFileSync(file);
      writeFileSync(file, bytes.fill(0, bytes.length - blocks * 4096));
      expect(await resume(dataStorage(folder))).toEqual({
        news,
        entries: entries.slice(0, -blocks),
      });
      expect(readFileSync(`${file}.damaged-1`).equals(bytes)).toBe(true);
    },
  );

  it('is known to be cut short when it is imported', async () => {
    const bytes = readFileSync((await putDown()).file);
    expect(
      [bytes, bytes.subarray(0, bytes.length - 20_000)].map((each) => readSave(each, games).lost),
    ).toEqual([0, 1]);
  });

  it.each([
    ['deleted', (file) => rmSync(file)],
    ['moved', (file) => renameSync(file, `${file}.bak`)],
    ['deleted with its folder', (file) => rm(join(file, '..'), { recursive: true, maxRetries: 5 })],
    ['emptied', (file) => writeFileSync(file, '')],
  ])('that is %s during play is written again, whole', async (_, spoil) => {
    const { folder, file, table, entries } = await inPlay();
    await spoil(file);
    expect(ids(await table.act('skip'))).not.toContain('not-saving');
    await table.phone.powerOff();
    expect((await resume(dataStorage(folder))).entries).toHaveLength(entries.length + 1);
  });

  it.each([
    ['a move', (table) => table.act('skip')],
    ['leaving', (table) => table.menu('New game').then(() => table.do('o'))],
  ])('does not destroy another game that is put in its place just before %s', async (_, play) => {
    const { file, table } = await inPlay();
    const other = readFileSync('test/samples/specter-ops-format-1.spy');
    writeFileSync(file, other);
    await play(table);
    await table.phone.powerOff();
    expect(readFileSync(`${file}.damaged-1`).equals(other)).toBe(true);
  });

  it('that was put away shows a cut between two records, even when it is copied by hand', async () => {
    const { file, table } = await inPlay();
    await table.menu('New game').then(() => table.do('o'));
    await table.phone.powerOff();
    const cut = readFileSync(file, 'utf8').split('\n').slice(0, 5).join('\n');
    expect(readSave(Buffer.from(`${cut}\n`), games).lost).toBeGreaterThan(0);
  });

  it.each([
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le').swap16()],
    ['UTF-8 with a mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('opens in %s', async (_, encode) => {
    const { folder, file, entries } = await putDown();
    writeFileSync(file, encode(readFileSync(file, 'utf8')));
    expect(await resume(dataStorage(folder))).toEqual({ news: [], entries });
  });

  it('that is unreadable is said to be, even behind a sound one, and keeps its bytes', async () => {
    const { folder, entries } = await putDown();
    const bytes = Buffer.from([0xff, 0xfe, 0x80, 0x00, 0xc3]);
    writeFileSync(join(folder, 'old.spy'), bytes);
    expect(await resume(dataStorage(folder))).toEqual({ news: ['save-unreadable'], entries });
    expect(readFileSync(join(folder, 'old.spy.damaged-1'))).toEqual(bytes);
  });

  it('that may not be read is spoken of', async () => {
    const { folder } = await putDown();
    const readFile = (path) =>
      path.endsWith(FIRST)
        ? Promise.reject(Object.assign(new Error(), { code: 'EACCES' }))
        : realDisk.readFile(path);
    expect((await resume(folderStorage(folder, { ...realDisk, readFile }))).news).toEqual([
      'save-locked',
    ]);
  });

  it.each([
    ['a dead link', (path) => symlinkSync('nowhere', path), 'link to a file that is not there'],
    ['a link to itself', (path) => symlinkSync(path, path), 'ELOOP'],
    ['a folder', (path) => mkdirSync(path), 'not an ordinary file'],
    ['a pipe', (path) => execFileSync('mkfifo', [path]), 'not an ordinary file'],
  ])('is not harmed by %s, which the doctor names', async (_, make, reason) => {
    const { folder, entries } = await putDown();
    make(join(folder, 'game-000007.spy'));
    expect(await resume(dataStorage(folder))).toEqual({ news: ['save-locked'], entries });
    expect((await checkStorage(folder)).message).toMatch(
      new RegExp(`game-000007.spy: .*${reason}`),
    );
  });

  it('with a date for its number does not stop the next game being saved', async () => {
    const { folder, file } = await putDown();
    renameSync(file, join(folder, 'game-20261225150104123.spy'));
    const table = await phoneOn(dataStorage(folder));
    await table.do('x o');
    await table.phone.powerOff();
    expect(readdirSync(folder).filter((name) => name.endsWith('.spy'))).toEqual([
      FIRST,
      'game-20261225150104123.spy',
    ]);
  });

  it('is saved though a scanner holds it for a moment', async () => {
    let refusals = 2;
    const rename = (...paths) =>
      refusals-- > 0
        ? Promise.reject(Object.assign(new Error(), { code: 'EPERM' }))
        : realDisk.rename(...paths);
    const folder = scratch();
    expect((await resume(folderStorage(folder, { ...realDisk, rename }))).news).toEqual([]);
    expect(readdirSync(folder)).toContain(FIRST);
  });

  it("has a kill's drafts cleared away, and not one that is being written", async () => {
    const folder = scratch();
    const [dead, old, live] = [99_999_999, 1, process.ppid].map((pid) => `${FIRST}.${pid}.draft`);
    for (const name of [dead, old, live]) writeFileSync(join(folder, name), '');
    utimesSync(join(folder, old), 0, 0);
    await resume(dataStorage(folder));
    expect(readdirSync(folder).filter((name) => name.endsWith('.draft'))).toEqual([live]);
  });
});
