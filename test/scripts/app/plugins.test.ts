import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { cli, isolatedEnv, scratchFile, startCli, until } from '../../support/cli.js';
import { FIXED, TWO } from '../../support/table.js';
import { Workbench } from '../../support/workbench.js';

const plugin = (body) =>
  scratchFile('mine.mjs', `export default function ({ phone, five, onBoard }) {\n${body}\n}`);
/** Blackfire can win with one move and a capture. */
const NEAR = { ...FIXED, start: 'eu2', mastermind: 'eu3', hands: { blackfire: ['search'] } };

async function running(...plugins) {
  const bench = await Workbench.open();
  return bench.powerOn([trackdown({ agents: TWO, scenario: NEAR })], { plugins });
}

const shows = (bench, pin, doing) =>
  bench.until(() => doing.test(bench.chip.outputs.read().get(pin) ?? 'off'));

async function win(bench) {
  const { board } = bench.phone.view('player').table;
  const { mode } = board.paths.find(({ from, to }) => [from, to].sort().join() === 'eu2,eu3');
  await bench.do(`${board.codes[mode]} enter xxxx enter`);
}

/** Runs `check` at once, after a reset of the chip, and after an unplug. Each time the chip has forgotten its pins. */
async function throughMishaps(bench, check) {
  const { link } = bench.backend;
  async function checkOnceUp() {
    await bench.until(() => link.isUp());
    await bench.run(200);
    await check();
    // Driving a switch's pin high would short it to ground.
    expect([2, 3, 4, 5].filter((pin) => bench.chip.outputs.read().has(pin))).toEqual([]);
  }
  await checkOnceUp();
  bench.chip.reset();
  await bench.until(() => !link.isUp());
  await checkOnceUp();
  bench.usb.plugged = false;
  bench.chip.reset();
  await bench.run(100);
  bench.usb.plugged = true;
  await checkOnceUp();
  expect(bench.faults).toEqual([]);
}

describe('the example, on the emulated chip, again after a reset and an unplug,', () => {
  it('buzzes the motor until the phone is picked up', async () => {
    const bench = await running('examples/plugins/motor.mjs');
    await throughMishaps(bench, async () => {
      expect(bench.chip.isHigh(7)).toBe(false);
      await bench.do('oooo enter oooo enter');
      for (const doing of [true, false, true])
        await bench.until(() => bench.chip.isHigh(7) === doing);
      // Pin 7 shares a port with the switches, whose pull-ups its writes must not drop.
      expect((await bench.do('lift enter dock')).some(({ secret }) => secret)).toBe(true);
      await shows(bench, 7, /^off$/);
    });
  });

  it("lights the LED in each agent's colour", async () => {
    const bench = await running('examples/plugins/turn-light.mjs');
    await throughMishaps(bench, async () => {
      for (const green of [/^1[23]% on$/, /^5[67]% on$/]) {
        await shows(bench, 10, green);
        expect([bench.chip.outputs.read().get(6), bench.chip.isHigh(11)].join()).toBe('on,false');
        await bench.do('oooo enter oooo enter lift enter dock');
      }
    });
  });

  it('plays the fanfare at a win', async () => {
    const bench = await running('examples/plugins/fanfare.mjs');
    await throughMishaps(bench, async () => {
      expect(bench.chip.outputs.read().get(9) ?? 'off').toBe('off');
      await win(bench);
      await shows(bench, 9, /^a tone$/);
      await bench.do('o');
    });
  });

  it('opens the cell at a win, and shuts it for the next game', async () => {
    const bench = await running('examples/plugins/cell.mjs');
    await throughMishaps(bench, async () => {
      await shows(bench, 8, /^a servo at 0°$/);
      await win(bench);
      await shows(bench, 8, /^a servo at 90°$/);
      await bench.do('o');
    });
  });
});

describe('a plugin', () => {
  it.each([
    ['new five.Led({ pin: 13, board })', "line 3: pin 13 is the phone's light. Use another pin"],
    ['new five.Button({ pin: 2, board })', "pin 2 is the phone's X button"],
    ['new five.Servo({ pin: 5, board })', "pin 5 is the phone's dock switch"],
    ['board.digitalRead(4, console.log)', "pin 4 is the phone's ENTER button"],
    ['new five.Led(40)', 'this board has no pin 40'],
    ['board.io.reset()', 'a reset would stop'],
  ])('that does %s is told so, and the buttons go on working', async (code, news) => {
    const bench = await running(plugin(`onBoard((board) => {\n${code};\n});`));
    expect(bench.faults).toEqual([expect.stringMatching(/mine\.mjs/)]);
    expect(bench.faults[0]).toContain(news);
    expect((await bench.do('oooo enter')).map(({ line }) => line)).toContain('ask-action');
  });

  it("reads a button of its own, and learns nothing of the phone's from the same port", async () => {
    globalThis.read = [];
    const bench = await running(
      plugin(`onBoard((board) => {
        board.pinMode(6, 0);
        board.digitalWrite(6, 1);
        board.digitalRead(6, (level) => read.push(level));
        for (const name of ['digital-read', 'digital-read-2']) board.io.on(name, () => read.push(name));
      });`),
    );
    await bench.do('wait 50 xoxo');
    await bench.drive([
      { after: 0, pin: 6, drive: 'low' },
      { after: 20, pin: 6, drive: 'open' },
    ]);
    await bench.run(20);
    expect(globalThis.read).toEqual([1, 0, 1]);
  });

  it('has a dead board and no listeners left from an earlier connection, though it stopped nothing', async () => {
    globalThis.boards = [];
    globalThis.heard = [];
    const bench = await running(
      plugin(`onBoard((board) => {
        const number = boards.push(board);
        board.pinMode(7, 1);
        phone.on('line', () => heard.push(number));
      });`),
    );
    bench.chip.reset();
    await bench.until(() => globalThis.boards.length === 2);
    globalThis.heard.length = 0;
    globalThis.boards[0].digitalWrite(7, 1);
    await bench.do('oooo enter oooo enter wait 400');
    expect({ by: [...new Set(globalThis.heard)], isHigh: bench.chip.isHigh(7) }).toEqual({
      by: [2],
      isHigh: false,
    });
  });

  it('cannot fill the cable and stop the heartbeat', async () => {
    const bench = await running(
      plugin(`onBoard((board) => {
        board.pinMode(9, 1);
        for (let write = 0; write <= 20000; write++) board.digitalWrite(9, 1 - (write % 2));
      });`),
    );
    await bench.run(1500);
    expect(bench.news.join()).not.toContain('Lost');
    expect(bench.chip.isHigh(9)).toBe(true);
  });
});

describe('spy-phone device', () => {
  const backend = () =>
    scratchFile(
      'finger.mjs',
      `export default ({ switches }) => {
        const press = () => {
          switches.setButton('O', true);
          setTimeout(() => switches.setButton('O', false), 40);
        };
        process.on('SIGWINCH', press);
      };`,
    );

  it('names each plugin that goes wrong, once for each fault, and the game goes on', async () => {
    const faults = [
      ['nowhere.js', 'nowhere.js: no such file'],
      [scratchFile('a.mjs', 'export default {'), 'a.mjs did not load'],
      [scratchFile('c.cjs', 'export default () => {};'), 'End its name in .mjs'],
      [scratchFile('d.mjs', 'import five from "johnny-five";'), 'use the "five" that'],
      [plugin('new five.Led(7);'), 'line 2: make parts inside onBoard'],
      [scratchFile('b.mjs', 'export const b = 1;'), 'b.mjs must export a default function'],
      [plugin('throw new Error("at once");'), 'mine.mjs, line 2: at once'],
      [plugin('return Promise.reject(new Error("rejected"));'), 'line 2: rejected'],
      [plugin('phone.on("line", () => { throw new Error("each line"); });'), 'line 2: each line'],
      [plugin('phone.on("line", async () => null.a);'), 'line 2: Cannot read properties of null'],
      [plugin('setTimeout(() => { throw new Error("in a timer"); }, 5);'), 'line 2: in a timer'],
      [plugin('void Promise.reject("left alone");'), 'mine.mjs: left alone'],
      [plugin('phone.on("won", () => {});'), 'unknown event "won"'],
      [plugin('return { speaker: {} };'), 'it returned { speaker }'],
      [plugin('onBoard(() => {});'), 'onBoard is never called'],
    ];
    const helper = scratchFile(
      'helper.mjs',
      'export const fail = (why) => () => { throw new Error(why); };',
    );
    const withHelper = (body) =>
      scratchFile(
        'h.mjs',
        `import { fail } from ${JSON.stringify(helper)};\nexport default () => { ${body} };`,
      );
    const strange = (name, value) => [
      scratchFile(
        `${name}.mjs`,
        `export default ({ phone }) => {
        const fail = () => { throw ${value}; };
        phone.on('line', fail);
        setTimeout(fail);
        queueMicrotask(fail);
        Promise.resolve().then(fail);
        process.on('SIGUSR2', fail);
        fail();
      };`,
      ),
      `${name}.mjs: it threw a value that cannot be shown`,
    ];
    faults.push(
      [plugin('queueMicrotask(() => { throw new Error("microtask"); });'), 'line 2: microtask'],
      [plugin('queueMicrotask(() => { throw "a word"; });'), 'mine.mjs: a word'],
      [plugin('process.on("SIGUSR2", () => { throw new Error("handler"); });'), 'line 2: handler'],
      [withHelper('process.once("SIGUSR2", fail("once"));'), 'h.mjs: once'],
      [withHelper('process.stdin.on("data", fail("typed"));'), 'h.mjs: typed'],
      [withHelper('process.on("SIGUSR2", async () => fail("async")());'), 'h.mjs, line 2: async'],
      [
        scratchFile(
          'e.mjs',
          `import { AsyncResource } from 'node:async_hooks';
        export default () => void setTimeout(() => {
          const outside = new AsyncResource('x');
          outside.runInAsyncScope(() => { throw new Error('bound'); });
        });`,
        ),
        'e.mjs, line 4: bound',
      ],
      strange('bare', 'Object.create(null)'),
      strange('mute', '{ toString() { throw this; } }'),
      strange('trap', 'new Proxy({}, { getPrototypeOf() { throw 1; }, get() { throw 1; } })'),
      strange('hollow', 'Object.assign(new Error(), { message: Object.create(null), stack: 1 })'),
      [
        scratchFile('top.mjs', 'throw Object.create(null);'),
        'top.mjs did not load: it threw a value',
      ],
      [
        plugin('return new Promise(() => {});'),
        'mine.mjs: its start has not finished after 3 seconds',
      ],
      [scratchFile('w.mjs', 'await new Promise(() => {});'), 'w.mjs: its start has not finished'],
    );
    const polite = plugin(`
      const never = () => console.error('goodbye');
      process.on('SIGUSR2', never).off('SIGUSR2', never).once('SIGUSR2', never).off('SIGUSR2', never);
      process.once('own', () => { throw 'caught'; });
      try { process.emit('own'); } catch { process.emit('own'); return never; }`);
    const flags = [...faults.map(([file]) => file), polite].flatMap((file) => ['--plugin', file]);
    const child = startCli(['device', '--mute', '--backend', backend(), ...flags]);
    let [captions, log] = ['', ''];
    child.stdout.on('data', (text) => (captions += text));
    child.stderr.on('data', (text) => (log += text));
    const says = (text) =>
      until(
        () => (captions + log).includes(text),
        () => log,
      );
    await says('Is Blackfire playing?');
    child.stdin.write('a');
    child.kill('SIGUSR2');
    await says('line 2: async');
    child.kill('SIGWINCH');
    await says('Is Goldhawk playing?');
    child.kill('SIGTERM');
    expect(await once(child, 'close')).toEqual([0, null]);
    for (const news of [...faults.map(([, each]) => each), 'goodbye'])
      expect(log.split(news).length - 1, `${news} in ${log}`).toBe(1);
  });

  it("is still ended by a fault that is no plugin's", () => {
    const broken = scratchFile(
      'b.mjs',
      `export default () => void process.on('SIGALRM', () => { throw new Error('ours'); });`,
    );
    const alarm = plugin('process.kill(process.pid, "SIGALRM");');
    expect(cli(['device', '--mute', '--backend', broken, '--plugin', alarm])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('unexpected fault: ours'),
    });
  });

  it.each([
    ['({ speaker: {} })', 'returned "speaker", which the phone would not use'],
    ['({ light: () => {} })', 'returned a light with no show()'],
    ['() => {}', 'returned a function'],
    ['"ready"', 'returned a string'],
  ])('refuses a backend that returns %s', (value, message) => {
    const file = scratchFile('b.mjs', `export default () => ${value};`);
    expect(cli(['device', '--mute', '--backend', file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it('has a doctor who takes both flags', () => {
    const checks = (...flags) =>
      JSON.parse(cli(['doctor', '--json', '--mute', ...flags], '', isolatedEnv()).stdout)
        .checks.filter(({ id }) => id === 'backend' || id === 'plugin')
        .map(({ status, message }) => `${status}: ${message}`);
    expect(checks('--backend', backend(), '--plugin', plugin('throw new Error("no");'))).toEqual([
      expect.stringMatching(/^ok: .*finger.mjs starts/),
      expect.stringMatching(/^failed: .*mine.mjs, line 2: no/),
    ]);
    const clash = plugin('onBoard((board) => new five.Led({ pin: 10, board }));');
    expect(
      checks(
        '--emulate',
        '--plugin',
        'examples/plugins/turn-light.mjs',
        '--plugin',
        clash,
        '--plugin',
        plugin(`onBoard((board) => {
          new five.Pin({ pin: 7, mode: 0, board }).on('data', () => { throw Object.create(null); });
        });`),
        '--plugin',
        plugin('onBoard(() => new Promise(() => {}));'),
      ),
    ).toEqual([
      'ok: examples/plugins/turn-light.mjs starts, on pins 6, 10, 11.',
      expect.stringMatching(/^failed: .* both use pin 10/),
      expect.stringMatching(/^failed: .*mine.mjs: it threw a value/),
      expect.stringMatching(/^warning: .*mine.mjs: its onBoard function has not finished/),
    ]);
  });
});
