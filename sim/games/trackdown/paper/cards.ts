import type { Codes } from '../../../../firmware/games/trackdown/board/board.js';
import {
  type Card,
  type CovertAction,
  actionsOf,
} from '../../../../firmware/games/trackdown/terms.js';
import { BLACK, type Shape, horizontal } from '../../../paper/drawing.js';
import type { ArtTools } from '../../../paper/kit.js';
import { CARD, CARD_MIDDLE, cardFrame, cardPicture } from '../../../paper/poker-cards.js';
import type { TrackdownPaperWords } from '../words.js';
import { codeKeys } from './board-art.js';
import { CARD_COLOURS, ICONS, icon } from './icons.js';

export function cardFace(card: Card, codes: Codes, tools: ArtTools<TrackdownPaperWords>): Shape[] {
  const { type, words, inkSaver } = tools;
  const colour = inkSaver ? BLACK : CARD_COLOURS[card];
  const actions = actionsOf(card);
  const effect = (action: CovertAction, y: number, size: number): Shape[] =>
    type.paragraph(words.effects[action], { x: CARD_MIDDLE, y }, { size, anchor: 'middle' }, 50)[0];
  const body =
    actions.length === 1
      ? [
          ...cardPicture(ICONS[card], 15, colour, tools),
          ...effect(card, 56, 4),
          codeKeys(codes[card], { x: CARD_MIDDLE, y: 76.5 }, 10, tools),
        ]
      : actions.flatMap((action, index) => {
          const top = 18 + index * 33.5;
          return [
            icon(action, { x: 13, y: top + 6.5 }, 11, colour),
            type.line(
              words.actions[action],
              { x: 21, y: top + 6.5 },
              { size: 5.5, bold: true, colour },
              36,
            ),
            ...effect(action, top + 14.5, 3.3),
            codeKeys(codes[action], { x: CARD_MIDDLE, y: top + 26.5 }, 8, tools),
            ...(index
              ? []
              : [
                  horizontal(top + 33, [8, CARD.width - 8], {
                    stroke: colour,
                    width: 0.3,
                    dash: [1, 1.2],
                  }),
                ]),
          ];
        });
  const title = actions.map((action) => words.actions[action]).join(' / ');
  return [...cardFrame(title, colour, tools), ...body];
}
