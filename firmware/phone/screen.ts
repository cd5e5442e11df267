import type { Line } from '../cartridge/line.js';
import type { Ear } from './ear/ear.js';
import type { Exchange } from './exchanges/exchange.js';
import type { Host } from './host.js';
import type { Announcer } from './speech/announcer.js';
import type { Prompter } from './prompter.js';
import type { PhoneView } from './view.js';
import type { Work } from './work-queue.js';

/** One player's secrets: covered, or open to them. */
export interface SheetView {
  readonly player: string;
  readonly isOpen: boolean;
  /** Putting it away will pass the turn. */
  readonly passes: boolean;
  /** The whole of a waiting message, while it is open. */
  readonly message: readonly string[];
  /** Which of its lines matters most. */
  readonly headline: number;
}

/** The phone's view, with its `table` as of the line being said. */
export interface ScreenView extends PhoneView {
  /** Results are being told, so the question that is waiting is not yet the table's. */
  readonly telling: boolean;
  /** The result that is being said. */
  readonly line: Line | undefined;
  /** One person plays, so their secrets are in `table` and need no hiding. */
  readonly isAlone: boolean;
  readonly question: number;
  /** The menu that is open is not one that another led to. */
  readonly inMainMenu: boolean;
  /** For each choice of a menu, how it stands. */
  readonly details: readonly string[];
  readonly sheet: SheetView | undefined;
  /** Something private has been shown and not said, and `hear` would say it. */
  readonly canHear: boolean;
  readonly secondsLeft: number | undefined;
}

export interface ScreenParts {
  readonly ear: Ear;
  readonly announcer: Announcer;
  readonly prompter: Prompter;
  readonly host: Host;
  readonly view: () => PhoneView;
  readonly text: (line: Line) => string;
  /** Queues something that a player did. */
  readonly input: (task: () => Work) => void;
  readonly openMenu: () => void;
  /** As it was last opened. */
  readonly mainMenu: () => Exchange | undefined;
}

/** What a screen that can be tapped sees of the phone, and what its taps do. */
export class Screen {
  readonly #parts: ScreenParts;
  #asking: Exchange | undefined;
  #questions = 0;

  constructor(parts: ScreenParts) {
    this.#parts = parts;
  }

  /** Stays the same for as long as the same thing is being asked. */
  get question(): number {
    const { exchange } = this.#parts.prompter;
    if (exchange !== this.#asking) this.#questions++;
    this.#asking = exchange;
    return this.#questions;
  }

  /** The game's view, without waiting for its results to be told. */
  get latestTable(): unknown {
    const { ear, host } = this.#parts;
    return host.match?.view(ear.holder ?? ear.lonePlayer);
  }

  view(): ScreenView {
    const { ear, announcer, prompter, view, text, mainMenu } = this.#parts;
    const { exchange, msLeft } = prompter;
    const told = ear.holder === undefined ? announcer.told : undefined;
    return {
      ...view(),
      table: told ? told.table : this.latestTable,
      telling: told !== undefined,
      line: told?.line,
      isAlone: ear.lonePlayer !== undefined,
      question: this.question,
      inMainMenu: exchange !== undefined && exchange === mainMenu(),
      details: exchange?.details?.().map((lines) => lines.map(text).join(' ')) ?? [],
      sheet: this.#sheet(),
      canHear: announcer.unsaid.items.length > 0,
      secondsLeft: msLeft === undefined || told ? undefined : Math.ceil(msLeft / 1000),
    };
  }

  /** Goes on to the next line. */
  skip(): void {
    this.#parts.announcer.skipLine();
  }

  /** Whether any result is being said or waits to be, even one that moves no piece. */
  get isReporting(): boolean {
    return this.#parts.announcer.reporting;
  }

  /** Answers whatever is being asked, a menu included, with one of its choices. Yes is 0, and no is 1. */
  take(index: number): void {
    this.#answer(() => this.#parts.prompter.exchange?.take?.(index));
  }

  /** Goes to one choice of the game's list, or takes it if the list is there already. */
  point(index: number): void {
    this.#inGame((exchange) => {
      const waiting = exchange.waiting();
      const isThere = waiting.kind === 'list' && waiting.selected === index;
      return isThere ? exchange.take?.(index) : exchange.select?.(index);
    });
  }

  /** Types a code of the game's, or commits it if it has been read back. A code that is not on offer is refused aloud. */
  keyIn(code: string): void {
    this.#inGame((exchange) => exchange.keyIn?.(code));
  }

  toggleMenu(): void {
    const { announcer, prompter, input, openMenu } = this.#parts;
    input(() => {
      announcer.interrupt();
      return prompter.hasOverlay ? prompter.resume() : openMenu();
    });
  }

  /** Opens the cover that has this player's name on it, and no other. */
  reveal(player: string): void {
    const { ear, prompter } = this.#parts;
    ear.reachFor(player);
    this.#answer(() => (ear.docked ? prompter.exchange?.sheet?.open() : undefined));
  }

  /** For a child who cannot read yet: says the latest private words softly, this once. */
  hear(): void {
    this.#parts.input(() => this.#parts.announcer.sayUnsaid());
  }

  /** Every secret stops at once, and the turn does not pass. */
  conceal(): void {
    this.#cover(() => this.#parts.prompter.resume());
  }

  /** Hides the sheet, and passes the turn if it held a message that has been shown. */
  putAway(): void {
    const { prompter } = this.#parts;
    const message = prompter.main?.sheet?.message;
    this.#cover(() =>
      message && message === prompter.main?.sheet?.message ? message.pass() : prompter.resume(),
    );
  }

  #cover(then: () => Work): void {
    const { ear, announcer, input } = this.#parts;
    ear.unattended();
    input(() => {
      announcer.interrupt();
      return then();
    });
  }

  #answer(task: () => Work): void {
    this.#parts.input(() => {
      this.#parts.announcer.skipAll();
      return task();
    });
  }

  /** A tap on the board closes any menu. */
  #inGame(task: (exchange: Exchange) => Work): void {
    const { prompter } = this.#parts;
    this.#answer(() => {
      prompter.closeOverlay();
      return prompter.main && task(prompter.main);
    });
  }

  #sheet(): SheetView | undefined {
    const { ear, prompter, text } = this.#parts;
    const isOpen = ear.holder !== undefined;
    const sheet = (isOpen ? prompter.main : prompter.exchange)?.sheet;
    const player = ear.holder ?? sheet?.player;
    if (player === undefined) return undefined;
    const secrets = sheet?.message?.secrets.filter((line) => ear.admits(line)) ?? [];
    return {
      player,
      isOpen,
      passes: sheet?.message?.isRead() ?? false,
      message: secrets.map(text),
      headline: secrets.findIndex(({ preface }) => !preface),
    };
  }
}
