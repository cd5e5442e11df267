import * as v from 'valibot';
import { at, sum } from '../../../cartridge/lists.js';
import { Atlas } from '../board/atlas.js';
import type { Board } from '../board/board.js';
import type { Hunt } from '../rules/state.js';
import { CASEBOOK, type Case, STORY, type Story, caseOfDay, isDate } from './casebook.js';
import { DIFFICULTIES, type Difficulty, TAUNTS, TWISTS, type Twist } from './terms.js';

/** A manhunt's part of the options. It holds the effects of a difficulty, so tuning that changes no save. */
export interface Plot {
  readonly rounds: number;
  /** He flees at the end of every so many rounds. */
  readonly fleesEvery: number;
  /** The cards that a Covert Agent pays. */
  readonly reward: number;
  /** His smoke bombs. */
  readonly bombs: number;
  /** How many zones away is still near, and how far he runs in the smoke. */
  readonly near: number;
  readonly twist?: Twist;
  readonly story?: Story;
  /** Which of the casebook's stories it is. */
  readonly number?: number;
  /** Of a day's case, which takes all its chance from this. */
  readonly date?: string;
  /** It was asked for in place of a case's own clock, and so holds for the next case too. */
  readonly difficulty?: Difficulty;
}

const count = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const SavedPlot: v.GenericSchema<unknown, Plot> = v.object({
  rounds: count(1, 9999),
  fleesEvery: count(1, 99),
  reward: count(0, 4),
  bombs: count(0, TAUNTS.smoke),
  near: count(1, 999),
  twist: v.optional(v.picklist(TWISTS)),
  story: v.optional(
    v.object({ ...STORY, threat: v.optional(STORY.plot), ending: v.optional(STORY.plot) }),
  ),
  number: v.optional(count(1, CASEBOOK.length)),
  date: v.optional(v.pipe(v.string(), v.check(isDate))),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
});

type Pace = readonly [rounds: number, fleesEvery: number, reward: number, bombs: number];

/** On the world, for a team of one to four. Found with `spy-phone simulate`. */
const PACE: readonly Readonly<Record<Difficulty, Pace>>[] = [
  { easy: [22, 3, 2, 3], normal: [18, 3, 2, 3], hard: [17, 3, 1, 4] },
  { easy: [13, 3, 3, 3], normal: [11, 2, 2, 3], hard: [9, 2, 2, 3] },
  { easy: [10, 3, 3, 3], normal: [8, 2, 3, 3], hard: [7, 2, 2, 3] },
  { easy: [9, 2, 2, 3], normal: [7, 2, 3, 3], hard: [6, 2, 2, 3] },
];

/** How far each twist stretches the clock. They leave the casebook getting steadily harder. */
const TWIST_TIME: Readonly<Record<Twist, number>> = {
  'tip-off': 1.1,
  'no-flying': 0.62,
  'airports-closed': 1.1,
  restless: 1.08,
  roadblocks: 1.05,
  'near-or-far': 1.2,
  'double-dash': 1,
  silent: 1,
};

/** Measuring from more zones than this would stall a large board's start, and change little. */
const MOST_MEASURED = 50;

function meanDistance(board: Board): number {
  const step = Math.ceil(board.zones.length / MOST_MEASURED);
  const means = board.zones
    .filter((_, index) => index % step === 0)
    .map(({ id }) => sum([...Atlas.of(board).distancesFrom(id)]) / (board.zones.length - 1));
  return sum(means) / means.length;
}

/** The rounds that a hunt needs on any board. */
const SETTING_OUT = 1.5;

/** The world's zones, and their mean distance. */
const [WORLD_ZONES, WORLD_DISTANCE] = [45, 4.29];

/**
 * How long a hunt takes on this board, against one on the world. It is fitted to simulations on boards of 6 to 200
 * zones. A larger team finds him sooner, so more of its time goes on travel.
 */
function boardTime(board: Board, team: number): number {
  const finding = (Math.log(board.zones.length) / Math.log(WORLD_ZONES)) ** 1.5;
  return finding * (meanDistance(board) / WORLD_DISTANCE) ** (0.16 * team);
}

/** A case of the casebook by its number, a day's by its date, one of a family's own, or none. */
export type Chosen = number | string | Case | undefined;

export function plotFor(board: Board, team: number, chosen: Chosen, difficulty?: Difficulty): Plot {
  const date = typeof chosen === 'string' ? chosen : undefined;
  const picked = typeof chosen === 'string' ? caseOfDay(chosen) : chosen;
  const number = typeof picked === 'number' ? picked : undefined;
  const file = typeof picked === 'number' ? at(CASEBOOK, picked - 1) : picked;
  const clock = difficulty ?? (date ? undefined : file?.clock) ?? 'normal';
  const twist = file?.twist === 'none' ? undefined : file?.twist;
  const [rounds, fleesEvery, reward, bombs] = at(PACE, team - 1)[
    typeof clock === 'number' ? 'normal' : clock
  ];
  return {
    rounds:
      typeof clock === 'number'
        ? clock
        : Math.round(
            SETTING_OUT +
              (rounds * (twist ? TWIST_TIME[twist] : 1) - SETTING_OUT) * boardTime(board, team),
          ),
    fleesEvery: twist === 'restless' ? 1 : fleesEvery,
    reward,
    bombs,
    near: Math.max(1, Math.round(0.7 * meanDistance(board))),
    twist,
    story: file && {
      title: file.title,
      villain: file.villain,
      plot: file.plot,
      threat: file.threat,
      ending: file.ending,
    },
    number,
    date,
    difficulty,
  };
}

/** The name that a case's stars are remembered by. */
export function starsKey({
  date,
  number,
  story,
}: Pick<Plot, 'date' | 'number' | 'story'>): string | undefined {
  if (date) return `day ${date}`;
  return number ? `case ${number}` : story && `own ${story.title}`;
}

/** `left` counts the round of the capture. */
export function starsFor({ rounds }: Plot, left: number): number {
  return 1 + Number(left > Math.ceil(rounds / 10)) + Number(left > Math.ceil(rounds / 4));
}

/** How many rounds will end before he next flees, this one included. Nothing, if he will not. */
export function fleesIn(
  { fleesEvery }: Plot,
  round: number,
  hunt: Pick<Hunt, 'isHeld' | 'left'>,
): number | undefined {
  const rounds = fleesEvery - ((round - 1) % fleesEvery);
  return hunt.isHeld || rounds >= hunt.left ? undefined : rounds;
}
