import { distance } from 'fastest-levenshtein';
import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { nearestTo, printable, unknown } from '../../../firmware/cartridge/input-error.js';
import { clipNameOf, isPlayable, readClip } from '../../../hal/node/clip-folder.js';
import { decodeClip } from '../../../hal/web-audio/voice.js';
import { ownClips, repack } from './clips.js';
import { offlineAudio } from './recording.js';

/** Recordings of kinds that are never played. */
const OTHER_KINDS = /^\.(amr|3ga|wma|aif[fc]?|caf)$/i;

const NOT_PLAYED = 'this kind of file cannot be played.';

export interface Verdict {
  readonly file: string;
  readonly is:
    | 'ready'
    | 'unused'
    | 'unreadable'
    | 'silent'
    | 'convert'
    | 'misplaced'
    | 'duplicate'
    | 'ignored';
  readonly advice?: string;
}

/** A name that is safe to paste into a shell, or else a stand-in for it. */
function forShell(file: string): string {
  return /^[\p{L}\p{N}][\p{L}\p{N} _.()-]*$/u.test(file) ? `"${file}"` : `FILE${extname(file)}`;
}

function howToConvert(file: string): string {
  const command = `ffmpeg -i ${forShell(basename(file))} ${forShell(`${clipNameOf(file)}.wav`)}`;
  return `Export it as WAV from Audacity, or run this in its folder: ${printable(command)}`;
}

/** A guess is offered only for a slip. For "New Recording 3" it would put the wrong words in. */
function howToName(name: string, names: readonly string[]): string {
  const nearest = nearestTo(name, names) ?? '';
  return distance(name, nearest) <= nearest.length / 3
    ? unknown('clip', name, names)
    : 'name it after what it says, as "spy-phone voice script" lists.';
}

/** What becomes of every file in a pack's folder and below it. `names` are the clips that can be played. */
export async function reportOn(folder: string, names: ReadonlySet<string>): Promise<Verdict[]> {
  const clips = ownClips(folder);
  const context = new (await offlineAudio())(1, 1, 16_000);

  async function judge(file: string): Promise<Omit<Verdict, 'file'>> {
    const name = clipNameOf(file);
    const played = clips.get(name);
    if (file.split(sep).some((part) => part.startsWith('.')))
      return { is: 'ignored', advice: 'it is hidden.' };
    if (!isPlayable(file) && !OTHER_KINDS.test(extname(file)))
      return { is: 'ignored', advice: 'it is not a recording.' };
    if (dirname(file) !== '.')
      return {
        is: 'misplaced',
        advice: 'only the top folder is played. Move it up, or give its own folder to --voice.',
      };
    if (!names.has(name))
      return {
        is: 'unused',
        advice: [
          howToName(name, [...names]),
          ...(isPlayable(file) ? [] : [`Also, ${NOT_PLAYED} ${howToConvert(file)}`]),
        ].join(' '),
      };
    if (!played) return { is: 'convert', advice: `${NOT_PLAYED} ${howToConvert(file)}` };
    if (played !== join(folder, file))
      return { is: 'duplicate', advice: `${printable(basename(played))} is played instead.` };
    const samples = await readClip(played)
      .then((bytes) => decodeClip(context, bytes, repack))
      .catch(() => undefined);
    if (!samples)
      return {
        is: 'unreadable',
        advice: /\.wav$/i.test(file)
          ? 'save it again as WAV.'
          : `it is damaged, or in a rare format such as Apple Lossless. ${howToConvert(file)}`,
      };
    return samples.length > 0 ? { is: 'ready' } : { is: 'silent', advice: 'record it again.' };
  }

  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
  const verdicts: Verdict[] = [];
  for (const file of files) verdicts.push({ file, ...(await judge(file)) });
  return verdicts;
}
