import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as contract from '../../scripts/app/library/contract.js';
import { FIRMATA_ON_A_PAGE } from '../../scripts/app/web/build-page.js';
import { OLD_NANO, OPTIBOOT } from '../../scripts/tools/web-serial/bootloaders.js';
import { Maker } from '../../scripts/tools/web-serial/maker.js';
import { RIG_ORIGIN, openRig } from '../../scripts/tools/web-serial/rig.js';
import { parseHex } from '../../sim/files/intel-hex.js';
import { parseLine } from '../../sim/headless/script.js';
import { edgesFor } from '../../sim/prop/arduino/index.js';
import { prop as words } from '../../voice-assets/en/prop.js';
import { until } from '../support/cli.js';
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

/** Each suite has a browser and a board. They mostly wait, so they run side by side. */
function suite(name, tests) {
  const inTurn = () => {
    const the = {};
    const faults = [];
    beforeAll(async () => {
      the.rig = await openRig(site, 4);
      the.maker = await Maker.at(the.rig);
      the.maker.page.on('pageerror', (error) => faults.push(error.stack));
    });
    afterAll(async () => {
      await the.rig?.close();
      expect(faults).toEqual([]);
    });
    tests(the);
  };
  describe.concurrent(name, () => describe.sequential('on Web Serial', inTurn));
}

const edges = (line) => parseLine(line).flatMap(edgesFor);
const tap = ({ page }, name) => page.getByRole('button', { name }).click();
const sees = ({ page }, text) => page.getByText(text).first().waitFor();

async function flash(maker, bootloader) {
  await tap(maker, words.board.flash);
  await sees(maker, words.board.checking);
  await maker.page.locator('.wiring').waitFor();
  const held = await maker.board.flash();
  for (const hex of [await sketch(), bootloader.hex])
    for (const [address, bytes] of parseHex(hex))
      expect(held.subarray(address, address + bytes.length).equals(bytes)).toBe(true);
}

/** Does something, and waits until the table has been told this since. */
async function tells({ page }, text, action) {
  const lines = page.locator('.spoken p');
  await lines.evaluateAll((all) => all.forEach((line) => line.classList.add('old')));
  await action();
  const told = () => page.locator('.spoken p:not(.old)').allTextContents();
  let heard;
  await until(
    async () => (heard = (await told()).join(' ')).includes(text),
    () => `"${text}", in "${heard}"`,
  );
}

async function endTurn(maker, moves, next) {
  await tells(maker, 'pick up.', () => maker.do(moves));
  await maker.do('lift wait 200 enter');
  await maker.hearOut();
  await tells(maker, `${next}, your move.`, () => maker.do('dock'));
}

// One game, with a mishap in each turn. It is won only if no move was lost or made twice.
suite('a new Nano with X and O swapped', (the) => {
  const plays = (line, text) => tells(the.maker, text, () => the.maker.do(line));
  const BACK = 'Back online.';

  it('is flashed from the page', async () => {
    const { maker } = the;
    maker.miswired = { 2: 3, 3: 2 };
    await maker.unbox(OPTIBOOT.hex, 'rig121');
    await maker.page.locator('.connect').click();
    await flash(maker, OPTIBOOT);
  });

  it('has its swapped pair found, and starts a game by its own buttons', async () => {
    const { maker } = the;
    await maker.testWiring();
    await sees(maker, 'X and O are swapped');
    await maker.do('enter');
    await maker.checkSound();
    await maker.page.locator('.watching').waitFor();
    await sees(maker, 'Is Blackfire playing?');
    await endTurn(maker, 'o o x x o x xooo enter xoxo enter', 'Blackfire');
  });

  it('goes on in the middle of a turn after a replug', async () => {
    const { maker } = the;
    await plays('xooo enter', 'Denver');
    await maker.board.do('unplug');
    await sees(maker, words.lost);
    await tells(maker, BACK, () => maker.board.do('plug'));
    await endTurn(maker, 'xoxo enter', 'Goldhawk');
  });

  it('goes on after a reset', async () => {
    const { maker } = the;
    await plays('oxxx enter', 'Brisbane');
    await tells(maker, BACK, () => maker.board.do('reset'));
    await endTurn(maker, 'oxox enter', 'Blackfire');
  });

  it('plays in a hidden tab, and is won after the laptop has slept', async () => {
    const { maker, rig } = the;
    const other = await rig.context.newPage();
    await other.bringToFront();
    await until(() => maker.page.evaluate(() => document.hidden));
    await endTurn(maker, 'oxxx enter oxox enter', 'Goldhawk');
    await other.close();

    const night = async () => {
      await maker.board.do('unplug');
      await setTimeout(1500);
      await maker.board.do('plug');
    };
    await tells(maker, BACK, () => rig.asleep(night));
    await plays('xxxx enter', 'Goldhawk wins!');
  });
});

suite('an old Nano, and then a bare chip', (the) => {
  it('says that the port is held, goes on when it is freed, and flashes', async () => {
    const { maker } = the;
    await maker.unbox(OLD_NANO.hex, 'rig121');
    await maker.board.do('hold');
    await maker.page.locator('.connect').click();
    await sees(maker, words.board.faults.busy);
    await sees(maker, words.board.faults.denied);
    await maker.board.do('free');
    await flash(maker, OLD_NANO);
  });

  it('loses no press to a stalled page when the secrets are behind covers', async () => {
    const { maker } = the;
    await tap(maker, words.wiring.skipAll);
    await tap(maker, words.sound.useCovers);
    await maker.page.locator('.play .move').first().waitFor();
    const stall = () => {
      for (const end = performance.now() + 1200; performance.now() < end;);
    };
    await Promise.all([maker.page.evaluate(stall), maker.do('wait 100 o o x x o x')]);
    await maker.do('xooo enter');
    await sees(maker, 'Go to Denver.');
  });

  it('goes on with that turn after a reload', async () => {
    const { maker } = the;
    await maker.page.reload();
    await sees(maker, 'Goldhawk is in Denver.');
    await maker.do('xoxo enter');
    await sees(maker, 'Go to Los Angeles.');
  });

  describe('the backend', () => {
    beforeAll(async () => {
      const { board, page } = the.maker;
      await page.exposeFunction('onBoard', (order, what) => board[order](what));
      await page.goto(`${RIG_ORIGIN}/contract.html`);
      await board.load({ sketch: await sketch(), isSteady: true });
      await board.do('plug');
    });

    // Only the rules' names are taken from here. They are run in the page.
    for (const rules of [contract.inputsContract, contract.linkContract, contract.lightContract])
      rules((name) =>
        it(name, () => the.maker.page.evaluate((rule) => window.rules[rule](), name)),
      );

    it('keeps presses apart, and a long one long, while the page is stalled', async () => {
      const presses = edges('wait 100 xx o enter enter o+x down enter wait 1600 up enter');
      const seen = await the.maker.page.evaluate((all) => window.throughStall(all, 2600), presses);
      expect(seen).toEqual(['x', 'x', 'o', 'enter', 'enter', 'status', 'menu']);
    });

    it('keeps time in a hidden tab, whose own timers are slowed', async () => {
      const other = await the.rig.context.newPage();
      await other.bringToFront();
      await until(async () => (await the.maker.page.evaluate(() => window.race())) === 'ours');
      await other.close();
    });

    it('reads the port on the page if its worker cannot be fetched', async () => {
      const { page } = the.maker;
      await page.evaluate(() => void (window.Worker = Worker.bind(null, 'missing.js', {})));
      await page.evaluate(() => window.rules['reports X down and up, each with its time']());
    });
  });
});
