import fc from 'fast-check';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../firmware/cartridge/input-error.js';
import { WORLD } from '../../firmware/games/trackdown/board/world.js';
import { LONGEST_LINE, parseLine, readLines } from '../../sim/headless/script.js';
import { ringBoard } from '../support/boards.js';
import { cli, records, scratchFile, startCli } from '../support/cli.js';
import { FIXED } from '../support/table.js';

const HEADLESS = ['headless', '--agents', 'blackfire,goldhawk'];
const WIN = readFileSync('examples/trackdown-win.txt', 'utf8');

async function linesOf(chunks) {
  const lines = [];
  for await (const line of readLines(chunks)) lines.push(line);
  return lines;
}

describe('a script', () => {
  it('splits into the same lines however it is cut into chunks', async () => {
    const bytes = Buffer.from('\ufeffxo # é\r\n\r\nenter\nlift');
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 })),
        async (cuts) => {
          const ends = [0, ...cuts.sort((a, b) => a - b), bytes.length];
          expect(
            await linesOf(ends.slice(1).map((end, index) => bytes.subarray(ends[index], end))),
          ).toEqual(['xo # é', '', 'enter', 'lift']);
        },
      ),
    );
  });

  it('may be UTF-16, and never holds more of a line than the limit', async () => {
    expect(await linesOf([Buffer.from('\ufeffxo\r\n', 'utf16le')])).toEqual(['xo']);
    const lines = await linesOf([
      ...Array(40).fill(Buffer.alloc(65_536, 'x')),
      Buffer.from('\ndock'),
    ]);
    expect(lines.map((line) => line.length)).toEqual([LONGEST_LINE + 1, 4]);
  });

  it('reads any text as steps or as a clear error', () => {
    expect(parseLine(' Xo\tDOWN Enter wait 5 # x')).toHaveLength(4);
    const word = fc.oneof(
      fc.string(),
      fc.constantFrom('down', 'wait', 'x', '-1', '1e9', 'constructor'),
    );
    fc.assert(
      fc.property(fc.array(word), (words) => {
        try {
          expect(
            parseLine(words.join(' ')).filter((step) => step.ms < 0 || Number.isNaN(step.ms)),
          ).toEqual([]);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
    );
  });
});

describe('spy-phone headless', () => {
  it('plays the shipped script to a win, the same every time', () => {
    const run = () => cli([...HEADLESS, '--seed', 'demo', '--strict', '--expect', 'won'], WIN);
    const first = run();
    expect([first.status, first.stderr]).toEqual([0, '']);
    expect(run().stdout).toBe(first.stdout);
    expect(first.stdout).not.toContain('"hidden"');
  });

  it('answers each line with ready, does nothing for a faulty one, and exits 2', () => {
    const { stdout, status } = cli(
      [...HEADLESS, '--seed', '1'],
      '\n# note\r\noooo entre\nwait soon\nx',
    );
    const afterPowerOn = records(stdout).slice(
      records(stdout).findIndex(({ type }) => type === 'ready'),
    );
    expect(afterPowerOn.map(({ type }) => type).join(' ')).toBe(
      'ready ready ready error ready error ready sound ready',
    );
    expect(afterPowerOn[3].message).toBe('line 3: unknown word "entre". Did you mean "enter"?');
    expect(status).toBe(2);
  });

  it('reveals a scenario, and prints a seed that repeats the game', () => {
    const flags = [
      ...HEADLESS,
      '--reveal',
      '--scenario',
      scratchFile('s.json', { covert: FIXED.covert }),
    ];
    const { stdout, stderr } = cli(flags);
    expect(records(stdout).find(({ type }) => type === 'hidden').covert).toEqual(FIXED.covert);
    expect(cli([...flags, '--seed', /^seed: (\w+)\n$/.exec(stderr)[1]]).stdout).toBe(stdout);
  });

  it('exits 1 for a line never said, and at the first refusal when strict', () => {
    expect(cli([...HEADLESS, '--expect', 'won'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('never said "won"'),
    });
    const { status, stdout, stderr } = cli([...HEADLESS, '--strict'], 'ooox oooo\nx+o\n');
    expect(status).toBe(1);
    expect(stdout).not.toMatch(/confirm-code|"status"/);
    expect(stderr).toContain('line 1 was refused');
  });

  it('answers as input arrives, and ends quietly when its reader leaves', async () => {
    const child = startCli([...HEADLESS, '--seed', '1']);
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));
    child.stdin.on('error', () => {}).write('x+o\n');
    for await (const line of createInterface(child.stdout)) if (line.includes('status-turn')) break;
    child.stdout.destroy();
    child.stdin.write('x+o\n'.repeat(5000));
    expect([(await once(child, 'close'))[0], errors]).toEqual([0, '']);
  });

  it('plays on a custom board', () => {
    const { stdout } = cli([...HEADLESS, '--board', scratchFile('b.json', ringBoard([2, 2]))]);
    expect(records(stdout).find(({ line }) => line === 'start').args.zone).toMatch(/^c\dz\d$/);
  });
});

describe('the command line', () => {
  it.each([
    [['headles'], 'unknown command "headles". Did you mean "headless"?'],
    [['headless', '--sede', '1'], 'Did you mean --seed?'],
    [
      ['headless', '--agents', 'blackfire,goldhalk'],
      'unknown agent "goldhalk". Did you mean "goldhawk"?',
    ],
    [['headless', '--agents', 'blackfire,blackfire'], 'twice'],
    [['headless', '--cards', 'delt'], 'Did you mean "dealt"?'],
    [['headless', '--expect', 'wno'], 'unknown line "wno"'],
    [['board', 'nowhere.json'], 'nowhere.json: no such file'],
  ])('%j exits 2', (args, message) => {
    expect(cli(args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('points to headless when there is no terminal', () => {
    expect(cli([])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('spy-phone headless'),
    });
  });

  it('gives help and the version for a command', () => {
    expect(cli(['headless', '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--strict'),
    });
    expect(cli(['board', '--version'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    });
  });

  it('prints the normal form, filled in, which reads back unchanged', () => {
    expect(JSON.parse(cli(['board', '--json']).stdout)).toEqual(WORLD);
    const { stdout } = cli(['board', scratchFile('b.json', ringBoard([2, 3])), '--json']);
    expect(
      JSON.parse(stdout).zones.filter(({ x, y }) => !(x >= 0 && x <= 1 && y >= 0 && y <= 1)),
    ).toEqual([]);
    const again = cli(['board', scratchFile('c.json', stdout), '--json']).stdout;
    // The warnings name other lines.
    expect(again.split('"warnings"')[0]).toBe(stdout.split('"warnings"')[0]);
  });
});

it('says that --agents is missing when a script never gets past the set-up', () => {
  const rivals = ['--rivals', 'blackfire:expert,goldhawk:expert', '--expect', 'won', '--seed', 'a'];
  const { status, stderr } = cli(['headless', ...rivals]);
  expect(stderr).toMatch(/No game began.*Is Silverwing playing.*--agents is missing/);
  expect(status).toBe(1);
  const remedy = /--agents [\w,]+(?=\.$)/m.exec(stderr)[0].split(' ');
  expect(cli(['headless', ...rivals, ...remedy]).status).toBe(0);
});
