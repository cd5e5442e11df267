import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { secretWeapon } from '../../../../firmware/games/secret-weapon/cartridge.js';
import { trackdown } from '../../../../firmware/games/trackdown/cartridge.js';
import { memoryStorage } from '../../../../hal/virtual/storage.js';
import { script, transcript } from '../../../../sim/headless/replay.js';
import { english } from '../../../../voice-assets/en/index.js';
import { cli } from '../../../support/cli.js';
import { race } from '../../../support/racing.js';
import { FOUR, TWO, Table, argsOf, ids, only } from '../../../support/table.js';

const tableFor = (config = { agents: TWO }, storage = memoryStorage()) =>
  Table.on({ games: [secretWeapon(config)], seed: 'demo', hal: { storage } });

async function playUntil(table, phase) {
  while (table.view.table.phase.is !== phase) await table.do('enter');
  return table;
}

it('is chosen from the menu, asks who plays and for how long, and says how long each takes', async () => {
  const table = await Table.on({ games: [trackdown(), secretWeapon()] });
  await table.menu('Another game');
  await table.pick('Secret Weapon');
  await table.do('x o x o   o xx enter   x');
  expect(table.view.waiting.choices).toEqual([
    expect.stringMatching(/^Short, to six sections\. About \d+ minutes/),
    expect.stringMatching(/^Full, to all nine\. About \d+ minutes/),
  ]);
  await table.do('enter');
  expect(table.view.table.options).toMatchObject({
    agents: ['blackfire', 'goldhawk', 'whitewolf'],
    rivals: { blackfire: 'expert' },
    goal: 6,
  });
});

it('waits for the table between the set-up rolls, even when a rival has the first seat', async () => {
  const table = await tableFor({ agents: ['whitewolf'], rivals: { blackfire: 'rookie' } });
  await table.do('enter enter');
  expect(argsOf(table.said, 'ask-set-up').map(({ step }) => step)).toEqual([
    'box',
    'vault',
    'first',
  ]);
});

it("waits for ENTER before each rival's turn, and then plays all of it", async () => {
  const table = await tableFor({
    agents: ['blackfire'],
    rivals: { goldhawk: 'expert', whitewolf: 'expert' },
  });
  await playUntil(table, 'roll');
  for (let press = 0; press < 30; press++) {
    const [{ line, args }, { turns }] = [table.said.at(-1), table.view.table];
    const said = await table.do('enter');
    expect(new Set(argsOf(said, 'moved').map(({ agent }) => agent)).size).toBeLessThan(2);
    if (line === 'ask-rival-roll' && table.view.table.phase.is === 'roll') {
      expect(args.agent).not.toBe('blackfire');
      expect(table.view.table.turns).toBe(turns + 1);
    }
  }
  expect(only(table.said, 'ask-rival-roll').length).toBeGreaterThan(5);
  expect(ids(table.said)).toContain('rolls-again');
});

it('takes no answer while results are still being said, and asks again after them', async () => {
  const table = await Table.on({
    games: [secretWeapon({ agents: TWO })],
    seed: 'demo',
    speechMs: 1000,
  });
  await table.do('wait 9000 enter');
  await table.do('enter x enter enter wait 9000');
  expect(table.view.table.phase).toEqual({ is: 'set-up', step: 'vault' });
  expect(ids(table.heard).slice(-5)).toEqual([...Array(4).fill('boxed'), 'ask-set-up']);
  await table.do('enter');
  expect(table.view.table.phase.step).toBe('first');
});

it('is named before the offer to resume it, and a no leads to the game that was asked for', async () => {
  const texts = new Map();
  await (await tableFor({ agents: TWO }, memoryStorage(texts))).do('enter');
  const table = await Table.on({
    games: [trackdown(), secretWeapon()],
    hal: { storage: memoryStorage(texts) },
  });
  expect([table.said[1].text, table.said[2].line]).toEqual(['Secret Weapon.', 'ask-resume']);
  expect((await table.do('x o')).map(({ text }) => text)).toContain('Spy Trackdown.');
});

it('plays itself to the end when every seat is a rival', async () => {
  const rivals = Object.fromEntries(FOUR.map((agent) => [agent, 'agent']));
  const table = await tableFor({ agents: [], rivals });
  expect(ids(table.said).slice(-2)).toEqual(['won', 'ask-play-again']);
});

it('undoes a section and then a Dice Card, saying what to put back, but never a roll', async () => {
  const table = await playUntil(await tableFor(), 'code');
  const before = table.view.table;
  const [{ agent, section, colour }] = argsOf(await table.do('x enter x enter'), 'took');
  const [returned] = only(await table.do('menu undo'), 'returned');
  expect(returned.args).toEqual({ section, colour, from: agent, to: 'lab' });
  expect(returned.text).toMatch(/^Section \d+, from \w+, goes back to \w+'s lab\.$/);
  expect(argsOf(await table.do('menu undo'), 'dice-card-returned')).toEqual([{ agent }]);
  expect(table.view.table).toEqual(before);
  expect(ids(await table.do('menu undo'))).toContain('cannot-undo');
});

it('reports who needs what on X+O', async () => {
  const table = await playUntil(await tableFor({ agents: TWO, length: 'short' }), 'code');
  const [{ agent, section }] = argsOf(await table.do('x enter enter'), 'took');
  const report = await table.do('x+o');
  expect(ids(report)).toEqual(['status', 'status', 'status-vault', 'status-turn']);
  expect(argsOf(report, 'status').find((each) => each.agent === agent)).toMatchObject({
    diceCards: 3,
    toWin: 5,
    missing: [3, 4, 5, 6, 7, 8, 9, 10, 11].filter((each) => each !== section),
  });
});

it('resumes in the middle of a choice, and then ends as if it had never stopped', async () => {
  const storage = memoryStorage();
  const config = { agents: ['goldhawk'], rivals: { whitewolf: 'rookie' } };
  const first = await playUntil(await tableFor(config, storage), 'take');
  const unbroken = await playUntil(await tableFor(config), 'take');
  await first.phone.powerOff();
  const second = await tableFor({}, storage);
  await second.do('o');
  expect(second.view.table).toEqual(unbroken.view.table);
  expect((await race(second)).view.table).toEqual((await race(unbroken)).view.table);
});

it("can say again, after a power cut, all of a rival's long turn", async () => {
  const texts = new Map();
  const config = {
    agents: ['blackfire'],
    rivals: { goldhawk: 'expert', silverwing: 'expert', whitewolf: 'expert' },
  };
  const first = await tableFor(config, memoryStorage(texts));
  const moves = (said) => only(said, 'moved', 'took', 'vaulted', 'boxed').map(({ text }) => text);
  let said = [];
  for (let press = 0; press < 500 && said.length < 26; press++) said = await first.do('enter');
  expect(said.length).toBeGreaterThanOrEqual(26);
  expect(moves(await first.menu('Say that again'))).toEqual(moves(said));
  const second = await tableFor({}, memoryStorage(texts));
  await second.do('o');
  expect(moves(await second.menu('Say that again'))).toEqual(moves(said));
});

it('repeats the last set-up by its questions, when a flag has taken one of them away', async () => {
  const texts = new Map([['settings.json', readFileSync('test/samples/settings-1.json', 'utf8')]]);
  const table = await tableFor({ rivals: { blackfire: 'rookie' } }, memoryStorage(texts));
  expect(ids(await table.do('enter'))).toEqual(['ask-rival']);
  await table.do('x');
  expect(table.view.table.options).toMatchObject({ agents: FOUR.slice(0, 3), goal: 6 });
});

it('is replayed by the script of its log, undo and all', async () => {
  const table = await playUntil(await tableFor(), 'code');
  await table.do('x enter o enter');
  await table.do('menu undo');
  await race(table);
  expect(transcript(table.phone.log(), secretWeapon(), english).join('\n')).toMatch(
    /undone.\n +Section \d+, from \w+, goes back/,
  );
  const again = await tableFor();
  for (const line of script(table.phone.log(), secretWeapon())) await again.do(line);
  expect(again.phone.log()).toEqual(table.phone.log());
});

it("takes its own flags, and refuses another game's", () => {
  const headless = (...flags) => cli(['headless', '--seed', 'a', ...flags]);
  expect(
    headless('--game', 'secret-weapon', '--agents', TWO.join(), '--length', 'Short').stdout,
  ).toContain('"goal":6');
  expect(headless('--game', 'secret-weapon', '--hints', 'goldhawk')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--hints is for trackdown, not secret-weapon'),
  });
  expect(headless('--length', 'short').stderr).toContain('Add --game secret-weapon');
});

it('is simulated', () => {
  const { stdout } = cli(
    'simulate --game secret-weapon --games 40 --players 3 --seed a --json'.split(' '),
  );
  const report = JSON.parse(stdout);
  expect([report.unfinished, report.winsBySeat.reduce((sum, { wins }) => sum + wins, 0)]).toEqual([
    0, 40,
  ]);
  expect(report.turns.median / 3).toBeCloseTo(report.rounds.median, -0.5);
  expect(report.pressesPerTurn).toBeGreaterThan(1);
});
