import type { Telling, Wording } from '../../../../firmware/cartridge/wording.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import type {
  Hinted,
  Refused,
  TrackdownLines,
} from '../../../../firmware/games/trackdown/lines.js';
import type { Action, Card, Closable, Mode } from '../../../../firmware/games/trackdown/terms.js';
import type { Phrase } from '../../../../hal/ports/speaker.js';
import { listed, tally } from '../../../phrasing/lists.js';
import { SAID_WHOLE, counted, figure } from '../../../phrasing/numbers.js';
import { variant } from '../../../phrasing/variant.js';
import { AGENT } from '../../agents.js';
import { count, either } from '../../grammar.js';
import { seating } from '../../seating.js';
import { manhunt } from './manhunt.js';
import { ACTION } from './names.js';
import {
  placeCount,
  PLACE_PHRASES,
  covertFrom,
  mastermindFrom,
  mastermindTowards,
  zonesAway,
} from './where.js';

/** One short word is easily misheard, and these are the costly ones to get wrong. */
export const READ_BACK: Readonly<Record<Action, string>> = {
  ...ACTION,
  skip: 'Skip this action',
  search: 'Search for the Mastermind',
  capture: 'Capture the Mastermind',
};

const CLOSABLE: Readonly<Record<Closable, string>> = { roads: 'Roads', airports: 'Airports' };

const { city, address, region } = PLACE_PHRASES;

const cardCount = (cards: number): Phrase[] => counted(cards, `${count(cards, 'card')}.`);

function hint(args: Hinted, board: Board): Phrase[] {
  return [
    ...placeCount(args.places),
    ...('zone' in args ? ['To look,', city(board, args.zone, 'go to ')] : []),
  ];
}

function cardName(card: Card): string {
  return card === 'search' ? 'Search or Capture' : ACTION[card];
}

function withCode(action: Action, code: string): Phrase[] {
  return [`${ACTION[action]}:`, `${[...code].join(' ')}.`];
}

function waysOut(open: readonly Mode[]): string {
  return open.length ? `You can go by ${either(open)}.` : 'You can play a card, or skip.';
}

function refused(args: Refused, { board, forTouch }: Telling<Board>): Phrase[] {
  switch (args.reason) {
    case 'unknown-code':
      return forTouch
        ? ['That is not one of your moves.']
        : ['That code is not in my files.', 'Check it, and try again.'];
    case 'no-path':
      return [`No ${args.mode}`, city(board, args.zone, 'from '), waysOut(args.open)];
    case 'closed':
      return [`${CLOSABLE[args.what]} are closed.`, waysOut(args.open)];
    case 'no-cards':
      return ['You have no cards. Find a Covert Agent to earn some.', 'You can travel, or skip.'];
    case 'not-in-hand':
      return ['You do not have that card.', 'You can play another, travel, or skip.'];
  }
}

function holding(cards: readonly Card[]): Phrase[] {
  const [only, second] = cards;
  if (!only) return ['No cards.'];
  if (!second) return [`You hold ${cardName(only)}.`];
  const kinds = tally(cards).flatMap(([card, copies], index, all) => {
    const mark = index < all.length - 1 ? ',' : '.';
    return [
      ...(index > 0 && mark === '.' ? ['and'] : []),
      ...(copies > 1
        ? [figure(copies), `${cardName(card)} cards${mark}`]
        : [`${cardName(card)}${mark}`]),
    ];
  });
  return ['You hold', ...kinds];
}

export const spoken: Wording<TrackdownLines, Board> = {
  ...seating,
  title: () => ['Spy Trackdown.'],
  'help-goal': () => ['To win, stand where the Mastermind is hiding, and play Capture.'],
  'help-turn': (_, { forTouch }) => [
    forTouch ? 'Each turn, tap two moves.' : 'Each turn, type two codes, with ENTER after each.',
    'Then a secret message tells you how far away a Covert Agent is.',
  ],
  'help-cards': () => [
    'End a turn on a Covert Agent, then leave the continent, to earn cards.',
    'Search cards tell you how far away the Mastermind is.',
  ],
  'ask-cards': () => ['Do you have the paper cards?', 'If not, I will deal.'],
  'ask-extras': () => ['Any extras? A computer rival, or help for a young agent?'],
  'ask-help': ({ agent }) => [`How much help for ${AGENT[agent]}?`],
  'help-level': ({ help }) => [
    {
      none: 'No help.',
      notebook: 'A notebook that counts the places left.',
      full: 'Full help, and a head start.',
    }[help],
  ],
  'house-rule': ({ rule }) => [
    {
      'seven-cards': 'No traps or bugs.',
      'starting-hand': 'Start with two cards.',
      quick: 'Quick game: draw every turn.',
      'fair-start': 'Fair start: cards for going later.',
    }[rule],
  ],
  'starting-cards': ({ agent, cards }) => [`${AGENT[agent]} starts with`, ...cardCount(cards)],
  'tip-example': ({ zone, code }, { board, forTouch }) =>
    forTouch ? [] : [`${[...code].join(' ')} means`, city(board, zone, 'go to ')],
  'rival-played': ({ agent, action }) => [`${AGENT[agent]} plays`, `${ACTION[action]}.`],
  'rival-waits': ({ agent }) => [`${AGENT[agent]} stays put.`],
  'debrief-found': ({ agent, continents }, { take, board }) =>
    continents.length
      ? [
          `${AGENT[agent]} found agents in:`,
          ...listed(continents, (id, mark) => region(board, id, mark)),
        ]
      : [`${AGENT[agent]} ${variant(take, 'worked alone', 'met no Covert Agent')}.`],
  'debrief-knew': ({ agent, round }) => [
    `${AGENT[agent]} had clues enough to know`,
    'from turn',
    figure(round),
  ],
  // Everyone knows that he is not at the start.
  'debrief-unsure': ({ agent, places }, { take, board }) =>
    places < board.zones.length - 1
      ? [`${AGENT[agent]} had narrowed it to`, ...placeCount(places)]
      : [`${AGENT[agent]} ${variant(take, 'was still in the dark', 'never picked up his trail')}.`],
  'debrief-closest': ({ agent, distance }) => [
    `${AGENT[agent]} came closest:`,
    ...(distance ? zonesAway(distance, '.') : ['the very same zone!']),
  ],
  shuffle: () => ['Shuffle the cards.'],
  start: ({ zone, team }, { take, board }) => [
    ...(team
      ? []
      : [
          variant(
            take,
            'The Mastermind is loose!',
            'The Mastermind has vanished!',
            'Red alert! The Mastermind is back.',
          ),
        ]),
    'All start',
    city(board, zone, 'in '),
    ...address(board, zone),
  ],
  'tip-goal': () => ['Find Covert Agents, earn cards, and catch the Mastermind.'],
  'tip-code': (_, { forTouch }) =>
    forTouch ? ['Two moves a turn. Tap where to go.'] : ["Two actions a turn. Type a path's code."],
  'tip-secret': () => [
    'Stop on a Covert Agent, then leave the continent, to earn cards.',
    'Now, your secret clue.',
  ],
  'tip-cards': (_, { forTouch }) => [
    forTouch
      ? 'You can play a card in place of a move.'
      : 'To play a card, type its code as one of your actions.',
  ],
  'ask-action': ({ agent, number }) => [
    number === 1 ? `${AGENT[agent]}, your move.` : 'Second action.',
  ],
  'confirm-code': ({ action }) => [`${READ_BACK[action]}?`],
  refused,
  moved: ({ agent, zone }, { addressed, board }) =>
    addressed ? [city(board, zone, 'Go to ')] : [`${AGENT[agent]},`, city(board, zone, 'go to ')],
  landed: ({ zone }, { board }) => [...address(board, zone), 'Happy landings!'],
  'card-played': ({ agent, action }) =>
    action === 'another-turn'
      ? [`${AGENT[agent]} gets another turn after this one.`]
      : [
          { search: 'Searching.', point: 'Tracking.', bug: 'Bug planted.' }[action],
          'Your clue will tell.',
        ],
  'take-back': () => ['Take your card back.'],
  discard: () => ['Discard the card.'],
  closed: ({ what }) => [
    what === 'roads' ? 'Roads closed! No cars or motorcycles.' : 'Airports closed! No jets.',
  ],
  reopened: ({ what }) => [`${CLOSABLE[what]} are open again.`],
  'nothing-closed': () => ['Roads and airports are all open.'],
  'trap-set': ({ agent, zone }, { board }) => [
    `${AGENT[agent]} sets a trap`,
    city(board, zone, 'in '),
  ],
  'trap-sprung': ({ agent, zone }, { take, board }) => [
    variant(take, 'Snap! A trap', 'Look out! There was a trap', 'Ambush! A trap was waiting'),
    city(board, zone, 'in '),
    `${AGENT[agent]} loses a turn.`,
  ],
  'capture-failed': ({ agent, zone, team }, { take, board }) => [
    variant(take, 'The room is empty.', 'A decoy!', 'A false trail!'),
    'The Mastermind is not',
    city(board, zone, 'in '),
    team ? 'That costs a round.' : `${AGENT[agent]} loses a turn.`,
  ],
  won: ({ agent, zone, team }, { take, board }) => [
    variant(take, 'Hands up! Got him!', 'The door bursts open. Got him!', 'Target in custody!'),
    'The Mastermind was hiding',
    city(board, zone, 'in '),
    team ? 'The team wins!' : `${AGENT[agent]} wins!`,
  ],
  'covert-was': ({ zones }, { take, board }) => [
    variant(take, 'Now, the debrief.', 'The files are unsealed.', 'Here is the full story.'),
    'The Covert Agents were in:',
    ...listed(zones, (zone, mark) => city(board, zone, '', mark)),
  ],
  reward: ({ agent, cards }, { take }) =>
    cards === 0
      ? [`${AGENT[agent]} found a Covert Agent,`, 'but no cards are left.']
      : [
          variant(
            take,
            'Contact made!',
            'A drop from a Covert Agent!',
            'A Covert Agent comes through!',
          ),
          `${AGENT[agent]} earns ${count(cards, 'card')}.`,
        ],
  'take-cards': ({ cards }) => [`Take ${cards === 1 ? 'it' : 'them'} from the pile.`],
  'all-found': ({ agent }) => [
    `${AGENT[agent]} has found every Covert Agent,`,
    'and now draws a card every turn.',
  ],
  draw: ({ agent }) => [`${AGENT[agent]} draws a card.`],
  'deck-empty': () => ['There is no card left to draw.'],
  'turn-lost': ({ agent }) => [`${AGENT[agent]} misses this turn.`],
  'extra-turn': ({ agent }) => [`${AGENT[agent]} goes again.`],
  'extra-turn-lost': ({ agent }) => [`${AGENT[agent]} misses the extra turn.`],
  'pick-up': ({ agent }, { forTouch }) =>
    forTouch ? [`${AGENT[agent]},`, 'your secret.'] : [`${AGENT[agent]}, pick up.`],
  status: ({ agent, zone, cards }, { board }) => [
    `${AGENT[agent]} is`,
    city(board, zone, 'in '),
    ...address(board, zone),
    ...(cards ? ['Holding', ...cardCount(cards)] : ['No cards.']),
  ],
  'status-closed': ({ what }) => [`${CLOSABLE[what]} are closed.`],
  'status-trap': ({ agent, zone }, { board }) => [
    `${AGENT[agent]} has a trap`,
    city(board, zone, 'in '),
  ],
  'my-clues': () => ['My clues.'],
  'my-cards': () => ['My cards.'],

  'covert-distance': ({ distance }) =>
    distance <= SAID_WHOLE
      ? [`Covert Agent, ${count(distance, 'zone')} away.`]
      : ['The Covert Agent is', ...zonesAway(distance, '.')],
  'covert-found': ({ team }) => [
    team ? 'Your contact has news.' : 'Found! Now leave the continent.',
  ],
  'covert-known': () => ['You already found this agent.'],
  'mastermind-distance': ({ zone, distance }, { board }) => mastermindFrom(board, zone, distance),
  'mastermind-pointer': ({ from, zone }, { board }) => mastermindTowards(board, from, zone),
  hand: ({ cards }) => holding(cards),
  'new-card': (args) =>
    args.played
      ? ['New card:', `${cardName(args.card)}.`, 'Already played.']
      : [
          'New card:',
          ...withCode(args.card, args.code),
          ...('capture' in args ? withCode('capture', args.capture) : []),
        ],
  'card-code': ({ action, code }, { forTouch }) => (forTouch ? [] : withCode(action, code)),
  'paper-hand': ({ cards }) => ['You should be holding', ...cardCount(cards)],
  'covert-clue': ({ zone, distance }, { board }) => covertFrom(board, zone, distance),
  'covert-hint': (args, { board }) => ['Your notebook puts the agent in', ...hint(args, board)],
  'mastermind-hint': (args, { board }) => ['It puts the Mastermind in', ...hint(args, board)],
  'leave-hint': ({ zone }, { board }) => [
    'Your work here is done. Next,',
    city(board, zone, 'go to '),
  ],
  'no-clues': () => ['You have no clues yet.'],
  ...manhunt,
};
