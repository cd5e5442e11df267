import type { Agent } from '../../../firmware/cartridge/seating/agents.js';
import type { Texts, Wording } from '../../../firmware/cartridge/wording.js';
import type { Kind } from '../../../firmware/games/secret-weapon/board.js';
import type { SetUpStep, WeaponLines } from '../../../firmware/games/secret-weapon/lines.js';
import type { Pair } from '../../paper/words.js';

/** What its screens and its kit all call things. */
export interface WeaponNames {
  readonly title: string;
  readonly agents: Texts<Agent>;
}

export interface WeaponTerminalWords
  extends
    WeaponNames,
    Texts<'code' | 'vault' | 'empty' | 'of' | 'diceCards' | 'settingUp' | 'turn'> {
  readonly blurb: readonly string[];
  readonly howToBegin: readonly string[];
  readonly help: readonly string[];
  /** In three cells, and in up to eleven. */
  readonly squares: Readonly<Record<Exclude<Kind, number>, Pair>>;
  readonly labOf: (agent: string) => string;
  readonly toGo: (steps: number) => string;
  readonly goal: (goal: number) => string;
  readonly wins: (agent: string) => string;
}

export interface WeaponPageWords extends WeaponNames, Texts<'length' | 'mapOf' | 'card'> {
  readonly setUp: Texts<SetUpStep>;
  readonly rollFor: (agent: string) => string;
  readonly needs: (code: number) => string;
  readonly toGo: (steps: number) => string;
  readonly held: (sections: string) => string;
  readonly dice: Pair;
  readonly cardsLeft: (cards: number) => string;
  /** Short enough for a tile. */
  readonly lab: (agent: string) => string;
  readonly diceCards: (cards: number) => string;
}

/** The page's rules and the key to its map. */
export interface WeaponGuide {
  readonly rules: readonly Pair[];
  readonly key: Texts<Exclude<Kind, number> | 'code' | 'pawn' | 'section' | 'offered'>;
}

export interface WeaponPaperWords
  extends WeaponNames, Texts<'decodingCard' | 'decodingHint' | 'diceCard' | 'used'> {
  readonly squares: Texts<Exclude<Kind, number | 'lab'> | 'code' | 'raid' | 'vault'>;
  readonly labOf: (agent: string) => string;
  readonly parts: Readonly<
    Record<'rules' | 'board' | 'sections' | 'decoding' | 'dice-cards' | 'pieces' | 'poster', Pair>
  >;
  readonly rules: readonly Pair[];
}

/** All that a language must say of this game. */
export interface WeaponWords {
  readonly title: string;
  readonly blurb: string;
  readonly spoken: Wording<WeaponLines>;
  readonly page: WeaponPageWords;
  terminal(): Promise<WeaponTerminalWords>;
  paper(): Promise<WeaponPaperWords>;
  guide(): Promise<WeaponGuide>;
}
