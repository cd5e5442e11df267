import type { SpecterPaperWords } from '../../../../sim/games/specter-ops/words.js';
import { names } from './names.js';

export const paper: SpecterPaperWords = {
  ...names,
  exit: 'EXIT',
  kinds: {
    hunter: 'Hunter',
    agent: 'Agent',
    vehicle: 'Vehicle',
    gear: 'Equipment',
    supply: 'Supply',
  },
  charges: 'Charges:',
  only: 'Only for',
  markers: {
    visible: 'Visible',
    seen: 'Last seen',
    objective: 'Objective',
    done: 'Done',
    stun: 'Stunned',
    hit: 'Hit',
    pet: 'Dog',
  },
  cardBack: 'Top secret',
  key: {
    open: 'Open ground, with its name and the code to type.',
    road: 'A road, for feet and for the vehicle.',
    structure: 'A structure. It blocks feet and sight.',
    site: 'A structure where the phone may put an objective.',
    cache: 'A cache. The Agent takes a supply by stopping beside it.',
    exit: 'An exit, for the Agent to escape by.',
    sections: 'The four sections, parted by the dashed lines.',
    start: (square, rounds) => `The Agent starts on ${square}, and has ${rounds} rounds.`,
    vehicle: (square) => `The hunters start in the vehicle, on ${square}.`,
  },
  houseRules: {
    'no-timer': 'There is no timer.',
    'wide-roads': 'A hunter on a road sees along both of its lanes.',
  },
  parts: {
    rules: ['Rules', 'One page. The phone explains as you go, too.'],
    cards: [
      'Cards',
      'Print these pages double-sided, flipping on the short edge, and cut between the marks. They are reminders: the phone keeps count.',
    ],
    board: [
      'Full map',
      'Print single-sided from here on. Trim as each sheet says, match the picture, and tape at the back.',
    ],
    'board-sheet': ['Small map', 'On one sheet, for a first game.'],
    pieces: [
      'Markers',
      'Cut out the set for your map. Glue a Done behind each Objective, so that you can flip it.',
    ],
    poster: ['Poster', 'The full map on one large sheet.'],
  },
  rules: (isTimed) => [
    [
      'The hunt',
      'An Agent has broken in, and moves unseen. You are two hunters, working together. The phone plays the Agent, or referees for a person who does.',
    ],
    [
      'Get ready',
      'Answer the phone’s questions, and lay out the map, cards and markers that you chose. The small map is best for a first game. The phone says where the vehicle and the objectives go.',
    ],
    [
      'Who wins',
      'The Agent wins by starting a turn beside any three of the four objectives, then reaching an exit that no hunter stands on. The hunters win by landing four hits, or when the last round ends.',
    ],
    [
      'A round',
      'The Agent moves up to four squares, and may first use one piece of equipment. Then the hunters choose who goes first, and each moves up to four. Diagonals count as one. Nobody crosses a dark structure.',
    ],
    [
      'Typing a square',
      'Every square has a code of X and O: its top row, then its bottom row. Type it, and press ENTER when the phone says your square. If it says another, type on to the end. To stay still, a hunter presses ENTER, and the Agent presses it twice.',
    ],
    [
      'Seeing',
      'A hunter sees along their row and column, up to a structure, and looks at the end of their move. The phone says where to put the Visible and Last seen markers.',
    ],
    [
      'Shooting',
      'A hunter on foot who sees the Agent shoots, and the phone rolls. The roll must be at least the number of squares between them. A 1 misses. A 6 rolls again and adds. On the same square, it always hits.',
    ],
    [
      'The vehicle',
      'A hunter who starts inside may drive along the roads, then get out beside it. The two share its move for the round. Getting in or out ends your move. Inside, you can see but not shoot, and cannot be stunned.',
    ],
    [
      'Stunned and tired',
      'A stunned hunter moves only two squares for one turn, with no shot or ability. A tired Agent has no ability until after a move of two squares or fewer.',
    ],
    [
      'Stuck?',
      `Press X and O together for a report.${isTimed ? ' Each hunter has two minutes, unless you switch the timer off in the menu.' : ''}`,
    ],
  ],
};
