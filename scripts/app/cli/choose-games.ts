import type { Cartridge } from '../../../firmware/cartridge/cartridge.js';
import { InputError, oneOf } from '../../../firmware/cartridge/input-error.js';
import type { NonEmpty } from '../../../firmware/cartridge/lists.js';
import { type Flags, type UserFiles, listOf } from '../../../sim/manifest/flags.js';
import type { HostedGame } from '../../../sim/manifest/hosted-game.js';
import type { Body } from '../../../sim/manifest/manifest.js';
import { GAMES } from '../games.js';
import { readInput, warnAbout } from './files.js';
import { GAME_FLAGS, ownersOf } from './game-flags.js';

export const USER_FILES: UserFiles = { read: readInput, warn: warnAbout };

export function gameNamed(name: string = GAMES[0].id): HostedGame {
  const id = oneOf(
    'game',
    name,
    GAMES.map((game) => game.id),
  );
  return GAMES.find((game) => game.id === id) ?? GAMES[0];
}

/** Those of a command's flags that take text, which is all that a game reads. */
export function textFlags(flags: object): Flags {
  return Object.fromEntries(Object.entries(flags).filter(([, value]) => typeof value === 'string'));
}

/** The game that `--game` names. A flag or house rule that it has no use for is refused, not ignored. */
export function chosenGame(flags: Flags): HostedGame {
  const game = gameNamed(flags.game);
  const stray = GAME_FLAGS.find(
    (flag) => flags[flag.name] !== undefined && !ownersOf(flag).includes(game),
  );
  if (stray) {
    const owners = ownersOf(stray).map(({ id }) => id);
    throw new InputError(
      `--${stray.name} is for ${owners.join(' and ')}, not ${game.id}. Add --game ${owners.join(' or ')}, or leave it out.`,
    );
  }
  if (game.houseRules.length === 0 && !/^(none)?$/i.test(flags.houseRules ?? ''))
    throw new InputError(`${game.id} has no house rules. Leave out --house-rules.`);
  for (const rule of listOf(flags.houseRules ?? ''))
    oneOf('house rule', rule, [...game.houseRules, 'none']);
  return game;
}

/** Every game, with the chosen one first and set up as the flags say. `usual` comes from the config file. */
export async function chooseGames(
  given: object,
  body: Body,
  usual: Flags = {},
  files: UserFiles = USER_FILES,
): Promise<NonEmpty<Cartridge>> {
  const flags = textFlags(given);
  if (usual.game !== undefined)
    oneOf(
      'game in the config file',
      usual.game,
      GAMES.map(({ id }) => id),
    );
  const chosen = chosenGame({ game: usual.game, ...flags });
  for (const rule of listOf(usual.houseRules ?? ''))
    oneOf('house rule in the config file', rule, [
      ...GAMES.flatMap(({ houseRules }) => houseRules),
      'none',
    ]);
  async function load(game: HostedGame, own: Flags): Promise<Cartridge> {
    const settings = game.flags.filter(({ name }) => name in usual && !(name in own));
    const config = await game.configFrom({ ...usual, ...own }, files).catch((error: unknown) => {
      if (!(error instanceof InputError) || settings.length === 0) throw error;
      const names = settings.map(({ name }) => name).join(', ');
      throw new InputError(...error.problems, `The config file sets ${names} for ${game.id}.`);
    });
    return game.cartridge(config, body);
  }
  const others = GAMES.filter((game) => game !== chosen);
  return [await load(chosen, flags), ...(await Promise.all(others.map((game) => load(game, {}))))];
}
