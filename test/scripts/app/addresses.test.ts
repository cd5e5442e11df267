import { expect, it } from 'vitest';
import { hostNames, invitation } from '../../../scripts/app/web/addresses.js';

const at = (address, mac = 'a4:83:e7:12:34:56') => [
  { family: 'IPv6', address: 'fe80::1', internal: false, mac },
  { family: 'IPv4', address, internal: address.startsWith('127.'), mac },
];

it.each([
  ['Docker', { docker0: at('172.17.0.1'), 'br-1a2b': at('192.168.49.1'), wlan0: at('10.0.0.7') }],
  ['WSL', { 'vEthernet (WSL)': at('172.29.0.1'), 'Wi-Fi': at('10.0.0.7') }],
  ['VirtualBox', { 'Ethernet 2': at('192.168.56.1', '0a:00:27:00:00:0c'), en0: at('10.0.0.7') }],
  ['a VPN', { office: at('10.8.0.2', '00:00:00:00:00:00'), eth0: at('10.0.0.7') }],
])("names the home network's address before that of %s, and keeps the rest", (_, adapters) => {
  const names = hostNames('0.0.0.0', { lo: at('127.0.0.1'), ...adapters });
  expect([names[0], names.length]).toEqual(['10.0.0.7', Object.keys(adapters).length]);
});

it('names a host that was asked for, or this computer if it is on no network', () => {
  const adapters = { lo: at('127.0.0.1'), eth0: at('169.254.3.4') };
  expect(['::1', 'pi.local', '::'].flatMap((host) => hostNames(host, adapters))).toEqual([
    '[::1]',
    'pi.local',
    'localhost',
  ]);
});

it('lists the other addresses under the code', () => {
  expect(invitation(['http://a/', 'http://b/'])).toMatch(/█[^]*also at:\n {2}http:\/\/b\/$/);
  expect(invitation(['http://a/'])).not.toContain('also');
});
