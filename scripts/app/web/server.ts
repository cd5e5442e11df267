import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { printable } from '../../../firmware/cartridge/input-error.js';
import { Failure, errorCode, notify, reasonOf } from '../cli/failure.js';
import { hostNames } from './addresses.js';
import type { Downloads } from './downloads.js';
import type { Site } from './site.js';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.pdf': 'application/pdf',
  '.ttf': 'font/ttf',
};

/** Serves the site from memory. No request names a path on the disk, so there is nothing else to reach. */
export function serveSite(site: Site, downloads: Downloads = new Map()): RequestListener {
  const zipped = new Map(
    [...site]
      .filter(([name]) => /\.(html|css|js|json|ttf)$/.test(name))
      .map(([name, bytes]) => [name, gzipSync(bytes)]),
  );
  const made = new Map<string, Promise<Uint8Array>>();
  return (request, response) => {
    const refuse = (status: number, text: string): void =>
      void response.writeHead(status, { 'content-type': TYPES['.txt'] }).end(`${text}\n`);
    const name = (request.url ?? '').replace(/\?.*/, '').slice(1) || 'index.html';
    const small = /\bgzip\b/.test(String(request.headers['accept-encoding']))
      ? zipped.get(name)
      : undefined;
    const send = (body: Uint8Array): void => {
      response.writeHead(200, {
        'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
        'content-length': body.length,
        // A part of the voice is named for its contents.
        'cache-control': name.endsWith('.bin') ? 'max-age=31536000, immutable' : 'no-cache',
        'x-content-type-options': 'nosniff',
        vary: 'accept-encoding',
        ...(small && { 'content-encoding': 'gzip' }),
      });
      response.end(body);
    };
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const body = small ?? site.get(name);
    if (body) return send(body);
    const download = made.get(name) ?? downloads.get(name)?.();
    if (!download) return refuse(404, 'Not found');
    made.set(name, download);
    download.then(send, (error: unknown) => {
      made.delete(name);
      notify(`could not make ${name}: ${reasonOf(error)}`);
      refuse(500, `Could not make ${name}. The terminal that runs Spy Phone says why.`);
    });
  };
}

/** On localhost unless a host is named. Resolves with its addresses, the likeliest first. `portFlag` is what chose the port. */
export async function listen(
  server: Server,
  host: string | undefined,
  port: number,
  portFlag: string,
): Promise<string[]> {
  await once(server.listen(port, host ?? '127.0.0.1'), 'listening').catch((error: unknown) => {
    if (errorCode(error) === 'EADDRINUSE' || errorCode(error) === 'EACCES')
      throw new Failure(`port ${port} is in use, or not allowed. Choose another with ${portFlag}.`);
    throw new Failure(
      `cannot listen on ${printable(host ?? 'localhost')} (${reasonOf(error)}). Use --host 0.0.0.0 for your home network.`,
    );
  });
  const bound = (server.address() as AddressInfo).port;
  return hostNames(host ?? 'localhost').map((name) => `http://${name}:${bound}/`);
}
