import type { SpecterGuide } from '../../../../sim/games/specter-ops/words.js';

export const guide: SpecterGuide = {
  rules: [
    [
      'The goal',
      'The hidden Agent wins by sabotaging three of the four objectives, and then reaching an exit. The hunters win with four hits, or when the rounds run out.',
    ],
    [
      'The Agent',
      'Each round the Agent moves first, up to four squares, in secret. To sabotage an objective, start a round next to it. A square next to a cache gives equipment.',
    ],
    [
      'The hunters',
      'Each walks up to four squares, or drives along the roads and may then get out. A turn has two minutes.',
    ],
    [
      'Seeing and shooting',
      'Hunters see along their row and column, up to the first structure. A hunter on foot who ends a move in sight of the Agent shoots, and hits on a roll of at least the distance.',
    ],
  ],
  key: {
    stunned: 'A stunned hunter',
    pet: "Keeper's dog",
    seen: 'The Agent, in plain sight',
    lastSeen: 'Where the Agent was last seen',
    own: 'The Agent, seen only by their player',
    objective: 'An objective',
    sabotaged: 'A sabotaged objective',
    reach: 'A green edge: you can go here. The letters are its code.',
    watched: 'In line with a hunter, who looks when their own move ends.',
    road: 'A road',
    exit: 'An exit',
    cache: 'A cache of equipment',
    structure: 'A structure, which blocks feet and sight. Its number matters only at the start.',
    sections: 'The four sections, which the radar names',
  },
};
