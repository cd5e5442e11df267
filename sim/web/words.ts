import type { Agent, Level } from '../../firmware/cartridge/seating/agents.js';
import type { Texts } from '../../firmware/cartridge/wording.js';
import type { SpokenLanguage } from '../../firmware/phone/speech/language.js';
import type { Pair, PaperWords } from '../paper/words.js';
import type { OfflineState } from './offline.js';
import type { Preferences } from './preferences.js';

/** Browsers differ in how they are made to keep a site's storage. */
export type Platform = 'iphone' | 'mac' | 'android' | 'desktop' | 'other';

interface SavesWords extends Texts<
  | 'title'
  | 'none'
  | 'open'
  | 'debrief'
  | 'lastDebrief'
  | 'export'
  | 'delete'
  | 'import'
  | 'finished'
  | 'oldKept'
  | 'askDelete'
  | 'keep'
  | 'deleted'
  | 'notDeleted'
  | 'importThat'
  | 'cancel'
  | 'imported'
  | 'othersKept'
  | 'notAGame'
  | 'newer'
  | 'unreadable'
  | 'damaged'
  | 'noRoom'
  | 'inMemory'
  | 'aside'
  | 'notSaving'
  | 'notListed'
> {
  readonly moves: (moves: number) => string;
  readonly number: (number: number) => string;
  readonly alreadyHere: string;
  readonly played: (when: string) => string;
  readonly showAll: (games: number) => string;
  readonly notImported: (file: string) => string;
  readonly damagedFile: (file: string) => string;
  readonly recoverable: (moves: number) => string;
}

export interface PageWords extends Texts<
  | 'tagline'
  | 'start'
  | 'resume'
  | 'agents'
  | 'out'
  | 'player'
  | 'tooFew'
  | 'theGame'
  | 'houseRules'
  | 'language'
  | 'thisPhone'
  | 'sound'
  | 'hold'
  | 'kit'
  | 'unofficial'
  | 'credits'
  | 'understood'
  | 'noStorage'
  | 'otherTab'
  | 'playHere'
  | 'fault'
  | 'back'
  | 'firstScreen'
  | 'map'
  | 'key'
  | 'zoomIn'
  | 'zoomOut'
  | 'status'
  | 'menu'
  | 'close'
  | 'rules'
  | 'phone'
  | 'captions'
  | 'moves'
  | 'skip'
  | 'yes'
  | 'playAgain'
  | 'stopPlaying'
  | 'no'
  | 'softer'
  | 'louder'
  | 'undo'
  | 'goOn'
  | 'tapToSeat'
  | 'tapAMove'
  | 'confirm'
  | 'topSecret'
  | 'lookAway'
  | 'tapToOpen'
  | 'holdToOpen'
  | 'hear'
  | 'atYourEar'
  | 'hide'
  | 'done'
  | 'keys'
  | 'loading'
  | 'retry'
  | 'notFetched'
  | 'noBoard'
  | 'noVoice'
  | 'fetchAll'
> {
  readonly saves: SavesWords;
  readonly onlyFor: (player: string) => string;
  /** Follows each game's rules. */
  readonly howToPlay: () => Promise<readonly Pair[]>;
  /** What the browser may do to an unfinished game, and then the steps that prevent it. */
  readonly keepSafe: Readonly<Record<Platform, readonly [string, ...string[]]>>;
  readonly offline: Texts<OfflineState>;
  readonly handset: Texts<
    'title' | 'connect' | 'play' | 'plainHttp' | 'noSerial' | 'emulate' | 'howToBuild'
  >;
  readonly agentNames: Texts<Agent>;
  readonly levels: Texts<Level>;
  readonly sounds: Texts<Preferences['sound']>;
  readonly papers: Texts<'a4' | 'letter'>;
}

/** What the page needs of a language. */
export interface PageLanguage extends SpokenLanguage {
  readonly page: PageWords;
  paper(): Promise<PaperWords>;
}
