import type { Cartridge } from '../../firmware/cartridge/cartridge.js';
import { ConfigError, checkedConfig } from '../../firmware/cartridge/config.js';
import { InputError } from '../../firmware/cartridge/input-error.js';
import { entryOf } from '../../firmware/cartridge/lists.js';
import type { KitMaker } from '../paper/kit.js';
import type { GameScreen, TerminalGame } from '../terminal/game-screen.js';
import type { WebGame } from '../web/web-game.js';
import { type Flags, type GameFlag, type UserFiles, listOf } from './flags.js';
import type { GameWords, Language } from './language.js';
import type { Body, Manifest, Simulation } from './manifest.js';

/** A game with its words, for code that treats all games alike. A `language` is a code, and every `config` is checked. */
export interface HostedGame {
  readonly id: string;
  readonly houseRules: readonly string[];
  readonly flags: readonly GameFlag[];
  title(language: string): string;
  configFrom(flags: Flags, files: UserFiles): Promise<unknown>;
  cartridge(config: unknown, body: Body): Cartridge;
  /** Every phrase that the game can say. */
  phrases(language: string, config: unknown): Promise<string[]>;
  villainPhrases(language: string): Promise<string[]>;
  screen(language: string): Promise<TerminalGame>;
  onPage(remembered: unknown): Promise<WebGame>;
  readonly kit?: (language: string, config: unknown) => Promise<KitMaker>;
  readonly simulation?: () => Promise<Simulation<unknown>>;
}

/** Those of the rules that the list names. Nothing, if it is silent about them, so that the menu decides. */
export function rulesAmong(
  list: string | undefined,
  rules: readonly string[],
): string[] | undefined {
  const words = listOf(list?.toLowerCase() ?? '');
  const named = rules.filter((rule) => words.includes(rule));
  return named.length > 0 || words.includes('none') ? named : undefined;
}

/**
 * Compiles only if every language has all of the game's words. The view's type is forgotten here and
 * nowhere else, which is sound because a shell hands a game's screens only that game's views.
 */
export function hosted<Id extends string, Config, View, Words extends GameWords>(
  manifest: Manifest<Id, Config, View, Words>,
  languages: readonly Language<NoInfer<Record<Id, Words>>>[],
): HostedGame {
  const { id, flags, houseRules = [], hasSecrets, emblem, table, kit, simulation } = manifest;
  const byLanguage = new Map(languages.map(({ code, games }) => [code, games[id]]));
  const wordsIn = (language: string): Words => entryOf(byLanguage, language);

  /** `explain` may put a fault in the terms of where the config came from. */
  function check(config: unknown, explain?: (error: ConfigError) => string | undefined): Config {
    try {
      return checkedConfig(manifest.config, config);
    } catch (error) {
      const explained = error instanceof ConfigError && explain?.(error);
      throw explained ? new InputError(explained) : error;
    }
  }

  const rulesFrom = (list: string | undefined): object =>
    houseRules.length > 0 ? { houseRules: rulesAmong(list, houseRules) } : {};

  function withExample({ key, problems: [problem] }: ConfigError): string | undefined {
    const example = flags.find(({ name }) => name === key)?.example;
    return example && `${problem} For example: --${key} ${example}`;
  }

  async function onPage(remembered: unknown): Promise<WebGame> {
    const form = await manifest.form(remembered);
    return {
      id,
      emblem,
      plain: manifest.cartridge(check({}), 'screen'),
      choices: form.choices,
      title: ({ code }) => wordsIn(code).title,
      blurb: ({ code }) => wordsIn(code).blurb,
      tag: ({ code }, tag) => wordsIn(code).tags?.get(tag) ?? tag,
      form: ({ code }, parts) => form.draw(wordsIn(code), parts),
      cartridge: ({ code, page }) =>
        manifest.cartridge(
          check(form.config(page), ({ key }) => form.faults?.(wordsIn(code), page)[key]),
          'screen',
        ),
      table: table && (({ code }) => table(wordsIn(code))),
      kit:
        kit &&
        (({ code }, on) =>
          kit(wordsIn(code), check({ ...form.printed?.(), ...rulesFrom(on.join()) }))),
    };
  }

  return {
    id,
    houseRules,
    flags,
    title: (language) => wordsIn(language).title,
    async configFrom(given, files) {
      return check(
        { ...(await manifest.readFlags(given, files)), ...rulesFrom(given.houseRules) },
        withExample,
      );
    },
    cartridge: (config, body) => manifest.cartridge(check(config), body),
    phrases: async (language, config) => manifest.phrases(wordsIn(language), check(config)),
    villainPhrases: async (language) => (await manifest.villainPhrases?.(wordsIn(language))) ?? [],
    screen: async (language) => ({
      ...((await manifest.screen(wordsIn(language))) as GameScreen<unknown>),
      hasSecrets,
    }),
    onPage,
    kit: kit && ((language, config) => kit(wordsIn(language), check(config))),
    simulation:
      simulation &&
      (async () => {
        const { withoutPeople, studyOf } = await simulation();
        return { withoutPeople, studyOf: (config) => studyOf(check(config)) };
      }),
  };
}
