import { range } from '../../../../firmware/cartridge/lists.js';
import { AGENTS } from '../../../../firmware/cartridge/seating/agents.js';
import type { Deck } from '../../../../firmware/games/trackdown/terms.js';
import { AGENT_COLOURS, standUpMovers } from '../../../paper/agents.js';
import { BLACK, CUT, WHITE, boldCentred, circle, group, rect } from '../../../paper/drawing.js';
import { type Page, type PrintJob, printableArea, sheet } from '../../../paper/kit.js';
import { partHeading } from '../../../paper/rules-page.js';
import type { TrackdownPaperWords } from '../words.js';
import { CARD_COLOURS, icon } from './icons.js';

export function piecesPage(deck: Deck, job: PrintJob<TrackdownPaperWords>): Page {
  const { type, words, inkSaver } = job;
  const { x, y } = printableArea(job);
  const traps = AGENTS.flatMap((agent, column) =>
    range(deck.trap).map((row) =>
      group({ x: x + 130 + column * 27, y: y + 44 + row * 24 }, [
        circle({ x: 0, y: 0 }, 10, { ...CUT, fill: inkSaver ? WHITE : AGENT_COLOURS[agent] }),
        circle({ x: 0, y: 0 }, 8.3, { fill: WHITE }),
        icon('trap', { x: 0, y: -2.2 }, 9, inkSaver ? BLACK : CARD_COLOURS.trap),
        type.line(
          `${words.trap} ${words.agents[agent].charAt(0)}`,
          { x: 0, y: 4.6 },
          boldCentred(2.9),
        ),
      ]),
    ),
  );
  const closures = (
    [
      ['close-roads', words.roadsClosed],
      ['close-airports', words.airportsClosed],
    ] as const
  ).map(([card, text], index) =>
    group({ x: x + 3 + index * 104, y: y + 142 }, [
      rect(
        { x: 0, y: 0, width: 96, height: 32 },
        { ...CUT, fill: inkSaver ? WHITE : CARD_COLOURS[card] },
        4,
      ),
      icon(card, { x: 17, y: 16 }, 20, inkSaver ? BLACK : WHITE),
      type.line(
        text,
        { x: 32, y: 16 },
        { size: 9, bold: true, colour: inkSaver ? BLACK : WHITE },
        60,
      ),
    ]),
  );
  return sheet(job, [
    ...partHeading(words.parts.pieces, job),
    ...standUpMovers(job),
    ...traps,
    ...closures,
  ]);
}
