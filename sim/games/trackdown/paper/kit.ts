import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { AGENTS } from '../../../../firmware/cartridge/seating/agents.js';
import {
  CARDS,
  DECK,
  type HouseRule,
  SEVEN_CARD_DECK,
  cardsOf,
} from '../../../../firmware/games/trackdown/terms.js';
import { SPY } from '../../../paper/agents.js';
import { cardBack, cardSheets } from '../../../paper/poker-cards.js';
import {
  type Kit,
  type PrintJob,
  fitted,
  partsOf,
  posterOf,
  printableArea,
  sheet,
} from '../../../paper/kit.js';
import { rulesPage } from '../../../paper/rules-page.js';
import { tiled } from '../../../paper/tiles.js';
import type { TrackdownPaperWords } from '../words.js';
import { boardArt } from './board-art.js';
import { cardFace } from './cards.js';
import { placed } from './auto-layout.js';
import { chart } from './chart.js';
import { codesPage } from './codes.js';
import { MODE_COLOURS } from './icons.js';
import { notepadPages } from './notepad.js';
import { piecesPage } from './pieces.js';
import { withPrintedNames } from './printed-names.js';

export function trackdownKit(
  named: Board,
  job: PrintJob<TrackdownPaperWords>,
  houseRules: readonly HouseRule[] = [],
): Kit {
  const { title, parts, rules, manhunt, credit, covertAction, actions } = job.words;
  const deck = houseRules.includes('seven-cards') ? SEVEN_CARD_DECK : DECK;
  const chosen = houseRules.map((rule) => job.words.houseRules[rule]);
  const changed = CARDS.filter((card) => deck[card] > 0 && manhunt.effects[card]);
  const differences = [
    parts.cards[0],
    changed.map((card) => `${actions[card]}: ${manhunt.effects[card]}`).join('\n'),
  ] as const;
  const board = withPrintedNames(named, job.words.continent);
  const plan = chart(placed(board), job);
  const art = boardArt(board, plan, job, true);
  return {
    title,
    credit,
    // An SVG is shown in the viewer's own fonts, so it keeps every name.
    board: () => (board === named ? art : boardArt(named, chart(placed(named), job), job, true)),
    parts: partsOf(parts, {
      rules: () => [rulesPage(`${title}: ${parts.rules[0]}`, rules, job, chosen)],
      cards: () =>
        cardSheets(
          cardsOf(deck).map((card) => cardFace(card, board.codes, job)),
          cardBack([title, covertAction], SPY, MODE_COLOURS.jet, job),
          job,
        ),
      board: () => tiled(art, job),
      'board-sheet': () => [
        sheet(job, [fitted(boardArt(board, plan, job, false), printableArea(job))]),
      ],
      pieces: () => [piecesPage(deck, job)],
      notepads: () => {
        const pages = notepadPages(board, job);
        return AGENTS.flatMap(() => pages);
      },
      // After the cards, which must begin on a new sheet.
      manhunt: () => [
        rulesPage(`${title}: ${parts.manhunt[0]}`, [...manhunt.rules, differences], job, chosen),
      ],
      codes: () => [codesPage(board, deck, job)],
      poster: () => [posterOf(art, job)],
    }),
  };
}
