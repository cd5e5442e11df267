import { asLabel } from '../../../firmware/cartridge/wording.js';
import type { PlayerView } from '../../../firmware/phone/view.js';
import type { Move, TableParts } from '../web-game.js';
import type { PageWords } from '../words.js';

/** Any question's own choices, as moves. */
export function offered(
  { waiting, details, inMenu }: Pick<PlayerView, 'waiting' | 'details' | 'inMenu'>,
  { take, keyIn }: Pick<TableParts, 'take' | 'keyIn'>,
  words: Pick<PageWords, 'yes' | 'no'>,
): Move[] {
  switch (waiting?.kind) {
    case 'yes-no': {
      const { x, o } = waiting.labels ?? { x: words.no, o: words.yes };
      const isMain = !waiting.labels;
      return [
        { id: 'no', label: x, code: 'X', size: 'half', take: () => take(1) },
        { id: 'yes', label: o, code: 'O', size: 'half', isMain, take: () => take(0) },
      ];
    }
    case 'list': {
      const { choices, selected } = waiting;
      // A choice's first sentence names it, and any more describe it.
      const parts = choices.map((text, index) => {
        const [label = '', ...rest] = text.split(/(?<=\.) /);
        return { label: asLabel(label), detail: [...rest, details[index] ?? ''].join(' ').trim() };
      });
      const isRoomy = choices.length < 5 || parts.some(({ detail }) => detail);
      return parts.map((part, index) => ({
        ...part,
        id: `${inMenu ? 'menu' : 'choice'}-${index}`,
        size: choices.length === 1 ? 'row' : isRoomy ? 'half' : undefined,
        isChosen: index === selected,
        take: () => take(index),
      }));
    }
    case 'code':
      return waiting.choices.map(({ code, label }) => ({
        id: code,
        label: asLabel(label),
        code,
        isChosen: waiting.complete && waiting.typed === code,
        take: () => keyIn(code),
      }));
    default:
      return [];
  }
}
