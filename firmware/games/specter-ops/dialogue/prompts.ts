import { Chance, stream } from '../../../cartridge/chance.js';
import { type Line, type PublicLine, tip, withSound } from '../../../cartridge/line.js';
import { at } from '../../../cartridge/lists.js';
import type { Auto, CodePrompt, Prompt } from '../../../cartridge/prompt.js';
import { type Action, type State, isAgentPhase } from '../rules/state.js';
import { IDENTITIES, TURN_MS, VEHICLE_MOVE, gearFor } from '../cast.js';
import { Grid, type Square } from '../grid.js';
import { THE_AGENT, aloud, secret } from '../lines.js';
import type { Options } from '../options.js';
import { TEMPERS, agentAction } from '../rivals/agent.js';
import {
  STAY_INSIDE,
  type SpecterView,
  moverSquare,
  quickCodes,
  squareCodes,
  view,
} from '../view.js';
import { askMove, gearLine, identityLine, report, squareLines } from './secrets.js';

/** Staying still is the usual answer. A hunter's takes one press, and from the wheel it also stays inside. */
function squareChoices<Said extends Line>(
  seen: SpecterView,
  label: (square: Square) => Said,
  inside?: Said,
): Pick<CodePrompt<Action, Said>, 'choices' | 'usual'> {
  const grid = Grid.of(seen.options.map);
  const [codes, quick] = [[...squareCodes(seen)], quickCodes(seen)];
  const choices = codes.map(([square, code]) => ({
    code,
    whole: grid.code(square),
    quick: quick.get(square),
    label: label(square),
    answer: { to: grid.name(square) },
  }));
  const here = choices[codes.findIndex(([square]) => square === moverSquare(seen))];
  // The Agent's ENTER also opens each question, so one too many must not end their move.
  if (!here || seen.phase === 'agent') return { choices, usual: here };
  const answer = seen.phase === 'drive' ? { board: true } : here.answer;
  const usual = inside ? { code: STAY_INSIDE, label: inside, answer } : here;
  return { choices, usual: { ...usual, instant: true } };
}

function agentPrompt(options: Options, state: State): Prompt<Action> {
  const { phase, sheet } = state;
  const grid = Grid.of(options.map);
  const call = withSound('ring', aloud('call-agent'));
  const privately = { atEar: { player: THE_AGENT, lines: [call] }, reminder: [call] };
  if (phase === 'report') {
    return {
      kind: 'message',
      call: privately.atEar,
      secrets: report(grid, sheet),
      answer: { heard: true },
      reminder: [call],
    };
  }
  const list = (ask: Line, choices: { label: Line; answer: Action }[]): Prompt<Action> => ({
    kind: 'list',
    ask: [ask],
    choices,
    ...privately,
  });
  if (phase === 'identity')
    return list(
      secret(THE_AGENT, 'ask-identity'),
      IDENTITIES.map((agent) => ({
        label: identityLine(agent),
        answer: { be: agent },
      })),
    );
  if (phase === 'pack') {
    return list(
      secret(THE_AGENT, 'ask-pack', { packed: new Set(sheet.charges).size }),
      gearFor(sheet.agent)
        .filter((gear) => !sheet.charges.includes(gear))
        .map((gear) => ({ label: gearLine(gear), answer: { pack: gear } })),
    );
  }
  if (phase === 'gear')
    return list(
      secret(THE_AGENT, 'ask-gear'),
      ['none' as const, ...new Set(sheet.charges)].map((gear) => ({
        label: gearLine(gear),
        answer: { use: gear },
      })),
    );
  return {
    kind: 'code',
    ask: [tip(aloud('tip-agent-square')), askMove(grid, sheet)],
    ...squareChoices(view(options, state, THE_AGENT), squareLines(grid, 'agent-square')),
    unknownCode: secret(THE_AGENT, 'agent-refused'),
    ...privately,
  };
}

function whereTo(options: Options, state: State): PublicLine {
  const { hunter } = at(state.hunters, state.active);
  if (state.phase === 'drive')
    return aloud('ask-drive', { hunter, moves: VEHICLE_MOVE[options.vehicle] - state.driven });
  if (state.phase === 'get-out')
    return aloud('ask-get-out', { square: Grid.of(options.map).name(state.vehicle) });
  return state.phase === 'pet' ? aloud('ask-pet') : aloud('ask-move', { hunter });
}

export function prompt(
  options: Options,
  seed: string,
  state: State,
): Prompt<Action> | Auto<Action> | undefined {
  const { phase, round, active } = state;
  const { quarry, hunters } = options;
  if (phase === 'over') return undefined;
  if (isAgentPhase(phase)) {
    if (quarry === 'human') return agentPrompt(options, state);
    // Choosing equipment and then moving share a stream, so the Agent does what it planned.
    const chance = (): Chance =>
      new Chance(
        stream(seed, `agent ${round} ${round === 0 ? state.sheet.charges.length + phase : ''}`),
      );
    return {
      kind: 'auto',
      answer: () => agentAction(view(options, state, THE_AGENT), TEMPERS[quarry], chance()),
    };
  }
  const reminder = [aloud('reminder')];
  if (phase === 'order') {
    return {
      kind: 'yes-no',
      ask: [aloud('ask-order', { first: hunters[0], second: hunters[1] })],
      no: { first: 0 },
      yes: { first: 1 },
      labels: {
        x: aloud('players', { hunters: [hunters[0]] }),
        o: aloud('players', { hunters: [hunters[1]] }),
      },
      reminder,
    };
  }
  const deadline = options.timer
    ? {
        key: `${round} ${active}`,
        ms: TURN_MS,
        answer: { timeUp: true } as const,
        warning: { ms: 30_000, line: aloud('hurry') },
      }
    : undefined;
  if (phase === 'board')
    return {
      kind: 'yes-no',
      ask: [aloud('ask-board')],
      yes: { board: true },
      no: { board: false },
      deadline,
      reminder,
    };
  return {
    kind: 'code',
    ask: [
      tip(aloud('tip-square')),
      ...(phase === 'drive' ? [tip(aloud('tip-drive'))] : []),
      whereTo(options, state),
    ],
    ...squareChoices(
      view(options, state),
      (square) => aloud('confirm-square', { square: Grid.of(options.map).name(square) }),
      phase === 'drive' || phase === 'get-out'
        ? aloud('aboard', { hunter: at(state.hunters, state.active).hunter })
        : undefined,
    ),
    unknownCode: aloud('refused', { reason: 'out-of-reach' }),
    deadline,
    reminder,
  };
}
