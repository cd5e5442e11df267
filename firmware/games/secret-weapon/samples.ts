import { range, sum } from '../../cartridge/lists.js';
import { type Samples, every, sampledPhrases, upTo } from '../../cartridge/samples.js';
import { AGENTS } from '../../cartridge/seating/agents.js';
import { BY_AGENT, SEATING_SAMPLES } from '../../cartridge/seating/samples.js';
import { type Wording, phraseText } from '../../cartridge/wording.js';
import { TRACK } from './board.js';
import { gameLength } from './dialogue/set-up.js';
import type { WeaponLines } from './lines.js';
import { DICE_CARDS, GOAL, LENGTHS, SECTIONS } from './terms.js';

const [agent, colour, section] = [AGENTS, AGENTS, SECTIONS];
const [roll, square, both] = [upTo(6), upTo(TRACK), [true, false]];
const dice = roll.flatMap((first) => roll.map((second) => [first, second]));
const moves = dice.filter(([first, second]) => first !== second);
const rolls = every({ agent, dice });
const inPlay = ['lab', ...AGENTS] as const;
const lists = section.map((each) => [each, each]);

const SAMPLES: Samples<WeaponLines> = {
  ...SEATING_SAMPLES,
  length: every({ length: LENGTHS, players: [2, 3, 4] }).map(({ length, players }) =>
    gameLength(length, players),
  ),
  start: every({ agents: [AGENTS], goal: Object.values(GOAL) }),
  'ask-set-up': every({ step: ['box', 'vault', 'first'] }),
  rolled: rolls,
  'first-turn': every({ order: AGENTS.map((each) => [each, each]) }),
  'ask-roll': every({ agent, again: both }),
  'ask-rival-roll': BY_AGENT,
  'rolls-again': BY_AGENT,
  doubles: rolls,
  moved: [
    ...every({ agent, dice: moves, square: [1] }),
    ...every({ agent, dice: moves.slice(0, 1), square }),
  ].map((move) => ({ ...move, steps: sum(move.dice) })),
  took: every({ agent, section, colour, from: [...inPlay, 'vault'], isAtHand: both }),
  vaulted: every({ section, colour, from: inPlay }),
  boxed: every({ section, colour, from: ['lab'] }),
  'one-more': BY_AGENT,
  won: BY_AGENT,
  raid: every({ agent, lab: AGENTS }),
  'raid-roll': every({ roll, found: ['section', 'duplicate', 'nothing'] }),
  'raid-over': every({ roll, square: [1] }),
  code: every({ code: roll }),
  'ask-dice-card': BY_AGENT,
  'use-dice-card': every({ diceCards: upTo(DICE_CARDS) }),
  'dice-card-used': every({ agent, diceCards: [0] }),
  'code-roll': rolls,
  'ask-section': every({ agent, keep: both }),
  section: every({ section, colour, from: inPlay }),
  'break-through': BY_AGENT,
  attack: BY_AGENT,
  'attack-roll': every({ roll, toGo: [-1, ...range(6)] }),
  'vault-hit': BY_AGENT,
  'sent-home': every({ agent, square }),
  'ask-opponent': BY_AGENT,
  opponent: BY_AGENT,
  battle: every({ agent, opponent: AGENTS }),
  'battle-won': BY_AGENT,
  returned: every({ section, colour, from: [...AGENTS, 'vault'], to: [...inPlay, 'vault'] }),
  'piece-returned': every({ agent, square: [1] }),
  'status-code': every({ code: roll }),
  'status-attack': every({ agent, toGo: upTo(5) }),
  'status-battle': BY_AGENT,
  'dice-card-returned': BY_AGENT,
  status: [
    ...every({ agent, square, diceCards: range(DICE_CARDS + 1), missing: [[]], toWin: [0] }),
    ...every({ agent, square: [1], diceCards: [0], missing: [SECTIONS], toWin: [6, 9] }),
    ...every({ agent, square: [1], diceCards: [0], missing: lists, toWin: [2] }),
    ...every({ agent, square: [1], diceCards: [0], missing: [SECTIONS.slice(1)], toWin: upTo(5) }),
  ],
  'status-vault': every({ sections: [[], ...lists] }),
};

export function phrasesToRecord(wording: Wording<WeaponLines>): string[] {
  return sampledPhrases(wording, SAMPLES).map(phraseText);
}
