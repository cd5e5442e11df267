import { tip, withSound } from '../../../cartridge/line.js';
import { at } from '../../../cartridge/lists.js';
import type { Auto, Prompt } from '../../../cartridge/prompt.js';
import type { Atlas } from '../board/atlas.js';
import { aloud } from '../lines.js';
import { teamMessage } from '../manhunt/reports.js';
import type { Options } from '../options.js';
import { rivalMove } from '../rivals/decide.js';
import type { Move, State } from '../rules/state.js';
import { ACTIONS } from '../terms.js';
import { view } from '../view.js';
import { hintLines } from './hints.js';
import { cardClues, covertClue, newCards } from './secrets.js';

export function prompt(
  options: Options,
  atlas: Atlas,
  seed: string,
  state: State,
): Prompt<Move> | Auto<Move> | undefined {
  if (state.phase === 'over') return undefined;
  const seat = at(state.seats, state.turn);
  const { agent, zone } = seat;
  if (options.rivals[agent]) return { kind: 'auto', answer: () => rivalMove(options, seed, state) };
  if (state.phase === 'message') {
    const pickUp = withSound('ring', aloud('pick-up', { agent }));
    return {
      kind: 'message',
      call: { player: agent, lines: [tip(aloud(state.hunt ? 'tip-tell' : 'tip-secret')), pickUp] },
      secrets: [
        ...newCards(seat, options.board.codes, !state.hunt),
        ...(state.hunt
          ? teamMessage(state, view(options, state, agent))
          : [
              covertClue(atlas, state),
              ...cardClues(atlas, state),
              ...hintLines(view(options, state, agent)),
            ]),
      ],
      answer: 'pass',
      reminder: [aloud('reminder', { agent }), pickUp],
    };
  }
  const { mode, to } = at(atlas.exits(zone), 0);
  const askAction = aloud('ask-action', { agent, number: state.phase === 'first-action' ? 1 : 2 });
  return {
    kind: 'code',
    ask: [
      tip(aloud('tip-code')),
      tip(aloud('tip-example', { mode, zone: to, code: options.board.codes[mode] })),
      askAction,
    ],
    choices: ACTIONS.map((action) => ({
      code: options.board.codes[action],
      label: aloud('confirm-code', { action }),
      answer: action,
    })),
    unknownCode: aloud('refused', { reason: 'unknown-code' }),
    reminder: [aloud('reminder', { agent })],
  };
}
