import { once } from 'node:events';
import { InputError, oneOf, printable, quote } from '../../../firmware/cartridge/input-error.js';
import { Phone, type PhoneOptions } from '../../../firmware/phone/phone.js';
import type { Entropy } from '../../../hal/ports/entropy.js';
import { systemEntropy } from '../../../hal/system/entropy.js';
import { today } from '../../../hal/system/today.js';
import { seededEntropy } from '../../../hal/virtual/entropy.js';
import type { Config } from '../cli/config-file.js';
import { runHeadless } from '../../../sim/headless/headless.js';
import { listOf } from '../../../sim/manifest/flags.js';
import { english } from '../../../voice-assets/en/index.js';
import { Failure } from '../cli/failure.js';
import type { SettingFlags } from '../cli/flags.js';
import { GAME_FLAGS } from '../cli/game-flags.js';
import { languageOptions } from '../cli/language.js';
import { chooseGames } from '../cli/choose-games.js';

export interface HeadlessFlags extends SettingFlags {
  readonly rivals?: string;
  readonly reveal?: boolean;
  readonly expect?: readonly string[];
  readonly strict?: boolean;
  readonly audio?: string;
  readonly from?: string;
}

const announcedEntropy: Entropy = {
  nextSeed() {
    const seed = systemEntropy.nextSeed();
    process.stderr.write(`seed: ${seed}\n`);
    return seed;
  },
};

async function startingPoint(
  flags: HeadlessFlags,
  config: Config | undefined,
): Promise<{ games: PhoneOptions['games']; entropy: Entropy }> {
  const games = await chooseGames(flags, 'headless', config?.table);
  const seed = flags.seed ?? config?.flags?.seed;
  if (flags.from === undefined)
    return { games, entropy: seed === undefined ? announcedEntropy : seededEntropy(seed) };
  const clash = ['game', 'seed', 'houseRules', ...GAME_FLAGS.map(({ name }) => name)].find(
    (flag) => flag in flags,
  );
  if (clash)
    throw new InputError(
      `--from sets the game up as it was saved. Leave out --${clash === 'houseRules' ? 'house-rules' : clash}.`,
    );
  const { match } = await (await import('../cli/saves.js')).loadSave(flags.from);
  const { presetFrom } = await import('../../../firmware/cartridge/cartridge.js');
  const { cartridge, options, header } = match;
  return {
    games: [presetFrom(cartridge, options, header.rules)],
    entropy: seededEntropy(header.seed),
  };
}

function remedyFor(question: string, { rivals }: HeadlessFlags): string {
  if (question !== 'ask-agent')
    return 'Answer that in the script, or settle it with a flag that --help lists.';
  const named = listOf(rivals ?? '').map((seat) => printable(seat.replace(/[:=].*/, '')));
  return `--agents is missing. Name everyone who plays, rivals too, as in --agents ${named.length > 1 ? named.join() : 'blackfire,goldhawk'}.`;
}

export async function headless(flags: HeadlessFlags): Promise<void> {
  const config =
    flags.config === undefined
      ? undefined
      : await (await import('../cli/config.js')).loadConfig(flags.config);
  const { games, entropy } = await startingPoint(flags, config);
  const languages = languageOptions(flags.lang ?? config?.flags?.lang, english);
  const spoken = Object.values(english.games).map((game) => game.spoken);
  const lineIds = [english.phone, ...spoken].flatMap(Object.keys);
  const expected = (flags.expect ?? []).map((line) => oneOf('line', line, lineIds));
  const storage =
    flags.data === undefined ? undefined : (await import('../cli/data.js')).dataStorage(flags.data);
  const recording =
    flags.audio === undefined
      ? undefined
      : await (await import('../voice/recording.js')).startRecording(flags.audio, flags.voice);
  const { said, errors, firstError, refusal, stuckAt } = await runHeadless({
    input: process.stdin,
    async write(text) {
      await recording?.flush();
      if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    },
    speaker: recording?.recorder,
    build: (ports, onHidden) =>
      new Phone({ hal: { ...ports, entropy, storage, today }, games, ...languages, onHidden }),
    reveal: flags.reveal ?? false,
    strict: flags.strict ?? false,
  });
  if (firstError)
    throw new InputError(
      errors > 1 ? `${errors} faulty lines, starting with ${firstError}` : firstError,
    );
  if (refusal) throw new Failure(refusal);
  const unsaid = expected.find((line) => !said.has(line));
  if (!unsaid) return;
  const cause = stuckAt
    ? `No game began: it is still asking ${quote(stuckAt.text)} ${remedyFor(stuckAt.line, flags)}`
    : 'Check the script, and the seed that it was written for.';
  throw new Failure(`the phone never said "${unsaid}". ${cause}`);
}
