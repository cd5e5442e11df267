import { at } from '../../../../firmware/cartridge/lists.js';
import { AGENTS } from '../../../../firmware/cartridge/seating/agents.js';
import { textOf } from '../../../../firmware/cartridge/wording.js';
import { type Board, kindOf } from '../../../../firmware/games/secret-weapon/board.js';
import { aloud } from '../../../../firmware/games/secret-weapon/lines.js';
import { cardChoices } from '../../../../firmware/games/secret-weapon/rules/choices.js';
import {
  cardsIn,
  chooser,
  isUp,
  seatOf,
} from '../../../../firmware/games/secret-weapon/rules/table.js';
import type { Card } from '../../../../firmware/games/secret-weapon/terms.js';
import type { WeaponView } from '../../../../firmware/games/secret-weapon/view.js';
import { AGENT_COLOURS } from '../../../paper/agents.js';
import { group } from '../../../paper/drawing.js';
import { type Point, isInside } from '../../../paper/geometry.js';
import type { ArtTools } from '../../../paper/kit.js';
import type { Pair } from '../../../paper/words.js';
import { type Child, element, refresh } from '../../../web/dom.js';
import { boxRound } from '../../../web/map/camera.js';
import { agentChip, inKey, pawn, pictured } from '../../../web/map/tokens.js';
import { picture, artToolsFor } from '../../../web/pictures.js';
import type { KeyEntry, Move, TableParts, TableScene, WebTable } from '../../../web/web-game.js';
import { TILE, numberSide } from '../paper/blueprint.js';
import { VAULT, boardArt, loopSpot } from '../paper/board-art.js';
import { ICONS, SQUARE_COLOURS, dieFace } from '../paper/icons.js';
import type { WeaponPaperWords, WeaponWords } from '../words.js';
import { RIM, pawnsOf } from './pawns.js';
import { OFFERED, cardName, cardsArt, cardsOnBoard, decodingCard } from './sections.js';

type Scene = TableScene<WeaponView>;

/** Pixels to a millimetre of the board: the least at which it can be read, and the most of all. */
const [READABLE, CLOSEST] = [1.15, 3];
const MIDDLE = { x: 12, y: 12 };

const offeredIn = ({ view, telling }: Scene): Card[] => (telling ? [] : cardChoices(view));

export class WeaponTable implements WebTable<WeaponView> {
  readonly standings = element('div', { class: 'standings scores' });
  readonly #words: WeaponWords;
  readonly #tools: ArtTools<WeaponPaperWords>;
  readonly #parts: TableParts;
  #board: Board | undefined;
  #drawn = '';
  /** The last that were rolled, which stay out like real ones. */
  #dice: readonly number[] = [];

  constructor(words: WeaponWords, paper: WeaponPaperWords, parts: TableParts) {
    [this.#words, this.#tools, this.#parts] = [words, artToolsFor(paper), parts];
  }

  async rules(): Promise<readonly Pair[]> {
    return (await this.#words.guide()).rules;
  }

  async key(): Promise<KeyEntry[]> {
    const [{ agents }, tools, agent] = [this.#words.page, this.#tools, at(AGENTS, 1)];
    const { key } = await this.#words.guide();
    const card = numberSide(7, agent, tools);
    return [
      [inKey(pawn(tools.type, agent, agents[agent])), key.pawn],
      [[group({ scale: 24 / TILE }, card)], key.section],
      [[group({ scale: 24 / TILE }, [...card, OFFERED])], key.offered],
      [dieFace(4, MIDDLE, 20), key.code],
      [inKey(pictured(ICONS.lab, AGENT_COLOURS.blackfire)), key.lab],
      ...(['attack', 'mass-attack', 'break-through'] as const).map((kind): KeyEntry => [
        inKey(pictured(ICONS[kind], SQUARE_COLOURS[kind])),
        key[kind],
      ]),
    ];
  }

  nameOf(player: string): string {
    const agent = AGENTS.find((each) => each === player);
    return agent ? this.#words.page.agents[agent] : '';
  }

  isOver({ phase }: WeaponView): boolean {
    return phase.is === 'over';
  }

  show(scene: Scene): void {
    const { view, line } = scene;
    const { seats, phase, options } = view;
    const { dice, roll } = (line?.args ?? {}) as { dice?: number[]; roll?: number };
    this.#dice = phase.is === 'over' ? [] : (dice ?? (roll ? [roll] : this.#dice));
    this.#drawMap(scene);
    this.#parts.map.banner.classList.toggle('dice', phase.is !== 'over');
    const scores = seats.map((seat) => [seat.agent, seat.diceCards, cardsIn(view, seat.agent)]);
    refresh(this.standings, [scores, options.goal, chooser(view), phase.is === 'set-up'], () =>
      this.#chips(view),
    );
    const aim = this.#aim(view);
    refresh(this.#parts.map.banner, [phase.is === 'over', this.#dice, aim], () => [
      ...this.#news(view),
      aim && element('p', { class: 'aim' }, aim),
    ]);
  }

  moves(scene: Scene): Move[] | undefined {
    const { view, waiting } = scene;
    const [words, { take }, { phase }] = [this.#words.page, this.#parts, view];
    if (waiting?.kind !== 'list') return undefined;
    const agent = chooser(view);
    const listed = (moves: readonly Omit<Move, 'take'>[]): Move[] =>
      moves.map((move, index) => ({
        ...move,
        isChosen: moves.length > 1 && index === waiting.selected,
        take: () => take(index),
      }));
    const only = { id: 'go', code: 'ENTER', size: 'row', isMain: true } as const;
    switch (phase.is) {
      case 'set-up':
        return listed([{ ...only, label: words.setUp[phase.step] }]);
      case 'roll':
        return listed([{ ...only, label: words.rollFor(words.agents[agent]) }]);
      case 'code':
      case 'attack':
        return listed([
          { id: 'dice', size: 'half', label: words.dice[0], detail: words.dice[1] },
          {
            id: 'card',
            size: 'half',
            label: words.card,
            detail: words.cardsLeft(seatOf(view, agent).diceCards),
          },
        ]);
      case 'take':
      case 'spoils': {
        const cards = cardChoices(view);
        const moves = listed(cards.map((card) => this.#tile(card)));
        // The labs hold up to four of a section. The rest can be tapped on the board.
        const isFirst = ({ section, place }: Card, index: number): boolean =>
          index === cards.findIndex((each) => each.section === section && each.place === place);
        return moves.filter((move, index) => move.isChosen || isFirst(at(cards, index), index));
      }
      default:
        return undefined;
    }
  }

  tap(scene: Scene, point: Point): void {
    const [card] = cardsOnBoard(scene.view).find(([, box]) => isInside(point, box)) ?? [];
    const index = card ? offeredIn(scene).indexOf(card) : -1;
    if (index >= 0) this.#parts.point(index);
  }

  #tile(card: Card): Move {
    const words = this.#words.page;
    const holder = AGENTS.find((agent) => agent === card.place);
    return {
      id: cardName(card),
      label: `${card.section}`,
      detail: holder ? words.agents[holder] : words.lab(words.agents[card.colour]),
      colour: AGENT_COLOURS[holder ?? card.colour],
      size: 'tile',
    };
  }

  #drawMap(scene: Scene): void {
    const [{ view, waiting }, { map }, tools] = [scene, this.#parts, this.#tools];
    const offered = offeredIn(scene);
    const chosen = waiting?.kind === 'list' ? offered[waiting.selected] : undefined;
    const drawn = JSON.stringify([{ ...view, options: undefined }, offered.length, chosen]);
    if (this.#board !== view.options.board) {
      const art = boardArt((this.#board = view.options.board), tools);
      map.draw({ ...art, margin: RIM, most: CLOSEST, label: this.#words.page.mapOf });
    } else if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const pawns = pawnsOf(view, tools);
    map.pieces.show(pawns);
    map.mark(cardsArt(view, offered, chosen, tools));
    map.art.classList.toggle('stocked', cardsIn(view, 'vault').length > 0);
    const { raid, phase } = view;
    const mover = pawns.find((each) => each.isUp)?.at;
    const near = raid
      ? [0, 5].map((spot) => loopSpot(raid.lab, spot))
      : phase.is === 'attack'
        ? [VAULT]
        : [];
    // A choice of sections is made with every lab in view.
    const focus = offered.length > 0 || phase.is === 'over' ? undefined : mover;
    const box = focus ? boxRound([focus, ...near], 30) : boxRound([VAULT], VAULT.x + RIM);
    map.follow({ box, focus: focus ?? VAULT, least: focus ? READABLE : 0, most: READABLE });
  }

  #chips(view: WeaponView): HTMLElement[] {
    const words = this.#words.page;
    return view.seats.map(({ agent, diceCards }) =>
      agentChip(
        agent,
        isUp(view, agent),
        words.agents[agent],
        picture(decodingCard(view, agent, this.#tools), 3 * TILE, 'blueprint'),
        element('span', {}, `${cardsIn(view, agent).length}/${view.options.goal}`),
        element('small', {}, words.diceCards(diceCards)),
      ),
    );
  }

  /** What the next choice depends on. */
  #aim(view: WeaponView): string | undefined {
    const [words, { phase, options }] = [this.#words.page, view];
    if (phase.is === 'attack') return words.toGo(phase.toGo);
    if (phase.is === 'code')
      return words.needs(Number(kindOf(options.board, seatOf(view, chooser(view)).square)));
    const held = cardsIn(view, chooser(view)).map(({ section }) => section);
    return cardChoices(view).length > 0 && held.length > 0
      ? words.held(held.join(', '))
      : undefined;
  }

  #news({ phase }: WeaponView): Child[] {
    if (phase.is === 'over') {
      const won = aloud('status-won', { agent: phase.winner });
      return [element('p', { class: 'winner' }, textOf(won, this.#words.spoken))];
    }
    return this.#dice.map((pips) => picture(dieFace(pips, MIDDLE, 22), 24, 'die'));
  }
}
