import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as contract from '../../scripts/app/library/contract.js';
import { FIRMATA_ON_A_PAGE } from '../../scripts/app/web/build-page.js';
import { OLD_NANO, OPTIBOOT } from '../../scripts/tools/web-serial/bootloaders.js';
import { ORIGIN, openRig } from '../../scripts/tools/web-serial/rig.js';
import { parseHex } from '../../sim/files/intel-hex.js';
import { parseLine } from '../../sim/headless/script.js';
import { edgesFor } from '../../sim/prop/arduino/index.js';
import { prop as words } from '../../voice-assets/en/prop.js';
import { sketch } from '../support/workbench.js';

/** What the suites take from Node. */
const ON_A_PAGE = {
  'node:assert': "import { assert } from 'chai'; export const { deepStrictEqual, match } = assert;",
  'node:timers/promises':
    'export const setTimeout = (ms) => new Promise((done) => window.setTimeout(done, ms));',
};

async function contractScript() {
  const setup = (bundler) => {
    const filter = /^node:(assert|timers)/;
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'node' }));
    bundler.onLoad({ filter }, ({ path }) => ({ contents: ON_A_PAGE[path], resolveDir: '.' }));
  };
  const { outputFiles } = await build({
    entryPoints: ['test/system/web-serial-contract.ts'],
    bundle: true,
    write: false,
    alias: { 'node:events': 'events' },
    plugins: [{ name: 'on-a-page', setup }, FIRMATA_ON_A_PAGE],
  });
  return outputFiles[0].contents;
}

let site;

beforeAll(async () => {
  const out = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  execFileSync(process.execPath, ['dist/spy-phone.js', 'web', '--out', out]);
  site = new Map(readdirSync(out).map((name) => [name, readFileSync(join(out, name))]));
  rmSync(out, { recursive: true });
  site.set('contract.html', Buffer.from('<script src="contract.js"></script>'));
  site.set('contract.js', await contractScript());
});

/** A browser and a board for the tests of one suite, which are run in turn. */
function withRig() {
  const rig = { faults: [] };
  beforeAll(async () => {
    Object.assign(rig, await openRig(site));
    rig.page = await rig.context.newPage();
    rig.page.on('pageerror', (error) => rig.faults.push(error.stack));
  });
  afterAll(async () => {
    await rig.close?.();
    expect(rig.faults).toEqual([]);
  });
  return rig;
}

const edges = (line) => parseLine(line).flatMap(edgesFor);

async function connect({ board, page }, bootloader, seed, before = async () => {}) {
  await board.load({ sketch: await sketch('Blink'), bootloader: bootloader.hex });
  await board.drive(edges('dock'));
  await board.do('plug');
  await before();
  await page.goto(`${ORIGIN}/?seed=${seed}`);
  await page.locator('.connect').click();
}

async function flash({ board, page }, bootloader) {
  await page.getByRole('button', { name: words.board.flash }).click();
  await page.getByText(words.board.checking).waitFor();
  await page.locator('[data-stage=wiring], .play').waitFor();
  const held = await board.flash();
  for (const hex of [await sketch(), bootloader.hex])
    for (const [address, bytes] of parseHex(hex))
      expect(held.subarray(address, address + bytes.length).equals(bytes)).toBe(true);
}

/** The suites mostly wait, so they run side by side. */
const suite = (name, tests) =>
  describe.concurrent(name, () => describe.sequential('in turn', tests));

suite('a Nano with the new bootloader', () => {
  const rig = withRig();

  it('flashes a board that has Blink on it', async () => {
    await connect(rig, OPTIBOOT, 'demo');
    await flash(rig, OPTIBOOT);
  });
});

suite('other boards', () => {
  const rig = withRig();

  it('says that a port is held, goes on when it is freed, and flashes by the old bootloader', async () => {
    await connect(rig, OLD_NANO, 'demo', () => rig.board.do('hold'));
    await rig.page.getByText(words.board.faults.busy).waitFor();
    await rig.page.getByText(words.board.faults.denied).waitFor();
    await rig.board.do('free');
    await flash(rig, OLD_NANO);
  });

  describe('the backend', () => {
    beforeAll(async () => {
      const { board, page } = rig;
      await page.exposeFunction('onBoard', (order, what) => board[order](what));
      await page.goto(`${ORIGIN}/contract.html`);
      await board.load({ sketch: await sketch(), isSteady: true });
      await board.do('plug');
    });

    // Only the rules' names are taken from here. They are run in the page.
    for (const rules of [contract.inputsContract, contract.linkContract, contract.lightContract])
      rules((name) => it(name, () => rig.page.evaluate((rule) => window.rules[rule](), name)));

    it('keeps presses apart, and a long one long, while the page is stalled', async () => {
      const presses = edges('wait 100 xx o enter enter o+x down enter wait 1600 up enter');
      const seen = await rig.page.evaluate((all) => window.throughStall(all, 2600), presses);
      expect(seen).toEqual(['x', 'x', 'o', 'enter', 'enter', 'status', 'menu']);
    });
  });
});
