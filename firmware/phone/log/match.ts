import type { Cartridge, Game } from '../../cartridge/cartridge.js';
import {
  type Line,
  MOST_KEPT,
  type PublicLine,
  isPublic,
  unaddressed,
} from '../../cartridge/line.js';
import type { Auto, Prompt } from '../../cartridge/prompt.js';
import type { Entry, Header, Log } from './log.js';
import { ForeignSave, NewerSave } from './records.js';

const MOST_UNDONE = 50;

/** One game in play: its header, and the state that its log has led to. */
export class Match {
  readonly cartridge: Cartridge;
  readonly header: Header;
  readonly game: Game;
  /** The header's, checked. */
  readonly options: unknown;
  #state: unknown;
  /** The states since the last thing that cannot be taken back. */
  #earlier: unknown[] = [];
  /** The latest actions' events, each with the state that it was taken in. */
  #recent: { readonly before: unknown; readonly events: readonly Line[] }[] = [];
  /** How many results the table has been told. */
  #told = 0;
  /** What has been worked out from the present state, since every drawing asks for it again. */
  #known = new Map<string, unknown>();

  /** The start of a saved game. Its header comes from a file, so it is checked. */
  static open(header: Header, cartridges: readonly Cartridge[]): Match {
    const cartridge = cartridges.find(({ id }) => id === header.game);
    if (!cartridge) throw new ForeignSave(header.game);
    if (header.rules > cartridge.rules) throw new NewerSave();
    return new Match(cartridge, header, cartridge.checkOptions(header.options, header.rules));
  }

  /** Plays a log back as far as it holds actions that the rules accept. Returns how many entries that was. */
  static restore({ header, entries }: Log, cartridges: readonly Cartridge[]): [Match, number] {
    const match = Match.open(header, cartridges);
    const refused = entries.findIndex(
      (entry) =>
        (entry.type === 'action' && !match.cartridge.isAction(entry.action)) ||
        !match.advance(entry),
    );
    return [match, refused < 0 ? entries.length : refused];
  }

  constructor(cartridge: Cartridge, header: Header, options: unknown = header.options) {
    this.cartridge = cartridge;
    this.header = header;
    this.options = options;
    this.game = cartridge.load(options, header.seed, header.rules);
    this.#state = this.game.opening.state;
  }

  get state(): unknown {
    return this.#state;
  }

  get houseRules(): readonly string[] {
    return this.cartridge.houseRulesOf?.(this.options) ?? [];
  }

  /** For another game with the same set-up, which is played under today's rules. */
  get nextOptions(): unknown {
    const { cartridge, header, options } = this;
    return header.rules < cartridge.rules && cartridge.upgradeOptions
      ? cartridge.upgradeOptions(options)
      : options;
  }

  get prompt(): Prompt<unknown> | Auto<unknown> | undefined {
    return this.#once('prompt', () => this.game.prompt(this.#state));
  }

  get over(): boolean {
    return this.prompt === undefined;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  refusal(action: unknown): readonly Line[] | undefined {
    const result = this.game.apply(this.#state, action);
    return 'refusal' in result ? result.refusal : undefined;
  }

  /** Moves on by one entry, and returns what there is to announce; nothing, if it does not fit. */
  advance(entry: Entry): readonly Line[] | undefined {
    if (entry.type === 'secret') this.#earlier = [];
    if (entry.type === 'end' && !this.over) return undefined;
    if (entry.type === 'undo') {
      if (!this.canUndo) return undefined;
      this.#state = this.#earlier.pop();
      this.#known.clear();
      this.#recent = [];
    }
    if (entry.type !== 'action') return [];
    const result = this.game.apply(this.#state, entry.action);
    if ('refusal' in result) return undefined;
    this.#earlier = result.final ? [] : [...this.#earlier.slice(1 - MOST_UNDONE), this.#state];
    const events = result.events.map((line) =>
      isPublic(line) ? { ...line, take: ++this.#told } : line,
    );
    if (this.#recent.push({ before: this.#state, events }) > MOST_KEPT) this.#recent.shift();
    this.#state = result.state;
    this.#known.clear();
    return events;
  }

  /** What the table was to be told of a person's last action, and of the phone's own since. */
  lastResults(): PublicLine[] {
    const last = this.#recent.findLastIndex(
      ({ before }) => this.game.prompt(before)?.kind !== 'auto',
    );
    return this.#recent
      .slice(Math.max(0, last))
      .flatMap(({ events }) => events.filter(isPublic).map(unaddressed));
  }

  view(player?: string): unknown {
    return this.#once(`view ${player ?? ''}`, () => this.game.view(this.#state, player));
  }

  #once<Value>(key: string, workOut: () => Value): Value {
    if (!this.#known.has(key)) this.#known.set(key, workOut());
    return this.#known.get(key) as Value;
  }
}
