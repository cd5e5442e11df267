// A --backend that reads buttons on a Raspberry Pi's header. UNTRIED ON HARDWARE.
// It is a pattern for your own. To play, use "--inputs gpio", which has the light too.
//
//   sudo apt install gpiod
//   spy-phone device --backend raspberry-pi-gpio.js
//
// Each switch goes between its GPIO and ground. The dock switch is closed when docked.
import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const CHIP = 'gpiochip0';
const LINES = { 17: 'x', 27: 'o', 22: 'enter', 23: 'dock' };

/** @type {import('spy-phone').MakerBackend} */
export default function ({ switches }) {
  const run = (program, args) => execFileSync(program, args, { encoding: 'utf8' });
  // libgpiod 2 renamed the options.
  const isOld = / v1\./.test(run('gpiomon', ['--version']));
  const lines = [
    ...(isOld ? ['-B', 'pull-up', CHIP] : ['-b', 'pull-up', '-c', CHIP]),
    ...Object.keys(LINES),
  ];

  function set(line, high) {
    if (LINES[line] === 'dock') switches.setDocked(!high);
    else switches.setButton(LINES[line], !high);
  }

  const levels = run('gpioget', [...(isOld ? [] : ['--numeric']), ...lines])
    .trim()
    .split(' ');
  Object.keys(LINES).forEach((line, index) => set(line, levels[index] === '1'));

  const watch = ['gpiomon', ...(isOld ? ['-b'] : []), '-F', '%o %e', ...lines];
  // setpriv ends it if the phone is killed, so that the pins are free for the next one.
  const monitor = spawn('setpriv', ['--pdeathsig', 'KILL', ...watch], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  createInterface(monitor.stdout).on('line', (event) => {
    const [line, edge] = event.split(' ');
    set(line, edge === '1');
  });
  return { close: () => void monitor.kill() };
}
