import type { Cancel } from '../../hal/ports/cancel.js';
import type { Clock } from '../../hal/ports/clock.js';
import type { Hal } from '../../hal/ports/hal.js';
import type { Prompt } from '../cartridge/prompt.js';
import { countDown } from './countdown.js';
import type { Ear } from './ear/ear.js';
import type { SecretStep } from './ear/stand-ins.js';
import type { Exchange, ExchangeHost } from './exchanges/exchange.js';
import { openExchange } from './exchanges/open.js';
import type { Press } from './input/gestures.js';
import type { Announcer } from './speech/announcer.js';
import { phoneLine } from './speech/phone-lines.js';
import type { Lull } from './timing.js';
import type { Work, WorkQueue } from './work-queue.js';

/** What the one who asks does with the answer. */
export type Asker<Answer> = Pick<ExchangeHost<Answer>, 'answer'> &
  Partial<Pick<ExchangeHost<Answer>, 'refusal' | 'beginSecret'>>;

interface Connection {
  readonly prompt: Prompt<unknown>;
  readonly exchange: Exchange;
  readonly asker: Asker<unknown>;
}

/** Connects the buttons and the dock to the prompt being asked, or to an overlay, such as the menu. */
export class Prompter {
  readonly #announcer: Announcer;
  readonly #ear: Ear;
  readonly #clock: Clock;
  readonly #work: WorkQueue;
  readonly #canBeAnswered: () => boolean;
  #main: Connection | undefined;
  #overlay: Exchange | undefined;
  #countdown: { readonly key: string; readonly cancel: Cancel; left: number } | undefined;
  /** A press that began before this cannot open a secret. */
  #freshFrom = 0;

  constructor(
    announcer: Announcer,
    ear: Ear,
    { clock, link, outputs }: Pick<Hal, 'clock' | 'link' | 'outputs'>,
    work: WorkQueue,
  ) {
    this.#canBeAnswered = () => (link?.isUp() ?? true) && (outputs?.isUp(ear.channel) ?? true);
    this.#announcer = announcer;
    this.#ear = ear;
    this.#clock = clock;
    this.#work = work;
  }

  get exchange(): Exchange | undefined {
    return this.#overlay ?? this.#main?.exchange;
  }

  /** The prompt's own, even under an overlay. */
  get main(): Exchange | undefined {
    return this.#main?.exchange;
  }

  /** Until the prompt is answered for the player. */
  get msLeft(): number | undefined {
    return this.#countdown?.left;
  }

  get hasOverlay(): boolean {
    return this.#overlay !== undefined;
  }

  /** Where a player stands in taking a secret, if that is what the phone is waiting for. */
  get secretStep(): SecretStep | undefined {
    const waiting = this.exchange?.waiting();
    return waiting?.kind === 'secret' ? waiting.step : undefined;
  }

  get atEar(): boolean {
    return this.#main?.exchange.atEar ?? false;
  }

  get sealed(): boolean {
    return this.#main?.exchange.sealed ?? false;
  }

  ask<Answer>(prompt: Prompt<Answer>, asker: Asker<Answer>): void {
    this.#overlay = undefined;
    this.#main = { prompt, asker, exchange: this.#open(prompt, asker) };
    this.#freshFrom = this.#clock.now();
    this.#countDown(prompt);
    this.#main.exchange.ask();
  }

  /** Lays a question over the prompt, which waits underneath. */
  askOver<Answer>(prompt: Prompt<Answer>, answer: (answer: Answer) => Work): void {
    this.openOver(this.#open(prompt, { answer }));
  }

  openOver(exchange: Exchange): void {
    this.#overlay = exchange;
    exchange.ask();
  }

  closeOverlay(): void {
    this.#overlay = undefined;
  }

  /** Goes back to the prompt, and says it again. */
  resume(): void {
    this.#overlay = undefined;
    this.#main?.exchange.ask();
  }

  lifted(at: number): void {
    this.#freshFrom = Math.max(this.#freshFrom, at);
    this.exchange?.lifted?.();
  }

  docked(promptMissed: boolean): Work {
    const repeat = promptMissed || this.hasOverlay;
    const exchange = this.#main?.exchange;
    this.#overlay = undefined;
    if (exchange?.docked) return exchange.docked(repeat);
    return repeat ? exchange?.ask() : undefined;
  }

  lull(lull: Lull): void {
    // Someone who is reading or thinking is silent too.
    if (this.#ear.onScreen && (lull === 'seal-secret' || lull === 'close-menu')) return;
    if (lull === 'hesitate') this.#announcer.spellOutCue();
    if (!this.#overlay || lull === 'seal-secret') this.#main?.exchange.lull?.(lull);
    if (lull === 'seal-secret') this.#ear.unattended();
    if (lull === 'close-menu' && this.#overlay) {
      this.#announcer.prompt([phoneLine('menu-closed')]);
      this.resume();
    }
    if ((lull === 'remind' || lull === 'remind-again') && this.#ear.docked) {
      this.#announcer.prompt(this.#main?.prompt.reminder ?? []);
    }
  }

  hangUp(): void {
    this.#countdown?.cancel();
    this.#main = this.#overlay = this.#countdown = undefined;
  }

  #open<Answer>(prompt: Prompt<Answer>, asker: Asker<Answer>): Exchange {
    return openExchange(prompt, {
      announcer: this.#announcer,
      ear: this.#ear,
      isFresh: (press: Press) => press.at >= this.#freshFrom,
      refusal: () => undefined,
      beginSecret: () => {},
      ...asker,
    });
  }

  #countDown(prompt: Prompt<unknown>): void {
    const deadline = prompt.kind === 'message' ? undefined : prompt.deadline;
    if (deadline?.key === this.#countdown?.key) return;
    this.#countdown?.cancel();
    this.#countdown = undefined;
    if (!deadline) return;
    const expire = (): Work => {
      const main = this.#main;
      if (this.#countdown !== countdown || !main || main.prompt.kind === 'message') return;
      this.#countdown = undefined;
      this.#announcer.interruptPrompt();
      return main.asker.answer(main.prompt.deadline?.answer);
    };
    const isPaused = (): boolean => this.hasOverlay || !this.#canBeAnswered();
    const cancel = countDown(this.#clock, deadline.ms, isPaused, (left) => {
      countdown.left = left;
      if (left === deadline.warning?.ms) this.#announcer.prompt([deadline.warning.line]);
      // Work that does nothing still has a screen draw its clock again.
      if (left === 0 || this.#ear.onScreen) this.#work.add(left === 0 ? expire : () => {});
    });
    const countdown = { key: deadline.key, cancel, left: deadline.ms };
    this.#countdown = countdown;
  }
}
