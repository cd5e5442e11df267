import type { Level } from '../../../firmware/cartridge/seating/agents.js';
import type { Texts, Wording } from '../../../firmware/cartridge/wording.js';
import type { CastMember, HouseRule } from '../../../firmware/games/specter-ops/cast.js';
import type { SpecterLines } from '../../../firmware/games/specter-ops/lines.js';
import type { Pair } from '../../paper/words.js';

/** What its screens and its kit all call things. */
export interface SpecterNames {
  readonly title: string;
  /** Each with its name, and what it does. */
  readonly cast: Readonly<Record<CastMember, Pair>>;
}

export interface SpecterTerminalWords
  extends
    SpecterNames,
    Texts<
      | 'go'
      | 'zoom'
      | 'arrows'
      | 'point'
      | 'sheet'
      | 'objectives'
      | 'hits'
      | 'inSight'
      | 'lastSeen'
      | 'notSeen'
      | 'outOfReach'
      | 'howTo'
      | 'aboard'
      | 'stunned'
    > {
  readonly key: Texts<
    | 'vehicle'
    | 'pet'
    | 'own'
    | 'route'
    | 'seen'
    | 'lastSeen'
    | 'objective'
    | 'done'
    | 'exit'
    | 'cache'
    | 'road'
    | 'structure'
    | 'reach'
    | 'watched'
  >;
  readonly wins: Texts<'hunters' | 'agent'>;
  readonly blurb: readonly string[];
  readonly howToBegin: readonly string[];
  readonly help: readonly string[];
  /** One letter each, for the map. */
  readonly marks: Texts<'vehicle' | 'pet'>;
  readonly round: (round: number, rounds: number) => string;
}

export interface SpecterPageWords
  extends
    SpecterNames,
    Texts<
      | 'game'
      | 'quarry'
      | 'map'
      | 'hunter'
      | 'vehicle'
      | 'same'
      | 'mapOf'
      | 'square'
      | 'theAgent'
      | 'theHunters'
      | 'round'
      | 'objectives'
      | 'hits'
      | 'clock'
      | 'stunned'
      | 'stay'
      | 'noDrive'
      | 'stayInside'
      | 'tapASquare'
    > {
  readonly quarries: Texts<Level | 'human'>;
  readonly goTo: (square: string) => string;
  readonly wins: Texts<'hunters' | 'agent'>;
}

/** The page's rules and the key to its map. */
export interface SpecterGuide {
  readonly rules: readonly Pair[];
  readonly key: Texts<
    | 'stunned'
    | 'pet'
    | 'seen'
    | 'lastSeen'
    | 'own'
    | 'objective'
    | 'sabotaged'
    | 'reach'
    | 'watched'
    | 'road'
    | 'exit'
    | 'cache'
    | 'structure'
    | 'sections'
  >;
}

export interface SpecterPaperWords
  extends SpecterNames, Texts<'exit' | 'charges' | 'only' | 'cardBack'> {
  readonly kinds: Texts<'hunter' | 'agent' | 'vehicle' | 'gear' | 'supply'>;
  readonly markers: Texts<'visible' | 'seen' | 'objective' | 'done' | 'stun' | 'hit' | 'pet'>;
  readonly key: Texts<'open' | 'road' | 'structure' | 'site' | 'cache' | 'exit' | 'sections'> & {
    readonly start: (square: string, rounds: number) => string;
    readonly vehicle: (square: string) => string;
  };
  readonly houseRules: Texts<HouseRule>;
  readonly parts: Readonly<
    Record<'rules' | 'cards' | 'board' | 'board-sheet' | 'pieces' | 'poster', Pair>
  >;
  readonly rules: (isTimed: boolean) => readonly Pair[];
}

/** All that a language must say of this game. */
export interface SpecterWords {
  readonly title: string;
  readonly blurb: string;
  readonly tags: ReadonlyMap<string, string>;
  readonly spoken: Wording<SpecterLines>;
  readonly page: SpecterPageWords;
  terminal(): Promise<SpecterTerminalWords>;
  paper(): Promise<SpecterPaperWords>;
  guide(): Promise<SpecterGuide>;
}
