import type { GenericSchema } from 'valibot';
import type { Cartridge } from '../../firmware/cartridge/cartridge.js';
import type { KitMaker } from '../paper/kit.js';
import type { Study } from '../statistics/tally.js';
import type { GameScreen } from '../terminal/game-screen.js';
import type { GameForm } from '../web/form.js';
import type { TableMaker } from '../web/web-game.js';
import type { Flags, GameFlag, UserFiles } from './flags.js';
import type { GameWords } from './language.js';

export type Body = 'screen' | 'device' | 'headless';

/** A game's part of `spy-phone simulate`. */
export interface Simulation<Config> {
  /** The same flags, with the phone in every seat. */
  readonly withoutPeople: (flags: Flags) => Flags;
  readonly studyOf: (config: Config) => Study;
}

/** One game, from its cartridge to its screens. Each function that returns a promise loads its code on demand. */
export interface Manifest<Id extends string, Config, View, Words extends GameWords> {
  readonly id: Id;
  /** The one schema of its options. */
  readonly config: GenericSchema<unknown, Config>;
  readonly cartridge: (
    config: Config,
    body: Body,
  ) => Cartridge<unknown, unknown, unknown, View, Id>;
  /** Its schema takes a list of these as `houseRules`. */
  readonly houseRules?: readonly string[];
  readonly flags: readonly GameFlag[];
  /** The flags as a config, for the schema to check. */
  readonly readFlags: (flags: Flags, files: UserFiles) => object | Promise<object>;
  /** Without any, no screen offers to lift the phone. */
  readonly hasSecrets: boolean;
  /** For the page's first screen: a line drawing on a grid of 24. */
  readonly emblem?: string;
  /** Every phrase that needs a recording. */
  readonly phrases: (words: Words, config: Config) => string[] | Promise<string[]>;
  /** Those of them that are recorded in the second voice. */
  readonly villainPhrases?: (words: Words) => Promise<string[]>;
  readonly screen: (words: Words) => Promise<GameScreen<View>>;
  readonly form: (remembered: unknown) => Promise<GameForm<Words>>;
  readonly table?: (words: Words) => Promise<TableMaker<View>>;
  readonly kit?: (words: Words, config: Config) => Promise<KitMaker>;
  readonly simulation?: () => Promise<Simulation<Config>>;
}
