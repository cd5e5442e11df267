import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** Containers, virtual machines and tunnels, as Linux, macOS and Windows name their adapters. */
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vbox|bridge\d|u?tun|tap|wg|zt|ppp)|wsl|vpn|virtual|vmware|tailscale|zerotier|wireguard/i;
/** A tunnel has none. The others are Docker's, Hyper-V's, VirtualBox's and VMware's. */
const VIRTUAL_MAC = /^(00:00:00|02:42|00:15:5d|0a:00:27|00:50:56)/;
/** Home routers hand these out, the commonest first. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

function unlikeliness(name: string, { address, mac }: NetworkInterfaceInfo): number {
  const range = HOME_RANGES.findIndex((each) => each.test(address));
  const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac);
  return (isVirtual ? 10 : 0) + (range < 0 ? HOME_RANGES.length : range);
}

/** The names by which another device may reach a server on this host, the likeliest first. */
export function hostNames(host: string, adapters: Adapters = networkInterfaces()): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const found = Object.entries(adapters)
    .flatMap(([name, all = []]) => all.map((info) => ({ ...info, rank: unlikeliness(name, info) })))
    // An adapter gives itself an address in 169.254 when it is connected to nothing.
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((a, b) => a.rank - b.rank);
  return found.length > 0 ? found.map(({ address }) => address) : ['localhost'];
}

/** A QR code for the first address, and a list of any others. */
export function invitation([first = '', ...others]: readonly string[]): string {
  const code = renderUnicodeCompact(first, { border: 2 });
  if (others.length === 0) return code;
  return `${code}\n\nIf that does not open, this computer is also at:\n  ${others.join('\n  ')}`;
}
