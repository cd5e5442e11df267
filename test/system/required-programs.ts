import which from 'which';

/** Each program with the Debian packages that it comes in. `micromamba` fetches conda-forge's Node for the newest npm. */
const PROGRAMS = {
  tmux: 'tmux',
  script: 'bsdutils',
  git: 'git',
  curl: 'curl',
  socat: 'socat',
  chromium: 'chromium',
  'chromium-headless-shell': 'chromium-headless-shell',
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver gstreamer1.0-plugins-base gstreamer1.0-plugins-good',
  Xvfb: 'xvfb',
  pulseaudio: 'pulseaudio',
  parec: 'pulseaudio-utils',
  pdftotext: 'poppler-utils',
  sox: 'sox',
  pocketsphinx_batch: 'pocketsphinx pocketsphinx-en-us',
  'qemu-system-x86_64': 'qemu-system-x86',
  busybox: 'busybox-static',
  xz: 'xz-utils',
  '/sbin/modprobe': 'kmod',
  avrdude: 'avrdude',
  gpiomon: 'gpiod',
  'systemd-analyze': 'systemd',
  '/usr/sbin/usermod': 'passwd',
  'prusa-slicer': 'prusa-slicer',
  gcc: 'gcc libc6-dev debian-archive-keyring',
  'umockdev-wrapper': 'umockdev libsimavr-dev',
  setpriv: 'util-linux',
  pgrep: 'procps',
  'apt-get': 'apt',
  micromamba: undefined,
};

export function setup() {
  const missing = Object.entries(PROGRAMS).filter(([name]) => !which.sync(name, { nothrow: true }));
  if (missing.length === 0) return;
  const packages = missing.flatMap(([, name]) => name ?? []).join(' ');
  throw new Error(
    `The system tests need ${missing.map(([name]) => name).join(', ')}.${packages && ` On Debian: sudo apt-get install ${packages}`}`,
  );
}
