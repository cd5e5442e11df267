import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { scratch, until } from '../support/cli.js';
import { emulatedHeader } from './header.js';
import { inTerminal } from './tmux.js';

it('has a doctor who finds a wire on the wrong GPIO, blinks the light, and saves both', async () => {
  const header = emulatedHeader(2);
  const config = join(scratch(), 'config.yaml');
  const { keys, shows } = inTerminal(
    `PATH=${header.PATH} node dist/spy-phone.js doctor --mute --inputs gpio --config ${config}`,
  );
  for (const [prompt, pin, rests = false] of [
    ['Press X,', 17],
    ['Press O,', 6],
    ['Press ENTER,', 22],
    ['Lift the phone', 23, true],
  ]) {
    await shows(prompt);
    await until(() => header.isWatched(pin));
    header.close(pin, !rests);
    await setTimeout(150);
    header.close(pin, rests);
  }
  await shows('Is the light blinking?');
  for (const on of [true, false, true]) await until(() => header.isHigh(24) === on);
  keys('y');
  await shows('[Y/n]');
  keys('Enter');
  await until(() => existsSync(config));
  expect(readFileSync(config, 'utf8')).toMatch(/^inputs: gpio$[^]* x: 17\n +o: 6\n/m);
  expect(header.isHigh(24)).toBe(false);
});
