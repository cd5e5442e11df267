import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { JohnnyFiveBackend } from '../../hal/johnny-five/board.js';
import { USUAL_RATE } from '../../hal/firmata/rates.js';
import { systemPorts } from '../../hal/johnny-five/serial-ports.js';
import { DEFAULT_WIRING } from '../../hal/shared/wiring.js';
import { systemClock } from '../../hal/system/clock.js';
import { inputsContract } from '../hal/contract.js';
import { isolatedEnv, scratch, until } from '../support/cli.js';
import { DEMO, board, networkBoard, playExample, run, running } from './prop.js';
import { inTerminal } from './tmux.js';

inputsContract('Johnny-Five through a real serial port', async () => {
  const { path, perform } = await board();
  const backend = new JohnnyFiveBackend({
    ports: await systemPorts(),
    port: path,
    wiring: DEFAULT_WIRING,
    clock: systemClock,
  });
  onTestFinished(() => backend.close());
  await until(() => backend.link.isUp());
  const { buttons, dock } = backend;
  return {
    buttons,
    dock,
    clock: systemClock,
    setButton: (button, down) => perform(`${down ? 'down' : 'up'} ${button}`),
    setDocked: (docked) => perform(docked ? 'dock' : 'lift'),
  };
});

it('plays a whole game with the lines of headless, outlives its cable, and stops on SIGTERM', async () => {
  const { path, perform, unplug, plug } = await board();
  const { child, out } = run('device', '--mute', '--port', path, ...DEMO);
  const expected = await playExample(perform, out);
  expect(out()).toBe(expected);

  await unplug();
  await until(() => out().includes('Check the cable'), out);
  await plug();
  await until(() => /Back online.\nPlay again/.test(out()), out);
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('plays a whole game over TCP, through a connection that is cut and one that falls silent', async () => {
  const { path, perform, cut, drop } = await networkBoard();
  const { out } = run('device', '--mute', '--port', path, ...DEMO);
  const returns = () => out().match(/Back online.\n.+\n/g)?.length ?? 0;
  await playExample(perform, out, async (line) => {
    const [mishap, before] = [{ 5: cut, 11: drop }[line], returns()];
    mishap?.();
    if (mishap) await until(() => returns() > before, out);
  });
  expect(returns()).toBe(2);
});

it('has a doctor who passes a good board, and names who holds a busy port', async () => {
  const { path } = await board();
  async function doctor() {
    const { child, out } = run('doctor', '--json', '--port', path);
    await once(child, 'close');
    return Object.fromEntries(JSON.parse(out()).checks.map((check) => [check.id, check]));
  }
  expect((await doctor()).firmata).toMatchObject({
    status: 'ok',
    message: expect.stringContaining('StandardFirmata'),
  });
  const { child, out } = run('device', '--mute', '--port', path);
  await until(() => out().includes('Blackfire'));
  expect((await doctor()).permissions).toMatchObject({
    cause: 'busy',
    message: expect.stringContaining(`process ${child.pid}`),
  });
});

it('lets a maker try the doctor and the phone with no parts', async () => {
  const config = join(scratch(), 'config.yaml');
  const { keys, shows } = inTerminal(
    `node dist/spy-phone.js doctor --mute --emulate --config ${config}; node dist/spy-phone.js device --emulate --config ${config}`,
  );
  for (const [prompt, ...presses] of [
    ['Press X,', 'o'],
    ['Press O,', 'x'],
    ['Press ENTER,', 'Enter'],
    ['Lift the phone', 'Space', 'Space'],
    ['[Y/n]', 'Enter'],
    ['Is Blackfire playing?', 'x'],
    ['Is Goldhawk playing?'],
  ]) {
    await shows(prompt);
    if (presses.length) keys(...presses);
  }
  expect(readFileSync(config, 'utf8')).toMatch(/x: 3\n +o: 2/);
});

it('waits for an emulated board that the computer has no time for', async () => {
  const env = isolatedEnv();
  const { child, out, log } = running(
    process.execPath,
    ['dist/spy-phone.js', 'device', '--emulate', '--mute'],
    { env },
  );
  await until(() => log().includes('Emulated Arduino'), log);
  const chip = Number(execFileSync('pgrep', ['-P', `${child.pid}`, '-f', 'chip-process']));
  process.kill(chip, 'SIGSTOP');
  await setTimeout(USUAL_RATE.startMs + 500).finally(() => process.kill(chip, 'SIGCONT'));
  await until(() => out().includes('Is Blackfire playing?'), log);
  expect(log().match(/^spy-phone: .*/gm)).toEqual([
    'spy-phone: Connected to the board on emulated-uno.',
  ]);
});

it('breaks its lines between words in a narrow terminal', async () => {
  const { screen, shows, tmux } = inTerminal(
    `read go; node dist/spy-phone.js device --emulate --mute ${DEMO.join(' ')}`,
  );
  tmux('resize-window', '-x', '36', '-y', '60');
  tmux('send-keys', 'Enter');
  await shows('your move');
  // These are joined again wherever it was the terminal that broke them.
  expect(
    screen()
      .split('\n')
      .filter((line) => line.trimEnd().length > 36),
  ).toEqual([]);
});

it('writes the case', () => {
  const { stdout } = spawnSync(
    process.execPath,
    ['dist/spy-phone.js', 'case', '--out', scratch()],
    { encoding: 'utf8' },
  );
  expect(stdout.match(/usb-\w+\.stl/g)).toEqual(['usb-shell.stl', 'usb-lid.stl', 'usb-dock.stl']);
});
