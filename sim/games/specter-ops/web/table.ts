import { at } from '../../../../firmware/cartridge/lists.js';
import { asLabel, textOf } from '../../../../firmware/cartridge/wording.js';
import {
  type CastMember,
  HIT_POINTS,
  HUNTERS,
  OBJECTIVES_NEEDED,
} from '../../../../firmware/games/specter-ops/cast.js';
import { confidences } from '../../../../firmware/games/specter-ops/dialogue/reports.js';
import { Grid, type Square } from '../../../../firmware/games/specter-ops/grid.js';
import { THE_AGENT } from '../../../../firmware/games/specter-ops/lines.js';
import type { SiteMap } from '../../../../firmware/games/specter-ops/maps.js';
import {
  STAY_INSIDE,
  type SpecterView,
  moverSquare,
  squareCodes,
} from '../../../../firmware/games/specter-ops/view.js';
import { NOT_A_CODE } from '../../../../firmware/cartridge/prompt.js';
import type { Point } from '../../../paper/geometry.js';
import type { ArtTools } from '../../../paper/kit.js';
import type { Pair } from '../../../paper/words.js';
import { type Child, choice, element, refresh } from '../../../web/dom.js';
import { boxRound } from '../../../web/map/camera.js';
import { A_CHOICE } from '../../../web/map/pins.js';
import { chip } from '../../../web/map/tokens.js';
import { iconOf, artToolsFor } from '../../../web/pictures.js';
import {
  type KeyEntry,
  type Move,
  type TableParts,
  type TableScene,
  type WebTable,
} from '../../../web/web-game.js';
import { CAST_ICONS } from '../paper/icons.js';
import { CELL, HUNTER_COLOURS, centreOf, mapArt } from '../paper/map-art.js';
import type { SpecterPaperWords, SpecterWords } from '../words.js';
import { marksOf } from './marks.js';
import { mapKey, publicPieces } from './tokens.js';

type Scene = TableScene<SpecterView>;

/** A square's side in pixels: the least and the most when following, and the most of all. */
const [SMALLEST, ROOMY, CLOSEST] = [28, 48, 96];

const reachIn = ({ view, telling }: Scene): Map<Square, string> =>
  telling ? new Map<Square, string>() : squareCodes(view);

/** "Smoke. 1 charge." becomes "Smoke: 1 charge". */
const asTag = (fact: string): string => asLabel(fact).replace('. ', ': ');

function chosenIn({ waiting }: Scene, reach: ReadonlyMap<Square, string>): Square | undefined {
  const typed = waiting?.kind === 'code' && waiting.complete && waiting.typed;
  return [...reach].find(([, code]) => code === typed)?.[0];
}

/** The square that a line is about, or else the mover's. */
function focusOf({ view, line }: Scene): Square | undefined {
  const { square } = (line?.args ?? {}) as { square?: string };
  if (square !== undefined) return Grid.of(view.options.map).named(square);
  if (view.phase === 'over') return view.route?.at(-1);
  return view.phase === 'agent' && !view.dossier ? undefined : moverSquare(view);
}

export class SpecterTable implements WebTable<SpecterView> {
  readonly standings = element('div', { class: 'standings on-sheets' });
  readonly notes = element('div', { class: 'notes' });
  readonly #words: SpecterWords;
  readonly #tools: ArtTools<SpecterPaperWords>;
  readonly #parts: TableParts;
  #site: SiteMap | undefined;
  #drawn = '';

  constructor(words: SpecterWords, paper: SpecterPaperWords, parts: TableParts) {
    [this.#words, this.#tools, this.#parts] = [words, artToolsFor(paper), parts];
  }

  async rules(): Promise<readonly Pair[]> {
    return [...(await this.#words.guide()).rules, ...Object.values(this.#words.page.cast)];
  }

  async key(): Promise<KeyEntry[]> {
    return mapKey(this.#tools.type, this.#words.page, await this.#words.guide());
  }

  nameOf(player: string): string {
    const { cast, theAgent, theHunters } = this.#words.page;
    const hunter = HUNTERS.find((each) => each === player);
    return hunter ? cast[hunter][0] : player === THE_AGENT ? theAgent : theHunters;
  }

  iconFor(name: string): string | undefined {
    const { cast } = this.#words.page;
    const member = (Object.keys(cast) as CastMember[]).find((id) => cast[id][0] === name);
    return member && CAST_ICONS[member];
  }

  isOver({ phase }: SpecterView): boolean {
    return phase === 'over';
  }

  show(scene: Scene): void {
    const { view, secondsLeft } = scene;
    const { round, hits, unmasked, objectives, winner, dossier } = view;
    const reach = reachIn(scene);
    this.#drawMap(scene, reach);
    this.#follow(scene, reach);
    refresh(this.standings, [round, hits, unmasked, objectives, secondsLeft], () =>
      this.#chips(scene),
    );
    refresh(this.#parts.map.banner, winner ?? '', () => [
      winner && element('p', { class: 'winner' }, this.#words.page.wins[winner]),
    ]);
    refresh(this.notes, [dossier, [...reach]], () => this.#notes(view, reach));
  }

  moves(scene: Scene): Move[] | undefined {
    const { view, waiting } = scene;
    const [words, { keyIn, take }] = [this.#words.page, this.#parts];
    if (view.phase === 'order')
      return view.hunters.map(({ hunter, stunned }, index) => ({
        id: hunter,
        label: words.cast[hunter][0],
        detail: stunned ? words.stunned : words.cast[hunter][1],
        code: at(['X', 'O'], index),
        icon: CAST_ICONS[hunter],
        colour: HUNTER_COLOURS[hunter],
        size: 'half',
        take: () => take(1 - index),
      }));
    if (waiting?.kind !== 'code') return undefined;
    const reach = reachIn(scene);
    const [here, chosen] = [moverSquare(view), chosenIn(scene, reach)];
    const moveTo = (square: Square, id: string, label: string): Move => {
      const code = reach.get(square) ?? NOT_A_CODE;
      return {
        id,
        label,
        code,
        size: 'half',
        isChosen: square === chosen,
        take: () => keyIn(code),
      };
    };
    const go: Move =
      chosen === undefined || chosen === here
        ? { id: 'pick', label: words.tapASquare, size: 'half' }
        : moveTo(chosen, 'go', words.goTo(Grid.of(view.options.map).name(chosen)));
    const inside: Move = {
      id: 'inside',
      label: words.stayInside,
      code: 'ENTER',
      isChosen: waiting.complete && waiting.typed === STAY_INSIDE,
      take: () => keyIn(STAY_INSIDE),
    };
    if (view.phase === 'get-out') return [{ ...inside, id: 'stay', size: 'half' }, go];
    if (view.phase !== 'drive') return [moveTo(here, 'stay', words.stay), go];
    return [inside, moveTo(here, 'stay', words.noDrive), go].map((move) => ({
      ...move,
      size: undefined,
    }));
  }

  tap(scene: Scene, { x, y }: Point): void {
    const reach = reachIn(scene);
    const square = Grid.of(scene.view.options.map).at(Math.floor(x / CELL), Math.floor(y / CELL));
    if (reach.size > 0 && square !== undefined) this.#parts.keyIn(reach.get(square) ?? NOT_A_CODE);
  }

  #drawMap(scene: Scene, reach: ReadonlyMap<Square, string>): void {
    const [{ view }, { map }, { type }] = [scene, this.#parts, this.#tools];
    const chosen = chosenIn(scene, reach);
    const drawn = JSON.stringify([{ ...view, options: undefined }, reach.size, chosen]);
    if (this.#site !== view.options.map) {
      const art = mapArt((this.#site = view.options.map), this.#tools, false);
      map.draw({ ...art, margin: 2, most: CLOSEST / CELL, label: this.#words.page.mapOf });
    } else if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const pieces = publicPieces(view, type);
    map.pieces.show(pieces);
    const grid = Grid.of(view.options.map);
    map.mark(
      marksOf(view, { reach, chosen, taken: new Set(pieces.map(({ place }) => place)) }, type),
      [...reach.keys()].map((square) => ({ at: centreOf(grid, square), shapes: A_CHOICE })),
    );
  }

  /** Between turns it shows as much as can be read, and then closes in on the squares in reach, or on the Agent's route. */
  #follow(scene: Scene, reach: ReadonlyMap<Square, string>): void {
    const { view, telling, line } = scene;
    if (telling && !(line && 'square' in line.args)) return;
    const grid = Grid.of(view.options.map);
    const focus = centreOf(grid, focusOf(scene) ?? view.vehicle);
    const overview = view.route ?? [0, grid.squares.length - 1];
    const squares = reach.size > 0 || telling ? [...reach.keys()] : overview;
    const box = boxRound(
      [focus, ...squares.map((square) => centreOf(grid, square))],
      CELL * (telling ? 4.5 : 0.6),
    );
    const least = reach.size > 0 || telling ? SMALLEST / CELL : 0;
    this.#parts.map.follow({ box, focus, least, most: ROOMY / CELL });
  }

  #chips({ view, secondsLeft }: Scene): Child[] {
    const words = this.#words.page;
    const { round, options, hits, unmasked, objectives } = view;
    const done = objectives.filter((each) => each.done).length;
    const clock = (seconds: number): string =>
      `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
    return [
      chip(words.round, `${Math.max(1, round)} / ${options.map.rounds}`),
      chip(words.objectives, `${done} / ${OBJECTIVES_NEEDED}`),
      chip(words.hits, `${hits} / ${HIT_POINTS[unmasked ?? 'swift']}`),
      options.timer &&
        chip(
          words.clock,
          element(
            secondsLeft !== undefined && secondsLeft <= 30 ? 'em' : 'span',
            { role: 'timer' },
            secondsLeft === undefined ? '–' : clock(secondsLeft),
          ),
        ),
    ];
  }

  /** The list of squares is for those who cannot point at the map. */
  #notes(view: SpecterView, reach: ReadonlyMap<Square, string>): Child[] {
    const { page: words, spoken } = this.#words;
    const grid = Grid.of(view.options.map);
    const facts = confidences(view).flatMap(({ secrets }) =>
      secrets.map((line) => textOf(line, spoken)),
    );
    const tag = (fact: string): HTMLElement => {
      const drawing = this.iconFor(fact.replace(/\..*/, ''));
      return element('li', {}, drawing !== undefined && iconOf(drawing), asTag(fact));
    };
    const squares = [...reach]
      .sort(([a], [b]) => a - b)
      .map(([square, code]) => [code, `${grid.name(square)}: ${code}`] as const);
    const list = choice(
      words.square,
      [['', '…'], ...squares],
      '',
      (code) => code && this.#parts.keyIn(code),
    );
    list.classList.add('for-keyboards');
    return [
      facts.length > 0 && element('ul', { class: 'facts' }, ...facts.map(tag)),
      squares.length > 0 && list,
    ];
  }
}
