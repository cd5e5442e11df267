import { asLabel } from '../../firmware/cartridge/wording.js';
import type { PlayerView } from '../../firmware/phone/view.js';
import { clamp } from '../paper/geometry.js';
import { INK, type Row } from './canvas.js';
import { gap, wrap } from './rows.js';

/** The menu or a set-up question's list, with its place marked. If it is too tall, the rows round that place. */
export function choiceRows(
  { waiting, inMenu, table }: PlayerView,
  width: number,
  height: number,
): Row[] {
  // During a game its board matters more, and shows the choice.
  if (waiting?.kind !== 'list' || waiting.choices.length < 2 || (table !== undefined && !inMenu))
    return [];
  const choices = waiting.choices.map((text, index) => {
    const isChosen = index === waiting.selected;
    const style = isChosen ? { bold: true, colour: INK.yellow } : {};
    return wrap({ text: asLabel(text), ...style }, width - 2).map((row, line): Row => [
      isChosen && line === 0 ? { text: '► ', ...style } : gap(2),
      ...row,
    ]);
  });
  const rows = choices.flat();
  const chosen = choices.slice(0, waiting.selected).flat().length;
  const top = clamp(chosen - (height >> 1), 0, rows.length - height);
  return rows.slice(top, top + height);
}
