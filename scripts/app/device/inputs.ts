import { printable } from '../../../firmware/cartridge/input-error.js';
import { BoardFault } from '../../../hal/firmata/cable.js';
import type { Connection } from '../../../hal/firmata/handshake.js';
import type { Battery } from '../../../hal/ports/battery.js';
import type { Clock } from '../../../hal/ports/clock.js';
import type { Hal } from '../../../hal/ports/hal.js';
import type { Config } from '../cli/config-file.js';
import { wiringWarning } from '../../../sim/files/wiring.js';
import { Failure, notify } from '../cli/failure.js';
import type { SettingFlags } from '../cli/flags.js';
import { openPorts } from './serial-ports.js';

export interface Inputs extends Pick<Hal, 'buttons' | 'dock' | 'light' | 'link'> {
  /** Resolves when it is known whether the inputs are there. */
  readonly ready: Promise<void>;
  readonly battery?: Battery;
  /** Of an Arduino, while its link is up. */
  readonly connection?: () => Connection | undefined;
  close(): void | Promise<void>;
}

export async function boardInputs(
  flags: SettingFlags,
  config: Config,
  clock: Clock,
): Promise<Inputs> {
  const { wiring, port } = config;
  const warning = wiringWarning(wiring);
  if (warning) notify(warning);
  const open = await openPorts(flags, config).catch((error: unknown) => {
    throw error instanceof BoardFault ? new Failure(error.message) : error;
  });
  const { JohnnyFiveBackend } = await import('../../../hal/johnny-five/board.js');
  const backend = new JohnnyFiveBackend({
    ports: open.ports,
    port,
    wiring,
    clock,
    onNews: (news) => notify(printable(news)),
  });
  const { buttons, dock, light, link, firstTry } = backend;
  const stopKeyboard = open.useKeyboard();
  return {
    buttons,
    dock,
    light,
    link,
    ready: firstTry,
    connection: () => backend.connection,
    close() {
      stopKeyboard();
      backend.close();
      open.close();
    },
  };
}

export async function headerInputs({ wiring }: Config, clock: Clock): Promise<Inputs> {
  const { GpioBackend } = await import('../../../hal/gpiod/backend.js');
  const backend = new GpioBackend({ wiring, clock, onNews: (news) => notify(printable(news)) });
  const { buttons, dock, light, link, battery, firstTry } = backend;
  return { buttons, dock, light, link, battery, ready: firstTry, close: () => backend.close() };
}
