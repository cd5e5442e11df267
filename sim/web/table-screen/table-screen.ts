import { at, isSame } from '../../../firmware/cartridge/lists.js';
import type { HeardLine, TableView } from '../../../firmware/phone/audience.js';
import { element, refresh } from '../dom.js';
import { GameMap } from '../map/game-map.js';
import { iconOf } from '../pictures.js';
import { keyList, showReference } from '../play/reference.js';
import { paragraph } from '../play/talk.js';
import type { Move, WebGame, WebTable } from '../web-game.js';
import type { PageLanguage } from '../words.js';
import { type FeedListener, LINES_KEPT } from './feed.js';
import type { TableScreenWords } from './words.js';

export interface TableEdition {
  readonly language: PageLanguage;
  readonly words: TableScreenWords;
}

interface Laid {
  readonly game: WebGame | undefined;
  readonly edition: TableEdition;
  table?: WebTable<unknown>;
}

/** A table draws its board again whenever it is given another object, so what has not changed is kept. */
function keeping(old: unknown, fresh: unknown): unknown {
  if (isSame(old, fresh)) return old;
  if (!(old instanceof Object && fresh instanceof Object) || Array.isArray(fresh)) return fresh;
  const was = old as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(fresh).map(([key, value]) => [key, keeping(was[key], value)]),
  );
}

/** The game on a prop, for a tablet or a television. It only watches. */
export class TableScreen {
  readonly node: HTMLElement;
  /** Beside the board. */
  readonly side: HTMLElement;
  readonly #games: readonly WebGame[];
  readonly #editions: readonly TableEdition[];
  readonly #title = element('h1', {}, 'Spy Phone');
  readonly #board = element('div', { class: 'board' });
  readonly #lobby = element('div', { class: 'lobby' });
  readonly #status = element('p', { class: 'status', role: 'status' });
  readonly #captions = element('div', { class: 'spoken', role: 'log' });
  readonly #codes = element('div', { class: 'codes' });
  #view: TableView | undefined;
  /** The line that the view is as of. */
  #line: HeardLine | undefined;
  #isDocked = true;
  #secondsLeft: number | undefined;
  #link: 'up' | 'lost' | { readonly full: number } = 'lost';
  #laid: Laid | undefined;

  constructor(
    games: readonly WebGame[],
    editions: readonly TableEdition[],
    follow: (listener: FeedListener) => void,
  ) {
    [this.#games, this.#editions] = [games, editions];
    this.side = element(
      'div',
      { class: 'side' },
      this.#title,
      this.#status,
      this.#codes,
      this.#captions,
    );
    this.node = element('main', { class: 'watching' }, this.#lobby, this.#board, this.side);
    const then =
      <Event>(change: (event: Event) => unknown) =>
      (event: Event): void => {
        change(event);
        this.#draw();
      };
    follow({
      beat: () => {},
      hello: then(() => {
        this.#link = 'up';
        this.#captions.replaceChildren();
      }),
      full: then((full) => (this.#link = { full })),
      lost: () => then(() => this.#link === 'up' && (this.#link = 'lost'))(undefined),
      dock: then((isDocked) => (this.#isDocked = isDocked)),
      clock: then((seconds) => (this.#secondsLeft = seconds ?? undefined)),
      table: then((view) => {
        this.#view = keeping(this.#view, view) as TableView;
        this.#line = undefined;
      }),
      line: then((line) => {
        this.#line = line;
        this.#captions.append(paragraph(line.text));
        if (this.#captions.childElementCount > LINES_KEPT) this.#captions.firstChild?.remove();
      }),
    });
    this.#draw();
  }

  #lay(game: WebGame | undefined, edition: TableEdition): Laid {
    const laid: Laid = { game, edition };
    const { language, words } = edition;
    const { page } = language;
    document.documentElement.lang = language.code;
    this.#title.textContent = game?.title(language) ?? 'Spy Phone';
    this.#captions.setAttribute('aria-label', page.captions);
    this.#lobby.replaceChildren(
      iconOf(game?.emblem ?? ''),
      element('p', {}, game && words.settingUp),
    );
    const showKey = (): void =>
      void showReference(this.node, page.key, Promise.all([keyList(laid.table)]), page);
    void game?.table?.(language).then(
      (makeTable) => {
        if (this.#laid !== laid) return;
        const none = (): void => {};
        const map = new GameMap({ words: page, showKey, onTap: none, wholeFromPx: 700 });
        laid.table = makeTable({
          map,
          keyIn: none,
          point: none,
          take: none,
          choose: none,
          redraw: none,
        });
        this.#board.replaceChildren(laid.table.standings, map.node);
        this.#draw();
      },
      // The phone may have been updated since this page was loaded.
      () => (this.#link === 'up' ? location.reload() : (this.#laid = undefined)),
    );
    return laid;
  }

  #draw(): void {
    const [view, link] = [this.#view, this.#link];
    const code = view?.language ?? navigator.language.slice(0, 2);
    const edition =
      this.#editions.find(({ language }) => language.code === code) ?? at(this.#editions, 0);
    const game = this.#games.find(({ id }) => id === view?.game);
    if (!this.#laid || this.#laid.game !== game || this.#laid.edition !== edition)
      this.#laid = this.#lay(game, edition);
    const [{ table }, { words }] = [this.#laid, edition];
    this.#board.hidden = !table || view?.details === undefined;
    this.#lobby.hidden = !this.#board.hidden;
    let moves: readonly Move[] = [];
    if (view && !this.#board.hidden) {
      const { details, telling } = view;
      const line =
        telling && this.#line ? { id: this.#line.line, args: this.#line.args } : undefined;
      const scene = {
        view: details,
        telling,
        line,
        waiting: undefined,
        isPrivate: false,
        secondsLeft: this.#secondsLeft,
      };
      table?.show(scene);
      // The codes that a printed board would show.
      moves =
        table?.moves(scene)?.filter(({ code, take, isShut }) => code && take && !isShut) ?? [];
    }
    refresh(this.#codes, moves, () =>
      moves.map(({ icon = '', label, code }) =>
        element('p', {}, iconOf(icon), element('span', {}, label), element('b', {}, code)),
      ),
    );
    const player = view?.turn && table?.nameOf(view.turn);
    const trouble = link === 'up' ? '' : link === 'lost' ? words.lost : words.full(link.full);
    const status = trouble
      ? [trouble]
      : [player && words.turn(player), !this.#isDocked && words.lifted];
    this.#status.classList.toggle('trouble', trouble !== '');
    refresh(this.#status, status, () =>
      status.map((text) => (text ? element('span', {}, text) : false)),
    );
  }
}
