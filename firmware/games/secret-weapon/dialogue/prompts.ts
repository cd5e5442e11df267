import { Chance, stream } from '../../../cartridge/chance.js';
import { type PublicLine, tip } from '../../../cartridge/line.js';
import { at } from '../../../cartridge/lists.js';
import type { Auto, PickList } from '../../../cartridge/prompt.js';
import { type Action, cardChoices, choices, opponents } from '../rules/choices.js';
import { aloud } from '../lines.js';
import type { Options } from '../options.js';
import { decide } from '../rivals/decide.js';
import { cardFrom } from '../rules/play.js';
import type { Phase, State } from '../rules/state.js';
import { chooser, needs, seatOf } from '../rules/table.js';
import { view } from '../view.js';

/** The question, and a label for each of `choices` in its order. */
function wordsFor(
  state: State,
  phase: Exclude<Phase, { is: 'over' }>,
  isRival: boolean,
): [ask: PublicLine[], labels: PublicLine[]] {
  const agent = chooser(state);
  switch (phase.is) {
    case 'set-up':
      return [[], [aloud('ask-set-up', { step: phase.step })]];
    case 'roll':
      if (isRival) return [[], [aloud('ask-rival-roll', { agent })]];
      return [[tip(aloud('tip-roll'))], [aloud('ask-roll', { agent, again: phase.again })]];
    case 'code':
    case 'attack':
      return [
        [tip(aloud('tip-dice-card')), aloud('ask-dice-card', { agent })],
        [aloud('use-dice'), aloud('use-dice-card', { diceCards: seatOf(state, agent).diceCards })],
      ];
    case 'take':
    case 'spoils': {
      const cards = cardChoices(state);
      return [
        [aloud('ask-section', { agent, keep: needs(state, agent, at(cards, 0).section) })],
        cards.map((card) => aloud('section', cardFrom(card))),
      ];
    }
    case 'opponent':
      return [
        [aloud('ask-opponent', { agent })],
        opponents(state).map((opponent) => aloud('opponent', { agent: opponent })),
      ];
  }
}

export function prompt(
  options: Options,
  seed: string,
  state: State,
): PickList<Action> | Auto<Action> | undefined {
  const { phase } = state;
  if (phase.is === 'over') return undefined;
  const agent = chooser(state);
  const level = options.rivals[agent];
  // The set-up rolls and each rival's turn wait for the table to catch up, unless nobody is at it.
  const waits =
    (phase.is === 'set-up' || (phase.is === 'roll' && !phase.again)) &&
    options.agents.some((each) => !options.rivals[each]);
  if (level && !waits) {
    const chance = (): Chance => new Chance(stream(seed, `rival ${state.dice} ${phase.is}`));
    return { kind: 'auto', answer: () => decide(view(options, state), level, chance()) };
  }
  const [ask, labels] = wordsFor(state, phase, level !== undefined);
  return {
    kind: 'list',
    patient: true,
    ask,
    choices: choices(state).map((answer, index) => ({ answer, label: at(labels, index) })),
    reminder: phase.is === 'set-up' || level ? labels : [aloud('reminder', { agent })],
  };
}
