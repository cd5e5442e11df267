import type { Cancel } from '../../hal/ports/cancel.js';
import type { Hal } from '../../hal/ports/hal.js';
import type { Line } from '../cartridge/line.js';
import type { LoudQuestion, Prompt, Question } from '../cartridge/prompt.js';
import type { Ear } from './ear.js';
import { codeEntry } from './exchanges/code-entry.js';
import type { Asker, Exchange, ExchangeHost, SecretStep } from './exchanges/exchange.js';
import { pickList } from './exchanges/pick-list.js';
import { yesNo } from './exchanges/yes-no.js';
import type { Announcer } from './speech/announcer.js';
import { phoneLine } from './speech/phone-lines.js';
import type { Lull } from './timing.js';
import type { Work, WorkQueue } from './work-queue.js';

interface Asking {
  readonly prompt: Prompt<unknown>;
  readonly exchange: Exchange;
  readonly asker: Asker<unknown>;
}

interface Countdown {
  readonly key: string;
  left: number;
  cancel?: Cancel;
}

const TICK_MS = 1000;

export function openQuestion<Answer>(
  prompt: Question<Answer>,
  host: ExchangeHost<Answer>,
): Exchange {
  if (prompt.kind === 'yes-no') return yesNo(prompt, host);
  return prompt.kind === 'list' ? pickList(prompt, host) : codeEntry(prompt, host);
}

/** Keeps the prompt that is being asked, its countdown, and any overlay on it, such as the menu. */
export class Prompter {
  readonly #announcer: Announcer;
  readonly #ear: Ear;
  readonly #hal: Pick<Hal, 'clock' | 'link' | 'outputs'>;
  readonly #work: WorkQueue;
  #main: Asking | undefined;
  #overlay: Exchange | undefined;
  #countdown: Countdown | undefined;
  #question = 0;

  constructor(announcer: Announcer, ear: Ear, hal: Hal, work: WorkQueue) {
    [this.#announcer, this.#ear, this.#hal, this.#work] = [announcer, ear, hal, work];
  }

  get exchange(): Exchange | undefined {
    return this.#overlay ?? this.main;
  }

  /** The prompt's own, even under an overlay. */
  get main(): Exchange | undefined {
    const exchange = this.#main?.exchange;
    const isOpen = exchange?.inPrivate && exchange.atEar === this.#ear.holder;
    return isOpen ? { ...exchange, ...exchange.inPrivate } : exchange;
  }

  /** Changes whenever `exchange` does. */
  get question(): number {
    return this.#question;
  }

  /** Until the prompt is answered for the player. */
  get msLeft(): number | undefined {
    return this.#countdown?.left;
  }

  /** The line that puts the prompt's question. */
  get questionLine(): Line | undefined {
    const prompt = this.#main?.prompt;
    return prompt?.kind === 'message' || prompt?.atEar?.player !== this.#ear.holder
      ? undefined
      : prompt?.ask.at(-1);
  }

  /** For a prompt that was being asked when its page was closed. It never adds time. */
  leaveOnly(seconds: number): void {
    const countdown = this.#countdown;
    if (countdown) countdown.left = Math.min(countdown.left, seconds * TICK_MS);
  }

  get hasOverlay(): boolean {
    return this.#overlay !== undefined;
  }

  /** Where a player stands in taking a secret, if that is what the phone is waiting for. */
  get secretStep(): SecretStep | undefined {
    const waiting = this.exchange?.waiting();
    return waiting?.kind === 'secret' ? waiting.step : undefined;
  }

  askAloud<Answer>(prompt: LoudQuestion<Answer>, answer: (answer: Answer) => Work): void {
    this.ask(prompt, { answer }, (host) => openQuestion(prompt, host));
  }

  ask<Answer>(
    prompt: Prompt<Answer>,
    asker: Asker<Answer>,
    open: (host: ExchangeHost<Answer>) => Exchange,
  ): void {
    const exchange = open({ announcer: this.#announcer, ear: this.#ear, ...asker });
    [this.#main, this.#overlay] = [{ prompt, asker, exchange }, undefined];
    this.#question++;
    const deadline = prompt.kind === 'message' ? undefined : prompt.deadline;
    if (deadline?.key !== this.#countdown?.key) {
      this.#countdown?.cancel?.();
      this.#countdown = deadline && { key: deadline.key, left: deadline.ms };
      if (this.#countdown) this.#tick(this.#countdown, deadline?.warning);
    }
    this.main?.ask();
  }

  /** Lays an exchange over the prompt, which waits underneath. */
  openOver(exchange: Exchange): void {
    this.#overlay = exchange;
    this.#question++;
    exchange.ask();
  }

  closeOverlay(): void {
    if (this.#overlay) this.#question++;
    this.#overlay = undefined;
  }

  /** Goes back to the prompt, and says it again. */
  resume(): void {
    this.closeOverlay();
    this.main?.ask();
  }

  lull(lull: Lull): void {
    if (lull === 'hesitate') this.#announcer.spellOutCue();
    if (!this.#overlay || lull === 'seal-secret') this.main?.lull?.(lull);
    if (lull === 'close-menu' && this.#overlay) {
      this.#announcer.prompt([phoneLine('menu-closed')]);
      this.resume();
    }
    if ((lull === 'remind' || lull === 'remind-again') && this.#ear.docked) {
      this.#announcer.prompt(this.#main?.prompt.reminder ?? []);
    }
  }

  hangUp(): void {
    this.#countdown?.cancel?.();
    this.#main = this.#overlay = this.#countdown = undefined;
    this.#question++;
  }

  /** Counts down by the second, except while the players cannot answer. */
  #tick(
    countdown: Countdown,
    warning?: NonNullable<Question<unknown>['deadline']>['warning'],
  ): void {
    const { clock, link, outputs } = this.#hal;
    countdown.cancel = clock.after(Math.min(TICK_MS, countdown.left), () => {
      const isHeard = outputs?.isUp(this.#ear.channel) ?? true;
      const counts = !this.#overlay && isHeard && (link?.isUp() ?? true);
      if (counts) countdown.left = Math.max(0, countdown.left - TICK_MS);
      if (countdown.left > 0) this.#tick(countdown, warning);
      if (counts && countdown.left === warning?.ms) this.#announcer.prompt([warning.line]);
      // Until time is up this does nothing, but it has a screen draw its clock again.
      if (counts) this.#work.add(() => this.#expire(countdown));
    });
  }

  #expire(countdown: Countdown): Work {
    const main = this.#main;
    if (countdown.left > 0 || this.#countdown !== countdown) return undefined;
    if (!main || main.prompt.kind === 'message') return undefined;
    this.#countdown = undefined;
    this.#announcer.interruptPrompt();
    return main.asker.answer(main.prompt.deadline?.answer);
  }
}
