import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Emulator } from '../../sim/prop/arduino/index.js';
import { plugIn } from '../../sim/prop/arduino/pseudo-terminal.js';
import { scratch, until } from '../support/cli.js';
import { sketch } from '../support/workbench.js';
import { ATMEGA168, OLD_NANO, OPTIBOOT } from '../../scripts/tools/web-serial/bootloaders.js';
import { running } from './prop.js';
import { inTerminal } from './tmux.js';

const [SYNC, WRITE_PAGE] = [Buffer.of(0x30, 0x20), Buffer.of(0x64, 0, 128)];
const FIRMATA = '.cache/spy-phone/StandardFirmata.hex';

/**
 * A chip that holds Blink, behind a pseudo-terminal. That has no DTR wire, so a sync that follows a silence stands
 * for the reset. It has no speed either, so a sync at the wrong one is dropped here. So is one that follows an
 * unanswered sync, because the emulated chip can run late and would then answer them all.
 */
async function blinkingBoard({ hex, baudRate }) {
  await sketch();
  const emulator = new Emulator(await sketch('Blink'), { bootloader: hex, slowness: 8 });
  const board = { path: join(scratch(), 'tty'), pages: 0 };
  let [heardAt, isOwed] = [0, false];
  const fromChip = emulator.usb.fromChip.bind(emulator.usb);
  emulator.usb.fromChip = (bytes) => {
    [heardAt, isOwed] = [Date.now(), false];
    fromChip(bytes);
  };
  function reaches(bytes) {
    if (bytes.equals(SYNC)) {
      if (Number(execFileSync('stty', ['-F', board.path, 'speed'])) !== baudRate) return false;
      const silence = Date.now() - heardAt;
      heardAt = Date.now();
      if (silence > 600) emulator.reset();
      else if (isOwed) return false;
      isOwed = true;
    }
    if (bytes.subarray(0, 3).equals(WRITE_PAGE)) board.pages++;
    heardAt = Date.now();
    return true;
  }
  board.plug = async () => (board.unplug = await plugIn(emulator, board.path, reaches));
  await board.plug();
  onTestFinished(() => board.unplug().finally(() => emulator.close()));
  return board;
}

async function ended(program, args) {
  const { child, out, log } = running(program, args);
  const [status] = await once(child, 'close');
  return { status, text: out() + log() };
}
const command = (...args) => ended(process.execPath, ['dist/spy-phone.js', ...args]);
const flash = ({ path }, ...flags) => command('flash', '--port', path, ...flags);
const saying = (status, text) => ({ status, text: expect.stringContaining(text) });

async function expectFirmata({ path }, { baudRate }) {
  const { text } = await command('doctor', '--mute', '--port', path);
  expect(text).toMatch(/ok +firmata +StandardFirmata.*protocol 2.5/);
  const check = `-c arduino -p m328p -b ${baudRate} -P ${path} -U flash:v:${FIRMATA}:i`;
  expect(await ended('avrdude', check.split(' '))).toEqual(saying(0, 'bytes of flash verified'));
}

it('finds the old bootloader by itself, and finishes on a second run after a cut half way', async () => {
  const board = await blinkingBoard(OLD_NANO);
  const first = flash(board, '--yes');
  await until(() => board.pages >= 45);
  await board.unplug();
  expect(await first).toEqual(saying(1, 'run "spy-phone flash" again'));
  await board.plug();
  expect(await flash(board, '--yes')).toEqual({
    status: 0,
    text: expect.stringMatching(/ATmega328P with the old bootloader[^]*It answers as Firmata/),
  });
  await expectFirmata(board, OLD_NANO);
});

it('writes a named file through the new bootloader, and only when it is told yes', async () => {
  const board = await blinkingBoard(OPTIBOOT);
  expect(await flash(board, '--hex', FIRMATA)).toEqual(saying(2, 'Add --yes'));
  expect(board.pages).toBe(0);
  expect(await flash(board, '--hex', FIRMATA, '--yes')).toEqual(saying(0, 'the new bootloader'));
  await expectFirmata(board, OPTIBOOT);
});

it('refuses another chip before it writes', async () => {
  const board = await blinkingBoard(ATMEGA168);
  expect(await flash(board, '--yes')).toEqual(saying(1, 'an ATmega168, not an ATmega328P'));
  expect(board.pages).toBe(0);
});

it('is offered by the doctor, who then goes on to the wiring', async () => {
  const { path } = await blinkingBoard(OPTIBOOT);
  const { keys, shows } = inTerminal(`node dist/spy-phone.js doctor --mute --port ${path}`);
  await shows('Put StandardFirmata on the board now?');
  keys('Enter');
  await shows('Replace its sketch with StandardFirmata 2.5? [y/N]');
  keys('y', 'Enter');
  await shows('Checking');
  await shows('Press X,');
});
