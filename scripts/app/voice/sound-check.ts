import { watchButtons } from '../../../firmware/phone/input/controls.js';
import type { Intent } from '../../../firmware/phone/intents.js';
import { type SpokenLanguage, wordLine } from '../../../firmware/phone/speech/language.js';
import { type PhoneLines, phoneLine } from '../../../firmware/phone/speech/phone-lines.js';
import { StatusLight } from '../../../firmware/phone/status-light.js';
import type { NoArgs } from '../../../firmware/cartridge/line.js';
import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Hal } from '../../../hal/ports/hal.js';
import type { Channel } from '../../../hal/ports/speaker.js';
import { type Output, type OutputNames, firstOfEachCard } from '../../../hal/sound-card/choose.js';
import type { SupervisedOutput } from '../../../hal/sound-card/supervised-output.js';
import { keepSaying } from './keep-saying.js';

type Card = Pick<Output, 'listedAs' | 'card'>;
interface Voice extends Pick<SupervisedOutput, 'say' | 'click' | 'isUp' | 'watch' | 'close'> {
  readonly firstTry: Promise<
    | { readonly is: 'streaming'; readonly output?: Card; readonly outputs: readonly Card[] }
    | { readonly is: 'faulted' }
  >;
}
/** An output that is open, and the name that it was asked for by. */
interface Trial {
  readonly voice: Voice;
  readonly channel: Channel;
  readonly name: string | undefined;
}
type LineId = {
  [Id in keyof PhoneLines]: PhoneLines[Id] extends NoArgs ? Id : never;
}[keyof PhoneLines];

export interface SoundCheckParts extends Pick<Hal, 'buttons' | 'link' | 'light' | 'clock'> {
  readonly language: SpokenLanguage;
  /** The table's output, if a flag or a setting names it. */
  readonly loud: string | undefined;
  open(channel: Channel, names: OutputNames): Voice;
  readonly caption: (text: string) => void;
  /**
   * Shows a question, and is told when a yes would count. A screen can hold the secrets, so with one they are
   * never whispered across the table, nor trusted to the usual output, which may move.
   */
  readonly screen?: (
    question: { readonly id: LineId; readonly text: string; readonly output: string | undefined },
    answer: (isYes: boolean) => void,
  ) => () => void;
  /** Stops the check, which then never finishes. */
  readonly signal?: AbortSignal;
}

/** `ear` is `none` when secrets share the table's output, and `screen` when they go there. */
export interface FoundOutputs extends OutputNames {
  readonly ear: string;
}

const REST_MS: Readonly<Record<Channel, number>> = { loud: 8000, ear: 1000 };
/** An output that gets no answer for this long is one that nobody hears. */
const UNHEARD_MS = 12_000;
/** After this long the check starts again, in case an earlier answer was a slip. */
const PATIENCE_MS = 90_000;
const AGAIN_MS = 500;

/** Finds out where secrets may come out, by voice and the phone's own buttons. */
export class SoundCheck {
  readonly #parts: SoundCheckParts;

  constructor(parts: SoundCheckParts) {
    this.#parts = parts;
  }

  /** It asks for as long as it takes. */
  async run(): Promise<FoundOutputs> {
    for (;;) {
      const cards = await this.#cards();
      const { loud, screen, clock } = this.#parts;
      const named = cards.map(({ listedAs }) => listedAs);
      const isOpen = loud === undefined && cards.length > 1;
      const choices = screen ? named : isOpen ? [...named, undefined] : [loud];
      for (const choice of choices) {
        const found = await this.#through('loud', { loud: choice }, async (table, output) => {
          if (choices.length > 1 && !(await this.#ask(table, 'ask-table-hears', UNHEARD_MS)))
            return undefined;
          const spare = cards.length > 1 ? cards.filter(({ card }) => card !== output?.card) : [];
          return { ear: await this.#findEar(table, spare) };
        });
        if (found?.ear !== undefined) return { loud: choice, ear: found.ear };
        if (found) break;
      }
      await this.#firstOf((done) => [clock.after(AGAIN_MS, done)]);
    }
  }

  /** Nothing means that the check must start again. */
  async #findEar(table: Trial, spare: readonly Card[]): Promise<string | undefined> {
    const kept = async (ear: string): Promise<string> => {
      await this.#firstOf((done) => [
        this.#say(table, ['outputs-kept'], done),
        this.#parts.clock.after(UNHEARD_MS, done),
      ]);
      return ear;
    };
    const isInside = await this.#ask(table, 'ask-speaker-inside');
    if (isInside === undefined) return undefined;
    if (isInside) return kept('none');
    for (const { listedAs: ear } of spare) {
      const isPrivate = await this.#through('ear', { loud: table.name, ear }, (earpiece) =>
        this.#ask(earpiece, 'ask-earpiece', PATIENCE_MS, table),
      );
      if (isPrivate) return kept(ear);
    }
    if (this.#parts.screen)
      return (await this.#ask(table, 'plug-in-earpiece')) ? kept('screen') : undefined;
    return (await this.#ask(table, 'no-earpiece')) ? kept('none') : undefined;
  }

  /** One output of each card. It waits until there is sound to ask with, and buttons to answer with. */
  async #cards(): Promise<Card[]> {
    const { loud, link, light, clock } = this.#parts;
    const status = new StatusLight(light, clock);
    for (;;) {
      // No secret is said here, so any card will do.
      const voice = this.#parts.open('loud', { loud, ear: 'none' });
      const report = await voice.firstTry;
      await this.#firstOf((done) => {
        const look = (): void => void (voice.isUp && (link?.isUp() ?? true) && done());
        status.show(voice.isUp ? 'ready' : 'mute');
        const isUnplugged = link?.isUp() === false;
        look();
        return [
          voice.watch(look),
          link?.watch(look),
          isUnplugged
            ? this.#say({ voice, channel: 'loud' }, ['link-lost'], undefined, PATIENCE_MS)
            : undefined,
          () => status.show('ready'),
        ];
      });
      await voice.close();
      if (report.is === 'streaming') return firstOfEachCard(report.outputs);
    }
  }

  /** An output that will not open is passed over. */
  async #through<Result>(
    channel: Channel,
    names: OutputNames,
    task: (trial: Trial, output: Card | undefined) => Promise<Result>,
  ): Promise<Result | undefined> {
    const voice = this.#parts.open(channel, names);
    const report = await voice.firstTry;
    const trial = { voice, channel, name: names[channel] };
    const result = report.is === 'streaming' ? await task(trial, report.output) : undefined;
    await voice.close();
    return result;
  }

  /** A yes counts only once the question has been said to its end, so that an eager thumb decides nothing. */
  #ask(
    trial: Trial,
    question: LineId,
    patienceMs: number = PATIENCE_MS,
    table?: Trial,
  ): Promise<boolean | undefined> {
    const { clock, language, screen } = this.#parts;
    const { voice, channel, name } = trial;
    return this.#firstOf((done) => {
      let isAsked = false;
      const answer = (intent: Intent): void => {
        if (intent.do === 'touch') voice.click(intent.button, channel);
        if (intent.do !== 'press') return;
        if (intent.button === 'x' || (intent.button === 'o' && isAsked))
          done(intent.button === 'o');
      };
      const lead: LineId[] = table ? ['try-earpiece'] : [];
      const text = [...lead, question]
        .map((id) => wordLine(phoneLine(id), language).text)
        .join(' ');
      const allowYes = screen?.({ id: question, text, output: name }, done);
      const onSaid = (): void => {
        isAsked = true;
        allowYes?.();
      };
      const lines: LineId[] = question.startsWith('ask-') ? [question, 'yes-or-no'] : [question];
      return [
        watchButtons(this.#parts, answer),
        table && this.#say(table, lead),
        this.#say(trial, lines, onSaid),
        clock.after(patienceMs, () => done(undefined)),
      ];
    });
  }

  #say(
    { voice, channel }: Pick<Trial, 'voice' | 'channel'>,
    ids: readonly LineId[],
    onSaid?: () => void,
    restMs: number = REST_MS[channel],
  ): Cancel {
    const { language, clock, caption } = this.#parts;
    const lines = ids.map((id) => phoneLine(id));
    for (const line of lines) caption(wordLine(line, language).text);
    return keepSaying(voice, channel, { lines, language, clock, restMs, onSaid });
  }

  /** Starts some things, and stops them all once one of them is `done`. */
  async #firstOf<Result = void>(
    start: (done: (result: Result) => void) => readonly (Cancel | undefined)[],
  ): Promise<Result> {
    const { signal } = this.#parts;
    let stops: readonly (Cancel | undefined)[] = [];
    const stopAll = (): void => stops.forEach((stop) => stop?.());
    signal?.addEventListener('abort', stopAll);
    const result = await new Promise<Result>(
      (done) => (stops = signal?.aborted ? [] : start(done)),
    );
    signal?.removeEventListener('abort', stopAll);
    stopAll();
    return result;
  }
}
