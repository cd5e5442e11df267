import type { Texts } from '../../../firmware/cartridge/wording.js';

/** What the page says about a handset's sound, besides the spoken check's own lines. */
export interface SoundWords extends Texts<
  | 'whyMicrophone'
  | 'refused'
  | 'no-microphone'
  | 'no-output'
  | 'cannotChoose'
  | 'opening'
  | 'howToAnswer'
  | 'onlyIfInside'
  | 'yes'
  | 'no'
  | 'again'
  | 'useCovers'
  | 'asleep'
  | 'wake'
  | 'unlisted'
  | 'allow'
> {
  playingOn(output: string): string;
  readonly lost: Record<'loud' | 'ear', (output: string) => string>;
}
