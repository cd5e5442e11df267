import { connect } from 'node:net';
import { BoardFault, type Cable, type SerialPorts } from '../firmata/cable.js';

/** Where StandardFirmataWiFi listens. */
const USUAL_PORT = 3030;
const CONNECT_MS = 4000;

const REMEDIES: Readonly<Record<string, string>> = {
  ECONNREFUSED:
    "It refuses that port. Check that SERVER_PORT in the sketch's wifiConfig.h is the same.",
  ENOTFOUND: "No device has that name. Check it, or use the board's IP address.",
};
const USUAL_REMEDY = 'Check that the board has power, and is on the same network.';

/** The host and port of `tcp://HOST:PORT`. Nothing, if it is not written so. */
export function networkAddress(path: string): { host: string; port: number } | undefined {
  const [, host, port] = /^tcp:\/\/(\[[\da-f:.]+\]|[\w.-]+)(?::(\d+))?\/?$/i.exec(path) ?? [];
  const number = Number(port ?? USUAL_PORT);
  if (host === undefined || number < 1 || number > 65_535) return undefined;
  return { host: host.replace(/[[\]]/g, ''), port: number };
}

/** Firmata over Wi-Fi, as if the address were a serial port. */
export const networkPorts: SerialPorts = {
  list: () => Promise.resolve([]),
  open: (path) =>
    new Promise<Cable>((resolve, reject) => {
      const socket = connect({
        port: 0,
        ...networkAddress(path),
        noDelay: true,
        timeout: CONNECT_MS,
      });
      const fail = (code: string = ''): void => {
        socket.destroy();
        const remedy = REMEDIES[code] ?? USUAL_REMEDY;
        reject(new BoardFault('no-port', `Cannot reach the board at ${path}. ${remedy}`));
      };
      socket.on('timeout', fail).on('error', ({ code }: NodeJS.ErrnoException) => fail(code));
      socket.once('connect', () => {
        // From here on the heartbeat judges silence.
        socket.setTimeout(0);
        resolve(Object.assign(socket, { hangUp: () => void socket.destroy() }));
      });
    }),
};
