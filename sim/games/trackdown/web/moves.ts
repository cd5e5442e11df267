import { Atlas } from '../../../../firmware/games/trackdown/board/atlas.js';
import { isClosed } from '../../../../firmware/games/trackdown/rules/travel.js';
import {
  type Action,
  CARDS,
  type CovertAction,
  NEEDS_OPEN,
  actionsOf,
  cardFor,
} from '../../../../firmware/games/trackdown/terms.js';
import type { TrackdownView } from '../../../../firmware/games/trackdown/view.js';
import { PINK } from '../../../web/map/tokens.js';
import { PAGE_ICONS } from '../../../web/pictures.js';
import type { Move, TableParts, TableScene } from '../../../web/web-game.js';
import { CARD_COLOURS, ICONS, MODE_COLOURS } from '../paper/icons.js';
import type { TrackdownPageWords, TrackdownPaperWords } from '../words.js';

export const isActing = ({ view, telling, waiting }: TableScene<TrackdownView>): boolean =>
  !telling &&
  waiting?.kind !== 'secret' &&
  (view.phase === 'first-action' || view.phase === 'second-action');

/** Each card action that can be seen, with how many are held. Of paper cards, the phone knows only that there are some. */
function handOf({ dossier, cards, current, hunt }: TrackdownView): [CovertAction, number][] {
  if (!dossier) return [];
  return CARDS.flatMap((card) => {
    const copies = dossier.hand.filter((held) => held === card).length;
    const isHeld = cards === 'printed' ? current.cards > 0 : copies > 0;
    return isHeld
      ? (hunt ? [card] : actionsOf(card)).map((action): [CovertAction, number] => [action, copies])
      : [];
  });
}

/** Someone who has no secrets to keep turns their hand over in place of opening a sheet. */
export interface Hand {
  readonly isOut: boolean;
  readonly turnOver: () => void;
}

export function trackdownMoves(
  scene: TableScene<TrackdownView>,
  words: TrackdownPageWords,
  effects: TrackdownPaperWords['effects'],
  { keyIn, choose }: TableParts,
  { isOut, turnOver }: Hand,
): Move[] {
  const { view, waiting, isPrivate } = scene;
  const { board, current, closures, dossier } = view;
  const atlas = Atlas.of(board);
  const move = (action: Action, label: string, colour?: string): Move => {
    const code = board.codes[action];
    const isChosen = waiting?.kind === 'code' && waiting.complete && waiting.typed === code;
    const take = isActing(scene) ? () => keyIn(code) : undefined;
    return { id: action, label, colour, code, icon: ICONS[action], isChosen, take };
  };
  const isRoomy = matchMedia('(min-width: 700px) and (min-height: 600px)').matches;
  const mostDescribed = isRoomy ? 6 : isPrivate ? 2 : 4;
  const hand = handOf(view).map(([action, copies], _, all): Move => {
    const label = words.actions[action] + (copies > 1 ? ` ×${copies}` : '');
    const card = move(action, label, CARD_COLOURS[cardFor(action)]);
    // Many cards leave room to say only what the chosen one does.
    return all.length > mostDescribed
      ? { ...card, about: effects[action] }
      : { ...card, size: 'half', detail: effects[action] };
  });
  if (!isActing(scene)) return hand;
  const ways = atlas.exits(current.zone).map(({ mode, to }): Move => {
    const way = move(mode, words.spell(atlas.zone(to).name), MODE_COLOURS[mode]);
    return { ...way, isShut: isClosed(closures, NEEDS_OPEN[mode]) };
  });
  const cards: Move = {
    id: 'cards',
    label: current.cards > 0 ? `${words.cards} (${current.cards})` : words.clues,
    icon: PAGE_ICONS.lock,
    colour: PINK,
    take: () => choose(current.cards > 0 ? 'my-cards' : 'my-clues'),
  };
  const capture = view.hunt ? [move('capture', words.actions.capture, PINK)] : [];
  const travel = [...ways, move('skip', words.actions.skip), ...capture];
  if (isPrivate) return [...hand, ...travel];
  if (!dossier) return [...travel, cards];
  if (hand.length === 0) return travel;
  const size = hand.length > mostDescribed ? undefined : hand.length % 2 ? 'half' : 'row';
  return isOut
    ? [...hand, { id: 'back', label: words.back, size, take: turnOver }]
    : [...travel, { ...cards, icon: undefined, take: turnOver }];
}
