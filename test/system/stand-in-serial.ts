import { once } from 'node:events';
import { USUAL_RATE } from '../../hal/firmata/rates.js';
import { parseLine } from '../../sim/headless/script.js';
import { edgesFor } from '../../sim/prop/arduino/index.js';
import { docked } from './prop.js';

/** The sketch has told of an edge by then. */
const REPORT_MS = 10;

/** Runs in the page. Its one port is granted by the first chooser, and stays so across a reload. */
export function standInSerial() {
  let feed;
  const port = {
    getInfo: () => ({ usbVendorId: 0x2341, usbProductId: 0x43 }),
    async open({ baudRate }) {
      await window.serialOpen(baudRate);
      port.readable = new ReadableStream({ start: (controller) => (feed = controller) });
      port.writable = new WritableStream({ write: (bytes) => window.serialWrite([...bytes]) });
    },
    close: async () => void (feed = port.readable = port.writable = null),
    setSignals: async () => {},
  };
  window.serialRead = (bytes) => feed?.enqueue(Uint8Array.from(bytes));
  window.serialLost = () => {
    port.readable = null;
    feed?.error(new DOMException('The device has been lost.', 'NetworkError'));
  };
  const getPorts = async () => (localStorage.granted && (await window.serialIsIn()) ? [port] : []);
  async function requestPort() {
    localStorage.granted = 'yes';
    if (await window.serialIsIn()) return port;
    throw new DOMException('No port selected by the user.', 'NotFoundError');
  }
  Object.defineProperty(navigator, 'serial', { value: { getPorts, requestPort } });
}

/** Puts the emulated Uno behind `standInSerial`, for tests that are not about the port itself. */
export async function plugIntoPage(page) {
  const { emulator } = await docked();
  const inPage = (...call) => page.evaluate(...call).catch(() => {});
  // The page waits by its own clock, and a busy machine slows the chip's. So the sketch has started before it looks.
  let cable = await emulator.usb.open('emulated-uno', USUAL_RATE.baudRate);
  await once(cable, 'data');
  cable.hangUp();
  await page.exposeFunction('serialIsIn', () => emulator.usb.plugged);
  await page.exposeFunction('serialWrite', (bytes) => cable.write(Uint8Array.from(bytes)));
  await page.exposeFunction('serialOpen', async (baudRate) => {
    cable = await emulator.usb.open('emulated-uno', baudRate);
    cable.on('data', (bytes) => inPage((each) => window.serialRead(each), [...bytes]));
    cable.on('close', () => inPage(() => window.serialLost()));
  });
  // With no worker to time them, edges that reached a stalled page together would pass for a bounce.
  async function drive(edges) {
    for (const edge of edges) {
      await emulator.drive([edge, { ...edge, after: REPORT_MS }]);
      await inPage(() => {});
    }
  }
  return { emulator, drive, perform: (words) => drive(parseLine(words).flatMap(edgesFor)) };
}
