import { describe, expect, it } from 'vitest';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { FIXED, TWO, ids } from '../support/table.js';
import { Workbench } from '../support/workbench.js';

const game = () => [trackdown({ agents: TWO, scenario: FIXED })];

describe.each([
  [
    'an unplugged board',
    (bench) => (bench.usb.plugged = false),
    (bench) => (bench.usb.plugged = true),
  ],
  ['a reset chip', (bench) => bench.chip.reset(), () => {}],
  ['a hung chip', (bench) => (bench.chip.hung = true), (bench) => bench.chip.reset()],
])('%s', (_name, spoil, mend) => {
  async function through(before) {
    // The opening is over at once, and every later line takes its time.
    let isUnderWay = false;
    const bench = await (
      await Workbench.open()
    ).powerOn(game(), { speechMs: () => (isUnderWay ? 1500 : 0) });
    await bench.run(5);
    isUnderWay = true;
    await bench.do(before);
    spoil(bench);
    await bench.until(() => !bench.backend.link.isUp());
    expect(bench.phone.view('player').holder).toBeUndefined();
    const from = bench.said.length;
    await bench.until(() => ids(bench.said).includes('link-lost'));
    mend(bench);
    await bench.until(() => ids(bench.said).includes('link-back'));
    expect(bench.said.slice(from).filter(({ secret }) => secret)).toEqual([]);
    return bench;
  }

  it('in the middle of a code costs only that code', async () => {
    const bench = await through('ox');
    await bench.do('oxxx enter');
    expect(bench.phone.view('player').latest).toMatchObject({
      phase: 'second-action',
      current: { zone: 'au1' },
    });
  });

  it('with ENTER held down commits nothing', async () => {
    const bench = await through('oxxx down enter wait 10');
    await bench.do('up enter wait 100');
    expect(bench.phone.view('player').latest.current.zone).toBe('na7');
  });

  it('in the middle of a secret stops it, and it can be heard again', async () => {
    const bench = await through('oooo enter oooo enter lift enter');
    expect(ids(bench.said)).toContain('covert-distance');
    expect(ids(await bench.do('enter wait 1600 dock'))).toContain('covert-distance');
    expect(bench.phone.view('player').latest.current.agent).toBe('goldhawk');
  });
});
