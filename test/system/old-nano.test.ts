import { expect, it } from 'vitest';
import { Workbench } from '../support/workbench.js';
import { OLD_NANO } from '../../scripts/tools/web-serial/bootloaders.js';

/** The bootloader counts instructions for its wait, so the chip runs at its true speed. */
async function nano() {
  const bench = await Workbench.open('StandardFirmata', OLD_NANO.hex);
  const run = bench.chip.run.bind(bench.chip);
  bench.chip.run = (ms) => run(ms);
  return bench;
}

it("holds up the old Nano's bootloader by no more than a moment, and has time to spare", async () => {
  const undisturbed = await nano();
  let unasked = 0;
  while (undisturbed.chip.run(1).length === 0) unasked++;

  const bench = await nano();
  let spoke;
  const open = async (...args) =>
    (await bench.usb.open(...args)).once('data', () => (spoke = bench.clock.now()));
  const { link } = await bench.connect({ ports: { list: () => bench.usb.list(), open } });
  expect(link.isUp()).toBe(true);
  expect(unasked).toBeGreaterThan(3000);
  expect(spoke - unasked).toBeLessThan(150);
});
