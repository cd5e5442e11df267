import { spawnSync } from 'node:child_process';
import {
  cpSync,
  lutimesSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { isolatedEnv, scratch, scratchFile } from '../support/cli.js';
import { inTerminal } from './tmux.js';

const UNIT = 'etc/systemd/system/spy-phone.service';
const LINK = 'etc/systemd/system/multi-user.target.wants/spy-phone.service';
const BOOT = 'boot/firmware/config.txt';

function pi(more = {}) {
  const root = scratch();
  const files = {
    [BOOT]: readFileSync('test/support/pi-config.txt'),
    [`${BOOT}.new`]: 'A draft of my own.\n',
    'boot/config.txt': 'This file has moved.\n',
    'etc/passwd':
      'root:x:0:0::/root:/bin/sh\npi:x:1000:1000::/home/pi:/bin/sh\nbob:x:1001:1001::/home/bob:/bin/sh\n',
    'etc/group':
      'root:x:0:\ndialout:x:20:bob\nsudo:x:27:pi\naudio:x:29:pi\ngpio:x:993:\npi:x:1000:\n',
    'etc/systemd/system/multi-user.target.wants/ssh.service': '',
    ...more,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

/** `usermod` keeps a copy of its own, whose name ends in a dash. */
const filesOf = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && !/-$|\.lock$/.test(entry.name))
      .map((entry) => [join(entry.parentPath, entry.name), entry.isSymbolicLink()])
      .map(([path, isLink]) => [
        relative(root, path),
        isLink ? readlinkSync(path) : readFileSync(path, 'utf8'),
      ]),
  );

const home = '/home/pi';
function setup(root, flags, user = 'pi') {
  const env = { ...isolatedEnv(home), SUDO_USER: user };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['dist/spy-phone.js', 'setup', '--root', root, ...flags],
    { env, encoding: 'utf8' },
  );
  return `${status}: ${stdout}${stderr}`;
}

it('changes nothing unasked, the same files once or twice, and gives the originals back', () => {
  const root = pi();
  const originals = filesOf(root);
  expect(setup(root, ['--dry-run'])).toMatch(
    /^0: [^]*\+ pi in the group gpio[^]*- dtparam=audio=on/,
  );
  expect(setup(root, [])).toMatch(/^2: [^]*Add --yes/);
  expect(filesOf(root)).toEqual(originals);

  expect(setup(root, ['--yes', '--inputs', 'gpio'])).toMatch(/^0: [^]*sudo reboot/);
  const once = filesOf(root);
  expect(once).toMatchObject({
    [`${BOOT}.before-spy-phone`]: originals[BOOT],
    [BOOT]: expect.stringContaining('dtoverlay=max98357a'),
    [UNIT]: expect.stringContaining(`${resolve('dist/spy-phone.js')} device --inputs gpio\n`),
    [LINK]: `/${UNIT}`,
    'etc/group': expect.stringMatching(
      /dialout:x:20:bob,pi\nsudo:x:27:pi\naudio:x:29:pi\ngpio:x:993:pi/,
    ),
  });
  expect(setup(root, ['--yes', '--inputs', 'gpio'])).toBe('0: All is set up already.\n');
  expect(filesOf(root)).toEqual(once);

  expect(setup(root, ['--yes', '--undo'])).toMatch(/^0: /);
  expect(filesOf(root)).toEqual(originals);
});

it('keeps its flags on a later run, and refuses settings that the phone would not start with', () => {
  const [root, config] = [pi(), scratchFile('año 1.yaml', 'idle-off: 20')];
  setup(root, ['--yes', '--inputs', 'gpio', '--config', config, '--pins', 'battery = 26']);
  expect(filesOf(root)[UNIT]).toContain('device --inputs gpio --pins "battery = 26" --config');
  expect(setup(root, ['--yes'])).toBe('0: All is set up already.\n');
  expect(setup(root, ['--yes', '--pins', 'battery=17'])).toMatch(/^2: .*both on pin 17/);
  expect(setup(root, ['--yes', '--inputs', 'firmata'])).toMatch(/^0: [^]*firmata --config/);
  writeFileSync(config, 'idle-off: twenty');
  expect(setup(root, ['--yes'])).toMatch(/^2: .*idle-off should be/);
});

it.each([
  ['902120', true],
  ['c04180', false],
])('on revision %s, adds overlays that only a CM5 has: %s', (revision, adds) => {
  const root = pi({
    [BOOT]: 'dtparam=audio=on\n[cm5]\ndtoverlay=hifiberry-dac\ninclude button.txt\n[all]\n',
    'boot/firmware/button.txt': 'dtoverlay=gpio-shutdown\n',
    'proc/cpuinfo': `Revision\t: ${revision}\n`,
  });
  expect(setup(root, ['--yes']).match(/(?<=\+ dtoverlay=)[\w-]+|cannot start a Pi 5/g)).toEqual(
    adds ? ['max98357a', 'cannot start a Pi 5', 'gpio-shutdown'] : null,
  );
});

it.each([
  [
    'x=18,dock=19,light=21,battery=3',
    'ARMv7',
    /^2: .*x is on GPIO 18, which the amplifier.*dock.*light.*battery is on GPIO 3, which the shutdown/,
  ],
  ['x=5', 'ARMv6-compatible', /^1: .*first Pi Zero/],
])('refuses pins %s on an %s processor, and changes nothing', (pins, processor, refusal) => {
  const root = pi({ 'proc/cpuinfo': `model name\t: ${processor} processor\n` });
  const originals = filesOf(root);
  expect(setup(root, ['--yes', '--inputs', 'gpio', '--pins', pins])).toMatch(refusal);
  expect(filesOf(root)).toEqual(originals);
});

const BY_HAND = '[Service]\nExecStart=/usr/bin/env spy-phone device\n';

it.each([
  ['disabled', { [UNIT]: BY_HAND }, {}],
  ['enabled', { [UNIT]: BY_HAND }, { [LINK]: `/${UNIT}` }],
  ['masked', {}, { [UNIT]: '/dev/null' }],
])("puts the owner's own unit back, %s as it was", (_, files, links) => {
  const root = pi(files);
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  const originals = filesOf(root);
  for (const flags of [[], ['--inputs', 'gpio']]) setup(root, ['--yes', ...flags]);
  expect(filesOf(root)[`${UNIT}.before-spy-phone`]).toBe(originals[UNIT]);
  setup(root, ['--yes', '--undo']);
  expect(filesOf(root)).toEqual(originals);
});

it.each([[['pi']], [['pi', 'bob']]])(
  'takes from %j only the groups that each was given',
  (users) => {
    const root = pi();
    const originals = filesOf(root);
    for (const user of users) setup(root, ['--yes'], user);
    setup(root, ['--yes', '--undo'], 'bob');
    expect(filesOf(root)).toEqual(originals);
  },
);

it.each([
  ['no unit', false, false],
  ['a disabled unit', true, true],
  ['an enabled unit', false, true],
])('undoes what the first release installed over %s, set up again or not', (_, isNewLink, had) => {
  for (const again of [false, true]) {
    const unit = readFileSync('test/samples/spy-phone-1.service', 'utf8');
    const root = pi({
      [UNIT]: unit,
      [BOOT]: readFileSync('test/samples/pi-config-1.txt'),
      'etc/group': filesOf(pi())['etc/group'].replace(':bob', ':bob,pi').replace('993:', '993:pi'),
      ...(had && { [`${UNIT}.before-spy-phone`]: BY_HAND }),
    });
    symlinkSync(`/${UNIT}`, join(root, LINK));
    if (!isNewLink) lutimesSync(join(root, LINK), 1, 1);
    if (again) expect(setup(root, ['--yes'])).toMatch(/^0: [^]*device --inputs gpio\n/);
    expect(setup(root, ['--yes', '--undo'], 'bob')).toMatch(/^0: /);
    expect(filesOf(root)).toEqual({
      ...filesOf(pi()),
      [`${UNIT}.copy-1`]: unit,
      ...(had && { [UNIT]: BY_HAND }),
      ...(had && !isNewLink && { [LINK]: `/${UNIT}` }),
    });
  }
});

it('writes a unit that systemd accepts, with a space, a % and a $ in its paths', () => {
  const [root, folder] = [pi(), join(scratch(), 'spy kit 100% $HOME')];
  for (const part of ['dist', 'package.json'])
    cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  cpSync(process.execPath, join(folder, 'node'));
  const flags = ['setup', '--root', root, '--yes'];
  spawnSync(join(folder, 'node'), [join(folder, 'dist/spy-phone.js'), ...flags], {
    env: { ...isolatedEnv(), SUDO_USER: 'pi' },
  });
  const verify = (env) =>
    spawnSync('systemd-analyze', ['verify', join(root, UNIT)], { env, encoding: 'utf8' });
  expect(verify()).toMatchObject({ status: 0, stderr: expect.not.stringContaining('spy-phone') });
  // Asked for detail, it prints the words that it would run.
  expect(
    verify({ ...process.env, SYSTEMD_LOG_LEVEL: 'debug' }).stdout.replaceAll('\\$', '$'),
  ).toContain(`"${folder}/node" "${folder}/dist/spy-phone.js" device`);
});

it('asks about each change, and makes only those that are agreed to', async () => {
  const root = pi();
  const { keys, shows } = inTerminal(`node dist/spy-phone.js setup --root ${root}; sleep 60`, {
    SUDO_USER: 'pi',
  });
  for (const [sign, ...answer] of [
    ['+ pi in the group gpio', 'y'],
    ['+ dtoverlay=max98357a'],
    ['+ dtoverlay=gpio-shutdown', 'y'],
  ]) {
    await shows(sign);
    keys(...answer, 'Enter');
  }
  await shows('sudo reboot');
  expect(filesOf(root)[BOOT].match(/(?<=^dtoverlay=)(max98357a|gpio-shutdown)/gm)).toEqual([
    'gpio-shutdown',
  ]);
});

it('does not write over an edit that was made while it waited for an answer', async () => {
  const root = pi();
  const { keys, shows } = inTerminal(`node dist/spy-phone.js setup --root ${root}; sleep 60`, {
    SUDO_USER: 'pi',
  });
  await shows('+ pi in the group gpio');
  keys('Enter');
  await shows('+ dtoverlay=max98357a');
  writeFileSync(join(root, BOOT), 'enable_uart=1\n');
  keys('y', 'Enter');
  await shows('edited meanwhile');
  expect(filesOf(root)[BOOT]).toBe('enable_uart=1\n');
});
