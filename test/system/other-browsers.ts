import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { until } from '../support/cli.js';

export const PHONE = { viewport: { width: 390, height: 660 }, deviceScaleFactor: 2 };
const SCREEN = { width: 800, height: 1500 };
const RATE = 8000;

/** A screen and a sound card of the browser's own, so that the test sees and hears what a person would. */
async function desktop(afterwards) {
  const home = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  const card = join(home, 'card');
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, PULSE_SERVER: card };
  const children = [];
  afterwards(async () => {
    // Each leads a group, since a browser is many processes.
    for (const { pid, exitCode, signalCode } of children)
      if (exitCode === null && !signalCode) process.kill(-pid);
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });
  function run(program, args, more) {
    const child = spawn(program, args, {
      env: { ...env, ...more },
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    children.push(child);
    return child;
  }
  const size = `${SCREEN.width}x${SCREEN.height}x24`;
  const x = run('Xvfb', ['-displayfd', '1', '-fbdir', home, '-nocursor', '-screen', '0', size]);
  run('pulseaudio', [
    ...['-n', '--exit-idle-time=-1', '--load=module-null-sink'],
    `--load=module-native-protocol-unix socket=${card}`,
  ]);
  env.DISPLAY = `:${String(await once(x.stdout, 'data')).trim()}`;
  await until(() => existsSync(card));
  let loud = 0;
  run('parec', [
    ...['--device=null.monitor', '--latency-msec=50'],
    ...['--format=u8', '--channels=1', `--rate=${RATE}`],
  ]).stdout.on('data', (samples) => {
    loud += samples.filter((sample) => Math.abs(sample - 128) > 2).length;
  });
  return {
    home,
    run,
    write(name, text) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), text);
    },
    /** How many seconds of sound have reached the card. */
    heard: () => loud / RATE,
    /** WebDriver's screenshots are painted afresh, and so would hide a blurred layer. */
    screen: () => ({
      width: SCREEN.width,
      data: readFileSync(join(home, 'Xvfb_screen0')).subarray(-4 * SCREEN.width * SCREEN.height),
    }),
  };
}

/** Debian has no geckodriver, so this speaks Marionette: WebDriver's commands, each after its length. */
async function startFirefox({ home, run, write }) {
  const preferences = {
    'marionette.port': 0,
    'layout.frame_rate': 15,
    'layout.css.devPixelsPerPx': `${PHONE.deviceScaleFactor}`,
    'toolkit.legacyUserProfileCustomizations.stylesheets': true,
    // It is not to call its makers' servers, or to cover the map with a question about storage.
    'network.dns.disabled': true,
    'dom.storageManager.prompt.testing': true,
    'dom.storageManager.prompt.testing.allow': false,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  write('user.js', lines.join(''));
  write(
    'chrome/userChrome.css',
    ':root, body { min-width: 0 !important } toolbar { display: none !important }',
  );
  run('firefox-esr', ['--marionette', '--no-remote', '--profile', home]);
  const file = join(home, 'MarionetteActivePort');
  const port = () => existsSync(file) && Number(readFileSync(file, 'utf8'));
  await until(port, 'Firefox', 120_000);
  const socket = connect(port(), '127.0.0.1');
  const chunks = socket[Symbol.asyncIterator]();
  async function reply() {
    for (let bytes = Buffer.alloc(0); ;) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
      const body = bytes.subarray(bytes.indexOf(':') + 1);
      if (body.length === parseInt(String(bytes))) return JSON.parse(String(body));
    }
  }
  async function send([command], body) {
    const text = JSON.stringify([0, 1, command, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await reply();
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await reply();
  await send(['WebDriver:NewSession'], {});
  return send;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startWebKit({ run, write }) {
  const binary = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  write('.config/gtk-3.0/gtk.css', '* { min-width: 0; padding: 0 }');
  const port = await freePort();
  run('WebKitWebDriver', [`--port=${port}`], {
    GDK_SCALE: `${PHONE.deviceScaleFactor}`,
    // Far quicker than an emulated graphics card.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  });
  const driver = `http://127.0.0.1:${port}`;
  async function post(path, body) {
    const response = await fetch(driver + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(() => fetch(`${driver}/status`).catch(() => false), 'WebKit');
  const options = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  const { sessionId } = await post('/session', { capabilities: { alwaysMatch: options } });
  return ([, path], body) => post(`/session/${sessionId}/${path}`, body);
}

/** Each by its name in Marionette, and its path in WebDriver. */
const COMMANDS = {
  go: ['WebDriver:Navigate', 'url'],
  run: ['WebDriver:ExecuteScript', 'execute/sync'],
  act: ['WebDriver:PerformActions', 'actions'],
  wait: ['WebDriver:SetTimeouts', 'timeouts'],
  resize: ['WebDriver:SetWindowRect', 'window/rect'],
};

/** Firefox or WebKit, as Debian builds it, at a mobile's size. Their toolbars are styled to let them be so narrow. */
export async function openBrowser(name, afterwards) {
  const desk = await desktop(afterwards);
  const send = await { Firefox: startFirefox, WebKit: startWebKit }[name](desk);
  const evaluate = (script, argument = null) =>
    send(COMMANDS.run, { script: `return (${script})(...arguments)`, args: [argument] });
  await send(COMMANDS.wait, { script: 120_000 });
  const toolbar = await evaluate(() => outerHeight - innerHeight);
  await send(COMMANDS.resize, { ...PHONE.viewport, height: PHONE.viewport.height + toolbar });
  return {
    heard: desk.heard,
    screen() {
      const all = desk.screen();
      return { ...all, data: all.data.subarray(4 * all.width * toolbar * PHONE.deviceScaleFactor) };
    },
    evaluate,
    goto: (url) => send(COMMANDS.go, { url }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send(COMMANDS.act, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
