import type { Cartridge } from '../../firmware/cartridge/cartridge.js';
import { InputError } from '../../firmware/cartridge/input-error.js';
import type { NonEmpty } from '../../firmware/cartridge/lists.js';
import type { Opening } from '../../firmware/phone/host.js';
import type { FallbackStorage } from '../../firmware/phone/log/fallback-storage.js';
import { isSaveName } from '../../firmware/phone/log/save-names.js';
import { type Save, isUnfinished } from '../../firmware/phone/log/saves.js';
import type { Phone } from '../../firmware/phone/phone.js';
import type { Settings } from '../../firmware/phone/settings.js';
import { Stars } from '../../firmware/phone/stars.js';
import type { Hal } from '../../hal/ports/hal.js';
import { Handset } from '../handset/handset.js';
import { button, element, keepingFocus } from './dom.js';
import { watchForDoubleTaps } from './taps.js';
import { type HandsetBoard, carryOn, firstScreen } from './first-screen.js';
import { mayBeCleared } from './keep-safe.js';
import { PageVoice, type VoiceParts } from './page-voice.js';
import {
  type GameScreenParts,
  type PhoneOrder,
  type PlayScreen,
  type WiredParts,
  playScreen,
} from './play/play-screen.js';
import type { Prop } from './prop/prop.js';
import type { StageName } from './prop/stage.js';
import { savePreferences } from './preferences.js';
import { type SavesNews, SavedGames } from './saved-games.js';
import type { ListParts } from './saves-list.js';
import { setUpScreen } from './set-up-screen.js';
import type { WebGame } from './web-game.js';
import type { PageLanguage } from './words.js';

export interface PropRequest {
  readonly board: HandsetBoard;
  /** One that is connected already, and the step to take again. */
  readonly prop?: Prop;
  readonly again?: StageName;
  readonly language: PageLanguage;
  readonly left: AbortSignal;
  readonly show: (screen: HTMLElement) => void;
}

/** With covers, a handset's buttons work and its secrets are on the screen. */
type Body = 'touch' | 'handset' | 'covers';

export interface AppParts extends VoiceParts {
  readonly games: NonEmpty<WebGame>;
  readonly languages: NonEmpty<PageLanguage>;
  readonly storage: FallbackStorage;
  /** Otherwise the storage is only memory. */
  readonly isSaving: boolean;
  readonly settings: Settings;
  readonly today: () => string;
  makePhone(ports: Pick<Hal, 'buttons' | 'clock' | 'speaker' | 'light'>, order: PhoneOrder): Phone;
  connectProp(request: PropRequest): Promise<Prop>;
  /** Called from the tap that opens a game. */
  readonly onPlay: () => void;
}

/** What the browser's history holds for each screen but the first. With a handset, it holds the kind of board. */
const [SET_UP, PLAY] = ['set-up', 'play'];

/** The page: the first screen, a game's set-up, or the game. Back always leads to the first. */
export class App {
  readonly #parts: AppParts;
  readonly #saved: SavedGames;
  readonly #voice: PageVoice;
  #isHalted = false;
  #playing: PlayScreen | undefined;
  #prop: Prop | undefined;
  #board: HandsetBoard = 'real';
  #connecting: AbortController | undefined;

  constructor(parts: AppParts) {
    this.#parts = parts;
    this.#voice = new PageVoice(parts);
    this.#saved = new SavedGames(parts.storage, parts.games);
  }

  get #game(): WebGame {
    const { games, preferences } = this.#parts;
    return games.find(({ id }) => id === preferences.game) ?? games[0];
  }

  get #language(): PageLanguage {
    const { languages, settings } = this.#parts;
    const wanted = [settings.values.language, ...navigator.languages].map((tag) =>
      tag?.slice(0, 2),
    );
    return (
      wanted.flatMap((code) => languages.filter((language) => language.code === code))[0] ??
      languages[0]
    );
  }

  /** Whether a game would be lost with the page. */
  get #isAtRisk(): boolean {
    return !this.#parts.isSaving || this.#parts.storage.unsaved.some(isSaveName);
  }

  async start(): Promise<void> {
    const { clips, offline } = this.#parts;
    watchForDoubleTaps();
    clips.onChange = () => this.#playing?.draw();
    addEventListener('popstate', () => void this.#showScreen());
    const checkCopy = (): void => void (document.hidden || this.#playing || offline.check());
    document.addEventListener('visibilitychange', checkCopy);
    addEventListener('online', checkCopy);
    // A reload in the middle of a game on the handset goes back to it.
    if (history.state === 'real') void this.#connect(() => this.#carryOn('handset'));
    else await this.#showScreen();
  }

  /** The one that the history names. A game is opened only by a tap, which its voice needs. */
  async #showScreen(news?: SavesNews): Promise<void> {
    const { games, languages, preferences, settings, storage, isSaving, offline } = this.#parts;
    if (this.#isHalted) return;
    let link = this.#followLink();
    if (history.state !== SET_UP) history.replaceState(null, '');
    await this.#stop();
    void offline.check();
    const stars = new Stars(storage);
    await Promise.all([settings.load(), stars.load()]);
    const listed = await this.#saved.list().catch(() => undefined);
    const saves = listed ?? [];
    const isFragile = !this.#isAtRisk && (await mayBeCleared());
    // Taking an update loads the page again.
    if (!news && !link && !this.#isAtRisk && !saves.some(({ standing }) => standing === 'playing'))
      offline.takeUpdate();
    const tell = async (outcome: SavesNews | undefined): Promise<void> =>
      outcome && this.#showScreen(outcome);
    const changed = (): void => {
      if (history.state === SET_UP) preferences.choices[this.#game.id] = this.#game.choices;
      savePreferences(storage, preferences);
      news = undefined;
      keepingFocus(draw);
    };
    const draw = (): void => {
      const [game, language] = [this.#game, this.#language];
      const words = language.page;
      const risk = isSaving ? words.saves.notSaving : words.noStorage;
      const notice = this.#isAtRisk ? risk : listed ? undefined : words.saves.notListed;
      const list: ListParts = {
        language,
        withLogs: (some) => this.#saved.withLogs(some),
        describe: ({ log }) => this.#saved.describe(log, language),
        isUnsaved: ({ name }) => storage.unsaved.includes(name),
        open: (save) => this.#open(save, 'handset'),
        export: (save) => void this.#saved.export(save),
        remove: (save) => void this.#saved.remove(save, language).then(tell),
      };
      const own = saves.filter(({ log }) => log?.header.game === game.id);
      const shared = { language, settings, notice, changed };
      this.#voice.prepare(language.code);
      this.#show(
        history.state === SET_UP
          ? setUpScreen({
              ...shared,
              ...{ game, storage, link },
              memory: { stars: stars.of(game.id), today: this.#parts.today() },
              unfinished: carryOn(own, list),
              start: () => this.#play('new', game.cartridge(language), 'handset'),
            })
          : firstScreen({
              ...shared,
              ...list,
              ...{ games, languages, preferences, saves, offline, isFragile, news },
              connected: this.#prop?.card(language, preferences.sound === 'on', {
                check: (again) => void this.#connect(() => history.back(), again),
                disconnect: () => void this.#disconnect().then(draw),
              }),
              // The phone then asks its questions aloud, and offers a game that is unfinished.
              connect: (board) => {
                this.#board = board;
                void this.#connect(() => this.#play(undefined, game.plain, 'handset'));
              },
              setUp: (chosen) => {
                this.#choose(chosen.id);
                history.pushState(SET_UP, '');
                // It says so itself if this fails again when the game begins.
                chosen.table?.(language).catch(() => {});
                draw();
                scrollTo(0, 0);
              },
              importSave: async (bytes, file) =>
                tell(await this.#saved.import(bytes, file, language)),
            }),
      );
    };
    draw();
    link = undefined;
    scrollTo(0, 0);
  }

  /** An address that ends in `#GAME/SOMETHING` opens that game's set-up, which is handed the rest. */
  #followLink(): string | undefined {
    const [, game = '', rest] = /^#([\w-]+)\/(.+)/.exec(location.hash) ?? [];
    if (!this.#parts.games.some(({ id }) => id === game)) return undefined;
    this.#choose(game);
    history.replaceState(history.state, '', location.pathname + location.search);
    this.#enter(SET_UP);
    return rest;
  }

  /** Stops the phone, and offers to load the page again. */
  async halt(why: 'otherTab' | 'fault'): Promise<void> {
    const words = this.#language.page;
    this.#isHalted = true;
    this.#show(
      element(
        'main',
        { class: 'page halted' },
        element(
          'header',
          {},
          element('h1', {}, 'Spy Phone'),
          element('p', { role: 'alert' }, words[why]),
        ),
        button(words.playHere, () => location.reload(), { class: 'go' }),
      ),
    );
    await this.#stop();
    await this.#disconnect();
  }

  async #connect(then: () => unknown, again?: StageName): Promise<void> {
    const [board, prop, language] = [this.#board, this.#prop, this.#language];
    const { signal: left } = (this.#connecting = new AbortController());
    const show = (screen: HTMLElement): void => this.#show(screen);
    this.#prop = undefined;
    this.#parts.onPlay();
    this.#enter(board);
    try {
      this.#prop = await this.#parts.connectProp({ board, prop, again, language, left, show });
      then();
    } catch (error) {
      if (left.aborted) return;
      console.error(error);
      await this.#showScreen({ isBad: true, text: language.page.notFetched });
    }
  }

  async #disconnect(): Promise<void> {
    const prop = this.#prop;
    this.#prop = undefined;
    await prop?.close();
  }

  /** Goes on with the game that was played last, on another body. */
  async #carryOn(body: Body): Promise<void> {
    await this.#stop();
    const [last] = await this.#saved.list().catch(() => []);
    if (last && isUnfinished(last)) this.#open(last, body);
    else this.#play('new', this.#game.plain, body);
  }

  #open({ name, log }: Save, body: Body): void {
    this.#choose(log?.header.game ?? this.#game.id);
    this.#play({ save: name }, this.#cartridgeOf(this.#game), body);
  }

  #enter(screen: string): void {
    history[history.state === null ? 'pushState' : 'replaceState'](screen, '');
  }

  #choose(game: string): void {
    const { preferences, storage } = this.#parts;
    if (preferences.game === game) return;
    preferences.game = game;
    savePreferences(storage, preferences);
  }

  /** As its form has it. If that makes no game, the phone asks aloud. */
  #cartridgeOf(game: WebGame): Cartridge {
    try {
      return game.cartridge(this.#language);
    } catch (error) {
      if (error instanceof InputError) return game.plain;
      throw error;
    }
  }

  /** Without a handset, it is played by touch. */
  #play(start: Opening | undefined, game: Cartridge, body: Body): void {
    const language = this.#language;
    const languages = [
      language,
      ...this.#parts.languages.filter((each) => each !== language),
    ] as const;
    const order = { game, languages, start };
    const prop = body === 'touch' ? undefined : this.#prop;
    const shared: GameScreenParts = {
      languages,
      isAtRisk: () => this.#isAtRisk,
      voiceRetry: () => this.#voice.retry,
      onVoice: (id, code) => this.#voice[prop ? 'fetchFor' : 'nowPlaying'](id, code),
      onLeave: () => history.back(),
      onFault: (error) => {
        console.error(error);
        void this.halt('fault');
      },
    };
    this.#parts.onPlay();
    this.#enter(prop ? this.#board : PLAY);
    this.#playing =
      prop?.play({
        ...shared,
        order,
        withCovers: body === 'covers',
        byTouch: (wired) => this.#byTouch(shared, order, wired),
        useTouch: () => void this.#carryOn('touch'),
        useCovers: () => void this.#carryOn('covers'),
      }) ?? this.#byTouch(shared, order);
    this.#show(this.#playing.node);
    this.#playing.node.focus();
  }

  #byTouch(shared: GameScreenParts, order: PhoneOrder, wired?: WiredParts): PlayScreen {
    const { preferences, storage } = this.#parts;
    const speaker = wired?.speaker ?? this.#voice.open();
    const handset = new Handset(({ buttons, clock }) =>
      this.#parts.makePhone({ buttons, clock, speaker, light: wired?.light }, order),
    );
    return playScreen({
      ...shared,
      ...{ handset, wired, preferences },
      game: this.#game,
      setSound: (sound) => {
        preferences.sound = sound;
        savePreferences(storage, preferences);
        this.#voice.open();
        this.#playing?.draw();
      },
      useHandset: this.#prop && !wired ? () => void this.#carryOn('handset') : undefined,
    });
  }

  #show(screen: HTMLElement): void {
    document.documentElement.lang = this.#language.code;
    document.body.replaceChildren(screen, ...document.querySelectorAll('body > .emulated'));
  }

  async #stop(): Promise<void> {
    const playing = this.#playing;
    this.#playing = undefined;
    this.#connecting?.abort();
    await playing?.stop();
  }
}
