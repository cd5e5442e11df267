import { createServer } from 'node:http';
import { wholeNumber } from '../../../sim/manifest/flags.js';
import { notify, reasonOf } from '../cli/failure.js';
import { writeFolder } from '../cli/files.js';
import { stopSignal } from '../cli/signals.js';
import { invitation } from '../web/addresses.js';
import { DOWNLOADS } from '../web/downloads.js';
import { listen, serveSite } from '../web/server.js';
import { buildSite } from '../web/site.js';

export interface WebFlags {
  readonly port: string;
  readonly host?: string;
  readonly out?: string;
}

async function writeSite(folder: string): Promise<void> {
  const site = await buildSite();
  const downloads = [...DOWNLOADS].map(async ([name, make]) => [name, await make()] as const);
  writeFolder(folder, new Map([...site, ...(await Promise.all(downloads))]));
}

export async function web({ port: portText, host, out }: WebFlags): Promise<void> {
  const port = wholeNumber('--port', portText, 0, 65_535);
  if (out !== undefined) return writeSite(out);

  const site = await buildSite((error) =>
    notify(
      `warning: ${reasonOf(error)} The games work, but the page cannot flash or emulate a board.`,
    ),
  );
  const server = createServer(serveSite(site, DOWNLOADS));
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
