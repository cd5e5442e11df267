import { InputError, oneOf } from '../../../firmware/cartridge/input-error.js';
import { Settings } from '../../../firmware/phone/settings.js';
import { listOf } from '../../../sim/manifest/flags.js';
import { type HostedGame, rulesAmong } from '../../../sim/manifest/hosted-game.js';
import { type KitOrder, boardSvg, kitPdf } from '../../../sim/paper/publish.js';
import { loadConfig } from '../cli/config.js';
import { dataStorage } from '../cli/data.js';
import { notify } from '../cli/failure.js';
import { writeOutput } from '../cli/files.js';
import type { SettingFlags } from '../cli/flags.js';
import { loadFonts } from '../cli/fonts.js';
import { languageNamed, localLanguage } from '../cli/language.js';
import { USER_FILES, chosenGame, textFlags } from '../cli/choose-games.js';

export interface PrintFlags extends SettingFlags {
  readonly out: string;
  readonly paper?: string;
  readonly houseRules?: string;
  readonly only?: string;
  readonly inkSaver?: boolean;
}

/** As a game would take them: from the flag, or else the config file, or else the phone's menu. */
async function houseRulesFor(game: HostedGame, flags: PrintFlags): Promise<string[]> {
  const given = rulesAmong(flags.houseRules, game.houseRules);
  if (given) return given;
  const config = await loadConfig(flags.config);
  const settings = new Settings(dataStorage(flags.data ?? config.flags?.data));
  await settings.load();
  const lists = [config.table?.houseRules, settings.values.houseRules[game.id]?.join()];
  return lists.map((list) => rulesAmong(list, game.houseRules)).find(Boolean) ?? [];
}

export async function print(flags: PrintFlags): Promise<void> {
  const game = chosenGame(textFlags(flags));
  if (!game.kit) throw new InputError(`${game.id} has nothing to print.`);
  const language = flags.lang === undefined ? localLanguage() : languageNamed(flags.lang);
  const houseRules = await houseRulesFor(game, flags);
  const isSvg = /\.svg$/i.test(flags.out);
  const config = await game.configFrom(
    { ...textFlags(flags), houseRules: houseRules.join() },
    { ...USER_FILES, isForKit: !isSvg },
  );
  const order: KitOrder = {
    kit: await game.kit(language.code, config),
    fonts: loadFonts(),
    language: language.code,
    paperWords: await language.paper(),
    paper: oneOf('paper', flags.paper ?? 'a4', ['a4', 'letter']),
    inkSaver: flags.inkSaver,
    only: flags.only === undefined ? undefined : listOf(flags.only),
  };
  if (isSvg) {
    if (flags.only && flags.only !== 'board')
      throw new InputError('an SVG holds only the board. Write a PDF for the other parts.');
    return writeOutput(flags.out, boardSvg(order));
  }
  const { bytes, tooSmall } = await kitPdf(order);
  if (tooSmall.length > 0)
    notify(
      `warning: this board is crowded, so there is type under 6 pt on ${tooSmall.length === 1 ? 'page' : 'pages'} ${tooSmall.join(', ')}. An SVG of the board can be printed at any size.`,
    );
  writeOutput(flags.out, bytes);
  if (flags.paper === undefined)
    console.log('It is for A4 paper. For US Letter, add --paper letter.');
  if (houseRules.length > 0 && flags.houseRules === undefined)
    console.log(
      `It follows your house rules: ${houseRules.join(', ')}. For the usual game, add --house-rules none.`,
    );
}
