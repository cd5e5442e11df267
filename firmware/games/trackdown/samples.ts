import type { Phrase } from '../../../hal/ports/speaker.js';
import { range } from '../../cartridge/lists.js';
import { NUMBERS, type Samples, every, sampledPhrases, standIns } from '../../cartridge/samples.js';
import { AGENTS } from '../../cartridge/seating/agents.js';
import { BY_AGENT, SEATING_SAMPLES } from '../../cartridge/seating/samples.js';
import { type Wording, phraseText } from '../../cartridge/wording.js';
import type { Board } from './board/board.js';
import { BOARDS } from './board/built-in.js';
import { MOST_CONTINENTS, MOST_ZONES } from './board/check-places.js';
import { ALL_CODES, CODES } from './board/codes.js';
import type { TrackdownLines } from './lines.js';
import type { Story } from './manhunt/casebook.js';
import { manhuntSamples, storySamples } from './manhunt/samples.js';
import { ACTIONS, CARDS, CLOSABLES, HELP_LEVELS, HOUSE_RULES, MODES, actionsOf } from './terms.js';

/** Brings out every stand-in that a custom board can need. Its own names are never recorded. */
const NAMELESS_BOARD: Board = {
  name: '',
  continents: range(MOST_CONTINENTS).map((index) => ({ id: `${index}`, name: '', opposite: '' })),
  zones: range(MOST_ZONES).map((index) => ({
    id: `${index}`,
    continent: `${index % MOST_CONTINENTS}`,
    number: index + 1,
    name: '',
  })),
  paths: [],
  codes: CODES,
};

const orTeam = <Args>(all: readonly Args[]): (Args & { team?: true })[] =>
  all.flatMap((args) => [{ ...args }, { ...args, team: true }] as (Args & { team?: true })[]);

function samplesOn(board: Board): Samples<TrackdownLines> {
  const zone = board.zones.map(({ id }) => id);
  const [one, continent] = [zone.slice(0, 1), ['']];
  const inZone = every({ agent: AGENTS, zone });
  const what = every({ what: CLOSABLES });
  const open = range(2 ** MODES.length).map((bits) =>
    MODES.filter((_, index) => bits & (1 << index)),
  );
  const distances = [
    ...every({ zone, distance: [0, 1] }),
    ...every({ zone: one, distance: NUMBERS }),
  ];
  const hints = [...every({ places: NUMBERS.slice(1) }), ...every({ places: [1], zone })];
  const paid = [0, 1, 2, 3, 4];
  return {
    ...SEATING_SAMPLES,
    ...manhuntSamples(board),
    start: every({ zone, order: AGENTS.map((agent) => [agent]) }),
    'ask-action': every({ agent: AGENTS, number: [1, 2] }),
    'confirm-code': every({ action: ACTIONS }),
    refused: [
      ...(['unknown-code', 'no-cards', 'not-in-hand'] as const).map((reason) => ({ reason })),
      ...every({ reason: ['no-path'], mode: MODES, zone, open: [[]] }),
      ...every({ reason: ['closed'], what: CLOSABLES, open }),
    ],
    moved: inZone,
    landed: every({ zone }),
    'card-played': every({ agent: AGENTS, action: ['search', 'point', 'bug', 'another-turn'] }),
    closed: what,
    reopened: what,
    'trap-set': inZone,
    'trap-sprung': inZone,
    'capture-failed': orTeam(inZone),
    won: orTeam(inZone),
    'covert-was': zone.map((each) => ({ zones: [each, each] })),
    reward: every({ agent: AGENTS, cards: paid }),
    'take-cards': every({ cards: paid }),
    'all-found': BY_AGENT,
    draw: BY_AGENT,
    'turn-lost': BY_AGENT,
    'extra-turn': BY_AGENT,
    'extra-turn-lost': BY_AGENT,
    'pick-up': BY_AGENT,
    status: [
      ...every({ agent: AGENTS, zone, cards: [0] }),
      ...every({ agent: ['blackfire'], zone: one, cards: NUMBERS }),
    ],
    'status-closed': what,
    'status-trap': inZone,
    'covert-distance': every({ continent, distance: NUMBERS.slice(1) }),
    'covert-found': orTeam(every({ continent })),
    'covert-known': every({ continent }),
    'mastermind-distance': distances,
    // Each zone in each role. Every pair would take seconds, and bring out no more.
    'mastermind-pointer': [
      ...every({ from: one, zone }),
      ...zone.flatMap((from) => every({ from: [from], zone: [...one, from] })),
    ],
    hand: CARDS.flatMap((card) => [
      ...range(20).map((copies) => Array.from({ length: copies }, () => card)),
      ...CARDS.flatMap((other) => [
        [card, other],
        [card, card, other],
      ]),
    ]).map((cards) => ({ cards })),
    'new-card': every({
      card: CARDS,
      code: [CODES.search],
      capture: [CODES.capture],
      played: [false, true],
    }),
    'card-code': every({ action: CARDS.flatMap(actionsOf), code: ALL_CODES }),
    'paper-hand': every({ cards: NUMBERS }),
    'covert-clue': distances,
    'ask-help': BY_AGENT,
    'help-level': every({ help: HELP_LEVELS }),
    'house-rule': every({ rule: HOUSE_RULES }),
    'starting-cards': every({ agent: AGENTS, cards: range(13).slice(1) }),
    'tip-example': [
      ...every({ mode: MODES, zone, code: ['OOOO'] }),
      ...every({ mode: ['jet'], zone: one, code: ALL_CODES }),
    ],
    'rival-played': every({ agent: AGENTS, action: CARDS.flatMap(actionsOf) }),
    'rival-waits': BY_AGENT,
    'debrief-found': every({
      agent: AGENTS,
      continents: [[], ...board.continents.map(({ id }) => [id, id])],
    }),
    'debrief-knew': every({ agent: AGENTS, round: NUMBERS }),
    'debrief-unsure': every({ agent: AGENTS, places: NUMBERS.slice(1) }),
    'debrief-closest': every({ agent: AGENTS, distance: NUMBERS }),
    'covert-hint': hints,
    'mastermind-hint': hints,
    'leave-hint': every({ zone }),
  };
}

/** What the Mastermind says himself, in a voice of his own. */
export function villainPhrases(
  { taunt, threat }: Wording<TrackdownLines, Board>,
  own?: Story,
): string[] {
  const samples = { ...manhuntSamples(NAMELESS_BOARD), ...(own && storySamples([own])) };
  return sampledPhrases<Pick<TrackdownLines, 'taunt' | 'threat'>, Board>(
    { taunt, threat },
    samples,
  ).flatMap((phrase) => (typeof phrase === 'string' ? phrase : (phrase.pieces ?? [])));
}

/** With the names of this board and the story of this case, or else of the built-in ones. */
export function phrasesToRecord(
  wording: Wording<TrackdownLines, Board>,
  own?: Board,
  story?: Story,
): string[] {
  const narrator = { ...wording, taunt: () => [], threat: () => [] };
  const phrasesOn = (board: Board): Phrase[] =>
    sampledPhrases<TrackdownLines, Board>(
      narrator,
      { ...samplesOn(board), ...(story && storySamples([story])) },
      board,
    );
  return [
    ...(own ? [own] : Object.values(BOARDS))
      .flatMap(phrasesOn)
      .map(phraseText)
      .filter((text) => !/^\d{3,}$/.test(text)),
    ...phrasesOn(NAMELESS_BOARD).flatMap(standIns),
    ...villainPhrases(wording, story),
  ];
}
