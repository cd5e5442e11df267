import { BoardFault } from '../../../hal/johnny-five/cable.js';
import { findBoard } from '../../../hal/johnny-five/find-board.js';
import { PortSearch } from '../../../hal/johnny-five/port-search.js';
import { Failure } from '../cli/failure.js';
import { aboutClone } from '../doctor/board-checks.js';
import type { FlashJob } from './flasher.js';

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
