import type { EditorWords } from '../../../../sim/games/trackdown/editor/words.js';
import { cities } from './cities.js';

const count = (number: number, thing: string): string =>
  `${number} ${thing}${number === 1 ? '' : 's'}`;
const size = (zones: number, paths: number): string =>
  `${count(zones, 'zone')}, ${count(paths, 'path')}`;

export const editor: EditorWords = {
  cities,
  title: 'Drawing a board',
  sheet: 'The board that you are drawing',
  boardName: 'Name your board',
  undo: 'Undo',
  done: 'Done',
  tools: 'What a tap draws',
  zone: 'Zone',
  howToPlace:
    'Tap the sheet to place a zone, and drag a zone to move it. Its name is a guess, so check it. To join two, choose a colour of path.',
  howToJoin: (mode) => `Tap two zones to join them by ${mode}. Tap a path to remove it.`,
  otherEnd: 'Now tap the zone at the other end.',
  pathOf: (mode) => `This path is for the ${mode}.`,
  removePath: 'Remove this path',
  number: 'Number',
  zoneName: 'City or place',
  removeZone: 'Remove this zone',
  likely: 'Names that the phone can say',
  unrecorded: 'This name has no recording, so the phone may say its continent and number instead.',
  newContinent: 'A new one of my own',
  itsName: 'Rename it',
  continentName: 'Name of the continent',
  jumpsTo: 'Global Jump to',
  farthest: 'The farthest continent',
  afresh: 'Start again',
  askDiscard: (zones) => `Throw away your unfinished drawing of ${count(zones, 'zone')}?`,
  discard: 'Throw it away',
  notYet:
    'This board cannot be played until the problems below are mended. Your drawing is kept meanwhile.',
  notKept:
    'This browser cannot keep your boards just now, so save this one as a file or a link before you leave.',
  size,
  status: (zones, paths, problems, warnings) =>
    `${size(zones, paths)}: ${problems ? `${count(problems, 'problem')} to mend` : `ready${warnings ? `, with ${count(warnings, 'tip')}` : ' to play'}`}`,
  noBoards: 'Boards that you draw, load or are sent will be listed here.',
  edit: 'Change it',
  play: 'Play on this board',
  asFile: 'Save as a file',
  aboutFiles:
    'The spy-phone command plays any of these. CSV opens in a spreadsheet, but does not hold the picture.',
  askDelete: (board) => `Delete ${board}? Saved games on it are kept.`,
  start: {
    copy: 'Copy a real board',
    aboutPhoto:
      'Photograph it from straight above, with the long side across, and trace over it. The picture stays on this device.',
    photo: 'Choose a photograph',
    notAPhoto: 'This browser cannot read that as a picture. Choose a JPEG or a PNG of up to 40 MB.',
    invent: 'Make one up',
    blank: 'A blank sheet',
    change: 'Change a board',
    file: 'A board from a file',
  },
  remarks: {
    fewContinents: 'A board needs at least two continents. Tap a zone to choose its continent.',
    manyContinents: (limit) =>
      `A board can have at most ${limit} continents. Move these zones to another.`,
    smallContinent: (name) => `${name} needs at least two zones, so that an agent can hide there.`,
    cutOff: (zones) => `No path leads from the rest of the board to ${zones}.`,
    modeTwice: (zone, mode) =>
      `${zone} has two ${mode} paths, and a code can lead only one way. Remove one.`,
    deadEnds: (zones) =>
      `There is only one way out of ${zones}, so a player could be shut in there.`,
    twins: (zones) => `Clues cannot tell these apart: ${zones}. Give one of them another path.`,
    codeMoved: (card, code) =>
      `${card} has not been taught, and its usual code is taken, so it is ${code} for now.`,
    codeTwice: (one, other) => `${one} and ${other} have the same code. Teach one of them again.`,
  },
  trial: {
    start: 'Let the computer try it',
    playing: 'Two computer players are trying it…',
    failed: 'The computer players could not be started.',
    length: (games, rounds, minutes) =>
      `In ${count(games, 'game')} between two players, a usual one took ${count(rounds, 'round')}, which is about ${minutes} minutes for people.`,
    first: (percent) => `Whoever began won ${percent}% of them.`,
    fair: 'That is about as fair as our world board.',
    unfair: 'Beginning counts for a lot here, so add zones, or take turns to begin.',
  },
  teach: {
    title: 'Teach it your cards',
    how: 'Find this card in your set, and press the four X and O that are printed on it.',
    whole: 'The phone knows all of your cards.',
    clear: 'Clear',
    next: 'Next',
    onBoard: (usual) =>
      `This code is printed on the board. Teach it only if yours is not ${usual}.`,
    taken: (code, other) => `${code} was the code for ${other}, so teach that card too.`,
    clash: (code, other) =>
      `${code} is already the code for ${other}. Check your card and press it again.`,
    insist: 'Mine is right',
  },
  share: {
    title: 'Pass it on',
    how: 'The link holds the whole board and its codes, but not your photograph.',
    onlyHere:
      'The link holds the whole board, but this address works only on this computer. Send a file instead.',
    link: 'Link to this board',
    copy: 'Copy',
    copied: 'Copied',
    qr: 'The link as a QR code',
    noQr: 'This board is too large for a QR code, so send the link.',
    noLink: 'This board is too large for a link, so save it as a file and send that.',
    refused: {
      damaged:
        'That link to a board is damaged or cut short. Ask for it again, and copy all of it.',
      'too-large': 'That link is too large to be a board. Ask for the board as a file.',
      newer:
        'That link is from a newer Spy Phone. Reload this page while you are online, and try again.',
    },
  },
};
