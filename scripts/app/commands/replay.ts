import { printable } from '../../../firmware/cartridge/input-error.js';
import { script, transcript } from '../../../sim/headless/replay.js';
import { notify } from '../cli/failure.js';
import { languageNamed } from '../cli/language.js';
import { loadSave } from '../cli/saves.js';

export interface ReplayFlags {
  readonly script?: boolean;
  readonly lang?: string;
}

export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const language = languageNamed(flags.lang ?? 'en');
  const { log, match } = await loadSave(file);
  if (!flags.script) return console.log(transcript(log, match.cartridge, language).join('\n'));
  if (!match.over) notify('warning: this game is not over, and its script holds any secret moves.');
  const path = printable(file).replaceAll("'", "'\\''");
  console.log(
    [`# Feed this to: spy-phone headless --from '${path}'`, ...script(log, match.cartridge)].join(
      '\n',
    ),
  );
}
