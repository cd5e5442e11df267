import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { USUAL_RATE } from '../../../hal/firmata/rates.js';
import type { Emulator } from './emulator.js';

/**
 * Makes the emulated board a real serial device at `path`, through `socat`. Returns the way to unplug it.
 * `reaches` sees what is written to the device, and says whether the chip gets it.
 */
export async function plugIn(
  emulator: Emulator,
  path: string,
  reaches: (bytes: Buffer) => boolean = () => true,
): Promise<() => Promise<void>> {
  const socat = spawn('socat', [`PTY,link=${path},rawer`, 'STDIO'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  await once(socat, 'spawn');
  const [port] = await emulator.usb.list();
  const cable = await emulator.usb.open(port?.path ?? '', USUAL_RATE.baudRate);
  cable.on('data', (bytes: Uint8Array) => socat.stdin.write(bytes));
  socat.stdin.on('error', () => {});
  socat.stdout.on('data', (bytes: Buffer) => reaches(bytes) && cable.write(bytes));
  while (!existsSync(path)) await setTimeout(2);
  return async () => {
    cable.hangUp();
    if (socat.kill()) await once(socat, 'exit');
  };
}
