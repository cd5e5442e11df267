import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import { Chance } from '../../../firmware/cartridge/chance.js';
import { readLog } from '../../../firmware/phone/log/records.js';
import { cli, isolatedEnv, records, scratch, scratchFile, startCli } from '../../support/cli.js';

const GAME = ['headless', '--agents', 'blackfire,goldhawk', '--seed', 'demo'];
const WIN = readFileSync('examples/trackdown-win.txt', 'utf8');
const TURN = 'xoxo enter xoxo enter lift enter dock\n';
const saveIn = (data, number = 1) => join(data, `game-00000${number}.spy`);
const actionsIn = (file) =>
  readLog(readFileSync(file, 'utf8')).entries.filter(({ action }) => action === 'car').length;

it('resumes a real process that is killed at random moments', async () => {
  const [data, chance] = [scratch(), new Chance(5)];
  let confirmed = 0;
  for (let life = 0; life < 6; life++) {
    const child = startCli([...GAME, '--data', data]);
    child.stdin
      .on('error', () => {})
      .write(`${life ? 'o lift enter dock\n' : ''}${TURN.repeat(500)}`);
    const [lines, killAt] = [[], 60 + chance.below(300)];
    const exited = once(child, 'exit');
    for await (const line of createInterface(child.stdout))
      if (lines.push(line) === killAt) setTimeout(() => child.kill('SIGKILL'), chance.below(4));
    await exited;
    expect(lines.some((line) => line.includes('"ask-resume"'))).toBe(life > 0);
    const now = actionsIn(saveIn(data));
    expect(now).toBeGreaterThanOrEqual(
      confirmed + lines.filter((line) => line.includes('"moved"')).length,
    );
    expect(now).toBeGreaterThan(confirmed);
    confirmed = now;
  }
  expect(readdirSync(data).filter((name) => name.endsWith('.spy'))).toHaveLength(1);
});

it('gives two processes on one folder a game each', async () => {
  const data = scratch();
  const first = startCli([...GAME, '--data', data]);
  await once(first.stdout, 'data');
  expect(cli([...GAME, '--data', data], TURN.repeat(2)).stdout).not.toContain('ask-resume');
  first.stdin.end(TURN);
  await once(first, 'exit');
  expect([actionsIn(saveIn(data)), actionsIn(saveIn(data, 2))]).toEqual([2, 4]);
});

it('plays on when the data folder cannot be made, and the doctor says why', () => {
  const blocked = join(scratch(), 'file');
  writeFileSync(blocked, '');
  const { status, stdout } = cli(
    [...GAME, '--data', join(blocked, 'data'), '--expect', 'won'],
    WIN,
  );
  expect([status, stdout.match(/"not-saving"/g).length]).toEqual([0, 1]);
  const { checks } = JSON.parse(
    cli(['doctor', '--json', '--mute', '--port', blocked, '--data', join(blocked, 'data')]).stdout,
  );
  expect(checks.find(({ id }) => id === 'storage')).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('not a folder'),
  });
});

it('replays a finished game with its secrets, and as a script that makes the same log', () => {
  const [data, again] = [scratch(), scratch()];
  cli([...GAME, '--data', data], `oooo enter menu undo\n${WIN}`);
  expect(cli(['replay', saveIn(data)]).stdout).toMatch(/undone[^]*\(secret\) Found[^]*wins!/);
  const { stdout } = cli(['replay', saveIn(data), '--script']);
  expect(
    cli(
      ['headless', '--from', saveIn(data), '--data', again, '--strict', '--expect', 'won'],
      stdout,
    ).status,
  ).toBe(0);
  const [original, copy] = [data, again].map((folder) =>
    readLog(readFileSync(saveIn(folder), 'utf8')),
  );
  expect(copy).toMatchObject(original);
});

it('lists an unfinished game, keeps its secrets, and moves it to another folder', () => {
  const [data, elsewhere] = [scratch(), scratch()];
  cli([...GAME, '--data', data], TURN);
  expect(cli(['saves', '--data', data]).stdout).toMatch(
    /trackdown +unfinished +3 actions +round 1 +blackfire, goldhawk/,
  );
  expect(cli(['replay', saveIn(data)]).stdout).toMatch(
    /^(?![^]*(zones? away|demo))[^]*secrets are left out/,
  );
  expect(cli(['saves', '--data', elsewhere, '--import', saveIn(data)]).status).toBe(0);
  expect(records(cli(['headless', '--data', elsewhere], 'o').stdout).at(-2)).toMatchObject({
    line: 'ask-action',
    args: { agent: 'goldhawk' },
  });
  expect(cli(['replay', 'package.json'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a saved game'),
  });
});

/** Runs `saves` as if on a terminal, and types the answer. */
const answering = (answer, args) =>
  cli(['saves', ...args], `${answer}\n`, {
    ...isolatedEnv(),
    NODE_OPTIONS: '--import=data:text/javascript,process.stdin.isTTY=true',
  });

describe('moving a game', () => {
  function exported(spoil = () => {}) {
    const [data, out] = [scratch(), join(scratch(), 'out.spy')];
    cli([...GAME, '--data', data], TURN.repeat(2));
    spoil(saveIn(data));
    expect(cli(['saves', '--data', data, '--export', '1', '--out', out]).status).toBe(0);
    return { data, out, text: readFileSync(out, 'utf8') };
  }

  it('exports a file in which every cut between records shows, and writes over none', () => {
    const { data, out, text } = exported();
    const lines = text.split(/(?<=\n)/);
    const lost = lines.map((_, last) => readLog(lines.slice(0, last + 1).join('')).lost);
    expect(lost).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
    expect(cli(['saves', '--data', scratch(), '--import', out]).status).toBe(0);
    writeFileSync(out, 'another game');
    expect(cli(['saves', '--data', data, '--export', saveIn(data), '--out', out]).status).toBe(2);
    expect(readFileSync(out, 'utf8')).toBe('another game');
  });

  it('does not export as whole a save that only the ledger knows to be cut', () => {
    const { text } = exported((file) =>
      writeFileSync(file, readFileSync(file).subarray(0, -3 * 4096)),
    );
    expect(readLog(text)).toMatchObject({ lost: 3, damaged: true });
  });

  it('imports a file that is cut short only when its owner agrees', () => {
    const data = scratch();
    const args = [
      '--data',
      data,
      '--import',
      scratchFile('cut.spy', exported().text.slice(0, -60)),
    ];
    expect(cli(['saves', ...args], 'y\n')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/cut short[^]*Moves recovered: 5[^]*--yes/),
    });
    expect([answering('', args).status, readdirSync(data)]).toEqual([1, []]);
    expect([answering('y', args).status, cli(['saves', ...args, '--yes']).status]).toEqual([0, 0]);
    expect([actionsIn(saveIn(data)), actionsIn(saveIn(data, 2))]).toEqual([4, 4]);
  });
});

it('deletes only the games that are named, with consent, and not one that is being played', async () => {
  const [data, elsewhere] = [scratch(), scratch()];
  const sample = readFileSync('test/samples/trackdown-format-1.spy');
  const phone = startCli([...GAME, '--data', data]);
  await once(phone.stdout, 'data');
  for (const file of [2, 3, 4].map((game) => saveIn(data, game))) writeFileSync(file, sample);
  const status = (...args) => cli(['saves', '--data', data, '--delete', ...args]).status;
  const left = () => [1, 2, 3, 4].filter((game) => existsSync(saveIn(data, game)));
  expect([status('2'), status('2', saveIn(elsewhere, 3), '--yes'), status('1', '--yes')]).toEqual([
    2, 2, 1,
  ]);
  expect([answering('', ['--data', data, '--delete', '2']).status, left()]).toEqual([
    1,
    [1, 2, 3, 4],
  ]);
  expect([status('2', saveIn(data, 4), '--yes'), left()]).toEqual([0, [1, 3]]);
});

it('lists the 50 finished games that were played last, and says how many more there are', () => {
  const data = scratch();
  cli([...GAME, '--data', data], WIN);
  for (let game = 2; game <= 53; game++)
    writeFileSync(join(data, `game-${game}.spy`), readFileSync(saveIn(data)));
  const [some, all] = [[], ['--all']].map(
    (flags) => cli(['saves', '--data', data, ...flags]).stdout,
  );
  expect([some, all].map((text) => text.match(/\.spy/g).length)).toEqual([50, 53]);
  expect(some).toContain('Older finished games: 3.');
});

it('lists 300 saves with few files open, past a dead link, by who plays and how far they are', () => {
  const data = scratch();
  const sample = readFileSync('test/samples/secret-weapon-format-1.spy');
  for (let game = 1; game <= 300; game++) writeFileSync(join(data, `game-${game}.spy`), sample);
  symlinkSync('nowhere', join(data, 'link.spy'));
  const command = 'ulimit -n 64; exec "$0" .cache/command/spy-phone.js saves --json --data "$1"';
  const rows = JSON.parse(
    execFileSync('sh', ['-c', command, process.execPath, data], { encoding: 'utf8' }),
  );
  expect(rows.filter(({ status }) => status === 'unreadable')).toMatchObject([
    { file: join(data, 'link.spy'), trouble: expect.stringContaining('link to a file') },
  ]);
  expect(rows).toHaveLength(301);
  expect(rows[0]).toMatchObject({
    game: 'secret-weapon',
    players: expect.arrayContaining(['blackfire']),
  });
  expect(rows[0].round).toBeGreaterThan(1);
});

it('opens a save that an editor has written again as UTF-16 with Windows line ends', () => {
  const data = scratch();
  const sample = readFileSync('test/samples/trackdown-format-1.spy', 'utf8');
  writeFileSync(saveIn(data, 1), sample);
  writeFileSync(saveIn(data, 2), `\ufeff${sample.replaceAll('\n', '\r\n')}`, 'utf16le');
  const [one, other] = JSON.parse(cli(['saves', '--json', '--data', data]).stdout);
  expect(other.actions).toBeGreaterThan(0);
  expect(one).toMatchObject({ status: other.status, actions: other.actions });
  expect(one.trouble).toBeUndefined();
});
