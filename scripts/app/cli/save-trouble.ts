import { join } from 'node:path';
import { printable } from '../../../firmware/cartridge/input-error.js';
import { ForeignSave } from '../../../firmware/phone/log/records.js';
import type { Save } from '../../../firmware/phone/log/saves.js';
import { fileTrouble } from './files.js';

/** What is wrong with a save, as a sentence that names its file. Nothing, if it is sound. */
export function saveTrouble(
  folder: string,
  { name, standing, log, fault }: Save,
): string | undefined {
  const file = join(folder, name);
  if (fault) return fileTrouble(file, fault);
  if (log && standing === 'foreign')
    return `${printable(file)}: ${new ForeignSave(log.header.game).message}`;
  const trouble =
    standing === 'locked'
      ? 'it is a link to a file that is not there.'
      : standing === 'newer'
        ? 'it was saved by a newer Spy Phone.'
        : !log
          ? 'it is not a saved game, or its first line is damaged or cut short.'
          : log.lost > 0 &&
            `it is damaged after record ${log.entries.length + 1}, and will resume from there.`;
  return trouble ? `${printable(file)}: ${trouble}` : undefined;
}
