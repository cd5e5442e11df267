import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../firmware/cartridge/input-error.js';
import { checkBoard } from '../../../firmware/games/trackdown/board/check.js';
import { draftFromNormalForm } from '../../../firmware/games/trackdown/board/normal-form.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { readLog, writeLog } from '../../../firmware/phone/log/records.js';
import { memoryStorage } from '../../../hal/virtual/storage.js';
import { ringBoard } from '../../support/boards.js';
import { playToWin } from '../../support/insider.js';
import { safecracker, withSafecracker } from '../../support/safecracker.js';
import { FIXED, TWO, Table, argsOf, ids, only, trackdownTable } from '../../support/table.js';

const FIRST = 'game-000001.spy';
const hands = { blackfire: ['close-roads', 'jump', 'search', 'search'] };

/** A phone on these texts. Each call is a fresh start, with no claim left over. */
const phoneOn = (texts, options = {}) =>
  trackdownTable({
    scenario: { hands },
    ...options,
    hal: { storage: { ...memoryStorage(texts), ...options.faults } },
  });

async function interrupted(words, options) {
  const texts = new Map();
  const table = await phoneOn(texts, options);
  await table.do(words);
  return { texts, table };
}

describe('resuming', () => {
  it('says whose turn it is, where everyone stands and what is closed, and keeps an unheard secret waiting', async () => {
    const { texts, table } = await interrupted('ooxx enter oxxx enter');
    const again = await phoneOn(texts, { seed: 'other' });
    expect(ids(again.said)).toEqual(['welcome', 'ask-resume']);
    expect(ids(await again.do('lift o'))).toEqual([
      'resumed',
      'status',
      'status',
      'status-closed',
      'status-turn',
      'pick-up',
      'press-enter',
    ]);
    expect(only(await again.do('enter'), 'covert-distance')).toEqual(
      only(await table.do('lift enter'), 'covert-distance'),
    );
  });

  it('re-rolls nothing, and needs no board file', async () => {
    const { board } = checkBoard(draftFromNormalForm(ringBoard([2, 40])));
    const { texts, table } = await interrupted('', {
      config: { board, scenario: { start: 'c0z1', hands, first: 'blackfire' } },
    });
    const again = await phoneOn(new Map(texts), { seed: 'other' });
    await again.do('o');
    expect(argsOf(await again.act('jump'), 'moved')).toEqual(
      argsOf(await table.act('jump'), 'moved'),
    );
  });

  it('works for any cartridge', async () => {
    const texts = new Map();
    const start = () =>
      Table.on({
        games: [safecracker],
        languages: [withSafecracker],
        hal: { storage: memoryStorage(texts) },
      });
    await (await start()).do('enter lift enter ox enter dock');
    expect(ids(await (await start()).do('o ox enter'))).toContain('cracked');
  });

  it('asks before a new game, and can reopen the one that was left', async () => {
    const { texts } = await interrupted('oxxx enter');
    const again = await phoneOn(texts);
    expect(ids(await again.do('x x x o')).filter((id) => /ask-(res|aba)|start/.test(id))).toEqual([
      'ask-abandon',
      'ask-resume',
      'ask-abandon',
      'start',
    ]);
    await again.menu('Reopen');
    await again.do('enter o');
    expect(again.view.table.current.zone).toBe('au1');
    const third = await phoneOn(texts);
    await third.do('o');
    expect(third.view.table.current.zone).toBe('au1');
  });

  it('opens the sample of format 1, with its settings', async () => {
    const texts = new Map([
      [FIRST, readFileSync('test/samples/trackdown-format-1.spy', 'utf8')],
      ['settings.json', readFileSync('test/samples/settings-1.json', 'utf8')],
    ]);
    const table = await phoneOn(texts);
    await table.do('o');
    expect(table.view.language).toBe('es');
    expect(table.hidden).toEqual(
      JSON.parse(readFileSync('test/samples/trackdown-format-1.json', 'utf8')).hidden,
    );
    expect([...texts.keys()].filter((name) => name.includes('.spy'))).toEqual([FIRST]);
  });

  it('keeps every game, however many are finished', async () => {
    const texts = new Map();
    const table = await phoneOn(texts, { scenario: { hands, mastermind: 'au1' } });
    await table.menu('New game');
    for (let game = 0; game < 23; game++) await table.do('o oxxx enter xxxx enter');
    const names = [...texts.keys()].filter((name) => name.endsWith('.spy'));
    expect([names.length, names[0], names[1]]).toEqual([24, FIRST, 'game-000002.spy']);
    expect(ids((await phoneOn(texts)).said)).not.toContain('ask-resume');
  });
});

describe('undo', () => {
  it('takes actions back one by one, aloud, and that survives a restart', async () => {
    const { texts, table } = await interrupted('ooxx enter oxxx enter');
    expect(await table.do('menu undo')).toMatchObject([
      { line: 'undone', channel: 'loud' },
      { args: { zone: 'na7' } },
      {},
      { line: 'status-closed' },
      {},
      { args: { number: 2 } },
    ]);
    await table.do('menu undo');
    expect(table.view.table).toMatchObject({ closures: [], current: { cards: 4 } });
    expect(ids(await table.do('menu undo'))).toEqual(['cannot-undo', 'ask-action']);
    const again = await phoneOn(texts);
    await again.do('o');
    expect(again.view.table).toEqual(table.view.table);
  });

  it.each([
    ['a secret heard', 'oooo enter xxoo enter lift enter'],
    ['a turn passed', 'oooo enter oooo enter lift enter dock'],
    ['a jump', 'oxxo enter'],
    ['a capture', 'xxxx enter'],
    [
      'a reward',
      'oxxx enter oooo enter lift enter dock oooo enter oooo enter lift enter dock oxxx enter oooo enter',
    ],
  ])('stops at %s', async (_name, words) => {
    const { table } = await interrupted(words, {
      scenario: { hands, covert: { ...FIXED.covert, au: 'au1' } },
    });
    expect(ids(await table.do('menu undo'))[0]).toBe('cannot-undo');
  });

  it('goes past a look at my clues, which tells them all, off the dock only', async () => {
    const { table } = await interrupted(
      'xxoo enter oxxx enter lift enter dock oooo enter oooo enter lift enter dock xxoo enter',
    );
    expect(ids(await table.menu('My clues'))).toEqual(['lift-phone']);
    expect(
      (await table.do('lift enter')).filter(({ secret }) => secret).map(({ text }) => text),
    ).toEqual([
      'The Mastermind is 5 zones away from Los Angeles.',
      'The Covert Agent is 1 zone away from Brisbane.',
    ]);
    expect(ids(await table.do('menu undo'))[0]).toBe('undone');
  });
});

describe('faults', () => {
  it('warns once of a full disk, plays on, and catches up when it can', async () => {
    let full = false;
    const texts = new Map();
    const real = memoryStorage(texts);
    const unless =
      (write) =>
      (...args) =>
        full ? Promise.reject(new Error('ENOSPC')) : write(...args);
    const table = await phoneOn(texts, {
      faults: { write: unless(real.write), append: unless(real.append) },
    });
    full = true;
    expect(
      only(await table.turn('jet', 'car'), 'not-saving', 'moved').map(({ line }) => line),
    ).toEqual(['not-saving', 'moved', 'moved']);
    full = false;
    await table.act('skip');
    expect(readLog(texts.get(FIRST)).entries).toHaveLength(5);
  });

  it('keeps a damaged journal aside, and recovers its valid part', async () => {
    const { texts } = await interrupted('oxxx enter xoxo enter lift enter dock');
    const damaged = texts.get(FIRST).replace('"action":"car"', '"action":"jet"');
    const again = await phoneOn(texts.set(FIRST, damaged));
    await again.do('o');
    expect(ids(again.said)).toContain('save-damaged');
    expect(again.view.table).toMatchObject({ phase: 'second-action', current: { zone: 'au1' } });
    expect(texts.get(`${FIRST}.damaged-1`)).toBe(damaged);
  });

  it('puts aside a file with no header, and starts afresh', async () => {
    const texts = new Map([[FIRST, 'junk']]);
    expect(ids((await phoneOn(texts)).said)).toEqual(
      expect.arrayContaining(['save-unreadable', 'start']),
    );
    expect(texts.get(`${FIRST}.damaged-1`)).toBe('junk');
  });

  it.each([{ format: 2 }, { rules: 99 }])(
    'leaves a save with %j untouched, and newer settings too',
    async (change) => {
      const log = readLog((await interrupted('oxxx enter')).texts.get(FIRST));
      const before = [
        [FIRST, writeLog({ ...log, header: { ...log.header, ...change } })],
        ['settings.json', '{"version":2}'],
      ];
      const texts = new Map(before);
      const table = await playToWin(await phoneOn(texts));
      expect(ids(table.said)).toContain('save-newer');
      expect([...texts].slice(0, 2)).toEqual(before);
    },
  );

  it('reads any text as a log or refuses it clearly, and any cut of a log as a prefix', async () => {
    const text = (await interrupted('oxxx enter xoxo enter lift enter dock')).texts.get(FIRST);
    const { entries } = readLog(text);
    fc.assert(
      fc.property(fc.nat(400), fc.string(), (back, junk) => {
        try {
          const read = readLog(text.slice(0, text.length - back) + junk);
          expect(read.entries).toEqual(entries.slice(0, read.entries.length));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
    );
  });
});

it("remembers the volumes, the language, the tips and the last game's set-up", async () => {
  const texts = new Map();
  const start = (more) =>
    Table.on({ games: [trackdown()], hal: { storage: memoryStorage(texts) }, ...more });
  const first = await start();
  await first.menu('Table volume');
  await first.do('x enter oxxo o x');
  await playToWin(first);
  await first.menu('Language');
  await first.pick('Español');
  const second = await start();
  expect(second.said.map(({ line, language }) => `${language} ${line}`)).toEqual([
    'es welcome',
    'es title',
    'es as-before',
    'es ask-agent',
  ]);
  expect(argsOf(await second.do('enter'), 'start')[0].order.toSorted()).toEqual([
    'blackfire',
    'whitewolf',
  ]);
  expect(JSON.parse(texts.get('settings.json')).volume).toEqual({ loud: 3, ear: 4 });
  expect((await start({ language: 'en' })).view.language).toBe('en');
});

describe('the log', () => {
  it('holds the header, every action, every secret begun and every turn passed', async () => {
    const { header, entries } = readLog(
      (await interrupted('ooox oxxx enter oooo enter lift enter enter dock')).texts.get(FIRST),
    );
    expect(header).toMatchObject({
      format: 1,
      game: 'trackdown',
      rules: 2,
      seed: 'test',
      options: { agents: TWO, board: { name: 'World' }, deck: { search: 16 } },
    });
    expect(entries.map((entry) => entry.action ?? entry.type)).toEqual([
      'jet',
      'skip',
      'secret',
      'pass',
    ]);
  });

  it('is written before anything is announced, and presses that come meanwhile queue', async () => {
    let finishWrite;
    const table = await phoneOn(new Map(), {
      faults: { append: () => new Promise((resolve) => (finishWrite = resolve)) },
    });
    await table.do('oxxx');
    const from = table.said.length;
    const { switches, clock } = table.handset;
    for (const button of ['enter', 'o', 'o', 'o', 'o']) {
      switches.setButton(button, true);
      switches.setButton(button, false);
      await clock.advance(50);
    }
    expect(table.said.slice(from)).toEqual([]);
    finishWrite();
    await table.phone.settled();
    expect(ids(table.said.slice(from))).toEqual(['moved', 'ask-action', 'confirm-code']);
  });
});

describe('corners', () => {
  it('shows no new clue in an open notebook while the action can still be undone', async () => {
    const { table } = await interrupted('lift');
    await table.menu('My clues');
    await table.act('skip', 'search');
    expect(table.view.table.dossier).toBeUndefined();
    expect(ids(await table.do('menu undo')).slice(0, 2)).toEqual(['undone', 'take-back']);
  });

  it('seals a message whose clue was heard through My clues', async () => {
    const { table } = await interrupted('oooo enter oooo enter lift');
    await table.menu('My clues');
    expect(ids(await table.do('wait 20000 enter'))[0]).toBe('secret-sealed');
    expect(ids(await table.do('dock lift enter'))).toContain('covert-distance');
  });

  it('resumes its own game, not a stale copy, and past a file that will not open', async () => {
    const { texts, table } = await interrupted('');
    texts.set('game-000001 copy.spy', texts.get(FIRST)).set('game-000009.spy', '');
    await table.act('jet');
    const read = (name) =>
      name === 'game-000009.spy'
        ? Promise.reject(new Error('EACCES'))
        : Promise.resolve(texts.get(name));
    const again = await phoneOn(texts, { faults: { read } });
    await again.do('o');
    expect(again.view.table.current.zone).toBe('au1');
  });

  it('asks before the menu leaves a game that is waiting to be resumed', async () => {
    expect(ids(await (await phoneOn((await interrupted('')).texts)).menu('New game'))).toEqual([
      'ask-abandon',
    ]);
  });

  it('keeps an old game that has just been won, and does not play its seed again', async () => {
    const scenario = { hands, mastermind: 'au1' };
    const { texts } = await interrupted('', { scenario });
    const { texts: won } = await interrupted('oxxx enter xxxx enter', { scenario });
    for (let game = 10; game < 35; game++) texts.set(`game-0000${game}.spy`, won.get(FIRST));
    const again = await phoneOn(texts);
    await again.do('o oxxx enter xxxx enter o');
    expect([...texts.keys()]).toContain(FIRST);
    expect(again.phone.log().header.seed).toBe('test/2');
  });
});
