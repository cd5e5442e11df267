import type { Cancel } from '../../hal/ports/cancel.js';
import type { Hal } from '../../hal/ports/hal.js';
import type { Glow } from '../../hal/ports/light.js';
import type { Cartridge } from '../cartridge/cartridge.js';
import type { Line } from '../cartridge/line.js';
import type { NonEmpty } from '../cartridge/lists.js';
import { Audience } from './audience.js';
import { Controls } from './controls.js';
import { Ear } from './ear/ear.js';
import type { Exchange } from './exchanges/exchange.js';
import { Host, type Opening } from './host.js';
import { HouseRules } from './house-rules.js';
import { Silence } from './input/silence.js';
import { Archive } from './log/archive.js';
import type { Log } from './log/log.js';
import { mainMenu } from './menu/main-menu.js';
import { type MenuItem, openMenu } from './menu/menu.js';
import { Outages } from './outages.js';
import { Screen } from './screen.js';
import { Settings } from './settings.js';
import { Announcer } from './speech/announcer.js';
import { Captions } from './speech/captions.js';
import { type SpokenLanguage, type WordedLine, lineText, wordLine } from './speech/language.js';
import { StatusLight } from './status-light.js';
import { phoneLine } from './speech/phone-lines.js';
import { Prompter } from './prompter.js';
import { type PhoneView, wordWaiting } from './view.js';
import { type Work, WorkQueue } from './work-queue.js';

export interface PhoneOptions<Id extends string = string> {
  readonly hal: Hal;
  /** The phone starts with the first, and its menu offers the rest. */
  readonly games: NonEmpty<Cartridge & { readonly id: Id }>;
  /** The phone speaks the first, unless it remembers another or `language` names one. */
  readonly languages: NonEmpty<SpokenLanguage<NoInfer<Id>>>;
  readonly language?: string;
  readonly start?: Opening;
  /** A screen shows and hides secrets, through `screen`, and a form sets games up. */
  readonly onScreen?: boolean;
  /** A screen draws the table, though the phone keeps its dock. `onScreen` implies it. */
  readonly showsTable?: boolean;
  /** Beside a screen: the ear has an output of its own. Without one, secrets are shown and not said. */
  readonly hasEarpiece?: boolean;
  /** Told where everything is hidden as each game begins. For tests: it gives the game away. */
  readonly onHidden?: (hidden: Readonly<Record<string, unknown>>) => void;
}

/** The firmware. It is the same on every body, and reaches the world only through `hal`. */
export class Phone<Id extends string = string> {
  /** For a phone that is `onScreen`, or that `showsTable`. */
  readonly screen: Screen;
  readonly audience: Audience;
  readonly #options: PhoneOptions;
  readonly #work = new WorkQueue(() => this.#changed());
  readonly #subscribers = new Set<() => void>();
  readonly #settings: Settings;
  readonly #ear: Ear;
  readonly #captions: Captions;
  readonly #announcer: Announcer;
  readonly #prompter: Prompter;
  readonly #archive: Archive;
  readonly #host: Host;
  readonly #menu: () => MenuItem[];
  readonly #silence: Silence;
  readonly #controls: Controls;
  readonly #outages: Outages;
  readonly #light: StatusLight;
  #connections: Cancel[] | undefined;

  constructor(options: PhoneOptions<Id>) {
    const { hal, games, onHidden, onScreen } = options;
    const { speaker, clock, entropy, storage } = hal;
    this.#options = options;
    const settings = (this.#settings = new Settings(storage));
    const sensing = onScreen ? 'screen' : hal.dock ? 'switch' : 'buttons';
    const ear = (this.#ear = new Ear(sensing, clock, options));
    const captions = (this.#captions = new Captions(ear));
    const announcer = (this.#announcer = new Announcer({
      speaker,
      ear,
      captions,
      hasSound: (channel) => hal.outputs?.isUp(channel) ?? true,
      word: (line) => this.#word(line),
      isNewTip: (id) => settings.noteTip(id),
      onChange: () => this.#changed(),
      onLine: (utterance) => this.audience.hear(utterance),
    }));
    const prompter = (this.#prompter = new Prompter(announcer, ear, hal, this.#work));
    const archive = (this.#archive = new Archive(hal, games, announcer));
    const houseRules = new HouseRules(settings);
    const parts = { announcer, ear, prompter, entropy, archive, settings, houseRules, onHidden };
    const host = (this.#host = new Host(games[0], { ...parts, keepsSetUp: onScreen === true }));
    this.audience = new Audience({ ear, announcer, host, language: () => this.#language().code });
    const dialogue = { announcer, prompter, ear };
    this.#menu = () => mainMenu(options, host, parts, dialogue);
    let opened: Exchange | undefined;
    const controls = {
      ...dialogue,
      input: (task: () => Work): void => this.#input(task),
      openMenu: (): void => {
        openMenu(this.#menu(), dialogue);
        opened = prompter.exchange;
      },
    };
    const text = (line: Line): string => this.#text(line);
    this.screen = new Screen({
      ...controls,
      host,
      text,
      view: () => this.view(),
      mainMenu: () => opened,
    });
    this.#silence = new Silence(clock, (lull) => this.#work.add(() => prompter.lull(lull)));
    this.#controls = new Controls({
      ...controls,
      hal,
      onTouch: () => this.#silence.break(),
      reportStatus: () => this.#host.reportStatus(),
    });
    const later = (task: () => void): void => this.#input(task);
    this.#outages = new Outages({ hal, ear, announcer, prompter, later });
    this.#light = new StatusLight(hal.light, clock);
  }

  /** Resolves once the first prompt has gone to the speaker. */
  powerOn(): Promise<void> {
    if (!this.#connections) {
      this.#connections = [this.#controls.connect()];
      this.#work.add(() => this.#start());
      this.#connections.push(this.#outages.connect());
    }
    return this.settled();
  }

  /** Lets a commit in progress finish, then stops every sound and timer. */
  async powerOff(): Promise<void> {
    for (const disconnect of this.#connections ?? []) disconnect();
    this.#connections = undefined;
    await this.settled();
    this.#silence.break();
    await this.#archive.close();
    this.#prompter.hangUp();
    this.#announcer.silence();
    this.#ear.unattended();
    // Closing a screen's sheet starts to tell the table what it missed.
    this.#announcer.silence();
    this.#showLight('off');
  }

  /** Resolves once it has been said, or has failed to be. */
  sayGoodbye(line: 'goodbye' | 'battery-low' = 'goodbye'): Promise<void> {
    const announcer = this.#announcer;
    announcer.silence();
    announcer.announce([phoneLine(line)]);
    return new Promise((resolve) => {
      if (announcer.quiet) resolve();
      else this.subscribe(() => announcer.quiet && resolve());
    });
  }

  /** Resolves when every input so far has been acted on. Speech may still be playing. */
  settled(): Promise<void> {
    return this.#work.settled();
  }

  view(): PhoneView {
    const [ear, waiting] = [this.#ear, this.#prompter.exchange?.waiting()];
    return {
      game: this.#host.cartridge.id,
      language: this.#language().code,
      docked: ear.docked,
      holder: ear.holder,
      inMenu: this.#prompter.hasOverlay,
      waiting: waiting && wordWaiting(waiting, ear, (line) => this.#text(line)),
      captions: this.#captions.all,
      table: this.#host.match?.view(ear.holder),
    };
  }

  /** The game as the whole table may see it, whoever holds the phone. */
  tableView(): unknown {
    return this.#host.match?.view();
  }

  /** Calls the listener whenever `view()` may have changed. */
  subscribe(listener: () => void): Cancel {
    this.#subscribers.add(listener);
    return () => void this.#subscribers.delete(listener);
  }

  /** Chooses a menu item by its id, for screens that give it a key of its own. */
  choose(id: string): void {
    this.#input(() => this.#choose(id));
  }

  /** Goes straight to a choice of the game's list, for screens that can be pointed at. ENTER still takes it. */
  select(index: number): void {
    const [announcer, prompter] = [this.#announcer, this.#prompter];
    this.#input(() => {
      if (prompter.hasOverlay || !prompter.exchange?.select) return;
      announcer.interruptPrompt();
      prompter.exchange.select(index);
    });
  }

  /** The log of the game in play, secrets and all, to be exported. Nothing without a storage. */
  log(): Log | undefined {
    return this.#archive.log;
  }

  async #start(): Promise<void> {
    const { language, start } = this.#options;
    const settings = this.#settings;
    await settings.load();
    if (language && language !== settings.values.language) await settings.save({ language });
    this.#announcer.setVolume(settings.values.volume);
    await this.#host.powerOn(start);
  }

  /** Queues something that a player did. */
  #input(task: () => Work): void {
    this.#work.add(() => {
      this.#silence.break();
      this.#captions.age();
      this.#announcer.unsaid.age();
      return task();
    });
  }

  #choose(id: string): Work {
    const item = this.#menu().find((each) => each.id === id);
    if (item) this.#announcer.interrupt();
    return item?.choose();
  }

  #language(wanted: string | undefined = this.#settings.values.language): SpokenLanguage {
    const { languages } = this.#options;
    return languages.find(({ code }) => code === wanted) ?? languages[0];
  }

  #word(line: Line): WordedLine {
    const { cartridge, match } = this.#host;
    const language = this.#language(line.language);
    return wordLine(line, language, cartridge.id, match?.game.board, this.#ear.onScreen);
  }

  #text(line: Line): string {
    const { cartridge, match } = this.#host;
    const language = this.#language(line.language);
    return lineText(line, language, cartridge.id, match?.game.board, this.#ear.onScreen);
  }

  #changed(): void {
    if (!this.#connections) return;
    if (!this.#work.busy) {
      if (this.#announcer.quiet) {
        this.#silence.begin(this.#announcer.unsaid.readingMs);
        this.#outages.quiet();
        if (!this.#prompter.atEar) this.#ear.finished();
      }
      const glow = this.#prompter.secretStep === 'lift' ? 'calling' : 'ready';
      this.#showLight(this.#outages.isMute ? 'mute' : glow);
    }
    this.audience.look();
    for (const subscriber of this.#subscribers) subscriber();
  }

  #showLight(status: Glow | 'mute'): void {
    this.#light.show(status);
    this.audience.seeLight(status);
  }
}
