import type { Texts } from '../../../firmware/cartridge/wording.js';
import type { SoundWords } from './sound-words.js';
import type { Pair } from '../../paper/words.js';
import type { WiringWords } from './wiring-words.js';

export interface BoardWords extends Texts<
  | 'choosing'
  | 'choose'
  | 'anyPort'
  | 'otherPort'
  | 'looking'
  | 'slow'
  | 'noSketch'
  | 'pretend'
  | 'licence'
  | 'flash'
  | 'waking'
  | 'writing'
  | 'checking'
  | 'keepPlugged'
  | 'again'
> {
  readonly faults: Texts<
    | 'no-port'
    | 'busy'
    | 'denied'
    | 'no-firmata'
    | 'other-board'
    | 'no-bootloader'
    | 'interrupted'
    | 'mismatch'
  >;
}

/** Each pair is a button's label before and after it is pressed. */
export interface EmulatedWords extends Texts<'title' | 'light' | 'reset'> {
  readonly lift: Pair;
  readonly unplug: Pair;
  readonly cross: Pair;
}

/** What the page says about a handset on a cable. */
export interface PropWords extends Texts<
  'title' | 'lost' | 'byTouch' | 'connected' | 'testWiring' | 'testSound' | 'disconnect'
> {
  readonly stages: Texts<'board' | 'wiring' | 'sound'>;
  readonly sound: SoundWords;
  readonly board: BoardWords;
  readonly wiring: WiringWords;
  readonly emulated: EmulatedWords;
}
