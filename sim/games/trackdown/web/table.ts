import type { Line } from '../../../../firmware/cartridge/line.js';
import { AGENTS } from '../../../../firmware/cartridge/seating/agents.js';
import { textOf } from '../../../../firmware/cartridge/wording.js';
import { Atlas } from '../../../../firmware/games/trackdown/board/atlas.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { clueLine } from '../../../../firmware/games/trackdown/dialogue/secrets.js';
import { aloud } from '../../../../firmware/games/trackdown/lines.js';
import { liveClues, suspectsLine } from '../../../../firmware/games/trackdown/manhunt/reports.js';
import { caseLines } from '../../../../firmware/games/trackdown/manhunt/rules.js';
import { isMarkedFor, notebook } from '../../../../firmware/games/trackdown/rivals/notebook.js';
import { isClosed, openExits } from '../../../../firmware/games/trackdown/rules/travel.js';
import { CLOSABLES, type CovertAction, MODES } from '../../../../firmware/games/trackdown/terms.js';
import type { Dossier, TrackdownView } from '../../../../firmware/games/trackdown/view.js';
import { NOT_A_CODE } from '../../../../firmware/cartridge/prompt.js';
import type { Point } from '../../../paper/geometry.js';
import type { ArtTools } from '../../../paper/kit.js';
import type { Pair } from '../../../paper/words.js';
import { type Child, element, refresh } from '../../../web/dom.js';
import { agentChip } from '../../../web/map/tokens.js';
import { artToolsFor } from '../../../web/pictures.js';
import { tapButton } from '../../../web/taps.js';
import {
  type KeyEntry,
  type Move,
  type TableParts,
  type TableScene,
  type WebTable,
} from '../../../web/web-game.js';
import { type PlacedBoard, isLaidOut } from '../paper/layout.js';
import type { Coastlines } from '../paper/map-art.js';
import type { TrackdownPaperWords, TrackdownWords } from '../words.js';
import { BoardPicture } from './board-picture.js';
import { clockBar, starRow } from './manhunt.js';
import { isActing, trackdownMoves } from './moves.js';
import { mapKey } from './tokens.js';

type Scene = TableScene<TrackdownView>;

/** A game need not wait for the land behind its map, and goes on if that never comes. */
let coastlines: Coastlines = () => [];
const LAND = import('../paper/land.js').then(
  (land) => ({ coastlines } = land),
  () => {},
);

const ownerOf = ({ hunt }: TrackdownView, { agent }: Dossier): string => (hunt ? 'team' : agent);

export class TrackdownTable implements WebTable<TrackdownView> {
  readonly standings = element('div', { class: 'standings' });
  readonly notes = element('div', { class: 'notes' });
  readonly #words: TrackdownWords;
  readonly #tools: ArtTools<TrackdownPaperWords>;
  readonly #parts: TableParts;
  readonly #wantsMarks = new Map<string, boolean>();
  #picture: BoardPicture | undefined;
  #place: ((board: Board) => PlacedBoard) | undefined;
  #scene: Scene | undefined;
  #drawn = '';
  #routeOf: number | undefined;
  /** The action for which a lone player has their cards out. */
  #handOutAt: string | undefined;

  constructor(words: TrackdownWords, paper: TrackdownPaperWords, parts: TableParts) {
    [this.#words, this.#tools, this.#parts] = [words, artToolsFor(paper), parts];
    void LAND.then(() => {
      this.#picture = undefined;
      if (this.#scene) this.show(this.#scene);
    });
  }

  async rules(): Promise<readonly Pair[]> {
    const view = this.#scene?.view;
    const cards = Object.entries(this.#effects).map(([action, effect]): Pair => [
      this.#words.page.actions[action as CovertAction],
      effect,
    ]);
    if (!view?.hunt) return [...(await this.#words.guide()).rules, ...cards];
    const story = caseLines(view.hunt.plot).map((line) => this.#say(line, view));
    return [
      ...(story.length > 0 ? [[this.#words.page.case, story.join(' ')] as const] : []),
      ...this.#tools.words.manhunt.rules,
      ...cards,
    ];
  }

  get #effects(): TrackdownPaperWords['effects'] {
    const { effects, manhunt } = this.#tools.words;
    return { ...effects, ...(this.#scene?.view.hunt && manhunt.effects) };
  }

  async key(): Promise<KeyEntry[]> {
    return mapKey(this.#tools.type, this.#words.page, await this.#words.guide());
  }

  nameOf(player: string): string {
    const agent = AGENTS.find((each) => each === player);
    return agent ? this.#words.page.agents[agent] : player;
  }

  isOver({ phase }: TrackdownView): boolean {
    return phase === 'over';
  }

  show(scene: Scene): void {
    const { view } = (this.#scene = scene);
    const { dossier, revealed, movers, current, closures, hunt } = view;
    this.#routeOf =
      revealed && (this.#routeOf ?? movers.findIndex(({ agent }) => agent === current.agent));
    const marked =
      dossier !== undefined &&
      (this.#wantsMarks.get(ownerOf(view, dossier)) ?? isMarkedFor(view, dossier));
    this.#drawMap(scene, marked);
    refresh(
      this.standings,
      [movers, current.agent, hunt?.left, hunt?.bombs, hunt?.fleesIn, !revealed],
      () => [...this.#chips(view), hunt && !revealed && clockBar(hunt, this.#words.page)],
    );
    refresh(this.#parts.map.banner, [closures, revealed && current.agent], () => this.#news(view));
    this.notes.hidden = false;
    const hasRoom = scene.isPrivate && current.cards === 0 && view.phase !== 'message';
    this.notes.classList.toggle('brief', !hasRoom && !revealed);
    refresh(this.notes, [dossier?.clues, marked, this.#routeOf], () =>
      revealed ? this.#routeButtons(view) : dossier ? this.#notebook(view, dossier, marked) : [],
    );
  }

  moves(scene: Scene): Move[] | undefined {
    const { phase, round, current } = scene.view;
    if (phase === 'over') return undefined;
    const action = [round, current.agent, current.cards, phase].join();
    const isOut = this.#handOutAt === action;
    const turnOver = (): void => {
      this.#handOutAt = isOut ? undefined : action;
      this.#parts.redraw();
    };
    this.notes.hidden = isOut;
    return trackdownMoves(scene, this.#words.page, this.#effects, this.#parts, { isOut, turnOver });
  }

  tap(scene: Scene, at: Point, reach: number): void {
    const { board, current } = scene.view;
    const way = isActing(scene) && this.#picture?.wayAt(current.zone, at, reach);
    if (way) this.#parts.keyIn(way === true ? NOT_A_CODE : board.codes[way]);
  }

  #drawMap(scene: Scene, marked: boolean): void {
    const { view, waiting } = scene;
    const { dossier, revealed, current, closures } = view;
    const board = this.#laidOut(view.board);
    if (!board) return;
    const ways = isActing(scene) ? openExits(Atlas.of(board), closures, current.zone) : [];
    const typed = waiting?.kind === 'code' && waiting.complete && waiting.typed;
    const chosen = MODES.find((mode) => board.codes[mode] === typed);
    const drawn = JSON.stringify([
      { ...view, board: board.name },
      ways,
      chosen,
      marked,
      this.#routeOf,
    ]);
    if (this.#picture?.board !== board)
      this.#picture = new BoardPicture(
        this.#parts.map,
        board,
        this.#tools,
        this.#words.page.mapOf,
        coastlines,
      );
    else if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#picture.show(view, {
      ways,
      chosen,
      suspects: dossier && marked && !revealed ? notebook(view, dossier) : undefined,
      route: revealed?.routes[this.#routeOf ?? 0] ?? [],
    });
  }

  /** Only a spreadsheet's board needs laying out, so the code for that is fetched when one is met. */
  #laidOut(board: Board): PlacedBoard | undefined {
    if (isLaidOut(board)) return board;
    if (!this.#place)
      void import('../paper/auto-layout.js').then(({ placed }) => {
        this.#place = placed;
        if (this.#scene) this.show(this.#scene);
      });
    return this.#place?.(board);
  }

  #say(line: Line, { board }: TrackdownView): string {
    return textOf(line, this.#words.spoken, board);
  }

  #chips({ movers, current }: TrackdownView): HTMLElement[] {
    const words = this.#words.page;
    return movers.map(({ agent, cards, lostTurns }) =>
      agentChip(
        agent,
        agent === current.agent,
        words.agents[agent],
        words.cardCount(cards),
        lostTurns > 0 && element('em', {}, words.misses(lostTurns)),
      ),
    );
  }

  #news(view: TrackdownView): HTMLElement[] {
    const { agent } = view.current;
    if (view.revealed && view.hunt) {
      const { stars } = view.hunt;
      const outcome = this.#say(aloud('status-end', { isWon: stars !== undefined }), view);
      const earned = stars && {
        role: 'img',
        'aria-label': this.#say(aloud('stars', { stars }), view),
      };
      return [
        element(
          'p',
          { class: stars ? 'winner' : 'winner escaped' },
          outcome,
          earned ? element('span', { class: 'stars', ...earned }, starRow(stars)) : undefined,
        ),
      ];
    }
    if (view.revealed)
      return [element('p', { class: 'winner' }, this.#say(aloud('status-won', { agent }), view))];
    return CLOSABLES.filter((what) => isClosed(view.closures, what)).map((what) =>
      element('p', {}, this.#say(aloud('status-closed', { what }), view)),
    );
  }

  #switch(label: string, isOn: boolean, change: () => void): HTMLElement {
    return tapButton({ 'aria-pressed': String(isOn) }, [label], () => {
      const index = [...this.notes.querySelectorAll('button')].findIndex((each) =>
        each.matches(':focus'),
      );
      change();
      if (this.#scene) this.show(this.#scene);
      this.notes.querySelectorAll('button')[index]?.focus();
    });
  }

  #routeButtons({ movers }: TrackdownView): HTMLElement[] {
    const words = this.#words.page;
    const buttons = movers.map(({ agent }, index) =>
      this.#switch(words.agents[agent], index === this.#routeOf, () => (this.#routeOf = index)),
    );
    return [element('h2', {}, words.route), element('div', { class: 'actions' }, ...buttons)];
  }

  #notebook(view: TrackdownView, dossier: Dossier, marked: boolean): Child[] {
    const words = this.#words.page;
    const clues = liveClues(view, dossier).map((clue) => clueLine(dossier.agent, clue));
    if (clues.length === 0) return [];
    const rows = [...(view.hunt ? [suspectsLine(view, dossier)] : []), ...clues].map((line) =>
      element('li', {}, this.#say(line, view)),
    );
    return [
      element('h2', {}, words.notebook),
      element('ul', { tabindex: '0', 'aria-label': words.notebook }, ...rows),
      this.#switch(words.marks, marked, () =>
        this.#wantsMarks.set(ownerOf(view, dossier), !marked),
      ),
    ];
  }
}
