import type { Caption } from '../../firmware/phone/speech/captions.js';
import type { PlayerView } from '../../firmware/phone/view.js';
import type { Button } from '../../hal/ports/buttons.js';
import type { TerminalWords } from './words.js';

function answerTo({ waiting }: PlayerView, button: Button, words: TerminalWords): string {
  if (waiting?.kind === 'list') return waiting.choices[waiting.selected] ?? '';
  const labels = waiting?.kind === 'yes-no' ? waiting.labels : undefined;
  return button === 'enter' ? 'Enter' : (labels ?? { x: words.no, o: words.yes })[button];
}

/** The answers that were given at set-up, which the phone itself does not repeat. */
export class Echoes {
  /** By the caption that each follows. */
  readonly #answers = new Map<number, string>();

  add(asked: PlayerView, button: Button, words: TerminalWords): void {
    const last = asked.captions.at(-1);
    if (last && asked.table === undefined && !asked.inMenu)
      this.#answers.set(last.id, `→ ${answerTo(asked, button, words)}`);
  }

  among(captions: readonly Caption[]): Caption[] {
    return captions.map((caption) => {
      const answer = this.#answers.get(caption.id);
      return answer ? { ...caption, text: `${caption.text} ${answer}` } : caption;
    });
  }
}
