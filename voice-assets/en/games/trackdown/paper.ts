import type { TrackdownPaperWords } from '../../../../sim/games/trackdown/words.js';
import { names } from './names.js';

export const paper: TrackdownPaperWords = {
  ...names,
  to: 'to',
  dock: 'Dock the phone here',
  tagline: 'Two codes a turn. Then pick up for your secret clue.',
  covertAction: 'Covert action',
  trap: 'Trap',
  roadsClosed: 'Roads closed',
  airportsClosed: 'Airports closed',
  notepad: {
    title: 'Top secret. Agent:',
    hunts: { covert: 'Covert Agents', mastermind: 'Mastermind' },
    where: 'I was in',
    howFar: 'Zones away',
    how: 'Cross out a circle where the Covert Agent cannot be, and a square where the Mastermind cannot be.',
  },
  houseRules: {
    'seven-cards': 'There are no traps or bugs.',
    'starting-hand': 'Everyone starts with two cards.',
    quick: 'Draw a card at the start of every turn.',
    'fair-start': 'Those who go later get cards at the start: the phone says how many.',
  },
  skip: 'Do nothing for one action.',
  travel: 'Move one zone along a path like this:',
  opposites: 'Global Jump:',
  effects: {
    search: 'Hear how many zones away the Mastermind is.',
    capture: 'In his zone, you win! If not, you lose a turn.',
    point: 'Hear which zone next to you is closer to the Mastermind.',
    jump: 'Fly at once to a random zone on the other side of the world.',
    'another-turn': 'After your secret message, play one more turn.',
    'close-roads': 'No cars or motorcycles, for anyone, until your next turn.',
    'close-airports': 'No jets, for anyone, until your next turn.',
    open: 'Open every road and every airport.',
    trap: 'The next rival to end a turn in this zone loses a turn.',
    bug: 'Hear how far one of your rivals is from the Mastermind.',
  },
  credit: 'Coastlines: Natural Earth.',
  parts: {
    rules: [
      'Rules',
      'One page. Read it aloud, or just switch the phone on: it explains as you go.',
    ],
    manhunt: ['Manhunt', 'One page, for playing as a team on the same board.'],
    cards: [
      'Cards',
      'Print these pages double-sided, flipping on the short edge, on the thickest paper that you have. Cut between the marks.',
    ],
    board: [
      'Board',
      'Print single-sided from here on. Trim as each sheet says, match the picture, and tape at the back.',
    ],
    'board-sheet': ['Travel board', 'The same board on one sheet, for a small table.'],
    poster: ['Poster', 'The board on one large sheet, for a print shop.'],
    pieces: [
      'Movers and markers',
      'Cut on the solid lines. Fold each mover on the dotted lines, and tape its two feet together.',
    ],
    notepads: [
      'Notepads',
      'One for each agent. Write down your clues, and cross out the zones that they rule out.',
    ],
    codes: ['Codes', 'Every code on one page, to keep beside the board.'],
  },
  rules: [
    [
      'Your mission',
      'The Mastermind is hiding in one zone of the board. Only the phone knows where. Be the first to stand in his zone and play Capture.',
    ],
    [
      'Get ready',
      'Two to four can play, or one against the phone. Take a mover and a notepad each. Shuffle the cards into a pile, face down. Put the phone on its dock, switch it on, and answer its questions: O is yes and X is no. It tells you where to start.',
    ],
    [
      'Your turn',
      'Take two actions. Each is a move, a card or a Skip. Type its code, listen to the phone say it back, and press ENTER. A move takes you one zone along a path of that kind.',
    ],
    [
      'Your secret message',
      'Then lift the phone, press ENTER and hold it to your ear. It says how many zones away the Covert Agent of this continent is, by the shortest way. Press ENTER to hear it again. Put the phone back to end your turn.',
    ],
    [
      'Earn cards',
      'One friendly Covert Agent hides on each continent, and never moves. End a turn in their zone to find them. Keep it quiet! When you next end a turn on another continent, you get your cards: 4 for the first finder, then 3, 2 and 1. Find them all, and you draw a card every turn.',
    ],
    [
      'Play cards',
      'Type the code on the card as one of your actions, and discard it. Shuffle the discards when the pile runs out. Search from different places: each answer rules out more zones. When a card has a marker, put it out. Helicopters can always fly.',
    ],
    [
      'Win',
      'Go to the zone where you think the Mastermind is, and play Capture. If you are right, you win. If you are wrong, you miss a turn, and the hunt goes on.',
    ],
    [
      'Stuck?',
      'Press X and O together to hear where everyone is. Hold ENTER down for the menu, which can undo a slip or repeat your clues. If the power goes, just switch on again.',
    ],
  ],
  manhunt: {
    rules: [
      [
        'One team',
        'One to four agents hunt the Mastermind together. You all win if one of you captures him, and all lose if the rounds on his clock run out. A round is one turn each. To start one on the phone, press ENTER when it offers a manhunt.',
      ],
      [
        'Your turn',
        'Take two actions, and then your clue, which says how far away the Covert Agent of this continent is. Tell the others! The phone keeps one notebook for the team, and says where he could be.',
      ],
      [
        'Covert Agents',
        'End a turn on one, and they give you cards at once, and say how far away he is. Each helps only once, so spread out. When you have found them all, everyone draws a card each turn.',
      ],
      [
        'He runs',
        'Every few rounds he flees one zone, and you hear by which kind of path. Follow that path from each place where he could have been.',
      ],
      [
        'Smoke bombs',
        'If you travel, and end your turn in his zone or next to it, he throws a smoke bomb and runs a few zones unseen. He has only a few. If there is no smoke, and he has one left, he is not beside you.',
      ],
      [
        'Capture',
        'Stand in his zone and play Capture. It needs no card. If you are wrong, the team loses a round, and he flees. The more rounds you have left, the more stars you earn.',
      ],
    ],
    effects: {
      capture: 'In his zone, you all win! If not, it costs a round.',
      bug: 'Hear which continent he is on.',
      trap: 'If he is ever in this zone or next to it, he is held there for good.',
      'another-turn': 'Play one more turn, before he can throw a smoke bomb.',
      'close-roads': 'No cars or motorcycles, even for him, until your next turn.',
      'close-airports': 'No jets, even for him, until your next turn.',
      open: 'Open everything. If nothing is closed, draw a card.',
    },
  },
};
