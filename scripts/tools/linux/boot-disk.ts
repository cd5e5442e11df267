import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import which from 'which';
import { unpackedPackage } from './debian-package.js';

const MODULES = ['uhci-hcd', 'snd-usb-audio', 'snd-dummy'];
const SOUND_LIBRARY = 'node_modules/node-web-audio-api/node-web-audio-api.linux-x64-gnu.node';
const SHIPPED = [
  'package.json',
  'dist',
  'voice-assets',
  ...['node-web-audio-api', 'caller', 'webidl-conversions', 'say', 'one-time'].map(
    (name) => `node_modules/${name}`,
  ),
];

const INIT = `#!/bin/busybox sh
/bin/busybox --install -s /bin
export PATH=/bin HOME=/root
mkdir -p /proc /sys /dev /tmp /root
mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t devtmpfs dev /dev
depmod
modprobe uhci-hcd
node /guest.mjs
poweroff -f
`;

const run = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { encoding: 'utf8' });

function kernelPackage(): string {
  const name = /Depends: (linux-image-\S+)/.exec(run('apt-cache', 'depends', 'linux-image-amd64'));
  if (!name?.[1]) throw new Error('apt knows no linux-image-amd64. Try "sudo apt-get update".');
  return unpackedPackage(name[1]);
}

function copy(from: string, to: string): void {
  const isWanted = (file: string): boolean =>
    !file.endsWith('.node') || basename(file) === basename(SOUND_LIBRARY);
  cpSync(realpathSync(from), to, { recursive: true, dereference: true, filter: isWanted });
}

/** The emulated processor would take half a minute to unpack it. */
function uncompressed(kernel: string): string {
  const [packed, plain] = [`${kernel}.elf.xz`, `${kernel}.elf`];
  if (existsSync(plain)) return plain;
  const image = readFileSync(kernel);
  // Through a file: xz stops reading at the stream's end, which would break a pipe.
  writeFileSync(packed, image.subarray(image.indexOf('fd377a585a00', 0, 'hex')));
  writeFileSync(
    plain,
    execFileSync('xz', ['-dc', '--single-stream', packed], { maxBuffer: 1 << 28 }),
  );
  return plain;
}

/** Returns the kernel's own file. */
function addKernel(root: string): string {
  const files = kernelPackage();
  const top = existsSync(join(files, 'lib')) ? files : join(files, 'usr');
  const [version = ''] = readdirSync(join(top, 'lib/modules'));
  if (!existsSync(join(top, 'lib/modules', version, 'modules.dep')))
    run('/sbin/depmod', '-b', top, version);
  const needed = run(
    '/sbin/modprobe',
    '-d',
    top,
    '-S',
    version,
    '--show-depends',
    '-a',
    ...MODULES,
  );
  for (const [, file = ''] of needed.matchAll(/^insmod (\S+)/gm))
    copy(file, join(root, 'lib/modules', version, basename(file)));
  return uncompressed(join(files, 'boot', `vmlinuz-${version}`));
}

/** Writes an initramfs of busybox, Node, ALSA and a built checkout, which runs one script and switches off. */
export function writeBootDisk(
  folder: string,
  checkout: string,
  script: string,
): { kernel: string; disk: string } {
  const [root, disk] = [join(folder, 'root'), join(folder, 'initramfs')];
  mkdirSync(root);
  const kernel = addKernel(root);
  const programs = { node: process.execPath, busybox: which.sync('busybox') };
  for (const [name, file] of Object.entries(programs)) copy(file, join(root, 'bin', name));
  const libraries = run('ldd', process.execPath, SOUND_LIBRARY).match(/\/\S+(?= \()/g) ?? [];
  for (const file of new Set([...libraries, '/usr/share/alsa', '/etc/group', '/etc/os-release']))
    copy(file, join(root, file));
  for (const part of SHIPPED.filter((each) => existsSync(join(checkout, each))))
    copy(join(checkout, part), join(root, 'spy-phone', part));
  buildSync({
    entryPoints: [script],
    outfile: join(root, 'guest.mjs'),
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['main'],
  });
  writeFileSync(join(root, 'init'), INIT, { mode: 0o755 });
  execFileSync('sh', ['-c', 'find . | busybox cpio -o -H newc >../initramfs 2>/dev/null'], {
    cwd: root,
  });
  return { kernel, disk };
}
