import * as v from 'valibot';
import { isSame } from '../../../../firmware/cartridge/lists.js';
import { LEVELS } from '../../../../firmware/cartridge/seating/agents.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { BOARDS } from '../../../../firmware/games/trackdown/board/built-in.js';
import { CODES } from '../../../../firmware/games/trackdown/board/codes.js';
import { UNNAMED } from '../../../../firmware/games/trackdown/board/names.js';
import { boardFrom } from '../../../../firmware/games/trackdown/board/normal-form.js';
import { CARD_KEEPING, HELP_LEVELS } from '../../../../firmware/games/trackdown/terms.js';
import { MOST_BYTES } from '../../../files/limits.js';
import { button, choice, download, element, filePicker, siteFile } from '../../../web/dom.js';
import {
  type FormParts,
  type GameForm,
  fieldset,
  recall,
  seatChoices,
  seatedAs,
  seatingOf,
  setter,
} from '../../../web/form.js';
import type { TrackdownWords } from '../words.js';
import type { BoardReading } from './board-report.js';
import { HUNT_CHOICES, huntConfig, huntFields } from './manhunt.js';

const STARTER = 'starter-board.csv';
const SEATS = ['out', ...HELP_LEVELS, ...LEVELS] as const;
type Seat = (typeof SEATS)[number];

function checked(data: unknown): Board | undefined {
  try {
    return boardFrom(data);
  } catch {
    return undefined;
  }
}

const Choices = v.object({
  seats: v.fallback(v.pipe(v.array(v.picklist(SEATS)), v.length(4)), (): Seat[] => [
    'none',
    'none',
    'out',
    'out',
  ]),
  board: v.fallback(v.string(), 'world'),
  ownBoard: v.optional(v.pipe(v.unknown(), v.transform(checked))),
  ownFile: v.fallback(v.optional(v.string()), undefined),
  cards: v.fallback(v.picklist(CARD_KEEPING), 'dealt'),
  ...HUNT_CHOICES,
});
type Choices = v.InferOutput<typeof Choices>;

/** The last file that was tried, and the report on it in one language, which is slow to draw. */
interface Upload {
  reading?: BoardReading;
  report?: {
    readonly of: BoardReading;
    readonly words: TrackdownWords;
    readonly node: HTMLElement;
  };
}

function reportOn(
  upload: Upload,
  words: TrackdownWords,
  { complain }: FormParts,
): HTMLElement | undefined {
  const { reading, report } = upload;
  if (!reading) return undefined;
  if (report?.of === reading && report.words === words) return report.node;
  const node = element('div', { class: 'report', role: 'status' });
  upload.report = { of: reading, words, node };
  import('./board-report.js')
    .then(async ({ boardReport }) => node.append(...(await boardReport(reading, words))))
    .catch(complain);
  return node;
}

function form(
  choices: Choices,
  upload: Upload,
  all: TrackdownWords,
  parts: FormParts,
): HTMLElement[] {
  const [{ page, complain }, words] = [parts, all.page];
  const set = setter(choices, parts);
  const openBoards = async (where: string): Promise<void> => {
    const { openOwnBoards } = await import('../editor/own-boards.js');
    const chosen = { board: choices.ownBoard, file: choices.ownFile };
    await openOwnBoards(where, all, parts, chosen, (ownBoard) => {
      // Whoever has taught the phone other codes has the cards that go with them.
      const cards = ownBoard && !isSame(ownBoard.codes, CODES) ? 'printed' : choices.cards;
      Object.assign(choices, {
        ownBoard,
        ownFile: '',
        board: ownBoard ? 'own' : 'world',
        cards,
      });
      upload.reading = undefined;
    });
    parts.changed();
    if (choices.ownBoard !== chosen.board)
      document
        .querySelector('option[value=own]')
        ?.closest('fieldset')
        ?.scrollIntoView({ block: 'center' });
  };
  const open = (where: string): void => void openBoards(where).catch(complain);
  if (parts.link) open(parts.link);
  const loadBoard = async (bytes: Uint8Array, file: string): Promise<void> => {
    const { keepOwnBoard } = await import('./board-report.js');
    const earlier = { board: choices.ownBoard, file: choices.ownFile };
    const { board } = (upload.reading = await keepOwnBoard(bytes, file, parts.storage, earlier));
    set(board ? { ownBoard: board, ownFile: file, board: 'own' } : {});
  };
  const { ownBoard, ownFile } = choices;
  const ownName = ownBoard?.name === UNNAMED ? ownFile || words.ownBoard : ownBoard?.name;
  const boards = [...Object.entries(words.boards), ...(ownName ? [['own', ownName] as const] : [])];
  const isReported = choices.board === 'own' || !upload.reading?.board;
  const people = { none: page.player, ...words.helped };
  return [
    huntFields(choices, all, parts),
    seatChoices(
      page,
      people,
      choices.seats,
      (seats) => set({ seats }),
      choices.mode === 'manhunt' ? words.teammates : page.levels,
    ),
    fieldset(
      page.theGame,
      choice(
        words.cards,
        CARD_KEEPING.map((cards) => [cards, words.keeping[cards]]),
        choices.cards,
        (cards) => set({ cards }),
      ),
      choice(words.board, boards, choices.board, (board) => set({ board })),
    ),
    fieldset(
      words.ownBoard,
      element(
        'div',
        { class: 'actions' },
        button(words.draw, () => open('draw')),
        button(words.myBoards, () => open('list')),
      ),
      element('p', { class: 'fact' }, words.howToBoard),
      button(words.starter, () =>
        siteFile(STARTER).then((bytes) => download(STARTER, bytes, 'text/csv'), complain),
      ),
      filePicker(words.loadBoard, MOST_BYTES, (bytes, file) =>
        loadBoard(bytes, file).catch(complain),
      ),
      isReported ? reportOn(upload, all, parts) : undefined,
    ),
  ];
}

export function trackdownForm(remembered: unknown): GameForm<TrackdownWords> {
  const choices = recall(Choices, remembered);
  const { ownBoard, ownFile } = choices;
  const upload: Upload = {
    reading: ownBoard && {
      file: ownFile || ownBoard.name,
      board: ownBoard,
      problems: [],
      warnings: [],
    },
  };
  const board = (): Board | undefined =>
    choices.board === 'own' ? choices.ownBoard : BOARDS[choices.board];
  return {
    choices,
    draw: (words, parts) => form(choices, upload, words, parts),
    config: (page) => ({
      ...seatingOf(choices.seats, page),
      hints: seatedAs(choices.seats, HELP_LEVELS),
      board: board(),
      cards: choices.cards,
      ...huntConfig(choices),
    }),
    faults: (_, page) => ({ agents: page.tooFew }),
    printed: () => ({ board: board() }),
  };
}
