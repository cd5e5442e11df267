import { at } from '../../../common/lists.js';
import type { PublicLine } from '../../../phone/speech/line.js';
import { aloud } from '../lines.js';
import { cardFrom } from '../rules/play.js';
import { cardsIn, chooser, missing, seatOf } from '../rules/table.js';
import type { WeaponView } from '../view.js';

/** Who needs what. */
export function status(view: WeaponView): PublicLine[] {
  const { seats, options, phase } = view;
  const turn = phase.is === 'over' ? 'status-won' : 'status-turn';
  return [
    ...seats.map(({ agent, square, diceCards }) =>
      aloud('status', {
        agent,
        square,
        diceCards,
        missing: missing(view, agent),
        toWin: options.goal - cardsIn(view, agent).length,
      }),
    ),
    aloud('status-vault', { sections: cardsIn(view, 'vault').map(({ section }) => section) }),
    ...(phase.is === 'set-up' ? [] : [aloud(turn, { agent: chooser(view) })]),
  ];
}

export function undone(before: WeaponView, after: WeaponView): PublicLine[] {
  return [
    ...before.cards.flatMap((card, index) => {
      const to = at(after.cards, index).place;
      return to === card.place ? [] : [aloud('returned', { ...cardFrom(card), to })];
    }),
    ...before.seats
      .filter(({ agent, diceCards }) => diceCards < seatOf(after, agent).diceCards)
      .map(({ agent }) => aloud('dice-card-returned', { agent })),
  ];
}
