import type { Texts } from '../../../../firmware/cartridge/wording.js';

/** What the page says while a board is drawn, taught its cards, or passed on. */
export interface EditorWords extends Texts<
  | 'title'
  | 'sheet'
  | 'boardName'
  | 'undo'
  | 'done'
  | 'tools'
  | 'zone'
  | 'howToPlace'
  | 'otherEnd'
  | 'removePath'
  | 'number'
  | 'zoneName'
  | 'removeZone'
  | 'likely'
  | 'unrecorded'
  | 'newContinent'
  | 'itsName'
  | 'continentName'
  | 'jumpsTo'
  | 'farthest'
  | 'afresh'
  | 'discard'
  | 'notYet'
  | 'notKept'
  | 'noBoards'
  | 'edit'
  | 'play'
  | 'asFile'
  | 'aboutFiles'
> {
  /** The recorded cities, each with its name in this language first. */
  readonly cities: readonly (readonly string[])[];
  readonly howToJoin: (mode: string) => string;
  readonly pathOf: (mode: string) => string;
  readonly size: (zones: number, paths: number) => string;
  readonly status: (zones: number, paths: number, problems: number, warnings: number) => string;
  readonly askDiscard: (zones: number) => string;
  readonly askDelete: (board: string) => string;
  readonly start: Texts<
    'copy' | 'aboutPhoto' | 'photo' | 'notAPhoto' | 'invent' | 'blank' | 'change' | 'file'
  >;
  readonly remarks: {
    readonly fewContinents: string;
    readonly manyContinents: (limit: number) => string;
    readonly smallContinent: (name: string) => string;
    readonly cutOff: (zones: string) => string;
    readonly modeTwice: (zone: string, mode: string) => string;
    readonly deadEnds: (zones: string) => string;
    readonly twins: (zones: string) => string;
    readonly codeMoved: (card: string, code: string) => string;
    readonly codeTwice: (one: string, other: string) => string;
  };
  readonly trial: Texts<'start' | 'playing' | 'failed' | 'fair' | 'unfair'> & {
    readonly length: (games: number, rounds: number, minutes: number) => string;
    readonly first: (percent: number) => string;
  };
  readonly teach: Texts<'title' | 'how' | 'whole' | 'clear' | 'next' | 'insist'> & {
    readonly onBoard: (usual: string) => string;
    readonly clash: (code: string, other: string) => string;
    readonly taken: (code: string, other: string) => string;
  };
  readonly share: Texts<
    'title' | 'how' | 'onlyHere' | 'link' | 'copy' | 'copied' | 'qr' | 'noQr' | 'noLink'
  > & {
    readonly refused: Texts<'damaged' | 'too-large' | 'newer'>;
  };
}
