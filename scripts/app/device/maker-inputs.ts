import { InputError, printable, quote } from '../../../firmware/cartridge/input-error.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { Switches } from '../../../hal/shared/switches.js';
import type { Config } from '../cli/config-file.js';
import { Failure, reasonOf } from '../cli/failure.js';
import type { Inputs } from './inputs.js';
import type { MakerBackend } from './maker-backend.js';
import { isPlainObject, loadMakerModule } from './maker-module.js';

const METHODS: Readonly<Record<string, readonly string[]>> = {
  buttons: ['isDown', 'watch'],
  dock: ['isDocked', 'watch'],
  light: ['show'],
  link: ['isUp', 'watch'],
};
const MAY_RETURN = 'A backend may return { buttons, dock, light, link, close }, or any of them.';

function faultIn(returned: unknown): string | undefined {
  if (typeof returned === 'function')
    return `a function. To have it called at the end, return { close }.`;
  if (typeof returned !== 'object') return `a ${typeof returned}. ${MAY_RETURN}`;
  const own = returned as Record<string, Record<string, unknown> | undefined>;
  const stray = Object.keys(isPlainObject(own) ? own : {}).find(
    (key) => key !== 'close' && !Object.hasOwn(METHODS, key),
  );
  if (stray !== undefined)
    return `${quote(stray)}, which the phone would not use. ${MAY_RETURN} To react to the game, write a --plugin.`;
  if (own.close && typeof own.close !== 'function') return 'a close that is not a function.';
  for (const [port, methods] of Object.entries(METHODS)) {
    const missing = own[port] && methods.find((name) => typeof own[port]?.[name] !== 'function');
    if (missing) return `a ${port} with no ${missing}().`;
  }
  return undefined;
}

/** The inputs of a `--backend` module. */
export async function makerInputs(file: string, { wiring }: Config, clock: Clock): Promise<Inputs> {
  const start = (await loadMakerModule(file, '{ switches, clock }')) as MakerBackend;
  const switches = new Switches(clock);
  const own = await (async () => (await start({ switches, clock })) || {})().catch(
    (error: unknown) => {
      throw new Failure(`${printable(file)} could not start: ${reasonOf(error)}`);
    },
  );
  const fault = faultIn(own);
  if (fault) throw new InputError(`${printable(file)} returned ${fault}`);
  return {
    buttons: own.buttons ?? switches.buttons,
    dock: wiring.dock === 'none' ? undefined : (own.dock ?? switches.dock),
    light: own.light,
    link: own.link,
    ready: Promise.resolve(),
    close: () => own.close?.(),
  };
}
