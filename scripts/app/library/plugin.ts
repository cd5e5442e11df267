/** `spy-phone/plugin`: the types of a `--plugin` module. */
import type five from 'johnny-five';
import type { Audience } from '../../../firmware/phone/audience.js';

/** Whatever a function of a plugin starts, it may return the way to stop. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- so that it need not return anything
type Stop = void | (() => unknown);

export interface PluginParts {
  readonly phone: Pick<Audience, 'on'>;
  /** The Johnny-Five that made each `board`. */
  readonly five: typeof five;
  /** `setUp` is called after each connection. What it returns is called when that board is lost. */
  readonly onBoard: (setUp: (board: five.Board) => Stop | Promise<Stop>) => void;
}

/** The default export of a `--plugin` module. What it returns is called when the phone stops. */
export type Plugin = (parts: PluginParts) => Stop | Promise<Stop>;
