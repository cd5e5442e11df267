import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { button, element } from '../../../web/dom.js';
import type { Trial } from './trial-worker.js';
import type { EditorWords } from './words.js';

/** A guess at a family's pace: two turns of 45 s. */
const MINUTES_A_ROUND = 1.5;
/** On the world board, whoever begins wins 56%. */
const FAIR_UP_TO = 0.6;

/** A button that has computer players try the board in a worker, and then gives way to what they found. */
export function trialButton(board: Board, { trial: words }: EditorWords): HTMLElement {
  const node = element('div', { class: 'trial', role: 'status' });
  const say = (...lines: string[]): void =>
    node.replaceChildren(element('p', { class: 'news' }, lines.join(' ')));
  function start(): void {
    node.replaceChildren(
      element('p', {}, words.playing),
      element('progress', { 'aria-label': words.playing }),
    );
    const worker = new Worker('trial-worker.js');
    worker.onerror = () =>
      node.replaceChildren(element('p', { class: 'alert' }, words.failed), again);
    worker.onmessage = ({ data: { games, medianRounds, firstWins } }: MessageEvent<Trial>) => {
      worker.terminate();
      say(
        words.length(games, medianRounds, Math.ceil((medianRounds * MINUTES_A_ROUND) / 5) * 5),
        words.first(Math.round(100 * firstWins)),
        firstWins <= FAIR_UP_TO ? words.fair : words.unfair,
      );
      node.scrollIntoView({ block: 'nearest' });
    };
    worker.postMessage(board);
  }
  const again = button(words.start, start);
  node.append(again);
  return node;
}
