import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { ACTIONS, type Deck, cardFor, isMode } from '../../../../firmware/games/trackdown/terms.js';
import { BLACK, RULED, group, horizontal } from '../../../paper/drawing.js';
import { type Page, type PrintJob, printableArea, sheet } from '../../../paper/kit.js';
import { heading } from '../../../paper/rules-page.js';
import type { TrackdownPaperWords } from '../words.js';
import { codeKeys } from './board-art.js';
import { icon, pathSample } from './icons.js';

export function codesPage(board: Board, deck: Deck, job: PrintJob<TrackdownPaperWords>): Page {
  const { type, words, inkSaver } = job;
  const { x, y, width, height } = printableArea(job);
  const inPlay = ACTIONS.filter(
    (action) => action === 'skip' || isMode(action) || deck[cardFor(action)] > 0,
  );
  const rows = inPlay.map((action, index) => {
    const effect =
      action === 'skip' ? words.skip : isMode(action) ? words.travel : words.effects[action];
    return group({ x, y: y + 22 + index * 10.2 }, [
      icon(action, { x: 5, y: 0 }, 8, BLACK),
      type.line(words.actions[action], { x: 13, y: 0 }, { size: 5, bold: true }, 62),
      codeKeys(board.codes[action], { x: 96, y: 0 }, 7.4, job),
      type.line(effect, { x: 120, y: 0 }, { size: 4.3 }, width - 120),
      ...pathSample(action, { x: 195, y: 0 }, 45, 1.6, inkSaver),
      horizontal(5.1, [0.2, width - 0.2], RULED),
    ]);
  });
  const name = (id: string): string =>
    words.spell(board.continents.find((continent) => continent.id === id)?.name ?? id);
  const jumps = board.continents
    .map(({ id, opposite }) => `${name(id)} ${words.to} ${name(opposite)}`)
    .join('; ');
  return sheet(job, [
    ...heading(`${job.words.title}: ${words.parts.codes[0]}`, job),
    ...rows,
    type.line(`${words.opposites} ${jumps}.`, { x, y: y + height - 6 }, { size: 3.8 }, width),
  ]);
}
