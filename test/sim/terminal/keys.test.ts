import { readFileSync } from 'node:fs';
import { emitKeypressEvents } from 'node:readline';
import { PassThrough } from 'node:stream';
import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { secretWeapon } from '../../../firmware/games/secret-weapon/cartridge.js';
import { specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { withHeldEnter } from '../../../sim/terminal/held-enter.js';
import { withoutPastes } from '../../../sim/terminal/tty.js';
import { runTerminal } from '../../../sim/terminal/terminal.js';
import { cli, records, until } from '../../support/cli.js';
import { keysFor } from '../../support/keys.js';
import { editions, textOf } from '../../support/screens.js';
import { WITH_EARPIECE, IN_TERMINAL, TWO, Table, brief, ids } from '../../support/table.js';

/** A terminal that is sent bytes. Each argument of `type` is one read. */
async function play({ outputs, command, size = { width: 80, height: 24 }, ...options } = {}) {
  const games = [trackdown({ agents: TWO })];
  const table = new Table({ games, seed: 'demo', ...IN_TERMINAL, ...options });
  const input = new PassThrough();
  let screen = '';
  emitKeypressEvents(input);
  function openTty({ onKey, onPaste }) {
    const sift = withoutPastes(onKey, onPaste);
    input.on('keypress', (_text, key) => sift(key));
    const paint = (canvas) => (screen = textOf(canvas));
    return { size: () => size, paint, close() {} };
  }
  const running = runTerminal({ handset: table.handset, editions, openTty, outputs, command });
  async function type(...reads) {
    for (const read of reads) {
      input.write(read);
      for (let turn = 0; turn < 3; turn++) await tick();
    }
    return screen;
  }
  onTestFinished(async () => {
    await type('\x03');
    await running;
    vi.restoreAllMocks();
  });
  await until(() => screen);
  return { table, type };
}

it('echoes each answer at set-up', async () => {
  const { type } = await play({ games: [trackdown({})], size: { width: 100, height: 40 } });
  expect(await type('o', 'x')).toMatch(/Blackfire[^]*→ yes[^]*Goldhawk[^]*→ no/);
});

it('says the same lines as headless for the same seed and presses', async () => {
  const script = readFileSync('examples/trackdown-win.txt', 'utf8');
  const expected = records(
    cli(['headless', '--agents', TWO.join(), '--seed', 'demo'], script).stdout,
  ).filter(({ type }) => type === 'say');
  const { table, type } = await play(WITH_EARPIECE);
  await type(keysFor(script).join('').replaceAll('Enter', '\r').replaceAll('Space', ' '));
  await until(() => table.view.table?.phase === 'over');
  expect(brief(table.said)).toEqual(brief(expected));
});

describe('a secret', () => {
  const skips = [...'oooo\roooo\r'];

  it('is shown, and said only at V', async () => {
    const { table, type } = await play({ outputs: { isUp: () => true, watch: () => () => {} } });
    const spoken = () => table.said.filter(({ secret }) => secret).length;
    expect(await type(...skips, ' ', '\r')).toMatch(/zones? away[^]*V hear it/);
    expect(spoken()).toBe(0);
    await type('v');
    expect(spoken()).toBe(1);
  });

  it('is not taken in a window that is too small to show it', async () => {
    const size = { width: 80, height: 24 };
    const { type } = await play({ size });
    await type(...skips);
    size.height = 10;
    await type(' ', '\r', ' ');
    size.height = 24;
    expect(await type('x')).toContain('Others look away');
  });
});

describe('a paste', () => {
  it.each([
    ['that is marked', ['\x1b[200~xoxo\r', 'qq\x1b[201~']],
    ['that is not marked', ['a box of moss\rqq']],
  ])('%s presses nothing', async (_name, reads) => {
    const { table, type } = await play();
    const before = table.said.length;
    expect(await type(...reads)).toContain('Pasted text is ignored.');
    expect(table.said).toHaveLength(before);
    expect(await type('xo')).toContain('[ X O · · ]');
  });

  it('that never ends leaves Ctrl-C working', async () => {
    const keys = [];
    const sift = withoutPastes(
      (key) => keys.push(key),
      () => {},
    );
    for (const key of [{ name: 'paste-start' }, { name: 'x' }, { name: 'c', ctrl: true }]) {
      sift(key);
      await tick();
    }
    expect(keys).toEqual([{ name: 'c', ctrl: true }]);
  });
});

it.each([
  ['Russian', 'ч', '10'],
  ['Persian', 'ط', '۱۰'],
  ['Japanese', 'さ', '１０'],
])('names digits that work, once a %s letter is typed', async (_name, letter, digits) => {
  const { type } = await play();
  const hinted = await type(letter);
  expect(hinted).toContain('Press 1 for X and 0 for O.');
  expect(hinted).toMatch(/1 = X {2}0 = O .*5 maps.*4 help {2}9 quit/);
  expect(await type(...digits)).toContain('[ X O · · ]');
  expect(await type('5')).toContain('Esc back');
  expect(await type('3')).toContain('O leave');
  expect(await type('x')).toContain('Q quit');
});

it('leaves the world map for a key of the phone, which counts', async () => {
  const { type } = await play();
  expect(await type('z')).toContain('Esc back');
  expect(await type('x')).toContain('[ X · · · ]');
});

it('shows notes only off the dock, and puts the phone down from them', async () => {
  const { type } = await play();
  await type('oooo\roooo\r \r ', 'oooo\roooo\r \r ');
  expect(await type('n')).not.toContain("'s notes");
  expect(await type(' ', 'n')).toMatch(/'s notes[^]*\d away/);
  const after = await type(' ');
  expect(after).toContain('Phone: docked');
  expect(after).not.toMatch(/\d away/);
});

it('with no sound, hurries the results for Enter, which then does nothing else', async () => {
  const { table, type } = await play({
    games: [secretWeapon({ agents: TWO })],
    speechMs: 1e9,
    outputs: { isUp: () => false, watch: () => () => {} },
  });
  for (
    let press = 0;
    press < 20 && !(table.phone.view('player').telling && ids(table.said).includes('rolled'));
    press++
  )
    await type('\r');
  const latest = table.view.latest;
  expect(await type('')).toContain('Enter hurries');
  expect(await type('\r')).not.toContain('Enter hurries');
  expect(table.phone.view('player').table).toEqual(latest);
});

it("does not count the time for which it was stopped against a hunter's turn", async () => {
  const { table, type } = await play({ games: [specterOps({ map: 'short' })] });
  await type('x');
  const real = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => real() + 3_600_000);
  await type('s');
  await until(() => ids(table.said).includes('status-vehicle'));
  expect(ids(table.said)).not.toContain('time-up');
});

describe('Enter', () => {
  function keysFrom(gaps) {
    vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const names = [];
    const send = withHeldEnter(({ name }) => names.push(name));
    for (const gap of gaps) {
      vi.advanceTimersByTime(gap);
      send({ name: 'return' });
    }
    vi.advanceTimersByTime(1000);
    return names;
  }

  it.each([33, 90])(
    'that is held, and repeats every %i ms, is one press and then the menu',
    (ms) => {
      expect(keysFrom([0, 500, ...Array(60).fill(ms)])).toEqual(['return', 'm']);
    },
  );

  it.each([0, 150, 400, 2000])('that is pressed every %i ms counts each time', (ms) => {
    expect(keysFrom(Array(8).fill(ms))).toEqual(Array(8).fill('return'));
  });
});

describe('pointing at a Specter Ops square', () => {
  const [UP, DOWN] = ['\x1b[A', '\x1b[B'];

  async function driving() {
    const terminal = await play({ games: [specterOps({ map: 'short' })] });
    await terminal.type('x');
    return { ...terminal, vehicle: () => terminal.table.view.table.vehicle };
  }

  it('goes there for Enter and Enter, even when it was changed after the first', async () => {
    const { type, vehicle } = await driving();
    const start = vehicle();
    await type(UP, '\r', UP, '\r');
    expect(vehicle()).toBe(start);
    await type('\r');
    expect(vehicle()).toBe(start - 2 * 16);
  });

  it.each(['g', '\r'])('that is out of reach says so for %j, and never stays put', async (key) => {
    const { table, type } = await driving();
    const before = table.said.length;
    await type(DOWN.repeat(5), '\x1b[D'.repeat(7));
    for (const each of [key, '\r', '\r'])
      expect(await type(each)).toContain('You cannot get there.');
    expect(table.said).toHaveLength(before);
  });

  it('has the whole small map a key away', async () => {
    const { type } = await driving();
    const rows = async (key) => (await type(key)).match(/^ +\d+ ?[^\w\n]{6}/gm).length;
    expect([await rows(''), await rows('z')]).toEqual([15, 16]);
  });
});

it('names the doctor by the command that was typed', async () => {
  const outputs = { isUp: () => false, watch: () => () => {} };
  const { type } = await play({ outputs, command: 'npm start' });
  expect(await type('')).toContain('"npm start doctor" says why');
});

it('shows every choice of a set-up question and of the menu, and marks the current one', async () => {
  const setUp = await play({ games: [specterOps({})] });
  expect(await setUp.type('x')).toMatch(/as a rookie.*\n.*► Me, as an agent.*\n.*\n.*One of you/);
  const { type } = await play();
  expect(await type('m', 'x')).toMatch(/Say that again.*\n.*► My cards[^]*Language[^]*New game/);
});
