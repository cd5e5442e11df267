import { at } from '../../../firmware/common/lists.js';
import type { Board } from '../../../firmware/games/secret-weapon/board.js';
import { cardChoices } from '../../../firmware/games/secret-weapon/rules/choices.js';
import type { Seat } from '../../../firmware/games/secret-weapon/rules/state.js';
import { cardsIn, chooser, isUp } from '../../../firmware/games/secret-weapon/rules/table.js';
import type { Card } from '../../../firmware/games/secret-weapon/terms.js';
import type { WeaponView } from '../../../firmware/games/secret-weapon/view.js';
import { AGENT_COLOURS, inkOn } from '../../../print/agents.js';
import {
  BLACK,
  type Frame,
  type Shape,
  WHITE,
  circle,
  group,
  rect,
} from '../../../print/drawing.js';
import type { Studio } from '../../../print/kit.js';
import { TILE, numberSide, pictureSide, slotOf } from '../../../print/secret-weapon/blueprint.js';
import {
  VAULT,
  boardArt,
  laneSpot,
  shelfOf,
  squareCentre,
} from '../../../print/secret-weapon/board-art.js';
import { slots } from '../../../print/secret-weapon/cards.js';
import { markup, toSvg } from '../../../print/svg.js';
import { element, refresh } from '../dom.js';
import { studioFor } from '../studio.js';
import type { TableParts, WebTable } from '../web-game.js';
import { raceWords } from './words.js';

const nameOf = ({ colour, section }: Card): string => `${colour}-${section}`;

function onOffer(view: WeaponView): Card[] {
  return view.options.rivals[chooser(view)] ? [] : cardChoices(view);
}

/** A card that may be taken now has a bright edge. */
function tile(card: Card, frame: Frame, side: Shape[], offered: readonly Card[]): Shape {
  const box = { x: 0, y: 0, width: TILE, height: TILE };
  const isOffered = offered.includes(card);
  return group({ ...frame, data: { card: nameOf(card), ...(isOffered && { offered: '' }) } }, [
    ...side,
    isOffered
      ? rect({ x: 1, y: 1, width: TILE - 2, height: TILE - 2 }, { stroke: '#e0157a', width: 2.2 })
      : rect(box, { stroke: BLACK, width: 0.4 }),
  ]);
}

function cardsOnBoard(view: WeaponView, studio: Studio): Shape[] {
  const offered = onOffer(view);
  const lying = (card: Card, frame: Frame): Shape =>
    tile(card, frame, numberSide(card.section, card.colour, studio), offered);
  const inVault = cardsIn(view, 'vault');
  const across = Math.max(2, Math.ceil(Math.sqrt(inVault.length)));
  const side = 38 / across;
  return [
    ...cardsIn(view, 'lab').map((card) =>
      lying(card, shelfOf(card.colour, view.options.board.loop.indexOf(card.section))),
    ),
    ...inVault.map((card, index) =>
      lying(card, {
        x: VAULT.x - 19 + (index % across) * side,
        y: VAULT.y - 14 + Math.floor(index / across) * side,
        scale: side / TILE,
      }),
    ),
  ];
}

function pieces({ seats, phase, options }: WeaponView, { type, language }: Studio): Shape[] {
  return seats.map(({ agent, square }) => {
    const sharing = seats.filter((seat) => seat.square === square).map((seat) => seat.agent);
    const { x, y } =
      phase.is === 'attack' && phase.attacker === agent
        ? laneSpot(options.board, square, phase.toGo)
        : squareCentre(square);
    const centre = {
      x: x + (38 / sharing.length) * (sharing.indexOf(agent) - (sharing.length - 1) / 2),
      y,
    };
    return group({ data: { piece: agent, on: `${square}` } }, [
      circle(centre, 11.5, { fill: '#e0157a', stroke: WHITE, width: 1 }),
      circle(centre, 9, { fill: AGENT_COLOURS[agent] }),
      type.line(language.term(agent).charAt(0), centre, {
        size: 13,
        bold: true,
        anchor: 'middle',
        colour: inkOn(agent, false),
      }),
    ]);
  });
}

function decodingCard(view: WeaponView, { agent, diceCards }: Seat, studio: Studio): HTMLElement[] {
  const words = raceWords(studio.language.code);
  const [held, offered] = [cardsIn(view, agent), onOffer(view)];
  const plan = element('div', { 'aria-hidden': 'true' });
  plan.innerHTML = toSvg(
    [
      rect({ x: 0, y: 0, width: 3 * TILE, height: 3 * TILE }, { fill: WHITE }),
      ...slots(studio),
      ...held.map((card) =>
        tile(card, slotOf(card.section), pictureSide(card.section, studio), offered),
      ),
    ],
    3 * TILE,
    3 * TILE,
  );
  return [
    plan,
    element(
      'div',
      {},
      element(
        'p',
        { class: `mover ${agent}`, 'aria-current': isUp(view, agent) ? 'true' : undefined },
        studio.language.term(agent),
      ),
      element('p', { class: 'fact' }, words.holds(held.length, view.options.goal)),
      element('p', { class: 'fact' }, words.diceCards(diceCards)),
    ),
  ];
}

export function weaponTable({ language, pick }: TableParts): WebTable {
  const studio = studioFor(language);
  const hands = element('div', { class: 'decodings' });
  const picture = element('div', {
    class: 'picture labs',
    role: 'img',
    tabindex: '0',
    'aria-label': raceWords(language.code).mapOf,
  });
  const node = element('div', {}, hands, picture);
  let [drawn, shown]: [Board?, string?] = [];

  function show(view: WeaponView): void {
    const { options, phase, seats, cards } = view;
    const key = JSON.stringify([options, phase, seats, cards, chooser(view)]);
    if (key === shown) return;
    shown = key;
    if (drawn !== options.board) {
      const { shapes, width, height } = boardArt((drawn = options.board), studio);
      picture.innerHTML = toSvg([...shapes, group({ data: { pieces: '' } }, [])], width, height);
    }
    const layer = picture.querySelector('[data-pieces]');
    if (layer)
      layer.innerHTML = [...cardsOnBoard(view, studio), ...pieces(view, studio)]
        .map(markup)
        .join('');
    picture.classList.toggle('stocked', cardsIn(view, 'vault').length > 0);
    refresh(hands, seats.length, () => seats.map(() => element('div', { class: 'decoding' })));
    hands.querySelectorAll<HTMLElement>('.decoding').forEach((hand, index) => {
      const seat = at(seats, index);
      const offered = onOffer(view).filter(({ place }) => place === seat.agent);
      const key = [seat.agent, seat.diceCards, cardsIn(view, seat.agent), offered, options.goal];
      refresh(hand, [key, isUp(view, seat.agent)], () => decodingCard(view, seat, studio));
    });
  }

  node.addEventListener('click', ({ target }) => {
    const name =
      target instanceof Element && target.closest<SVGElement>('[data-offered]')?.dataset.card;
    if (name)
      pick((view) => cardChoices(view as WeaponView).findIndex((card) => nameOf(card) === name));
  });
  return { node, show };
}
