import type { TrackdownPageWords } from '../../../../sim/games/trackdown/words.js';
import { names } from './names.js';

export const page: TrackdownPageWords = {
  ...names,
  helped: {
    notebook: 'A person, with hints',
    full: 'A child, with full help',
  },
  mode: 'How to play',
  modes: { race: 'Race', manhunt: 'Team manhunt' },
  aboutModes: {
    race: 'Everyone for themselves. Be the first to find him.',
    manhunt: 'One team against the clock. He runs, and he rings to gloat.',
  },
  case: 'Case',
  noCase: 'A plain manhunt',
  todaysCase: "Today's case",
  loadCase: 'Load a case of your own',
  difficulty: 'Difficulty',
  teammates: {
    rookie: 'The phone: rookie',
    agent: 'The phone: agent',
    expert: 'The phone: expert',
  },
  board: 'Board',
  boards: { world: 'The world', islands: 'Spy Islands (short)' },
  ownBoard: 'A board of your own',
  draw: 'Draw a board',
  myBoards: 'My boards',
  howToBoard:
    'Or open the starter file in any spreadsheet. Each row is one path: a continent, a zone number and a city for each end, then car, motorcycle, helicopter or jet. Save it as CSV UTF-8, and load it here.',
  starter: 'Get the starter file',
  preview: 'Your board, as it was read',
  warnings: 'Worth checking:',
  refused: (file) => `${file} cannot be played yet:`,
  ready: (file, continents, zones, paths) =>
    `${file} is ready to play: ${continents} continents, ${zones} zones, ${paths} paths.`,
  more: (count) => `And ${count} more.`,
  loadBoard: 'Load a board of your own',
  cards: 'Cards',
  keeping: { dealt: 'The phone deals', printed: 'We have paper cards' },
  mapOf: 'The board. The menu can say where everyone is.',
  cardCount: (cards) => `${cards} card${cards === 1 ? '' : 's'}`,
  marks: 'Mark where they could be',
  route: 'Show the route of',
  clues: 'My clues',
  notebook: 'Notebook',
  misses: (turns) => `misses ${turns} turn${turns === 1 ? '' : 's'}`,
  back: 'Back to the moves',
};
