import progress from 'cli-progress';
import { InputError, printable } from '../../../firmware/cartridge/input-error.js';
import { BoardFault, type SerialPorts, isOnNetwork } from '../../../hal/firmata/cable.js';
import { findBoard } from '../../../hal/firmata/find-board.js';
import { PortSearch } from '../../../hal/firmata/port-search.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { systemPorts } from '../../../hal/johnny-five/serial-ports.js';
import { systemClock as clock } from '../../../hal/system/clock.js';
import { readSketch } from '../../../sim/files/intel-hex.js';
import { readText } from '../../../sim/files/text.js';
import { asTyped } from '../cli/command.js';
import { Failure } from '../cli/failure.js';
import { readInput } from '../cli/files.js';
import { consents } from '../cli/questions.js';
import { shippedSketch } from '../cli/sketch.js';
import { wrapped } from '../cli/wrap.js';
import {
  type FlashJob,
  MOST_SKETCH_BYTES,
  OTHER_BOARDS,
  flashSketch,
} from '../../../sim/prop/flasher.js';
import { aboutClone } from '../doctor/board-checks.js';

export interface FlashFlags {
  readonly port?: string;
  readonly hex?: string;
  readonly yes?: boolean;
}

/** The one port to flash. It is never a guess between two. */
export async function targetPort(
  ports: SerialPorts,
  named: string | undefined,
  clock: Clock,
): Promise<string> {
  if (isOnNetwork(named))
    throw new InputError(`a board cannot be flashed over the network. ${OTHER_BOARDS}`);
  const paths = await new PortSearch(ports, named, clock).candidates();
  const [path = ''] = paths;
  if (paths.length > 1)
    throw new InputError(`${paths.join(' and ')} could each be the board. Name one with --port.`);
  return path;
}

/** Waits for a newly written Firmata to answer, and says how it did. Only this tells a slow clone from the real chip. */
export async function checkSketchRuns(
  { ports, path, clock }: Pick<FlashJob, 'ports' | 'path' | 'clock'>,
  progress: (news: string) => void,
): Promise<string> {
  const search = new PortSearch(ports, path, clock);
  const [, result] = await findBoard({ search, ports, clock, progress });
  if (result instanceof BoardFault)
    throw new Failure(
      result.kind === 'no-firmata'
        ? 'The sketch is on the board, but it does not answer, so flashing it again will not help. Plug the board in again and run "spy-phone doctor". A board that does not run at 16 MHz needs StandardFirmata from the Arduino IDE.'
        : result.message,
    );
  result.close();
  return result.rate.chip ? aboutClone(result.rate) : 'It answers as Firmata.';
}

async function sketchFor({ hex }: FlashFlags): Promise<Uint8Array> {
  if (hex !== undefined)
    return readInput(hex, (bytes) => readSketch(readText(bytes), MOST_SKETCH_BYTES));
  return readSketch(await shippedSketch(), MOST_SKETCH_BYTES);
}

/** Resolves with the board's port, if it was flashed. */
export async function flashBoard(flags: FlashFlags): Promise<string | undefined> {
  const sketch = await sketchFor(flags);
  const name = printable(flags.hex ?? 'StandardFirmata 2.5');
  const bar = new progress.SingleBar({
    format: '{step} {bar} {percentage}%',
    clearOnComplete: true,
  });
  try {
    const ports = await systemPorts();
    const path = await targetPort(ports, flags.port, clock);
    console.log(`Looking at ${printable(path)}.`);
    const wasFlashed = await flashSketch({
      ports,
      path,
      clock,
      sketch,
      async mayReplace(board) {
        console.log(`It is ${board}.`);
        return flags.yes === true || consents(`Replace its sketch with ${name}?`);
      },
      progress(step, pages, of) {
        if (pages === 1) bar.start(of, 0, { step });
        bar.update(pages);
        if (pages === of) bar.stop();
      },
    });
    console.log(
      wasFlashed
        ? `Wrote ${name}, and read all ${sketch.length} bytes back.`
        : 'Nothing was written.',
    );
    return wasFlashed ? path : undefined;
  } catch (error) {
    throw error instanceof BoardFault ? new Failure(printable(error.message)) : error;
  } finally {
    bar.stop();
  }
}

export async function flash(flags: FlashFlags): Promise<void> {
  const path = await flashBoard(flags);
  if (path === undefined) return void (process.exitCode = 1);
  const say = (news: string): void =>
    console.log(wrapped(asTyped(printable(news)), process.stdout));
  // A sketch of the maker's own need not be Firmata.
  if (flags.hex === undefined)
    say(await checkSketchRuns({ ports: await systemPorts(), path, clock }, say));
  say('Next, run "spy-phone doctor".');
}
