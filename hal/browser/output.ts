import type { Button } from '../ports/buttons.js';
import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import { type Channel, DEFAULT_VOLUME, type Speaker, type Volume } from '../ports/speaker.js';
import { Listeners } from '../shared/listeners.js';
import { oneAtATime } from '../shared/speakers.js';
import { openBrowserAudio } from './audio.js';
import { type OutputDevice, listOutputs, openOutputStream } from './output-devices.js';

/** `asleep` waits for a tap, and `unlisted` for the permission that lets a page see the outputs. */
export type OutputState = 'up' | 'asleep' | 'unlisted' | 'lost';

interface OutputParts {
  /** Without one, it is the system's usual output, wherever that goes. */
  readonly device: OutputDevice | undefined;
  readonly clock: Clock;
  speakerOn(context: AudioContext): Speaker;
}

interface Stream {
  readonly context: AudioContext;
  readonly speaker: Speaker;
  readonly since: number;
}

/** On Linux the browser is not told that an output has gone, and learns of it only when a page asks. */
const LOOK_MS = { idle: 250, whispering: 10 };
/** A sound server moves a stream when the usual output changes, and tells nobody. So no line trusts an old one. */
const TRUSTED_MS: Readonly<Record<Channel, number>> = { loud: 10_000, ear: 500 };
/** For a click that is still sounding on a stream that has been replaced. */
const TAIL_MS = 300;
const WAKING_MS = 1000;

const shut = (context: AudioContext | undefined): void => void context?.close().catch(() => {});

/** One of a browser's sound outputs. While its device is away it is silent, and never plays through another. */
export class BrowserOutput implements Speaker {
  /** Resolves when the first try has either made sound or failed. */
  readonly firstTry: Promise<void>;
  readonly #parts: OutputParts;
  readonly #listeners = new Listeners<void>();
  #state: OutputState = 'lost';
  #stream: Stream | undefined;
  #opening: Promise<void> | undefined;
  #volume: Volume = DEFAULT_VOLUME;
  #failLine: (() => void) | undefined;
  #losses = 0;
  #isClosed = false;

  constructor(parts: OutputParts) {
    this.#parts = parts;
    this.firstTry = parts.device ? this.#keepOpen(parts.device) : this.#openUsual();
  }

  get state(): OutputState {
    return this.#state;
  }

  get isUp(): boolean {
    return this.#state === 'up';
  }

  watch(listener: () => void): Cancel {
    return this.#listeners.add(listener);
  }

  readonly say: Speaker['say'] = oneAtATime((utterance, finished) => {
    const { device, clock } = this.#parts;
    const { channel } = utterance;
    let isOver = false;
    let stop: Cancel | undefined;
    const guard = async (): Promise<void> => {
      if (device && !isOver && (await this.#look(device)))
        clock.after(LOOK_MS.whispering, () => void guard());
    };
    const speak = async (since: number): Promise<void> => {
      if (device && clock.now() - since > TRUSTED_MS[channel]) await this.#renew(device);
      if (device && channel === 'ear') await guard();
      if (!isOver) stop = this.#stream?.speaker.say(utterance, finished);
    };
    if (!this.#stream || !this.isUp) {
      finished('failed');
      return () => {};
    }
    this.#failLine = () => finished('failed');
    void speak(this.#stream.since);
    return () => {
      [isOver, this.#failLine] = [true, undefined];
      stop?.();
    };
  });

  click(button: Button, channel: Channel): void {
    if (this.isUp) this.#stream?.speaker.click(button, channel);
  }

  setVolume(volume: Volume): void {
    this.#volume = volume;
    this.#stream?.speaker.setVolume?.(volume);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.#lose('lost');
    return Promise.resolve();
  }

  #openUsual(): Promise<void> {
    const context = openBrowserAudio();
    if (!context) return Promise.resolve();
    this.#take(context);
    return new Promise((resolve) => {
      const look = (): void => {
        if (!this.#isClosed) this.#become(context.state === 'running' ? 'up' : 'asleep');
        resolve();
      };
      context.addEventListener('statechange', look);
      this.#parts.clock.after(context.state === 'running' ? 0 : WAKING_MS, look);
    });
  }

  async #keepOpen(device: OutputDevice): Promise<void> {
    if (this.#isClosed) return;
    const awaitsTap = this.#state === 'asleep' && !navigator.userActivation.hasBeenActive;
    if ((await this.#look(device)) && !this.#stream && !awaitsTap) await this.#renew(device);
    this.#parts.clock.after(LOOK_MS.idle, () => void this.#keepOpen(device));
  }

  /** Whether it is still there. Some computers keep the id, and change the label, when a jack is pulled. */
  async #look({ id, label }: OutputDevice): Promise<boolean> {
    const outputs = await listOutputs();
    if (outputs?.some((each) => each.id === id && each.label === label)) return true;
    this.#lose(outputs ? 'lost' : 'unlisted');
    return false;
  }

  #renew(device: OutputDevice): Promise<void> {
    const open = async (): Promise<void> => {
      const { clock } = this.#parts;
      const losses = this.#losses;
      const context = await openOutputStream(device, clock);
      if (typeof context === 'string') return this.#lose(context);
      if (losses !== this.#losses || this.#isClosed) return shut(context);
      const old = this.#stream?.context;
      clock.after(TAIL_MS, () => shut(old));
      this.#take(context);
      // The browser suspends a context whose device fails.
      context.onstatechange = () => {
        if (context === this.#stream?.context && context.state !== 'running') this.#lose('lost');
      };
      this.#become('up');
    };
    return (this.#opening ??= open().finally(() => (this.#opening = undefined)));
  }

  #take(context: AudioContext): void {
    const speaker = this.#parts.speakerOn(context);
    speaker.setVolume?.(this.#volume);
    this.#stream = { context, speaker, since: this.#parts.clock.now() };
  }

  /** The stream is never used again, since a sound server may have moved it to a loudspeaker. */
  #lose(state: OutputState): void {
    shut(this.#stream?.context);
    this.#stream = undefined;
    this.#losses++;
    this.#become(state);
  }

  #become(state: OutputState): void {
    if (state === this.#state) return;
    this.#state = state;
    if (state !== 'up') this.#failLine?.();
    this.#listeners.tell();
  }
}
