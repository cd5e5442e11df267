import { existsSync } from 'node:fs';
import { printable } from '../../../firmware/cartridge/input-error.js';
import type { PublicLine } from '../../../firmware/cartridge/line.js';
import type { Settings } from '../../../firmware/phone/settings.js';
import { phoneLine } from '../../../firmware/phone/speech/phone-lines.js';
import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Channel, Speaker } from '../../../hal/ports/speaker.js';
import { alsaCards } from '../../../hal/sound-card/alsa-cards.js';
import { type Output, type OutputNames, firstOfEachCard } from '../../../hal/sound-card/choose.js';
import { namesOf } from '../../../hal/sound-card/faults.js';
import { hasSoundServer } from '../../../hal/sound-card/sound-server.js';
import { systemClock } from '../../../hal/system/clock.js';
import { english } from '../../../voice-assets/en/index.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import type * as Questions from '../cli/questions.js';
import { shippedFile } from '../cli/folders.js';
import { keepSaying } from '../voice/keep-saying.js';
import { openOutput } from '../voice/sound.js';
import { type Check, failed, ok, warning } from './check.js';

const CHECK_IDS: Readonly<Record<Channel, string>> = { loud: 'audio', ear: 'earpiece' };

function channelsOf(names: OutputNames): Channel[] {
  return names.ear === undefined ? ['loud'] : ['loud', 'ear'];
}

function inUse(channel: Channel, wanted?: string, output?: Output): string {
  const which = output ? `"${output.listedAs}"` : (wanted ?? 'the default output');
  return channel === 'ear' ? `Secrets go to ${which}.` : `Using ${which}.`;
}

/** Opens the outputs together, as the phone would, so that two which cannot share are found out. */
export async function checkSound(names: OutputNames): Promise<Check[]> {
  if (!LANGUAGES.every(({ code }) => existsSync(shippedFile('voice-assets', code, 'clips'))))
    return [
      failed('audio', 'no-voice', "The phone's recordings are missing. Install Spy Phone again."),
    ];
  const open = channelsOf(names).map((channel) => ({
    channel,
    output: openOutput(channel, names, undefined),
  }));
  const checks = open.map(async ({ channel, output }): Promise<Check> => {
    const [id, report] = [CHECK_IDS[channel], await output.firstTry];
    if (report.is === 'faulted') return failed(id, report.fault.cause, report.fault.message);
    const list = channel === 'loud' ? ` Outputs: ${namesOf(report.outputs) || 'none'}.` : '';
    return ok(id, inUse(channel, names[channel], report.output) + list);
  });
  return Promise.all(checks).finally(() => Promise.all(open.map(({ output }) => output.close())));
}

export interface ListeningTest {
  readonly names: OutputNames;
  readonly settings: Settings;
  readonly maker: Pick<typeof Questions, 'question' | 'agrees' | 'consents'>;
  open(channel: Channel, names: OutputNames): ReturnType<typeof openOutput>;
  report(check: Check): void;
}

const PLACES: Readonly<Record<Channel, string>> = {
  loud: "the table's speaker",
  ear: 'the earpiece',
};
const ADVICE: Readonly<Record<Channel, string>> = {
  loud: 'Table volume. Everyone round the table should hear it easily.',
  ear: "Secret volume. Clear at your ear, and not from an arm's length.",
};
const AGAIN_MS = 1500;

function repeat(speaker: Speaker, channel: Channel, line: PublicLine): Cancel {
  const refrain = { lines: [line], language: english, clock: systemClock, restMs: AGAIN_MS };
  return keepSaying(speaker, channel, refrain);
}

async function setLevel(
  { settings, maker }: ListeningTest,
  speaker: Speaker,
  channel: Channel,
): Promise<void> {
  console.log(`\n${ADVICE[channel]}`);
  for (;;) {
    const { volume } = settings.values;
    speaker.setVolume?.(volume);
    const stop = repeat(speaker, channel, phoneLine('volume', { level: volume[channel] }));
    const answer = await maker
      .question(`Now ${volume[channel]}. Type 1 to 5 to try another, or Enter to keep it:`)
      .finally(stop);
    if (answer === '') return;
    if (/^[1-5]$/.test(answer))
      await settings.save({ volume: { ...volume, [channel]: Number(answer) } });
  }
}

interface Trial {
  readonly isHeard: boolean;
  readonly output?: Output;
  /** The outputs that were not played through. */
  readonly others: readonly Output[];
}

/** Plays through one output, and sets its level if it is heard. */
async function tryOutput(
  test: ListeningTest,
  channel: Channel,
  names: OutputNames,
): Promise<Trial> {
  const speaker = test.open(channel, names);
  try {
    const report = await speaker.firstTry;
    if (report.is === 'faulted') return { isHeard: false, others: [] };
    const { output } = report;
    const others = report.outputs.filter(({ address }) => address !== output?.address);
    const which = output ? `"${printable(output.listedAs)}"` : 'the default output';
    speaker.setVolume(test.settings.values.volume);
    const stop = repeat(speaker, channel, phoneLine('welcome'));
    const asking = `\nPlaying through ${which}. Do you hear it from ${PLACES[channel]}?`;
    if (!(await test.maker.agrees(asking).finally(stop))) return { isHeard: false, others };
    await setLevel(test, speaker, channel);
    return { isHeard: true, output, others };
  } finally {
    await speaker.close();
  }
}

/** Tries the first choice, if there is one, and then each of the others, until the maker hears the channel. */
async function findOutput(
  test: ListeningTest,
  channel: Channel,
  names: OutputNames,
  choices?: readonly Partial<Output>[],
): Promise<(Trial & { readonly names: OutputNames }) | undefined> {
  let trial: Trial = choices
    ? { isHeard: false, others: [] }
    : await tryOutput(test, channel, names);
  let tried = names;
  for (const { listedAs } of choices ?? trial.others) {
    if (trial.isHeard) break;
    tried = { ...names, [channel]: listedAs };
    trial = await tryOutput(test, channel, tried);
  }
  const remedy = 'Check its wires and its power, and that "alsamixer" does not show it muted.';
  test.report(
    trial.isHeard
      ? ok(CHECK_IDS[channel], `You heard ${PLACES[channel]}.`)
      : failed(CHECK_IDS[channel], 'not-heard', `Nothing came from ${PLACES[channel]}. ${remedy}`),
  );
  return trial.isHeard ? { ...trial, names: tried } : undefined;
}

/** Finds the table's speaker, and an earpiece if there is one. Returns the names that work, as settings. */
export async function testListening(
  test: ListeningTest,
  behindServer: readonly Output[] = hasSoundServer() ? alsaCards() : [],
): Promise<OutputNames | undefined> {
  // A service cannot ask the sound server which card is its default, so the default is tried last.
  const needsName = test.names.loud === undefined && firstOfEachCard(behindServer).length > 1;
  const table = await findOutput(
    test,
    'loud',
    test.names,
    needsName ? [...behindServer, {}] : undefined,
  );
  if (!table) return undefined;
  const { names, output, others } = table;
  if (names.ear !== undefined) return (await findOutput(test, 'ear', names))?.names;
  const spare = others.filter(({ card }) => card !== output?.card);
  const asking = '\nIs there an earphone for secrets, on a sound adapter of its own?';
  // The table's output is named too, since the system may make the adapter its usual one.
  if (spare.length > 0 && (await test.maker.consents(asking)))
    return (await findOutput(test, 'ear', { loud: names.loud ?? output?.listedAs }, spare))?.names;
  const inside = '\nIs that speaker inside the phone, so that it can whisper at an ear?';
  if (!(await test.maker.consents(inside))) {
    const remedy = 'Plug in an earphone on a USB sound adapter, and run the doctor again.';
    test.report(
      warning(CHECK_IDS.ear, 'no-earpiece', `The table could overhear secrets. ${remedy}`),
    );
    return names;
  }
  const speaker = test.open('loud', names);
  try {
    await speaker.firstTry;
    await setLevel(test, speaker, 'ear');
  } finally {
    await speaker.close();
  }
  return { ...names, ear: 'none' };
}
