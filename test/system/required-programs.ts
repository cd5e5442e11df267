import which from 'which';

/** Each program with the Debian package that holds it. */
const PROGRAMS = {
  tmux: 'tmux',
  git: 'git',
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
  'apt-get': 'apt',
};

export function setup() {
  const missing = Object.entries(PROGRAMS).filter(([name]) => !which.sync(name, { nothrow: true }));
  if (missing.length === 0) return;
  const packages = missing.map(([, name]) => name).join(' ');
  throw new Error(
    `The system tests need ${missing.map(([name]) => name).join(', ')}. On Debian: sudo apt-get install ${packages}`,
  );
}
