import type { FaultWording } from '../../../firmware/cartridge/fault.js';
import type { Agent, Level } from '../../../firmware/cartridge/seating/agents.js';
import type { Texts, Wording } from '../../../firmware/cartridge/wording.js';
import type { Board } from '../../../firmware/games/trackdown/board/board.js';
import type { TrackdownLines } from '../../../firmware/games/trackdown/lines.js';
import type { GameMode } from '../../../firmware/games/trackdown/manhunt/terms.js';
import type {
  Action,
  CardKeeping,
  CovertAction,
  Help,
  HouseRule,
  Mode,
} from '../../../firmware/games/trackdown/terms.js';
import type { Pair } from '../../paper/words.js';
import type { EditorWords } from './editor/words.js';
import type { BoardFileFaults } from './files/faults.js';

/** What its screens and its kit all call things. */
export interface TrackdownNames {
  readonly title: string;
  readonly agents: Texts<Agent>;
  readonly actions: Texts<Action>;
  /** This language's spelling of a place on a built-in board. Any other name is returned as it is. */
  readonly spell: (name: string) => string;
  /** What the phone calls a continent whose name has no recording, before its number. */
  readonly continent: string;
  readonly roundsLeft: (rounds: number) => string;
  readonly bombs: (bombs: number) => string;
  /** He flees when this round ends. */
  readonly aboutToFlee: string;
}

export interface TrackdownTerminalWords
  extends
    TrackdownNames,
    Texts<
      | 'skip'
      | 'in'
      | 'noPath'
      | 'closed'
      | 'zoom'
      | 'marks'
      | 'myCards'
      | 'myClues'
      | 'paperCodes'
      | 'dealtCodes'
      | 'mastermind'
      | 'covert'
      | 'stepsAway'
      | 'noRoom'
      | 'here'
      | 'noClues'
      | 'allNotes'
      | 'routes'
    > {
  readonly blurb: readonly string[];
  readonly howToBegin: readonly string[];
  readonly help: readonly string[];
  readonly key: readonly string[];
  /** Each with a short name, and what it does. */
  readonly cards: Readonly<Record<CovertAction, Pair>>;
  /** All of one length. The first letter marks a path on the map. */
  readonly modes: Texts<Mode>;
  readonly cardCount: (cards: number) => string;
  readonly route: (agent: string) => string;
  readonly wins: (agent: string) => string;
  readonly notesOf: (agent: string) => string;
  /** When, where, about whom, and what. */
  readonly noteColumns: readonly [string, string, string, string];
  readonly away: (steps: number) => string;
  readonly manhunt: Texts<'won' | 'lost' | 'notes' | 'fled' | 'stuck' | 'smoke' | 'absent'> & {
    readonly help: readonly string[];
    /** What differs from the race. */
    readonly cards: Partial<Texts<CovertAction>>;
  };
}

export interface TrackdownPageWords
  extends
    TrackdownNames,
    Texts<
      | 'board'
      | 'ownBoard'
      | 'draw'
      | 'myBoards'
      | 'howToBoard'
      | 'starter'
      | 'preview'
      | 'warnings'
      | 'loadBoard'
      | 'cards'
      | 'mapOf'
      | 'marks'
      | 'clues'
      | 'notebook'
      | 'route'
      | 'mode'
      | 'case'
      | 'noCase'
      | 'todaysCase'
      | 'loadCase'
      | 'difficulty'
    > {
  readonly modes: Texts<GameMode>;
  readonly aboutModes: Texts<GameMode>;
  readonly teammates: Texts<Level>;
  readonly helped: Texts<Exclude<Help, 'none'>>;
  readonly boards: Texts<'world' | 'islands'>;
  readonly refused: (file: string) => string;
  readonly ready: (file: string, continents: number, zones: number, paths: number) => string;
  readonly more: (count: number) => string;
  readonly misses: (turns: number) => string;
  readonly back: string;
  readonly keeping: Texts<CardKeeping>;
  readonly cardCount: (cards: number) => string;
}

/** The page's rules and the key to its map. */
export interface TrackdownGuide {
  readonly rules: readonly Pair[];
  readonly key: Texts<
    | 'pawn'
    | 'way'
    | 'trap'
    | 'miss'
    | 'trail'
    | 'pointer'
    | `${'covert' | 'mastermind'}${'' | 'Clue' | 'Suspect'}`
  >;
}

export interface TrackdownPaperWords
  extends
    TrackdownNames,
    Texts<
      | 'to'
      | 'dock'
      | 'tagline'
      | 'covertAction'
      | 'trap'
      | 'roadsClosed'
      | 'airportsClosed'
      | 'skip'
      | 'travel'
      | 'opposites'
      | 'credit'
    > {
  readonly notepad: Texts<'title' | 'how' | 'where' | 'howFar'> & {
    readonly hunts: Texts<'covert' | 'mastermind'>;
  };
  readonly houseRules: Texts<HouseRule>;
  readonly effects: Texts<CovertAction>;
  readonly parts: Readonly<
    Record<
      | 'rules'
      | 'manhunt'
      | 'cards'
      | 'board'
      | 'board-sheet'
      | 'poster'
      | 'pieces'
      | 'notepads'
      | 'codes',
      Pair
    >
  >;
  readonly rules: readonly Pair[];
  readonly manhunt: {
    readonly rules: readonly Pair[];
    /** What differs from the race. */
    readonly effects: Partial<Texts<CovertAction>>;
  };
}

/** All that a language must say of this game. */
export interface TrackdownWords {
  readonly title: string;
  readonly blurb: string;
  readonly tags: ReadonlyMap<string, string>;
  readonly spoken: Wording<TrackdownLines, Board>;
  readonly sparePhrases: () => string[];
  readonly page: TrackdownPageWords;
  /** English has none, because each fault carries the message that the command gives. */
  faults(): Promise<FaultWording<BoardFileFaults> | 'english'>;
  editor(): Promise<EditorWords>;
  terminal(): Promise<TrackdownTerminalWords>;
  paper(): Promise<TrackdownPaperWords>;
  guide(): Promise<TrackdownGuide>;
}
