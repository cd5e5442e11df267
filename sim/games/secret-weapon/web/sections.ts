import type { Agent } from '../../../../firmware/cartridge/seating/agents.js';
import { cardsIn } from '../../../../firmware/games/secret-weapon/rules/table.js';
import { type Card, SECTIONS } from '../../../../firmware/games/secret-weapon/terms.js';
import type { WeaponView } from '../../../../firmware/games/secret-weapon/view.js';
import { BLACK, type Shape, WHITE, boldCentred, group, rect } from '../../../paper/drawing.js';
import type { Box } from '../../../paper/geometry.js';
import type { ArtTools } from '../../../paper/kit.js';
import { PINK } from '../../../web/map/tokens.js';
import { PLAN_BLUE, TILE, numberSide, slotOf } from '../paper/blueprint.js';
import { VAULT, shelfOf } from '../paper/board-art.js';
import type { WeaponPaperWords } from '../words.js';

export const cardName = ({ colour, section }: Card): string => `${colour}-${section}`;

const inset = (by: number): Box => ({ x: by, y: by, width: TILE - 2 * by, height: TILE - 2 * by });

export const OFFERED: Shape = rect(inset(1.2), { stroke: PINK, width: 2.4 });
const CHOSEN: readonly Shape[] = [
  rect(inset(1.5), { stroke: BLACK, width: 4 }),
  rect(inset(1.5), { stroke: '#ffc914', width: 2.2 }),
];

/** Where each card in a lab or in the Vault lies. */
export function cardsOnBoard(view: WeaponView): [Card, Box][] {
  const inVault = cardsIn(view, 'vault');
  const across = Math.max(2, Math.ceil(Math.sqrt(inVault.length)));
  const side = 38 / across;
  return [
    ...cardsIn(view, 'lab').map((card): [Card, Box] => [
      card,
      { ...inset(0), ...shelfOf(card.colour, view.options.board.loop.indexOf(card.section)) },
    ]),
    ...inVault.map((card, index): [Card, Box] => [
      card,
      {
        x: VAULT.x - 19 + (index % across) * side,
        y: VAULT.y - 14 + Math.floor(index / across) * side,
        width: side,
        height: side,
      },
    ]),
  ];
}

export function cardsArt(
  view: WeaponView,
  offered: readonly Card[],
  chosen: Card | undefined,
  tools: ArtTools<WeaponPaperWords>,
): Shape[] {
  return cardsOnBoard(view).map(([card, { x, y, width }]) =>
    group({ x, y, scale: width / TILE, data: { card: cardName(card) } }, [
      ...numberSide(card.section, card.colour, tools),
      rect(inset(0), { stroke: BLACK, width: 0.4 }),
      ...(card === chosen ? CHOSEN : offered.includes(card) ? [OFFERED] : []),
    ]),
  );
}

/** On a square of three tiles a side. It is too small on a screen for the blueprint, so it shows the numbers. */
export function decodingCard(
  view: WeaponView,
  agent: Agent,
  tools: ArtTools<WeaponPaperWords>,
): Shape[] {
  return [
    rect({ x: 0, y: 0, width: 3 * TILE, height: 3 * TILE }, { fill: WHITE }),
    ...SECTIONS.map((section) => {
      const isHeld = cardsIn(view, agent).some((card) => card.section === section);
      return group(slotOf(section), [
        rect(inset(0.8), { fill: isHeld ? PLAN_BLUE : '#dfe5ee' }),
        tools.type.line(
          `${section}`,
          { x: TILE / 2, y: TILE / 2 },
          boldCentred(27, isHeld ? WHITE : '#8a93a6'),
          TILE - 7,
        ),
      ]);
    }),
  ];
}
