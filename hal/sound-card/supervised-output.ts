import type { ChildProcess } from 'node:child_process';
import type { Button } from '../ports/buttons.js';
import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import {
  type Channel,
  DEFAULT_VOLUME,
  type Outcome,
  type Speaker,
  type Volume,
} from '../ports/speaker.js';
import { Listeners } from '../shared/listeners.js';
import { oneAtATime } from '../shared/speakers.js';
import type { OutputNames } from './choose.js';
import {
  BEAT_MS,
  type Faulted,
  type SoundOrder,
  type SoundReport,
  type Streaming,
} from './messages.js';

export interface Supervision {
  readonly channel: Channel;
  readonly names: OutputNames;
  readonly clock: Clock;
  /** Starts a process that calls `serveSound`. */
  readonly start: () => ChildProcess;
  /** News for the maker's log. The same news is not repeated. */
  readonly onNews?: (news: string) => void;
}

/** The library rounds it up to 2,048 frames, which is 43 ms at 48 kHz. */
export const BUFFER_S = 0.04;
const LONGEST_BUFFER_S = 0.16;
/** A computer that loses its stream this often needs a longer buffer more than a prompt click. */
const OFTEN = { stops: 3, withinMs: 60_000 };
/** Counted in beats, not time, so that a stall on our side is never blamed on the sound process. */
const SILENT_BEATS = { streaming: 3, opening: 40 };
/** A process that keeps dying before it has played is started again ever more slowly. */
const RESTART_MS = [0, 250, 1000, 2000];

const STOPPED: Faulted = {
  is: 'faulted',
  fault: {
    cause: 'output-closed',
    message: 'The sound output stops as soon as it is opened. "spy-phone doctor" lists the others.',
  },
};

/** One sound output, played by a process of its own, which is replaced whenever its stream stops. */
export class SupervisedOutput implements Speaker {
  /** Resolves when the first try has either made sound or failed. */
  readonly firstTry: Promise<Streaming | Faulted>;
  readonly #options: Supervision;
  readonly #listeners = new Listeners<void>();
  #process: ChildProcess | undefined;
  #up = false;
  #line: { readonly id: number; readonly finished: (outcome: Outcome) => void } | undefined;
  #lines = 0;
  #volume: Volume = DEFAULT_VOLUME;
  #bufferS = BUFFER_S;
  #passedOver: readonly string[] = [];
  #stops: number[] = [];
  #falseStarts = 0;
  #silentBeats = 0;
  #news = '';
  #stopTimer: Cancel = () => {};
  #tried: (report: Streaming | Faulted) => void = () => {};

  constructor(options: Supervision) {
    this.#options = options;
    this.firstTry = new Promise((resolve) => (this.#tried = resolve));
    this.#start();
  }

  get isUp(): boolean {
    return this.#up;
  }

  watch(listener: () => void): Cancel {
    return this.#listeners.add(listener);
  }

  readonly say: Speaker['say'] = oneAtATime((utterance, finished) => {
    if (!this.#up) {
      finished('failed');
      return () => {};
    }
    const line = (this.#line = { id: ++this.#lines, finished });
    this.#order({ do: 'say', id: line.id, utterance });
    return () => {
      this.#line = undefined;
      this.#order({ do: 'stop' });
    };
  });

  click(button: Button, channel: Channel): void {
    if (this.#up) this.#order({ do: 'click', button, channel });
  }

  setVolume(volume: Volume): void {
    this.#volume = volume;
    this.#order({ do: 'set-volume', volume });
  }

  /** Resolves when the card is free for another program. */
  close(): Promise<void> {
    const child = this.#process;
    [this.#process, this.#up] = [undefined, false];
    this.#stopTimer();
    return new Promise((resolve) =>
      child?.kill('SIGKILL') ? child.once('exit', () => resolve()) : resolve(),
    );
  }

  #start(): void {
    const { channel, names, start } = this.#options;
    const child = (this.#process = start());
    const ended = (): void => void (child === this.#process && this.#restart());
    child.on('exit', ended).on('error', ended);
    child.on('message', (report: SoundReport) => child === this.#process && this.#hear(report));
    const wish = { channel, names, passedOver: this.#passedOver };
    this.#order({ do: 'open', wish, bufferS: this.#bufferS });
    this.#silentBeats = 0;
    this.#beat();
  }

  #beat(): void {
    if (this.#silentBeats++ >= SILENT_BEATS[this.#up ? 'streaming' : 'opening'])
      return this.#restart();
    this.#stopTimer = this.#options.clock.after(BEAT_MS, () => this.#beat());
  }

  #hear(report: SoundReport): void {
    this.#silentBeats = 0;
    if (report.is === 'finished') {
      if (report.id === this.#line?.id) this.#line.finished(report.outcome);
    } else if (report.is === 'faulted') this.#faulted(report);
    else if (report.is === 'streaming') {
      [this.#up, this.#falseStarts, this.#passedOver] = [true, 0, report.passedOver];
      this.setVolume(this.#volume);
      if (this.#news) this.#tell(`${this.#subject} is working again.`);
      this.#tried(report);
      this.#listeners.tell();
    }
  }

  #faulted(report: Faulted): void {
    // The card was gone, so the computer is not to blame for that stop.
    this.#stops = [];
    const { channel, names } = this.#options;
    const meanwhile =
      channel === 'ear'
        ? 'secrets wait'
        : `the table hears nothing${names.ear === undefined ? ', and secrets wait' : ''}`;
    this.#tell(`${report.fault.message} Meanwhile ${meanwhile}.`);
    this.#tried(report);
  }

  #restart(): void {
    const wasUp = this.#up;
    void this.close();
    if (wasUp) this.#noteStop();
    else if (++this.#falseStarts >= RESTART_MS.length - 1) this.#faulted(STOPPED);
    const wait = RESTART_MS[Math.min(this.#falseStarts, RESTART_MS.length - 1)] ?? 0;
    this.#stopTimer = this.#options.clock.after(wait, () => this.#start());
    if (!wasUp) return;
    this.#line?.finished('failed');
    this.#listeners.tell();
  }

  #noteStop(): void {
    const now = this.#options.clock.now();
    this.#stops = [...this.#stops.filter((at) => now - at < OFTEN.withinMs), now];
    this.#tell(`${this.#subject} stopped. Opening it again.`);
    if (this.#stops.length < OFTEN.stops || this.#bufferS >= LONGEST_BUFFER_S) return;
    [this.#bufferS, this.#stops] = [2 * this.#bufferS, []];
    this.#tell(`This computer keeps stalling, so the buffer is now ${this.#bufferS * 1000} ms.`);
  }

  get #subject(): string {
    return this.#options.channel === 'ear' ? 'The earpiece' : 'The sound';
  }

  #order(order: SoundOrder): void {
    this.#process?.send(order, () => {});
  }

  #tell(news: string): void {
    if (news !== this.#news) this.#options.onNews?.(news);
    this.#news = news;
  }
}
