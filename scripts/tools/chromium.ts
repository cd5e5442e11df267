import { type Browser, type LaunchOptions, chromium } from 'playwright-core';
import which from 'which';

/** The system's Chromium, for the tests and benchmarks. `home.test` is this machine as a plain-HTTP host. */
export function launchChromium(
  program: string = 'chromium',
  options: LaunchOptions = {},
): Promise<Browser> {
  const executablePath = which.sync(program, { nothrow: true });
  if (!executablePath) throw new Error(`This needs ${program} on the PATH.`);
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--no-proxy-server',
    // The headless shell would round each letter's width to a whole pixel, as no mobile does.
    '--font-render-hinting=none',
    '--host-resolver-rules=MAP home.test 127.0.0.1',
  ];
  return chromium.launch({ ...options, executablePath, args });
}
