import { InputError, quote } from '../../../firmware/cartridge/input-error.js';
import { type SerialPorts, isOnNetwork } from '../../../hal/firmata/cable.js';
import { networkAddress, networkPorts } from '../../../hal/johnny-five/network.js';
import { systemPorts } from '../../../hal/johnny-five/serial-ports.js';
import type { Wiring } from '../../../hal/shared/wiring.js';
import type { Config } from '../cli/config-file.js';
import type { SettingFlags } from '../cli/flags.js';
import { wrapped } from '../cli/wrap.js';

export interface OpenPorts {
  readonly ports: SerialPorts;
  /** With the emulated board: hands the keyboard to its pins, until the function returned is called. */
  useKeyboard(reserved?: readonly string[]): () => void;
  close(): void;
}

async function emulatedPorts({ pins }: Wiring): Promise<OpenPorts> {
  const { Emulator, KEYS_HELP, WIRING_KEYS_HELP, attachKeyboard, edgesFor } =
    await import('../../../sim/prop/arduino/index.js');
  const { shippedSketch } = await import('../cli/sketch.js');
  const emulator = new Emulator(await shippedSketch());
  await emulator.drive(edgesFor({ do: 'dock' }));
  return {
    ports: emulator.usb,
    useKeyboard(reserved) {
      console.error(wrapped(reserved ? WIRING_KEYS_HELP : KEYS_HELP, process.stderr));
      const stops = [
        attachKeyboard(emulator, console.error, reserved),
        emulator.outputs.add(({ pin, doing }) => {
          const name = pin < 14 ? pin : `A${pin - 14}`;
          console.error(`(pin ${name}${name === pins.light ? ', the light' : ''}: ${doing})`);
        }),
      ];
      return () => stops.forEach((stop) => stop());
    },
    close: () => emulator.close(),
  };
}

function checkedNetwork(path: string): SerialPorts {
  if (networkAddress(path)) return networkPorts;
  throw new InputError(
    `${quote(path)} is not an address. Write it as tcp://HOST:PORT, such as tcp://192.168.1.50:3030.`,
  );
}

/** The machine's serial ports, the network, or the one port of an emulated board. */
export async function openPorts(
  flags: SettingFlags,
  { port = '', wiring }: Config,
): Promise<OpenPorts> {
  if (flags.emulate && flags.port !== undefined)
    throw new InputError('--emulate brings its own port. Leave out --port.');
  if (flags.emulate) return emulatedPorts(wiring);
  const isAddress = isOnNetwork(port) || port.includes('://') || /^[\w.-]+:\d+$/.test(port);
  const ports = isAddress ? checkedNetwork(port) : await systemPorts();
  return { ports, useKeyboard: () => () => {}, close() {} };
}
