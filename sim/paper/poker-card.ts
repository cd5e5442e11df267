import { BLACK, NAVY, type Shape, WHITE, circle, lineIcon, rect } from './drawing.js';
import type { WordlessTools } from './kit.js';

export const CARD = { width: 63.5, height: 88.9 } as const;
export const CARD_MIDDLE = CARD.width / 2;

/** The white border forgives a wobbly cut and a printer that shifts the backs. */
const FACE = { x: 3.5, y: 3.5, width: CARD.width - 7, height: CARD.height - 7 };

/** A card's border, with its title in a band at the top. */
export function cardFrame(
  title: string,
  colour: string,
  { type, inkSaver }: WordlessTools,
): Shape[] {
  return [
    rect(FACE, { stroke: colour, width: 0.7 }, 3),
    rect({ ...FACE, height: 13 }, inkSaver ? { stroke: colour, width: 0.7 } : { fill: colour }, 3),
    type.line(
      title,
      { x: CARD_MIDDLE, y: 10 },
      { size: 6, bold: true, anchor: 'middle', colour: inkSaver ? BLACK : WHITE },
      52,
    ),
  ];
}

export function cardPicture(
  drawing: string,
  radius: number,
  colour: string,
  { inkSaver }: WordlessTools,
): Shape[] {
  const centre = { x: CARD_MIDDLE, y: 20 + radius };
  return [
    ...(inkSaver ? [] : [circle(centre, radius, { fill: colour, opacity: 0.12 })]),
    lineIcon(drawing, centre, radius * 1.4, colour),
  ];
}

/** It is centred, so it lines up whichever way a printer turns the sheet. */
export function cardBack(
  [title, foot]: readonly [string, string],
  emblem: string,
  colour: string,
  { type, inkSaver }: WordlessTools,
): Shape[] {
  const ink = inkSaver ? BLACK : colour;
  const centre = { x: CARD_MIDDLE, y: CARD.height / 2 };
  const style = { bold: true, anchor: 'middle', colour: ink } as const;
  return [
    rect(FACE, inkSaver ? { stroke: BLACK, width: 0.5 } : { fill: NAVY }, 3),
    ...[0, 1, 2].map((ring) =>
      circle(centre, 17 + ring * 4, { stroke: ink, width: 0.5 - ring * 0.15 }),
    ),
    lineIcon(emblem, centre, 22, ink),
    type.line(title.toUpperCase(), { x: CARD_MIDDLE, y: 12 }, { ...style, size: 6 }),
    type.line(foot.toUpperCase(), { x: CARD_MIDDLE, y: CARD.height - 12 }, { ...style, size: 4.5 }),
  ];
}
