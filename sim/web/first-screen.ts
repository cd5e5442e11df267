import { textOf } from '../../firmware/cartridge/wording.js';
import { type Save, isUnfinished } from '../../firmware/phone/log/saves.js';
import type { Settings } from '../../firmware/phone/settings.js';
import { phoneLine } from '../../firmware/phone/speech/phone-lines.js';
import { MOST_SAVE_BYTES } from '../files/limits.js';
import { SPY } from '../paper/agents.js';
import { Complaints } from './complaints.js';
import { button, choice, element, filePicker, refresh, tick } from './dom.js';
import { fieldset } from './form.js';
import { keepSafe } from './keep-safe.js';
import { makerPageName } from './maker/words.js';
import type { OfflineCopy } from './offline.js';
import { iconOf } from './pictures.js';
import type { Preferences } from './preferences.js';
import type { SavesNews } from './saved-games.js';
import { type ListParts, savesList } from './saves-list.js';
import type { WebGame } from './web-game.js';
import type { PageLanguage, PageWords } from './words.js';

export type HandsetBoard = 'real' | 'emulated';

export interface FirstParts extends ListParts {
  readonly games: readonly WebGame[];
  readonly languages: readonly PageLanguage[];
  readonly preferences: Preferences;
  /** The phone's own, which its menu also changes. */
  readonly settings: Settings;
  /** Last played first. */
  readonly saves: readonly Save[];
  readonly offline: OfflineCopy;
  /** The browser may delete the saves unasked. */
  readonly isFragile: boolean;
  readonly notice: string | undefined;
  readonly news: SavesNews | undefined;
  /** What is said of a handset that is connected. */
  readonly connected: HTMLElement | undefined;
  readonly connect: (board: HandsetBoard) => void;
  readonly changed: () => void;
  readonly setUp: (game: WebGame) => void;
  readonly importSave: (bytes: Uint8Array, file: string) => Promise<void>;
}

const lastUnfinished = (saves: readonly Save[], parts: ListParts): Save | undefined =>
  saves.find((each) => isUnfinished(each) && parts.describe(each));

/** For the unfinished one of these games that was played last. */
export function carryOn(saves: readonly Save[], parts: ListParts): HTMLElement | undefined {
  const save = lastUnfinished(saves, parts);
  const which = save && element('small', {}, parts.describe(save)?.join(' '));
  const label = element('span', {}, parts.language.page.resume, which);
  return save && button(label, () => parts.open(save), { class: 'go resume' });
}

function advice(parts: FirstParts): HTMLElement | undefined {
  const { language, preferences, saves, isFragile, changed } = parts;
  const save = isFragile && !preferences.advised ? lastUnfinished(saves, parts) : undefined;
  const dismiss = (): void => {
    preferences.advised = true;
    changed();
  };
  return save && keepSafe(language.page, () => parts.export(save), dismiss);
}

function gameCard(game: WebGame, { language, setUp }: FirstParts): HTMLElement {
  const card = button(iconOf(game.emblem ?? SPY), () => setUp(game), { class: 'game' });
  card.append(element('b', {}, game.title(language)), element('span', {}, game.blurb(language)));
  return card;
}

function handsetOffer({ language, connect }: FirstParts): HTMLElement {
  const words = language.page.handset;
  return fieldset(
    words.title,
    'serial' in navigator
      ? button(words.connect, () => connect('real'), { class: 'connect' })
      : element('p', { class: 'fact' }, isSecureContext ? words.noSerial : words.plainHttp),
    button(words.emulate, () => connect('emulated')),
    element(
      'a',
      { class: 'file', href: makerPageName(language.code), target: '_blank' },
      words.howToBuild,
    ),
  );
}

function offlineNote(offline: OfflineCopy, words: PageWords): HTMLElement {
  const node = element('div', { class: 'offline', role: 'status' });
  offline.onChange = () => {
    const { state } = offline;
    const label = state === 'failed' ? words.retry : words.fetchAll;
    refresh(node, state, () => [
      element('p', {}, words.offline[state]),
      (state === 'absent' || state === 'failed') && button(label, () => offline.fetch()),
    ]);
  };
  offline.onChange();
  return node;
}

function phoneOptions(parts: FirstParts): HTMLElement {
  const { language, languages, preferences, settings, offline, changed } = parts;
  const words = language.page;
  const set =
    <Key extends keyof Preferences>(key: Key) =>
    (value: Preferences[Key]): void => {
      preferences[key] = value;
      changed();
    };
  const nameOf = (each: PageLanguage): string =>
    textOf(phoneLine('language-name'), each.phone).replace('.', '');
  return fieldset(
    words.thisPhone,
    choice(
      words.language,
      languages.map((each) => [each.code, nameOf(each)]),
      language.code,
      (code) => {
        void settings.save({ language: code });
        changed();
      },
    ),
    choice(
      words.sound,
      Object.entries(words.sounds) as [Preferences['sound'], string][],
      preferences.sound,
      set('sound'),
    ),
    tick(words.hold, preferences.hold, set('hold')),
    offlineNote(offline, words),
  );
}

/** The games to choose from, and then what belongs to no one game. */
export function firstScreen(parts: FirstParts): HTMLElement {
  const { games, language, saves, news } = parts;
  const words = language.page;
  const complaints = new Complaints(words, parts.notice);
  const [last] = saves;
  return element(
    'main',
    { class: 'page first' },
    element(
      'header',
      {},
      element('img', { src: 'icon.svg', alt: '', width: '56', height: '56' }),
      element('h1', {}, 'Spy Phone'),
      element('p', {}, words.tagline),
    ),
    news && element('p', { class: news.isBad ? 'alert' : 'news', role: 'status' }, news.text),
    complaints.node,
    carryOn(saves, parts),
    advice(parts),
    parts.connected,
    element('div', { class: 'games' }, ...games.map((game) => gameCard(game, parts))),
    last?.standing === 'finished' && button(words.saves.lastDebrief, () => parts.open(last)),
    phoneOptions(parts),
    !parts.connected && handsetOffer(parts),
    fieldset(
      words.saves.title,
      ...savesList(saves, parts),
      filePicker(words.saves.import, MOST_SAVE_BYTES, (bytes, file) =>
        complaints.attempt(() => parts.importSave(bytes, file)),
      ),
    ),
    element('p', { class: 'small-print' }, words.unofficial),
    // In a tab of its own, since a game may be held only in this one's memory.
    element('a', { class: 'credits', href: 'credits.html', target: '_blank' }, words.credits),
  );
}
