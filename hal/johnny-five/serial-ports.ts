import { missingPackage } from '../shared/optional-packages.js';
import { BoardFault, type Cable, type SerialPorts } from '../firmata/cable.js';

function openFault(path: string, reason: string): BoardFault {
  if (/no such file|not found/i.test(reason)) {
    return new BoardFault(
      'no-port',
      `There is no port ${path}. Plug the board in, or leave out --port to have it found.`,
    );
  }
  if (/permission denied/i.test(reason)) {
    const remedy = 'Run "sudo usermod -aG dialout $USER", then log out and in again.';
    return new BoardFault('denied', `You may not open ${path}. ${remedy}`);
  }
  if (/busy|lock|access denied|temporarily unavailable/i.test(reason)) {
    return new BoardFault(
      'busy',
      `Another program has ${path} open. Close the Arduino IDE's serial monitor, or the other spy-phone.`,
    );
  }
  return new BoardFault(
    'not-serial',
    `${path} does not work as a serial port (${reason}). Check that it is the board's port.`,
  );
}

/** The machine's real serial ports. The native module loads here, so its failure costs nothing else. */
export async function systemPorts(
  load: () => Promise<typeof import('serialport')> = () => import('serialport'),
): Promise<SerialPorts> {
  const { SerialPort } = await load().catch((error: Error) => {
    const reason = error.message.trim().split('\n')[0];
    throw new BoardFault(
      'no-library',
      missingPackage(error.message) ??
        `The serialport module did not load (${reason}). Install again with this Node; if it has to compile, first install build-essential and python3.`,
    );
  });
  return {
    // Listing needs udev on Linux. A machine without it has no USB ports to find.
    list: () => SerialPort.list().catch(() => []),
    open: (path, baudRate) =>
      new Promise<Cable>((resolve, reject) => {
        const port = new SerialPort({ path, baudRate }, (error) => {
          if (error) return reject(openFault(path, error.message));
          resolve(
            Object.assign(port, {
              hangUp: () => void (port.isOpen && port.close(() => {})),
              // Not every port has these wires.
              signal: (on: boolean) => port.set({ dtr: on, rts: on }, () => {}),
            }),
          );
        });
        // A write that meets an unplugged cable is followed by `close`, which is the news we act on.
        port.on('error', () => {});
      }),
  };
}
