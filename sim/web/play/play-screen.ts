import type { NonEmpty } from '../../../firmware/cartridge/lists.js';
import type { Handset } from '../../handset/handset.js';
import { Pacer } from '../../handset/pacer.js';
import { button, element, refresh } from '../dom.js';
import { failedDownload } from '../complaints.js';
import type { Preferences } from '../preferences.js';
import { exportGame } from '../saved-games.js';
import type { WebGame } from '../web-game.js';
import type { PageLanguage } from '../words.js';
import { listenToKeys } from './keyboard.js';
import { Layout } from './layout.js';

export interface PlayParts {
  readonly handset: Handset;
  readonly game: WebGame;
  /** The first is the one that the phone starts in. */
  readonly languages: NonEmpty<PageLanguage>;
  readonly preferences: Preferences;
  readonly setSound: (sound: Preferences['sound']) => void;
  readonly isAtRisk: () => boolean;
  /** The way to fetch the voice again, while some of it could not be. */
  readonly voiceRetry: () => (() => void) | undefined;
  /** Told the language, since the menu can change it. */
  readonly onLanguage: (code: string) => void;
  readonly onLeave: () => void;
  readonly onFault: (error: unknown) => void;
}

export interface PlayScreen {
  readonly node: HTMLElement;
  draw(): void;
  stop(): Promise<void>;
}

/** Keeps the screen on where the browser allows it. The lock lapses whenever the page is hidden. */
function stayAwake(signal: AbortSignal): void {
  const ask = (): void =>
    void (navigator.wakeLock as WakeLock | undefined)?.request('screen').then(
      (lock) => signal.addEventListener('abort', () => void lock.release()),
      () => {},
    );
  document.addEventListener('visibilitychange', () => document.hidden || ask(), { signal });
  ask();
}

export function playScreen(parts: PlayParts): PlayScreen {
  const { handset, game, languages, isAtRisk, voiceRetry, onLanguage, onFault } = parts;
  const { phone } = handset;
  const pacer = new Pacer(handset, onFault);
  const node = element('main', { class: 'play', tabindex: '-1' });
  const notices = element('div', { class: 'notices', role: 'alert' });
  let laid: { language: PageLanguage; layout: Layout; hasFailed?: true } | undefined;
  let isDue = false;

  function lay(code: string): NonNullable<typeof laid> {
    const language = languages.find((each) => each.code === code) ?? languages[0];
    const layout = new Layout({ ...parts, phone, pacer, notices, words: language.page });
    const own: typeof laid = { language, layout };
    document.documentElement.lang = language.code;
    node.replaceChildren(layout.node);
    onLanguage(language.code);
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

  function showNotices({ language, hasFailed }: NonNullable<typeof laid>): void {
    const words = language.page;
    const exportNow = (): void => {
      const log = phone.log();
      if (log) exportGame(`${log.header.game}.spy`, log);
    };
    const retry = voiceRetry();
    refresh(notices, [isAtRisk(), hasFailed, !retry, language.code], () => [
      isAtRisk() &&
        element(
          'div',
          { class: 'alert' },
          element('p', {}, words.saves.notSaving),
          button(words.saves.export, exportNow),
        ),
      hasFailed && failedDownload(words.noBoard, words),
      retry && failedDownload(words.noVoice, words, retry),
    ]);
  }

  function draw(): void {
    isDue = false;
    const view = phone.view('player');
    if (laid?.language.code !== view.language) laid = lay(view.language);
    showNotices(laid);
    laid.layout.show(view);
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
  const keys = { ' ': inTurn(goOn), d: key('put-away'), m: key('menu'), v: key('hear') };
  listenToKeys(pacer, keys, signal);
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
  pacer.inTurn(() => phone.powerOn());
  return {
    node,
    draw,
    stop() {
      listening.abort();
      unsubscribe();
      return pacer.stop();
    },
  };
}
