import { InputError } from '../../firmware/cartridge/input-error.js';
import type { Phone, PhoneOptions } from '../../firmware/phone/phone.js';
import type { Speaker, Utterance } from '../../hal/ports/speaker.js';
import { instantSpeaker, tapped } from '../../hal/virtual/speaker.js';
import { Handset, type HandsetPorts, type Step } from '../handset/handset.js';
import { LONGEST_LINE, parseLine, readLines } from './script.js';

export interface HeadlessRun {
  readonly input: AsyncIterable<Uint8Array>;
  /** Resolves when the reader can take more. */
  write(text: string): Promise<void>;
  build(ports: HandsetPorts & { speaker: Speaker }, onHidden: PhoneOptions['onHidden']): Phone;
  /** Also gets every line and click. It must take no time. */
  readonly speaker?: Speaker;
  readonly reveal: boolean;
  /** Stops at the first refusal. */
  readonly strict: boolean;
}

export interface HeadlessResult {
  readonly said: ReadonlySet<string>;
  readonly errors: number;
  readonly firstError: string | undefined;
  /** What stopped a strict run. */
  readonly refusal: string | undefined;
  /** The last question, if the script ended before any game began. */
  readonly stuckAt: Pick<Utterance, 'line' | 'text'> | undefined;
}

const FLUSH_AT = 16_384;

function checkedSteps(line: string): Step[] {
  if (line.length <= LONGEST_LINE) return parseLine(line);
  throw new InputError(`longer than ${LONGEST_LINE} characters. Break it into shorter lines.`);
}

/** Plays a script against the firmware in virtual time, and prints one JSON record a line. */
export async function runHeadless(run: HeadlessRun): Promise<HeadlessResult> {
  const said = new Set<string>();
  let [pending, lineNumber, errors] = ['', 0, 0];
  let firstError: string | undefined;
  let refusal: string | undefined;
  let asked: HeadlessResult['stuckAt'];
  let hasBegun = false;
  /** Each waits for the line that tells of it. */
  let moves: { readonly line: string; readonly hidden: object }[] = [];

  const print = (record: object): void => void (pending += `${JSON.stringify(record)}\n`);
  const flush = (): Promise<void> => {
    const text = pending;
    pending = '';
    return run.write(text);
  };
  const onLine = ({ sound, channel, line, args, text, cue }: Utterance): void => {
    // It was printed when its tone was played.
    if (cue?.words === 'late') return;
    if (sound) print({ type: 'sound', name: sound });
    if (moves[0]?.line === line) print({ type: 'hidden', ...moves.shift()?.hidden });
    print({ type: 'say', channel, line, args, text });
    said.add(line);
    if (line.startsWith('ask-')) asked = { line, text };
    if (run.strict && line === 'refused') refusal ??= `line ${lineNumber} was refused: ${text}`;
  };
  const speaker = tapped(run.speaker ?? instantSpeaker(), onLine, (button) =>
    print({ type: 'sound', name: 'click', button }),
  );
  const handset = new Handset((ports) =>
    run.build({ ...ports, speaker }, (hidden, line) => {
      hasBegun = true;
      if (!run.reveal) return;
      moves = line ? [...moves, { line, hidden }] : [];
      if (!line) print({ type: 'hidden', ...hidden });
    }),
  );

  async function perform(line: string): Promise<void> {
    try {
      for (const step of checkedSteps(line)) {
        await handset.perform(step);
        if (refusal) return;
        if (pending.length > FLUSH_AT) await flush();
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const message = `line ${lineNumber}: ${error.message}`;
      print({ type: 'error', message });
      firstError ??= message;
      errors++;
    }
  }

  await handset.phone.powerOn();
  print({ type: 'ready' });
  await flush();
  for await (const line of readLines(run.input)) {
    lineNumber++;
    await perform(line);
    print({ type: 'ready' });
    await flush();
    if (refusal) break;
  }
  await handset.phone.powerOff();
  return { said, errors, firstError, refusal, stuckAt: hasBegun ? undefined : asked };
}
