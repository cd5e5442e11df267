import { Chance, stream } from '../../../common/chance.js';
import type { Auto, PickList } from '../../../phone/prompt.js';
import { type PublicLine, tip } from '../../../phone/speech/line.js';
import { aloud } from '../lines.js';
import type { Options } from '../options.js';
import { decide } from '../rivals/decide.js';
import { cardChoices, choices, opponents } from '../rules/choices.js';
import { cardFrom } from '../rules/play.js';
import type { Action, Phase, State } from '../rules/state.js';
import { chooser, needs, seatOf } from '../rules/table.js';
import { view } from '../view.js';
import { at } from '../../../common/lists.js';

/** The question, and a label for each of `choices` in its order. */
function wordsFor(
  state: State,
  phase: Exclude<Phase, { is: 'over' }>,
): [ask: PublicLine[], labels: PublicLine[]] {
  const agent = chooser(state);
  switch (phase.is) {
    case 'set-up':
      return [[], [aloud('ask-set-up', { step: phase.step })]];
    case 'roll':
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
  // The set-up rolls wait for the table, unless nobody is at it.
  const person = phase.is === 'set-up' && options.agents.find((each) => !options.rivals[each]);
  const agent = person || chooser(state);
  const level = options.rivals[agent];
  if (level) {
    const chance = (): Chance => new Chance(stream(seed, `rival ${state.dice} ${phase.is}`));
    return { kind: 'auto', answer: () => decide(view(options, state), level, chance()) };
  }
  const [ask, labels] = wordsFor(state, phase);
  return {
    kind: 'list',
    ask,
    choices: choices(state).map((answer, index) => ({ answer, label: at(labels, index) })),
    reminder: phase.is === 'set-up' ? labels : [aloud('reminder', { agent })],
  };
}
