import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  overruled,
  takerOf,
  withAmplifier,
  withShutdownButton,
  withoutEdits,
} from '../../../scripts/app/setup/boot-config.js';
import { checkProcessor } from '../../../scripts/app/doctor/system-checks.js';
import { piModel } from '../../../scripts/app/setup/pi-model.js';
import { serviceChanges, serviceUndoings } from '../../../scripts/app/setup/service-changes.js';
import { UNIT_PATH, ownLines, readUnit } from '../../../scripts/app/setup/unit.js';
import { cli } from '../../support/cli.js';

const stock = readFileSync('test/support/pi-config.txt', 'utf8');
const sample = (name) => readFileSync(`test/samples/${name}`, 'utf8');
const edited = (text, pi = {}) => withShutdownButton(withAmplifier(text, pi), pi);
const settings = (text) => text.split(/\r?\n/).filter((line) => /^[^#]/.test(line));

it("gives a new card's config.txt one sound card and a shutdown button", () => {
  const added = settings(edited(stock)).filter((line) => !settings(stock).includes(line));
  expect(added).toEqual([
    'dtparam=audio=off',
    'dtoverlay=vc4-kms-v3d,noaudio',
    'dtoverlay=max98357a,no-sdmode',
    'dtoverlay=gpio-shutdown',
  ]);
  expect(settings(edited(stock)).join()).not.toMatch(/audio=on|v3d,max/);
});

const model = (revision) => piModel(`Revision\t: ${revision}\nSerial\t\t: 10000000765fc593\n`);
const [ZERO_2, PI_400, CM5] = ['902120', 'c03130', 'c04180'].map(model);
const OWN = 'dtoverlay=hifiberry-dac\ndtoverlay=gpio-shutdown\n';

it.each([
  ['[cm5]', ZERO_2, false],
  ['[cm5]', {}, false],
  ['[cm5]', CM5, true],
  ['[pi5]', CM5, true],
  ['[pi0w]', ZERO_2, true],
  ['[pi4]', PI_400, true],
  ['[cm4]', PI_400, false],
  ['[board-type=0x12]', ZERO_2, true],
  ['[board-type=0x14]', ZERO_2, false],
  ['[cm5] [pi02]', ZERO_2, true],
  ['[pi02] [cm5]', ZERO_2, false],
  ['[none]', ZERO_2, false],
  ['[none] [pi02]', ZERO_2, false],
  ['[none] [cm5] [all]', {}, true],
  ['[0x765fc593]', ZERO_2, true],
  ['[0x12345678] [pi02]', ZERO_2, false],
  ['[gpio4=1] [pi02]', ZERO_2, false],
  ['[EDID=DEL-DELL_U2422H]', ZERO_2, false],
  ['[tryboot]', ZERO_2, false],
  ['[HDMI:1]', ZERO_2, true],
  ['#[cm5]', ZERO_2, true],
])('counts the overlays under %s on %j: %s', (filters, pi, counts) => {
  const text = `${filters.replaceAll(' ', '\n')}\n${OWN}`;
  expect(placed(edited(text, pi)).slice(2)).toEqual(
    counts ? [] : ['[all] dtoverlay=max98357a,no-sdmode', '[all] dtoverlay=gpio-shutdown'],
  );
});

it("silences this model's jack and no other's, also when the card moves to another Pi", () => {
  const jacks = (text) => placed(text).filter((line) => line.includes('audio'));
  const first = edited('[pi4]\ndtparam=audio=on\n[pi02]\ndtparam=audio=on\n', ZERO_2);
  expect(jacks(first)).toEqual(['[pi4] dtparam=audio=on', '[pi02] dtparam=audio=off']);
  expect(jacks(edited(first, PI_400))[0]).toBe('[pi4] dtparam=audio=off');
});

it('reads an included file in its place, even one that includes itself', () => {
  const pi = { ...ZERO_2, included: () => `${OWN}include mine.txt\n[cm5]\n` };
  const text = 'include mine.txt\ndtparam=audio=on\n';
  expect(edited(text, pi)).toBe(text);
  expect(edited(`[none]\n${text}`, pi)).toContain('max98357a');
});

it.each([
  ['', [3, 18, 19, 20, 21]],
  ['dtoverlay=max98357a', [3, 4, 18, 19, 20, 21]],
  [
    'dtoverlay=max98357a,sdmode-pin=16\ndtoverlay=gpio-shutdown:gpio_pin=5',
    [5, 16, 18, 19, 20, 21],
  ],
  ['dtoverlay=gpio-shutdown\ndtparam=gpio_pin=17', [17, 18, 19, 20, 21]],
  ['[cm5]\ndtoverlay=gpio-shutdown,gpio_pin=17', [3, 18, 19, 20, 21]],
  [edited('').replace(/^dtoverlay=max/m, '#$&'), [3]],
])('knows the pins that the overlays will take after %j', (text, pins) => {
  const taken = [...Array(28).keys()].filter((pin) => takerOf(pin, edited(text, ZERO_2), ZERO_2));
  expect(taken).toEqual(pins);
});

it('has a doctor who says that the first Pi Zero will not do', () => {
  const check = (name) =>
    checkProcessor({ cpuinfo: () => `processor\t: 0\nmodel name\t: ${name}\n` });
  expect(check('ARMv6-compatible processor rev 7 (v6l)')).toMatchObject([
    { status: 'failed', cause: 'old-processor' },
  ]);
  expect(check('ARMv7 Processor rev 4 (v7l)')).toEqual([]);
});

it('edits any config.txt once, and takes its edits out without losing a later line', () => {
  const line = fc.constantFrom(
    '',
    '[pi4]',
    '[pi02]',
    '[none]',
    '[all]',
    '[gpio4=1]',
    '# café',
    '#dtparam=audio=on',
    'dtparam=audio=on',
    'dtparam=audio=off',
    ' dtparam=spi=on,audio,i2c=on',
    'dtoverlay=vc4-kms-v3d',
    'dtoverlay=vc4-kms-v3d,cma-128 ',
    'dtoverlay=vc4-kms-v3d,noaudio',
    'dtoverlay=max98357a',
    'dtoverlay=gpio-shutdown,gpio_pin=21',
  );
  fc.assert(
    fc.property(
      fc.array(line),
      fc.constantFrom('\n', '\r\n'),
      fc.constantFrom({}, ZERO_2),
      (lines, newline, pi) => {
        const text = lines.join(newline);
        const once = edited(text, pi);
        expect(edited(once, pi)).toBe(once);
        expect(takerOf(18, once, pi)).toContain('amplifier');
        expect(withoutEdits(once)).toBe(text);
        const later = `${once}${once.endsWith('\n') ? '' : newline}gpu_mem=16`;
        expect(placed(withoutEdits(later))).toEqual([...placed(text), placed(later).at(-1)]);
      },
    ),
  );
});

it("takes out the first release's edits, and not the line that took the place of one", () => {
  const released = sample('pi-config-1.txt');
  expect(edited(released)).toBe(released);
  expect(withoutEdits(released)).toBe(stock);
  const changed = released.replace('dtoverlay=gpio-shutdown', 'enable_uart=1');
  expect(withoutEdits(changed)).toBe(`${stock}enable_uart=1\n`);
});

it('keeps the [all] that a later line relies on', () => {
  expect(withoutEdits(`${edited('[cm5]\n')}enable_uart=1\n`)).toBe('[cm5]\n[all]\nenable_uart=1\n');
});

it('leaves a line that the owner has overruled, until its comment is deleted', () => {
  const text = edited(stock)
    .replace('audio=off', 'audio=on')
    .replace(/^dtoverlay=gpio-s/m, '#$&');
  expect(edited(text)).toBe(text);
  expect(overruled(text)).toHaveLength(2);
  const cleared = overruled(text).reduce((rest, comment) => rest.replace(comment, ''), text);
  expect(settings(edited(cleared))).toEqual(expect.arrayContaining(settings(edited(stock))));
});

const ownersEdits = fc.array(
  fc.tuple(fc.constantFrom('add', 'delete', 'extend', 'comment', 'replace'), fc.nat()),
  { maxLength: 6 },
);

/** Each line that the owner has typed or touched has "mine" in it. */
function byOwner(text, edits, mayTouch = () => true) {
  const lines = text.split('\n');
  edits.forEach(([kind, place], number) => {
    const at = place % lines.length;
    const [line, mine] = [lines[at], `mine${number}=1`];
    const put = {
      add: [mine, line],
      delete: [],
      extend: [`${line} ${mine}`],
      comment: [`#${line} ${mine}`],
      replace: [mine],
    };
    if (mayTouch(line)) lines.splice(at, 1, ...put[kind]);
  });
  return lines.join('\n');
}

/** The settings, each with the section that it is in. */
function placed(text) {
  let section = '[all]';
  return settings(text).flatMap((line) =>
    line.startsWith('[') ? ((section = line.split(' ')[0]), []) : `${section} ${line}`,
  );
}

it("loses none of the owner's edits to config.txt, and moves none to another section", () => {
  const oneModel = edited('dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n[cm5]\notg_mode=1\n');
  const installed = fc.constantFrom(edited(stock), sample('pi-config-1.txt'), oneModel);
  const isOurs = (line) => /(audio=off|noaudio|no-sdmode|gpio-shutdown)$/.test(line);
  const owners = (text) => placed(text).filter((line) => line.includes('mine'));
  fc.assert(
    fc.property(installed, ownersEdits, (start, edits) => {
      const text = byOwner(start, edits);
      for (const after of [withoutEdits(text), edited(text), withoutEdits(edited(text))]) {
        expect(owners(after)).toEqual(owners(text));
        expect(after.match(/mine\d/g)).toEqual(text.match(/mine\d/g));
        expect(placed(after)).toEqual(
          expect.arrayContaining(placed(text).filter((line) => !isOurs(line))),
        );
      }
      const marked = byOwner(start, edits, (line) => !line.startsWith('# spy-phone'));
      expect(settings(withoutEdits(marked)).filter(isOurs)).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

const launch = (node) => ({
  command: [node, '/usr/local/lib/node_modules/spy-phone/dist/spy-phone.js', 'device'],
  flags: { inputs: 'gpio' },
  environment: ['LANG=en_GB.UTF-8'],
});
const [NODE, MOVED] = [launch('/usr/local/bin/node'), launch('/opt/node')];

/** A system that is only its files. The system tests have the real tools. */
function withUnit(text) {
  const files = new Map(text ? [[UNIT_PATH, text]] : []);
  const system = {
    user: 'pi',
    has: (path) => files.has(path),
    writtenAt: (path) => (files.has(path) ? 0 : undefined),
    read: (path) => files.get(path),
    write: (path, text) => files.set(path, text),
    copy: (from, to) => files.set(to, files.get(from)),
    move: (from, to) => files.set(to, files.get(from)).delete(from),
    remove: (path) => files.delete(path),
    groups: () => new Map(),
    systemctl() {},
  };
  const make = (plan) => [...plan].forEach((change) => change.make());
  return {
    files,
    setup: (start) => (make(serviceChanges(system, start)), files.get(UNIT_PATH)),
    undo: () => make(serviceUndoings(system)),
  };
}

it('keeps every edit to the unit, through any runs of setup and undo', () => {
  const units = fc.constantFrom(withUnit().setup(NODE), sample('spy-phone-1.service'));
  const runs = fc.array(fc.tuple(ownersEdits, fc.constantFrom(NODE, MOVED, 'undo')), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(units, runs, (unit, steps) => {
      const { files, setup, undo } = withUnit(unit);
      const versions = new Set();
      for (const [edits, run] of steps) {
        const before = files.get(UNIT_PATH);
        const text = before && byOwner(before, edits);
        // What the owner writes over is theirs to lose.
        if (text !== before) versions.delete(before);
        if (text) files.set(UNIT_PATH, text);
        if (run === 'undo') undo();
        else setup(run);
        if ((text?.includes('mine') || text !== before) && files.get(UNIT_PATH) !== text)
          versions.add(text);
        expect([...files.values()]).toEqual(expect.arrayContaining([...versions]));
      }
    }),
    { numRuns: 300 },
  );
});

it.each([
  ['this release', withUnit().setup(NODE)],
  ['version 1', sample('spy-phone-1.service')],
  ['version 2', sample('spy-phone-2.service')],
])("moves Node in a unit of %s, and the owner's edits still hold", (_, unit) => {
  const mine = unit.replace('--inputs gpio', '$& --web').replace('RestartSec=2', 'Nice=5');
  const { setup } = withUnit(mine);
  expect(setup(NODE)).toBe(mine);
  const [moved, expected] = [setup(MOVED), mine.replace('/usr/local/bin/node', '/opt/node')];
  expect(moved.split('[X-')[0]).toBe(expected.split('[X-')[0]);
  expect(setup(NODE).split('[X-')[0]).toBe(mine.split('[X-')[0]);
});

it('leaves no copy of a unit that nobody edited', () => {
  const { files, setup, undo } = withUnit();
  [NODE, MOVED].forEach(setup);
  undo();
  expect(files.size).toBe(0);
});

it.each([1, 2])(
  'reads the unit of version %i, and knows one written by hand or later',
  (version) => {
    const unit = sample(`spy-phone-${version}.service`);
    expect(readUnit(unit)).toMatchObject({
      joined: ['pi:dialout', 'pi:gpio'],
      flags: { inputs: 'gpio' },
      wrote: ownLines('pi', NODE),
    });
    expect(readUnit(unit.split('[X-')[0])).toBeUndefined();
    expect(() => readUnit(unit.replace(/Version=./, 'Version=3'))).toThrow('newer');
  },
);

it('lets no path add a line to the unit', () => {
  const lines = (...command) => ownLines('pi', { command, flags: {}, environment: [] });
  expect(() => lines('/a\nUser=root')).toThrow('Rename it');
  expect(lines('/n', '50% "a" \\', ';')).toContain('ExecStart=:/n "50%% \\"a\\" \\\\" ";"');
});

// A dry run, so that the test could change nothing even if the refusal were lost.
it.each(['--root', '--config', '--inputs'])('refuses an empty %s', (flag) => {
  expect(cli(['setup', '--dry-run', flag, ''])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${flag} is empty`),
  });
});
