/** The manhunt's own words. */
export const GAME_MODES = ['race', 'manhunt'] as const;
export type GameMode = (typeof GAME_MODES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const TWISTS = [
  'tip-off',
  'no-flying',
  'airports-closed',
  'restless',
  'roadblocks',
  'near-or-far',
  'double-dash',
  'silent',
] as const;
export type Twist = (typeof TWISTS)[number];

/** How many things he has to say in each mood. When a game has used them all, he keeps quiet. */
export const TAUNTS = {
  hello: 3,
  fled: 16,
  smoke: 4,
  missed: 4,
  stuck: 3,
  trapped: 2,
  caught: 3,
  escaped: 3,
} as const;
export type Mood = keyof typeof TAUNTS;
export const MOODS = Object.keys(TAUNTS) as Mood[];

/** A clock that is given in rounds may be this long. */
export const MOST_ROUNDS = 99;
