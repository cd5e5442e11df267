import type { Intent } from '../../../firmware/phone/intents.js';
import type { Phone } from '../../../firmware/phone/phone.js';
import type { PlayerView } from '../../../firmware/phone/view.js';
import type { Pacer } from '../../handset/pacer.js';
import { element, refresh } from '../dom.js';
import { GameMap } from '../map/game-map.js';
import { PAGE_ICONS, iconOf } from '../pictures.js';
import type { Preferences } from '../preferences.js';
import { TapGuard, tapButton } from '../taps.js';
import type { Move, TableMaker, TableParts, TableScene, WebTable } from '../web-game.js';
import type { PageWords } from '../words.js';
import { Cover } from './cover.js';
import { Keypad } from './keypad.js';
import { MoveButtons, offered } from './moves.js';
import { keyList, rulesText, showReference } from './reference.js';
import { Talk } from './talk.js';

export interface LayoutParts {
  readonly phone: Phone;
  readonly pacer: Pacer;
  readonly words: PageWords;
  readonly preferences: Preferences;
  readonly setSound: (sound: Preferences['sound']) => void;
  readonly notices: readonly HTMLElement[];
  readonly useHandset: (() => void) | undefined;
  readonly onLeave: () => void;
}

/** For this many answers the page points at what to tap. */
const COACHED = 2;

function sceneOf(view: PlayerView): TableScene<unknown> {
  const { table, line, telling, inMenu, waiting, sheet, secondsLeft } = view;
  const isPrivate = sheet?.isOpen === true;
  const asked = telling || inMenu ? undefined : waiting;
  return { view: table, line, telling, waiting: asked, isPrivate, secondsLeft };
}

/** One game in one language on the page: the standings, the map, what is said, and what can be tapped. */
export class Layout {
  readonly node: HTMLElement;
  readonly #parts: LayoutParts;
  readonly #asks: TableParts;
  readonly #guard = new TapGuard();
  readonly #title = element('h1', {}, 'Spy Phone');
  readonly #menu: HTMLElement;
  readonly #talk: Talk;
  readonly #about = element('p', { class: 'about' });
  readonly #moves: MoveButtons;
  readonly #cover: Cover;
  readonly #skip: HTMLElement;
  readonly #keypad: Keypad;
  readonly #sheet: HTMLElement;
  #table: WebTable<unknown> | undefined;
  #view: PlayerView | undefined;
  #answers = 0;
  /** The last question at which a choice was picked. */
  #pickedAt: number | undefined;
  /** Asking the element would make the browser lay the page out. */
  #isScrolled = false;

  constructor(parts: LayoutParts) {
    const { phone, pacer, words, notices } = (this.#parts = parts);
    const guard = this.#guard;
    const map = new GameMap({
      words,
      showKey: () => this.#read(words.key, Promise.all([keyList(this.#table)])),
      onTap: (at, reach, down) => {
        const view = this.#view;
        if (view?.telling) phone.send({ do: 'skip' });
        else if (view && at && guard.admits(down)) this.#table?.tap(sceneOf(view), at, reach);
      },
    });
    this.#asks = {
      map,
      keyIn: (code) => this.#answer({ do: 'key-in', code }),
      point: (index) => this.#answer({ do: 'point', index }),
      take: (index) => this.#answer({ do: 'take', index }),
      choose: (id) => pacer.send({ do: 'menu-item', id }),
      redraw: () => this.#view && this.show(this.#view),
    };
    this.#menu = tapButton({ class: 'menu' }, [], () => pacer.send({ do: 'menu' }));
    this.#talk = new Talk(words, (all) => this.#read(words.captions, Promise.resolve(all)));
    this.#moves = new MoveButtons(words.moves, words.confirm, guard);
    this.#skip = tapButton({ class: 'skip' }, [iconOf(PAGE_ICONS.skip), words.skip], () =>
      phone.send({ do: 'skip' }),
    );
    this.#keypad = new Keypad({
      ...parts,
      guard,
      putAway: () => phone.send({ do: 'put-away' }),
      hear: () => phone.send({ do: 'hear' }),
    });
    this.#cover = new Cover({
      ...parts,
      guard,
      reveal: () => {
        const player = this.#view?.sheet?.player;
        if (player !== undefined) phone.send({ do: 'reveal', player });
      },
      conceal: () => phone.send({ do: 'conceal' }),
    });
    this.#sheet = element(
      'div',
      { class: 'sheet', tabindex: '0', role: 'group', 'aria-label': words.phone },
      this.#talk.message,
      this.#about,
      this.#moves.node,
      this.#skip,
      this.#cover.node,
    );
    this.#sheet.addEventListener('scroll', () => (this.#isScrolled = this.#sheet.scrollTop > 0));
    this.node = element(
      'div',
      { class: 'layout' },
      element('header', {}, this.#title, this.#menu, ...notices),
      element(
        'div',
        { class: 'panel' },
        this.#talk.captions,
        this.#sheet,
        this.#keypad.node,
        element('p', { class: 'keyboard' }, words.keys),
      ),
    );
    // A finger has answered them, and while anything moves the browser holds its lifting back for a frame.
    this.node.addEventListener('pointerdown', () => {
      for (const each of document.getAnimations())
        if ((each as CSSAnimation).animationName === 'beckon') each.finish();
    });
  }

  /** The board comes after the first prompt. Until then, and without one, the phone plays beside a printed board. */
  lay(makeTable: TableMaker<unknown>): void {
    const { standings, notes } = (this.#table = makeTable(this.#asks));
    this.#title.after(standings);
    this.#title.parentElement?.after(this.#asks.map.node);
    if (notes) this.#sheet.append(notes);
    this.node.classList.add('with-map');
  }

  show(view: PlayerView): void {
    const { words } = this.#parts;
    const { sheet, telling, inMenu, question } = view;
    if (this.#view && question !== this.#view.question && !inMenu && !this.#view.inMenu)
      this.#answers++;
    this.#view = view;
    const scene = sceneOf(view);
    const name = sheet && (this.#table?.nameOf(sheet.player) ?? sheet.player);
    const isCovered = sheet?.isOpen === false && (!telling || inMenu);
    const isNew = this.#guard.nowShowing([question, telling, scene.isPrivate]);
    this.#asks.map.setPrivate(scene.isPrivate);
    if (view.table !== undefined) this.#table?.show(scene);
    const title = scene.isPrivate ? `${words.topSecret}: ${name}` : 'Spy Phone';
    refresh(this.#title, title, () => [title]);
    refresh(this.#menu, inMenu, () => [
      iconOf(inMenu ? PAGE_ICONS.close : PAGE_ICONS.menu),
      element('span', { class: 'unseen' }, inMenu ? words.close : words.menu),
    ]);
    this.#talk.show(view);
    const moves = isCovered ? [] : this.#movesFor(view, scene);
    this.#moves.show(moves);
    const isUnasked = view.isReporting && !inMenu && moves.length > 0;
    const about = moves.find(({ isChosen }) => isChosen)?.about ?? (isUnasked && view.asking);
    refresh(this.#about, about || '', () => [about]);
    this.#skip.hidden = !telling || inMenu;
    this.#cover.show(isCovered ? name : undefined);
    this.#keypad.show(view);
    if (isNew) this.node.dataset.question = `${question}`;
    this.node.classList.toggle('private', scene.isPrivate);
    this.#sheet.classList.toggle('reading', Boolean(sheet?.message.length) && !inMenu);
    this.node.classList.toggle('in-menu', inMenu);
    this.node.classList.toggle('coaching', this.#answers <= COACHED && !inMenu);
    if (isNew && this.#isScrolled) this.#sheet.scrollTop = 0;
  }

  #movesFor(view: PlayerView, scene: TableScene<unknown>): readonly Move[] {
    const { words } = this.#parts;
    if (view.inMenu) {
      const items = offered(view, this.#asks, words);
      return view.inMainMenu ? [...this.#pageItems(), ...items] : items;
    }
    if (view.telling) return [];
    if (view.isAlone && view.waiting?.kind === 'secret') return this.#beforeTheClue();
    const table = view.table === undefined ? undefined : this.#table;
    // The question comes after a long debrief, so its answers have to speak for themselves.
    if (table?.isOver(view.table))
      return offered(view, this.#asks, { ...words, yes: words.playAgain, no: words.stopPlaying });
    const own = table?.moves(scene);
    if (own) return own;
    const moves = offered(view, this.#asks, words).map((move) => ({
      ...move,
      icon: table?.iconFor?.(move.label),
    }));
    return scene.isPrivate && view.waiting?.kind === 'list' ? this.#inTwoTaps(view, moves) : moves;
  }

  #beforeTheClue(): Move[] {
    const [{ words }, { choose, take }] = [this.#parts, this.#asks];
    return [
      {
        id: 'undo',
        label: words.undo,
        icon: PAGE_ICONS.undo,
        size: 'half',
        take: () => choose('undo'),
      },
      {
        id: 'go-on',
        label: words.goOn,
        code: 'ENTER',
        size: 'half',
        isMain: true,
        take: () => take(0),
      },
    ];
  }

  /** A secret choice is hard to take back, so one tap picks it and another takes it. */
  #inTwoTaps(view: PlayerView, moves: readonly Move[]): Move[] {
    // X and O pick too, by moving off the first choice.
    if (moves[0]?.isChosen === false) this.#pickedAt = view.question;
    const hasPicked = this.#pickedAt === view.question;
    return moves.map((move, index) => {
      if (hasPicked && move.isChosen) return move;
      const take = (): void => {
        this.#pickedAt = view.question;
        if (move.isChosen) this.#asks.redraw();
        else this.#asks.point(index);
      };
      return { ...move, isChosen: false, take };
    });
  }

  /** What the page adds to the phone's main menu. */
  #pageItems(): Move[] {
    const { pacer, words, preferences, setSound, useHandset, onLeave } = this.#parts;
    const guide = async (): Promise<HTMLElement[]> => [
      ...rulesText([...((await this.#table?.rules()) ?? []), ...(await words.howToPlay())]),
      await keyList(this.#table),
    ];
    const rules = (): void => this.#read(words.rules, guide());
    const status = (): void => {
      pacer.send({ do: 'menu' });
      pacer.send({ do: 'status' });
    };
    return [
      { id: 'leave', label: words.firstScreen, icon: PAGE_ICONS.home, take: onLeave },
      ...(useHandset ? [{ id: 'handset', label: words.handset.play, take: useHandset }] : []),
      { id: 'rules', label: words.rules, icon: PAGE_ICONS.book, take: rules },
      { id: 'status', label: words.status, take: status },
      {
        id: 'sound',
        label: words.sounds[preferences.sound],
        take: () => setSound(preferences.sound === 'on' ? 'off' : 'on'),
      },
    ];
  }

  /** The clock stops while it is read. */
  #read(title: string, content: Promise<readonly HTMLElement[]>): void {
    const { pacer, words } = this.#parts;
    pacer.setPaused(true);
    void showReference(this.node, title, content, words).then(() => pacer.setPaused(false));
  }

  /** A tap that has waited behind another may find a new question, which it was not meant for. */
  #answer(intent: Intent): void {
    const asked = this.#view?.question;
    this.#parts.pacer.send(({ question }) => (question === asked ? intent : undefined));
  }
}
