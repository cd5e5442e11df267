import type { TrackdownGuide } from '../../../../sim/games/trackdown/words.js';

export const guide: TrackdownGuide = {
  rules: [
    [
      'The goal',
      'The Mastermind hides in one city, and never moves. Stand there and play Capture to win. If he is not there, you miss a turn.',
    ],
    [
      'Your turn',
      'Make two moves. Each one travels along a path, plays a card, or is skipped. Then you get a secret clue.',
    ],
    [
      'Covert Agents',
      'One hides on each continent, and your clue says how many steps away. End a turn on that city to find them. When you next end a turn on another continent, you get up to four cards.',
    ],
    [
      'Cards',
      'Search cards say how far away the Mastermind is. A few searches from different cities will corner him. Here is what each card does.',
    ],
  ],
  key: {
    pawn: 'A player. A line ties each piece to its city.',
    way: 'You can go here.',
    trap: 'A trap, in the colour of its owner.',
    miss: 'Someone tried a capture here, and he was not there.',
    trail: "The Mastermind's trail, once a manhunt is over.",
    covertClue: 'Your clue: steps from here to the Covert Agent.',
    mastermindClue: 'Your clue: steps from here to the Mastermind.',
    pointer: 'Your clue: from here, the Mastermind is that way.',
    covertSuspect: 'The Covert Agent could be here.',
    mastermindSuspect: 'The Mastermind could be here.',
    covert: 'A Covert Agent.',
    mastermind: 'The Mastermind.',
  },
};
