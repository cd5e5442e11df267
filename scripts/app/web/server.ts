import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { renderUnicodeCompact } from 'uqr';
import { printable } from '../../../firmware/cartridge/input-error.js';
import { Failure, errorCode, reasonOf } from '../cli/failure.js';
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
  '.ttf': 'font/ttf',
};

/** Serves the site from memory. It never touches the disk, so there is nothing else to reach. */
export function serveSite(site: Site): RequestListener {
  const zipped = new Map(
    [...site]
      .filter(([name]) => /\.(html|css|js|json|ttf)$/.test(name))
      .map(([name, bytes]) => [name, gzipSync(bytes)]),
  );
  return (request, response) => {
    const name = (request.url ?? '').replace(/\?.*/, '').slice(1) || 'index.html';
    const small = /\bgzip\b/.test(String(request.headers['accept-encoding']))
      ? zipped.get(name)
      : undefined;
    const body = small ?? site.get(name);
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    if (!body)
      return void response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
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
}

/** The name by which another device can reach this host. */
function reachable(host: string): string {
  if (host !== '0.0.0.0' && host !== '::') return host.includes(':') ? `[${host}]` : host;
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return (
    addresses.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? 'localhost'
  );
}

/** On localhost unless a host is named. Resolves with the address. `portFlag` is what chose the port. */
export async function listen(
  server: Server,
  host: string | undefined,
  port: number,
  portFlag: string,
): Promise<string> {
  await once(server.listen(port, host ?? '127.0.0.1'), 'listening').catch((error: unknown) => {
    if (errorCode(error) === 'EADDRINUSE' || errorCode(error) === 'EACCES')
      throw new Failure(`port ${port} is in use, or not allowed. Choose another with ${portFlag}.`);
    throw new Failure(
      `cannot listen on ${printable(host ?? 'localhost')} (${reasonOf(error)}). Use --host 0.0.0.0 for your home network.`,
    );
  });
  return `http://${reachable(host ?? 'localhost')}:${(server.address() as AddressInfo).port}/`;
}

export function qrCode(address: string): string {
  return renderUnicodeCompact(address, { border: 2 });
}
