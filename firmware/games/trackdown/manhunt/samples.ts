import { at, range } from '../../../cartridge/lists.js';
import { NUMBERS, type Samples, every } from '../../../cartridge/samples.js';
import { AGENTS } from '../../../cartridge/seating/agents.js';
import type { Board } from '../board/board.js';
import type { Finding, Trace } from '../rules/state.js';
import { MODES } from '../terms.js';
import { CASEBOOK, type Story } from './casebook.js';
import type { ManhuntLines } from './lines.js';
import { DIFFICULTIES, MOODS, TAUNTS, TWISTS } from './terms.js';

export function storySamples(
  stories: readonly (Story & { number?: number })[],
): Pick<Samples<ManhuntLines>, 'case-story' | 'threat' | 'case-closed'> {
  return {
    'case-story': stories,
    'case-closed': stories.flatMap(({ ending, ...story }) => (ending ? { ...story, ending } : [])),
    threat: stories.flatMap(({ threat, ...story }) => (threat ? { ...story, threat } : [])),
  };
}

/** A clue that the race has too is left to its samples. */
export function manhuntSamples(board: Board): Samples<ManhuntLines> {
  const zone = board.zones.map(({ id }) => id);
  const [one, stars] = [zone.slice(0, 1), [0, 1, 2, 3]];
  const findings: Finding[] = [
    ...every({ kind: ['continent'], zone: one, continent: board.continents.map(({ id }) => id) }),
    ...every({ kind: ['range'], zone: one, near: [1], isNear: [false, true] }),
  ];
  const traces: Trace[] = [
    ...every({ kind: ['fled', 'stuck'], modes: [[], ...MODES.map((mode) => [mode])] }),
    ...every({ kind: ['smoke'], zone: one, steps: [1], modes: [[]] }),
    ...every({ kind: ['absent', 'quiet', 'trapped'], zone: one }),
  ];
  const lists = zone.map((each) => [each, each]);
  return {
    ...storySamples(CASEBOOK.map((story, index) => ({ ...story, number: index + 1 }))),
    'case-choice': CASEBOOK.flatMap(({ title }, index) =>
      every({ number: [index + 1], title: [title], stars }),
    ),
    'today-choice': every({ stars }),
    difficulty: every({ difficulty: DIFFICULTIES }),
    twist: every({ twist: TWISTS }),
    'tip-off': findings,
    'plot-clock': every({ rounds: NUMBERS.slice(1) }),
    taunt: MOODS.flatMap((mood) => every({ mood: [mood], number: range(TAUNTS[mood]) })),
    'mastermind-fled': every({ mode: MODES }),
    'mastermind-trapped': every({ agent: ['blackfire'], zone }),
    'smoke-bomb': every({ agent: AGENTS, steps: [1] }),
    'bombs-left': every({ bombs: range(TAUNTS.smoke + 1) }),
    report: AGENTS.flatMap((agent) => findings.map((finding) => ({ agent, ...finding }))),
    'status-flights': MODES.map((mode) => ({ modes: [mode, mode] })),
    'status-held': every({ zone }),
    'status-end': every({ isWon: [false, true] }),
    lost: every({ zone }),
    stars: every({ stars: stars.slice(1) }),
    'debrief-trail': every({ zones: lists }),
    'debrief-clue': traces.map((trace) => ({ ...trace, round: 1 })),
    'debrief-places': every({ places: NUMBERS.slice(1) }),
    'mastermind-clue': [...findings, ...traces],
    suspects: [
      ...every({ places: [1, 2], zones: lists }),
      ...every({
        places: NUMBERS.slice(2),
        zones: [[]],
        continent: [at(board.continents, 0).id],
        there: [9],
      }),
    ],
    'way-hint': every({ zone }),
    'contact-hint': every({ zone }),
  };
}
