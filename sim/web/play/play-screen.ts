import type { Cartridge } from '../../../firmware/cartridge/cartridge.js';
import type { NonEmpty } from '../../../firmware/cartridge/lists.js';
import type { Opening } from '../../../firmware/phone/host.js';
import { watchButtons } from '../../../firmware/phone/input/controls.js';
import type { Phone } from '../../../firmware/phone/phone.js';
import type { Hal } from '../../../hal/ports/hal.js';
import type { Handset } from '../../handset/handset.js';
import { Pacer } from '../../handset/pacer.js';
import { button, element, refresh } from '../dom.js';
import { failedDownload } from '../complaints.js';
import type { Preferences } from '../preferences.js';
import { exportGame } from '../saved-games.js';
import type { WebGame } from '../web-game.js';
import type { PageLanguage, PageWords } from '../words.js';
import { clockAsKept, keepClock } from './kept-clock.js';
import { listenToKeys } from './keyboard.js';
import { Layout } from './layout.js';

/** What the page wants of a phone. */
export interface PhoneOrder {
  readonly game: Cartridge;
  readonly languages: NonEmpty<PageLanguage>;
  readonly start?: Opening;
}

/** What a game's screen needs of the page, whether it is played by touch or on a handset. */
export interface GameScreenParts {
  /** The first is the one that the phone starts in. */
  readonly languages: NonEmpty<PageLanguage>;
  readonly isAtRisk: () => boolean;
  /** The way to fetch the voice again, while some of it could not be. */
  readonly voiceRetry: () => (() => void) | undefined;
  /** Told whose recordings are wanted, since the menu can change that. */
  readonly onVoice: (game: string, language: string) => void;
  readonly onLeave: () => void;
  readonly onFault: (error: unknown) => void;
}

/** The parts of a handset that has no earpiece. Its secrets are shown, and never said. */
export interface WiredParts extends Pick<Hal, 'buttons' | 'link' | 'clock' | 'light' | 'speaker'> {
  readonly notice: HTMLElement;
}

export interface PlayParts extends GameScreenParts {
  readonly handset: Handset;
  readonly wired: WiredParts | undefined;
  readonly game: WebGame;
  readonly preferences: Preferences;
  readonly setSound: (sound: Preferences['sound']) => void;
  /** Set while a handset is connected and not in use. */
  readonly useHandset: (() => void) | undefined;
}

export interface PlayScreen {
  readonly node: HTMLElement;
  draw(): void;
  stop(): Promise<void>;
}

/** Keeps the screen on where the browser allows it. The lock lapses whenever the page is hidden. */
export function stayAwake(signal: AbortSignal): void {
  const ask = (): void =>
    void (navigator.wakeLock as WakeLock | undefined)?.request('screen').then(
      (lock) => signal.addEventListener('abort', () => void lock.release()),
      () => {},
    );
  document.addEventListener('visibilitychange', () => document.hidden || ask(), { signal });
  ask();
}

/** Says so while the game is not being saved, or some of its voice or its board is missing. */
export function showRisks(
  node: HTMLElement,
  phone: Phone,
  words: PageWords,
  { isAtRisk, voiceRetry }: GameScreenParts,
  lacksBoard: boolean = false,
): void {
  const exportNow = (): void => {
    const log = phone.log();
    if (log) exportGame(`${log.header.game}.spy`, log);
  };
  const retry = voiceRetry();
  refresh(node, [isAtRisk(), lacksBoard, !retry, words.retry], () => [
    isAtRisk() &&
      element(
        'div',
        { class: 'alert' },
        element('p', {}, words.saves.notSaving),
        button(words.saves.export, exportNow),
      ),
    lacksBoard && failedDownload(words.noBoard, words),
    retry && failedDownload(words.noVoice, words, retry),
  ]);
}

export function playScreen(parts: PlayParts): PlayScreen {
  const { handset, wired, game, languages, onVoice, onFault } = parts;
  const { phone } = handset;
  const pacer = new Pacer(handset, onFault);
  const node = element('main', { class: 'play', tabindex: '-1' });
  const risks = element('div', { class: 'notices', role: 'alert' });
  const notices = wired ? [risks, wired.notice] : [risks];
  let laid: { language: PageLanguage; layout: Layout; hasFailed?: true } | undefined;
  let isDue = false;

  function lay(code: string): NonNullable<typeof laid> {
    const language = languages.find((each) => each.code === code) ?? languages[0];
    // Beside a handset's buttons the keys need no reminder, and one of them is off.
    const words = wired ? { ...language.page, keys: '' } : language.page;
    const layout = new Layout({ ...parts, phone, pacer, notices, words });
    const own: typeof laid = { language, layout };
    document.documentElement.lang = language.code;
    node.replaceChildren(layout.node);
    onVoice(game.id, language.code);
    void game
      .table?.(language)
      .then(
        (makeTable) => layout.lay(makeTable),
        () => (own.hasFailed = true),
      )
      .then(draw)
      .catch(onFault);
    return own;
  }

  function draw(): void {
    isDue = false;
    const view = phone.view('player');
    if (laid?.language.code !== view.language) laid = lay(view.language);
    showRisks(risks, phone, laid.language.page, parts, laid.hasFailed);
    keepClock(phone, view.secondsLeft);
    laid.layout.show(wired ? { ...view, canHear: false } : view);
  }

  const inTurn = (task: () => void) => (): void =>
    pacer.inTurn(async () => {
      await phone.settled();
      draw();
      task();
      await phone.settled();
    });

  /** The one key for "go on": to the next line, into a sheet, or out of it. */
  function goOn(): void {
    const { telling, sheet } = phone.view('player');
    if (sheet?.isOpen) phone.send({ do: 'conceal' });
    else if (sheet) phone.send({ do: 'reveal', player: sheet.player });
    else if (telling) phone.send({ do: 'skip' });
  }

  function hide(): void {
    if (phone.view('player').sheet) phone.send({ do: 'conceal' });
    draw();
  }

  const listening = new AbortController();
  const { signal } = listening;
  const key = (what: 'put-away' | 'menu' | 'hear'): (() => void) =>
    inTurn(() => phone.send({ do: what }));
  const keys = { ' ': inTurn(goOn), d: key('put-away'), m: key('menu') };
  listenToKeys(pacer, wired ? keys : { ...keys, v: key('hear') }, signal);
  // By the board's own times, which neither a stall nor a paused game can change.
  const unwire = wired && watchButtons(wired, (intent) => pacer.send(intent));
  document.addEventListener(
    'visibilitychange',
    () => {
      if (document.hidden) hide();
      pacer.setPaused(document.hidden || node.querySelector('dialog') !== null);
    },
    { signal },
  );
  window.addEventListener('pagehide', hide, { signal });
  node.addEventListener('contextmenu', (event) => event.preventDefault());
  stayAwake(signal);
  const unsubscribe = phone.subscribe(() => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  });
  const restoreClock = clockAsKept();
  pacer.inTurn(() => phone.powerOn());
  pacer.send(() => restoreClock(phone));
  return {
    node,
    draw,
    stop() {
      listening.abort();
      unwire?.();
      unsubscribe();
      return pacer.stop();
    },
  };
}
