/** `spy-phone/testing`: a game in virtual time, played with the words of `spy-phone headless`. */
import type { Cartridge } from '../../../firmware/cartridge/cartridge.js';
import { InputError } from '../../../firmware/cartridge/input-error.js';
import { Audience } from '../../../firmware/phone/audience.js';
import { Phone } from '../../../firmware/phone/phone.js';
import type { PhoneLines } from '../../../firmware/phone/speech/phone-lines.js';
import type { Channel, Utterance } from '../../../hal/ports/speaker.js';
import { seededEntropy } from '../../../hal/virtual/entropy.js';
import { instantSpeaker } from '../../../hal/virtual/speaker.js';
import { Handset } from '../../../sim/handset/handset.js';
import { parseLine } from '../../../sim/headless/script.js';
import { type Game, type Language, english, wordsOf } from './phone.js';

type Catalogue<Lines> = Lines & PhoneLines;

/** One of the lines with this id, as `headless` prints it. Checking `line` tells TypeScript its `args`. */
export type SaidLine<Lines, Id extends keyof Catalogue<Lines> = keyof Catalogue<Lines>> = {
  [Each in Id]: {
    readonly line: Each;
    readonly args: Catalogue<Lines>[Each];
    readonly text: string;
    readonly channel: Channel;
    readonly secret: boolean;
  };
}[Id];

export interface TableOptions {
  /** Default: `test`. */
  readonly seed?: string;
  readonly language?: Language;
  /** `play` rejects at the first refusal. */
  readonly strict?: boolean;
}

export interface TestTable<Lines> {
  /** Everything since power-on. */
  readonly said: readonly SaidLine<Lines>[];
  /** What `headless --reveal` prints: what chance hid as the game began. Nothing until one has. */
  readonly hidden: Readonly<Record<string, unknown>> | undefined;
  /** What a plugin is given. */
  readonly phone: Pick<Audience, 'on'>;
  /** Performs a script of one line or many, and resolves with what was said meanwhile. */
  play(script: string): Promise<SaidLine<Lines>[]>;
  /** The last line with this id, if it has been said. */
  last<Id extends keyof Catalogue<Lines>>(line: Id): SaidLine<Lines, Id> | undefined;
}

/** Resolves once the phone has asked its first question. It holds no timer or file, so there is nothing to close. */
export async function testTable<Lines>(
  game: Game<Lines>,
  { seed = 'test', language = english, strict = false }: TableOptions = {},
): Promise<TestTable<Lines>> {
  const all: Pick<Utterance, 'line' | 'args' | 'text' | 'channel' | 'secret'>[] = [];
  const said = all as unknown as SaidLine<Lines>[];
  const speaker = instantSpeaker(({ line, args, text, channel, secret, cue }) => {
    if (cue?.words !== 'late')
      all.push({ line, args: structuredClone(args), text, channel, secret });
  });
  let hidden: TestTable<Lines>['hidden'];
  const handset = new Handset(
    (ports) =>
      new Phone({
        hal: { ...ports, speaker, entropy: seededEntropy(String(seed)) },
        games: [game as Cartridge],
        languages: [wordsOf(language)],
        onHidden: (found) => (hidden = found),
      }),
  );
  await handset.phone.powerOn();

  async function perform(script: string): Promise<SaidLine<Lines>[]> {
    const from = all.length;
    const rows = script.split(/\r\n?|\n/).map((row, index) => {
      try {
        return parseLine(row);
      } catch (error) {
        throw new InputError(`line ${index + 1}: ${(error as InputError).message}`);
      }
    });
    for (const [index, steps] of rows.entries()) {
      for (const step of steps) {
        const before = all.length;
        await handset.perform(step);
        const refusal = strict && all.slice(before).find(({ line }) => line === 'refused');
        if (refusal) throw new Error(`line ${index + 1} was refused: ${refusal.text}`);
      }
    }
    return said.slice(from);
  }

  // Steps must not overlap, even if a test forgets an `await`.
  let queue: Promise<unknown> = Promise.resolve();
  return {
    said,
    get hidden() {
      return hidden;
    },
    phone: new Audience(handset.phone),
    play(script) {
      const played = queue.then(() => perform(script));
      queue = played.catch(() => {});
      return played;
    },
    last: (line) => all.findLast((each) => each.line === line) as never,
  };
}
