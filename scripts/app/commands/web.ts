import { createServer } from 'node:http';
import { wholeNumber } from '../../../sim/manifest/flags.js';
import { writeFolder } from '../cli/files.js';
import { stopSignal } from '../cli/signals.js';
import { invitation } from '../web/addresses.js';
import { listen, serveSite } from '../web/server.js';
import { buildSite } from '../web/site.js';

export interface WebFlags {
  readonly port: string;
  readonly host?: string;
  readonly out?: string;
}

export async function web({ port: portText, host, out }: WebFlags): Promise<void> {
  const port = wholeNumber('--port', portText, 0, 65_535);
  const site = await buildSite();
  if (out !== undefined) return writeFolder(out, site);

  const server = createServer(serveSite(site));
  const addresses = await listen(server, host, port, '--port');
  const stopped = stopSignal();
  console.log(`Spy Phone is at ${addresses[0]}`);
  console.log(
    host === undefined
      ? 'To play on a mobile on the same Wi-Fi, add --host 0.0.0.0.'
      : `Scan this with a mobile on the same Wi-Fi:\n\n${invitation(addresses)}`,
  );
  await stopped;
  server.close().closeAllConnections();
}
