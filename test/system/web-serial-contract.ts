// This runs in the page. The test gives it `onBoard`, which works the board from outside.
import { watchButtons } from '../../firmware/phone/input/controls.js';
import { FirmataBackend } from '../../hal/firmata/backend.js';
import { CHOSEN_PORT } from '../../hal/firmata/cable.js';
import { workerClock } from '../../hal/browser/clock.js';
import { DEFAULT_WIRING } from '../../hal/shared/wiring.js';
import { WebSerialSocket } from '../../hal/web-serial/socket.js';
import { inputsContract, linkContract } from '../../scripts/app/library/contract/inputs.js';
import { lightContract } from '../../scripts/app/library/contract/light.js';
import { until } from '../../scripts/app/library/contract/suite.js';

const { pins } = DEFAULT_WIRING;
const clock = workerClock();

async function open() {
  const hold = (pin, closed) =>
    onBoard('drive', [{ after: 0, pin, drive: closed ? 'low' : 'open' }]);
  for (const input of ['x', 'o', 'enter', 'dock']) await hold(pins[input], input === 'dock');
  const ports = new WebSerialSocket(navigator.serial, undefined);
  const backend = new FirmataBackend({ ports, port: CHOSEN_PORT, wiring: DEFAULT_WIRING, clock });
  const { buttons, dock, light, link } = backend;
  const linked = (isUp) => until('the link', () => link.isUp() === isUp);
  await linked(true);
  return {
    ...{ buttons, dock, light, link, clock },
    setButton: (button, down) => hold(pins[button], down),
    setDocked: (docked) => hold(pins.dock, docked),
    cut: () => onBoard('do', 'unplug').then(() => linked(false)),
    mend: () => onBoard('do', 'plug').then(() => linked(true)),
    async watch(ms) {
      const states = [];
      for (const end = clock.now() + ms; clock.now() < end;) {
        await new Promise((resolve) => clock.after(20, resolve));
        states.push((await onBoard('isLit', pins.light)) ? 'on' : 'off');
      }
      return states;
    },
    close() {
      backend.close();
      return ports.close();
    },
  };
}

window.rules = {};
for (const contract of [inputsContract, linkContract, lightContract])
  contract((name, body) => (window.rules[name] = body), open);

/** What the phone makes of these edges, if the page is busy for as long as they last. */
window.throughStall = async (edges, ms) => {
  const rig = await open();
  const seen = [];
  watchButtons(rig, (gesture) => gesture.do === 'touch' || seen.push(gesture.button ?? gesture.do));
  const driven = onBoard('drive', edges);
  await new Promise((resolve) => clock.after(20, resolve));
  for (const end = clock.now() + ms; clock.now() < end;);
  await driven;
  await new Promise((resolve) => clock.after(300, resolve));
  await rig.close();
  return seen;
};

/** The page's timers win this unless they are slowed. */
window.race = () => {
  const ours = (ms) => new Promise((resolve) => clock.after(ms, resolve));
  const pages = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const twice = (wait, ms, name) =>
    wait(ms)
      .then(() => wait(ms))
      .then(() => name);
  return Promise.race([twice(ours, 200, 'ours'), twice(pages, 10, "the page's")]);
};
