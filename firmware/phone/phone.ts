import type { Cancel } from '../../hal/ports/cancel.js';
import type { Hal } from '../../hal/ports/hal.js';
import type { Utterance } from '../../hal/ports/speaker.js';
import type { Cartridge } from '../cartridge/cartridge.js';
import type { InputError } from '../cartridge/input-error.js';
import type { NonEmpty } from '../cartridge/lists.js';
import { Ear } from './ear.js';
import { byHand } from './handover/by-hand.js';
import type { MakeHandover } from './handover/handover.js';
import { Host, type HostParts, type Opening } from './host.js';
import { HouseRules } from './house-rules.js';
import { watchButtons, watchDock } from './input/controls.js';
import { Silence } from './input/silence.js';
import { type Intent, carryOut } from './intents.js';
import { Archive } from './log/archive.js';
import type { Log } from './log/log.js';
import { mainMenu } from './menu/main-menu.js';
import { Outages } from './outages.js';
import { Prompter } from './prompter.js';
import { Settings } from './settings.js';
import { Announcer } from './speech/announcer.js';
import { Captions } from './speech/captions.js';
import { type SpokenLanguage, Words } from './speech/language.js';
import { phoneLine } from './speech/phone-lines.js';
import { Stars } from './stars.js';
import { StatusLight } from './status-light.js';
import { type PlayerView, type RoomView, type ViewParts, playerView, roomView } from './view.js';
import { type Work, WorkQueue } from './work-queue.js';

export interface PhoneOptions<Id extends string = string> {
  readonly hal: Hal;
  /** The phone starts with the first, and its menu offers the rest. */
  readonly games: NonEmpty<Cartridge & { readonly id: Id }>;
  /** The phone speaks the first, unless it remembers another or `language` names one. */
  readonly languages: NonEmpty<SpokenLanguage<NoInfer<Id>>>;
  readonly language?: string;
  readonly start?: Opening;
  /** How a secret reaches one person. Without it, they pick the phone up. */
  readonly handover?: MakeHandover;
  readonly onHidden?: HostParts['onHidden'];
}

/** The firmware. Intents go in by `send`, and all that can be seen comes out by `view`. */
export class Phone<Id extends string = string> {
  readonly #options: PhoneOptions;
  readonly #parts: ViewParts;
  readonly #work = new WorkQueue(() => this.#changed());
  readonly #subscribers = new Set<(said?: Utterance) => void>();
  readonly #silence: Silence;
  readonly #outages: Outages;
  readonly #light: StatusLight;
  #connections: Cancel[] | undefined;

  constructor(options: PhoneOptions<Id>) {
    const { hal, games, languages, onHidden, handover: makeHandover = byHand() } = options;
    const input = (task: () => Work): void => this.#input(task);
    const ear = new Ear();
    const settings = new Settings(hal.storage);
    const words = new Words(languages, settings, games[0].id);
    const captions = new Captions(ear);
    const speech = { hal, ear, settings, words, captions };
    const announcer = new Announcer(speech, (said) => this.#changed(said));
    const prompter = new Prompter(announcer, ear, hal, this.#work);
    const handover = makeHandover({ ...speech, announcer, prompter, input });
    const archive = new Archive(hal, games, announcer);
    const houseRules = new HouseRules(settings);
    const parts = {
      ...speech,
      announcer,
      prompter,
      input,
      handover,
      archive,
      houseRules,
      stars: new Stars(hal.storage),
      onHidden,
    };
    this.#options = options;
    this.#parts = { ...parts, host: new Host(games[0], parts) };
    this.#silence = new Silence(hal.clock, (lull) => this.#work.add(() => handover.lull(lull)));
    this.#outages = new Outages(parts);
    this.#light = new StatusLight(hal.light, hal.clock);
  }

  /** Resolves once the first prompt has gone to the speaker. */
  powerOn(): Promise<void> {
    if (!this.#connections) {
      const { hal } = this.#options;
      const send = (intent: Intent): void => void this.send(intent);
      this.#connections = [watchButtons(hal, send), watchDock(hal, send)];
      this.#work.add(() => this.#start());
      this.#connections.push(this.#outages.connect());
    }
    return this.settled();
  }

  /** Lets a commit in progress finish, then stops every sound and timer. */
  async powerOff(): Promise<void> {
    const { archive, prompter, announcer, handover } = this.#parts;
    for (const disconnect of this.#connections ?? []) disconnect();
    this.#connections = undefined;
    await this.settled();
    this.#silence.break();
    await archive.close();
    prompter.hangUp();
    announcer.silence();
    handover.close();
    // Closing a screen's sheet starts to tell the table what it missed.
    announcer.silence();
    this.#light.show('off');
    for (const subscriber of this.#subscribers) subscriber();
  }

  /** Resolves once it has been said, or has failed to be. */
  sayGoodbye(line: 'goodbye' | 'battery-low' = 'goodbye'): Promise<void> {
    const { announcer } = this.#parts;
    announcer.silence();
    announcer.announce([phoneLine(line)]);
    return new Promise((resolve) => {
      if (announcer.quiet) resolve();
      else this.subscribe(() => announcer.quiet && resolve());
    });
  }

  /** Returns the trouble, if the intent names no item of the menu. */
  send(intent: Intent): InputError | undefined {
    if (intent.do === 'touch') this.#silence.break();
    return carryOut(intent, this.#parts, () => mainMenu(this.#options, this.#parts));
  }

  /** Resolves when every intent so far has been acted on. Speech may still be playing. */
  settled(): Promise<void> {
    return this.#work.settled();
  }

  view(viewer: 'room'): RoomView;
  view(viewer: 'player'): PlayerView;
  view(viewer: 'room' | 'player'): RoomView {
    return (viewer === 'room' ? roomView : playerView)(this.#parts, this.#light.status);
  }

  /** Calls the listener whenever a view may have changed, with any line that has just begun aloud. */
  subscribe(listener: (said?: Utterance) => void): Cancel {
    this.#subscribers.add(listener);
    return () => void this.#subscribers.delete(listener);
  }

  /** The log of the game in play, secrets and all, to be exported. Nothing without a storage. */
  log(): Log | undefined {
    return this.#parts.archive.log;
  }

  async #start(): Promise<void> {
    const { language, start } = this.#options;
    const { hal, settings, stars, host } = this.#parts;
    await settings.load();
    await stars.load();
    if (language && language !== settings.values.language) await settings.save({ language });
    hal.speaker.setVolume?.(settings.values.volume);
    await host.powerOn(start);
  }

  /** Queues something that a player did. */
  #input(task: () => Work): void {
    this.#work.add(() => {
      this.#silence.break();
      this.#parts.captions.age();
      return task();
    });
  }

  #changed(said?: Utterance): void {
    if (!this.#connections) return;
    const { announcer, captions, prompter, handover } = this.#parts;
    if (!this.#work.busy) {
      if (announcer.quiet) {
        this.#silence.begin(captions.readingMs);
        this.#outages.quiet();
        if (!prompter.main?.atEar) handover.finished?.();
      }
      const glow = prompter.secretStep === 'lift' ? 'calling' : 'ready';
      this.#light.show(this.#outages.isMute ? 'mute' : glow);
    }
    const aloud = said?.channel === 'loud' ? said : undefined;
    for (const subscriber of this.#subscribers) subscriber(aloud);
  }
}
