import { BoardFault, CHOSEN_PORT, type ChosenPort } from '../../../hal/firmata/cable.js';
import { findBoard } from '../../../hal/firmata/find-board.js';
import { type Connection, isTooOld } from '../../../hal/firmata/handshake.js';
import { PortSearch } from '../../../hal/firmata/port-search.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { readSketch } from '../../files/intel-hex.js';
import { MOST_SKETCH_BYTES, SKETCH_FILE, flashSketch } from '../../prop/flasher.js';
import { type Child, element, siteFile } from '../dom.js';
import type { Stage } from './stage.js';
import type { BoardWords } from './words.js';

type Next = 'look' | 'choose' | 'choose-any' | 'flash';

const LOOK_AGAIN_MS = 700;

const trouble = (text: string): HTMLElement => element('p', { class: 'alert' }, text);

/** What to do about a fault, a sentence for each cause that it may have. */
function remedies({ kind }: BoardFault, words: BoardWords): HTMLElement[] {
  const { faults } = words;
  if (kind === 'busy') {
    const isLinux = /Linux/.test(navigator.userAgent) && !/Android/.test(navigator.userAgent);
    return [faults.busy, ...(isLinux ? [faults.denied] : [])].map(trouble);
  }
  return [trouble(kind in faults ? faults[kind as keyof typeof faults] : faults['no-port'])];
}

/** From the browser's chooser to a board that answers as Firmata, by way of the flasher if need be. */
export class BoardMeeting {
  readonly #stage: Stage;
  readonly #port: ChosenPort;
  readonly #clock: Clock;
  readonly #words: BoardWords;
  #wasFlashed = false;

  constructor(stage: Stage, port: ChosenPort, clock: Clock) {
    [this.#stage, this.#port, this.#clock, this.#words] = [stage, port, clock, stage.words.board];
  }

  async run(): Promise<Connection> {
    this.#stage.begin('board');
    const steps: Record<Next, () => Promise<Next | Connection>> = {
      look: () => this.#look(),
      flash: () => this.#flash(),
      choose: () => this.#choose('boards'),
      'choose-any': () => this.#choose('all'),
    };
    let next = await steps[(await this.#port.list()).length > 0 ? 'look' : 'choose']();
    while (typeof next === 'string') next = await steps[next]();
    return next;
  }

  async #choose(among: 'boards' | 'all'): Promise<Next | Connection> {
    this.#stage.show(this.#words.choosing);
    await this.#port.choose(among);
    // Even if none was chosen, a port that the browser knows may yet be plugged in.
    return this.#look();
  }

  /** It goes on looking behind whatever it offers, so that a mended cable or a slow clone needs no tap. */
  #look(): Promise<Next | Connection> {
    const [stage, clock, words] = [this.#stage, this.#clock, this.#words];
    let isOver = false;
    let showing: string | undefined;
    return new Promise<Next | Connection>((resolve, reject) => {
      const offer = (
        what: string,
        content: Child[],
        answers: Partial<Record<Next, string>>,
        main?: Next,
      ): void => {
        if (what !== showing && !isOver) void stage.ask(content, answers, main).then(resolve);
        showing = what;
      };
      const { emulated } = this.#port;
      const other = emulated ? {} : { choose: words.otherPort };
      const wait = (text: string): void =>
        offer(text, [text, element('progress', { 'aria-label': text })], other);
      const offerSketch = (): void => {
        const credit = element('a', { href: 'credits.html', target: '_blank' }, words.licence);
        const content = [
          emulated ? words.pretend : words.noSketch,
          element('p', { class: 'small-print' }, credit),
        ];
        offer('sketch', content, { flash: words.flash, ...other }, 'flash');
      };
      const isWanted = (): boolean => !isOver && !stage.left.aborted;
      const open: ChosenPort['open'] = async (path, baudRate) => {
        if (!isWanted()) throw new BoardFault('lost', 'Nobody is waiting for the board.');
        const cable = await this.#port.open(path, baudRate);
        if (showing !== 'sketch' && showing !== words.slow) wait(words.looking);
        return cable;
      };
      const progress = (): void => (this.#wasFlashed ? wait(words.slow) : offerSketch());
      const keepLooking = async (): Promise<void> => {
        while (isWanted()) {
          const search = new PortSearch(this.#port, CHOSEN_PORT, clock);
          const [, result] = await findBoard({ search, ports: { open }, clock, progress });
          if (!(result instanceof BoardFault))
            return isTooOld(result) ? offerSketch() : resolve(result);
          if (result.kind === 'no-firmata')
            return this.#wasFlashed
              ? offer('silent', remedies(result, words), { look: words.again, ...other }, 'look')
              : offerSketch();
          if (result.kind === 'busy') offer('busy', remedies(result, words), other);
          else {
            const answers = { choose: words.choose, 'choose-any': words.anyPort };
            offer('absent', remedies(result, words), answers, 'choose');
          }
          await new Promise<void>((done) => clock.after(LOOK_AGAIN_MS, done));
        }
      };
      if (emulated?.isBlank) offerSketch();
      else keepLooking().catch(reject);
    }).finally(() => (isOver = true));
  }

  async #flash(): Promise<Next> {
    const [stage, words] = [this.#stage, this.#words];
    const again = (content: Child[]): Promise<Next> =>
      stage.ask<Next>(content, { flash: words.again, choose: words.otherPort }, 'flash');
    const step = element('p', {}, words.waking);
    const bar = element('progress', { 'aria-label': words.flash });
    stage.show(step, bar, words.keepPlugged);
    const file = await siteFile(SKETCH_FILE).catch(() => undefined);
    if (!file) return again([trouble(stage.language.page.notFetched)]);
    try {
      this.#wasFlashed = await flashSketch({
        ports: this.#port,
        path: CHOSEN_PORT,
        clock: this.#clock,
        sketch: readSketch(new TextDecoder().decode(file), MOST_SKETCH_BYTES),
        mayReplace: () => Promise.resolve(!stage.left.aborted),
        progress(doing, pages, of) {
          if (pages === 1) step.textContent = doing === 'Writing' ? words.writing : words.checking;
          bar.value = (pages / of + (doing === 'Writing' ? 0 : 1)) / 2;
        },
      });
      return 'look';
    } catch (error) {
      if (error instanceof BoardFault) return again(remedies(error, words));
      throw error;
    }
  }
}
