import type { Line, PublicLine, SecretLine } from './line.js';
import type { Auto, Prompt } from './prompt.js';
import type { Memory, SetUp } from './questions.js';

export interface Transition<State> {
  readonly state: State;
  readonly events: readonly Line[];
  /** It revealed chance or something hidden, so neither it nor anything before it can be undone. */
  readonly final?: boolean;
}

/** Why an action cannot be taken. It costs nothing. */
export interface Refusal {
  readonly refusal: readonly Line[];
}

/** Something that a player may ask the menu to tell them in private, such as their hand. */
export interface Confidence {
  readonly id: string;
  readonly label: PublicLine;
  readonly secrets: readonly SecretLine[];
}

/** Who is playing and how far they have got, for a list of saved games. */
export interface Progress {
  readonly players: readonly string[];
  /** Names them. It must not need the board. */
  readonly playersLine: PublicLine;
  readonly round: number;
  /** What else tells it from another game, such as its board's name. */
  readonly tags?: readonly string[];
}

export type Hidden = Readonly<Record<string, unknown>>;

/** One game's rules, bound to its options and seed. Every method is pure, and state is plain data. */
export interface Game<State = unknown, Action = unknown, View = unknown> {
  /** Handed to the wording, which takes names from it. */
  readonly board: unknown;
  readonly opening: Transition<State>;
  apply(state: State, action: Action): Transition<State> | Refusal;
  /** What the phone waits for; nothing once the game is over. */
  prompt(state: State): Prompt<Action> | Auto<Action> | undefined;
  /** Whose turn it is. */
  player(state: State): string;
  /** All that this player may know; with no player, what the table knows. */
  view(state: State, player?: string): View;
  /** The view once one line of an action's results has been said. `after` is the view when they all have. */
  follow?(view: View, line: PublicLine, after: View): View;
  /** Set if the people have nobody to hide secrets from, being one player or one team. A screen keeps to this player's view. */
  readonly lonePlayer?: string;
  /** False if nobody is ever told anything in private. */
  readonly hasSecrets?: boolean;
  /** The X+O report, from the table's view. */
  status(view: View): readonly PublicLine[];
  /** From the table's view. Without it, a saved game is listed by its title alone. */
  progress?(view: View): Progress;
  /** What the table must put right after an undo, beyond what the status report says. */
  undone?(before: View, after: View): readonly PublicLine[];
  /** From the view of the player whose turn it is. */
  confidences(view: View): readonly Confidence[];
  /** Where everything is hidden, for tests that ask to be told. */
  hidden(state: State): Hidden;
  /** The same after each time that an action moved something hidden, with the id of the line that tells of it. */
  hiddenMoves?(before: State, after: State): readonly (readonly [line: string, hidden: Hidden])[];
  /** Said by the menu's help in place of the cartridge's. */
  readonly help?: readonly PublicLine[];
  /** What a game that is over has earned. The phone remembers the best for each challenge. */
  award?(state: State): { readonly challenge: string; readonly stars: number } | undefined;
}

/** A game as the phone sees it. Options and actions go into the log, so they must survive JSON. */
export interface Cartridge<
  Options = unknown,
  State = unknown,
  Action = unknown,
  View = unknown,
  Id extends string = string,
> {
  readonly id: Id;
  /** The version that new games are played under. Raised whenever the same log would play differently. */
  readonly rules: number;
  readonly title: PublicLine;
  readonly help: readonly PublicLine[];
  /** Switched on and off in the menu. */
  readonly houseRules?: readonly { readonly id: string; readonly label: PublicLine }[];
  /** The ids of those that a game was begun with. */
  houseRulesOf?(options: Options): readonly string[];
  /** The same set-up with these house rules instead. */
  withHouseRules?(options: Options, houseRules: readonly string[]): Options;
  /**
   * `houseRules` gives the ids of those that are on. After a game that was resumed, `resumed` supplies whatever
   * the config leaves out and no question asks, such as its board.
   */
  setUp(houseRules: () => readonly string[], resumed?: Options, memory?: Memory): SetUp<Options>;
  /** What "Play again?" leads to. Without it, that is a game with the same options. */
  rematch?(options: Options, memory: Memory): SetUp<Options>;
  /** Checks the options of a game that was saved under these rules, or throws an `InputError`. */
  checkOptions(data: unknown, rules: number): Options;
  /** The set-up of a game under earlier rules, made fit for a new one. Without it, it is fit as it stands. */
  upgradeOptions?(options: Options): Options;
  /** Whether something that a saved game holds has the shape of an action. The rules are given nothing else. */
  isAction(data: unknown): data is Action;
  /** `rules` is the version that the game was begun under, which it keeps to its end. */
  load(options: Options, seed: string, rules: number): Game<State, Action, View>;
}

/** The same game with its options and its version of the rules settled, so that it asks nothing. */
export function presetFrom(cartridge: Cartridge, options: unknown, rules: number): Cartridge {
  return {
    ...cartridge,
    rules,
    *setUp() {
      yield* [];
      return options;
    },
  };
}

/** For an action that a computer player chose, which the rules have no cause to refuse. */
export function accepted<State>(
  result: Transition<State> | Refusal,
  seed: string,
): Transition<State> {
  if ('refusal' in result) throw new Error(`The rules refused a computer's move (seed ${seed}).`);
  return result;
}

/** A cartridge's `houseRules`. The menu offers none when they were `settled` beforehand. */
export function houseRulesToOffer<Rule extends string>(
  rules: readonly Rule[],
  settled: readonly Rule[] | undefined,
  label: (rule: Rule) => PublicLine,
): Cartridge['houseRules'] {
  return settled ? [] : rules.map((rule) => ({ id: rule, label: label(rule) }));
}

/** What each line changes on the table as it is said. */
export type Effects<Lines, View> = {
  readonly [Id in keyof Lines]?: (args: Lines[Id], view: View, after: View) => Partial<View>;
};

/** A game's `follow`. */
export function following<Lines, View>(
  effects: Effects<Lines, View>,
): (view: View, line: PublicLine, after: View) => View {
  return (view, { id, args }, after) => {
    // The catalogue's types were checked where the line was made.
    const effect = effects[id as keyof Lines];
    return effect ? { ...view, ...effect(args as Lines[keyof Lines], view, after) } : view;
  };
}
