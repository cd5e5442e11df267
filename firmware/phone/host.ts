import type { Cartridge, Hidden } from '../cartridge/cartridge.js';
import {
  type Line,
  MOST_KEPT,
  type PublicLine,
  isPublic,
  tip,
  unaddressed,
} from '../cartridge/line.js';
import { isSame } from '../cartridge/lists.js';
import type { LoudQuestion, YesNo } from '../cartridge/prompt.js';
import { yesNo } from './exchanges/yes-no.js';
import type { Memory } from '../cartridge/questions.js';
import type { Dialogue } from './handover/handover.js';
import type { HouseRules } from './house-rules.js';
import type { Archive } from './log/archive.js';
import { type Entry, FORMAT } from './log/log.js';
import { Match } from './log/match.js';
import { runSetUp } from './set-up.js';
import { phoneLine } from './speech/phone-lines.js';
import { type Scene, scenesOf } from './speech/scenes.js';
import type { Stars } from './stars.js';
import type { Work } from './work-queue.js';

/** What to do at power-on, for a body that has asked already: start afresh, or open the save of this name. */
export type Opening = 'new' | { readonly save: string };

export interface HostParts extends Dialogue {
  readonly archive: Archive;
  readonly houseRules: HouseRules;
  readonly stars: Stars;
  /** Told where everything is hidden as a game begins, and again for each `line` that tells of a move. For tests: it gives the game away. */
  readonly onHidden?: (hidden: Hidden, line?: string) => void;
}

function yesOrNo(
  line: 'ask-resume' | 'ask-abandon' | 'ask-play-again',
  yes: () => Work,
  no: () => Work,
): YesNo<() => Work> {
  return { kind: 'yes-no', ask: [phoneLine(line)], yes, no, explained: true };
}

/** Runs the evening: set-up or resume, play, and "play again?". */
export class Host {
  readonly #parts: HostParts;
  #cartridge: Cartridge;
  #match: Match | undefined;
  #lastResults: readonly PublicLine[] = [];
  /** The last game that was resumed, whose set-up no flag or form of this run may know. */
  #resumed: Match | undefined;

  constructor(cartridge: Cartridge, parts: HostParts) {
    this.#cartridge = cartridge;
    this.#parts = parts;
  }

  get cartridge(): Cartridge {
    return this.#cartridge;
  }

  get match(): Match | undefined {
    return this.#match;
  }

  /** What the table was last told had happened. Never a secret. */
  get lastResults(): readonly PublicLine[] {
    return this.#lastResults;
  }

  get #memory(): Memory {
    const { stars, hal } = this.#parts;
    return { stars: stars.of(this.#cartridge.id), today: hal.today?.() };
  }

  /** Leaving an unfinished game needs a confirmation. */
  leave(then: () => Work): Work {
    const { archive, prompter } = this.#parts;
    // At power-on a game may be waiting to be resumed, with no match on the table yet.
    if (this.#match ? this.#match.over : archive.log === undefined) return then();
    const question = yesOrNo('ask-abandon', then, () => prompter.resume());
    return prompter.openOver(yesNo(question, { ...this.#parts, answer: (next) => next() }));
  }

  reportStatus(): void {
    const { announcer, prompter } = this.#parts;
    const match = this.#match;
    announcer.prompt(match?.game.status(match.view()) ?? [phoneLine('no-game')]);
    if (!match || match.over) prompter.exchange?.ask();
  }

  async powerOn(start: Opening | undefined): Promise<void> {
    this.#parts.announcer.prompt([phoneLine('welcome')]);
    const { archive } = this.#parts;
    if (start) {
      await archive.survey();
      const chosen = start === 'new' ? undefined : await archive.reopen(start.save);
      return chosen ? this.#resume(chosen) : this.newGame(this.#cartridge);
    }
    const match = await archive.interrupted();
    if (!match) return this.newGame(this.#cartridge);
    const wanted = this.#cartridge;
    if (match.cartridge !== wanted) {
      this.#seat(match.cartridge, undefined);
      this.#parts.announcer.prompt([match.cartridge.title]);
    }
    const offer = (): void => this.#ask(yesOrNo('ask-resume', () => this.#resume(match), confirm));
    const confirm = (): void =>
      this.#ask(yesOrNo('ask-abandon', () => this.newGame(wanted), offer));
    offer();
  }

  async newGame(cartridge: Cartridge): Promise<void> {
    const { announcer, prompter, archive, settings, houseRules } = this.#parts;
    const last = this.#match?.cartridge === cartridge ? this.#match : undefined;
    await archive.leave();
    this.#seat(cartridge, undefined);
    announcer.prompt([cartridge.title]);
    const seed = this.#seedOtherThan(last?.header.seed);
    const resumed = this.#resumed?.cartridge === cartridge ? this.#resumed.nextOptions : undefined;
    const { setUps } = settings.values;
    return runSetUp(
      cartridge.setUp(() => houseRules.next(cartridge), resumed, this.#memory),
      setUps[cartridge.id] ?? [],
      prompter,
      async (options, answers) => {
        if (answers.length > 0)
          await settings.save({ setUps: { ...setUps, [cartridge.id]: answers } });
        return this.#begin(options, seed);
      },
    );
  }

  async reopen(name: string): Promise<void> {
    const match = await this.#parts.archive.reopen(name);
    if (match) return this.#resume(match);
    this.#parts.announcer.prompt([phoneLine('save-busy')]);
    this.#parts.prompter.resume();
  }

  async undo(): Promise<void> {
    const { announcer, prompter } = this.#parts;
    const match = this.#match;
    if (!match?.canUndo) {
      announcer.prompt([phoneLine('cannot-undo')]);
      return prompter.resume();
    }
    const before = match.view();
    await this.#commit(match, { type: 'undo' });
    const after = match.view();
    this.#tell([
      phoneLine('undone'),
      ...(match.game.undone?.(before, after) ?? []),
      ...match.game.status(after),
    ]);
    return this.#prompt(match);
  }

  /** Logs that a secret is about to be heard, which no undo may then go back past. */
  async beginSecret(): Promise<void> {
    if (this.#match) await this.#commit(this.#match, { type: 'secret' });
  }

  /** A resumed game drew its seed in an earlier run, so a seeded phone would draw it again. */
  #seedOtherThan(last: string | undefined): string {
    const { entropy } = this.#parts.hal;
    const seed = entropy.nextSeed();
    return seed === last ? entropy.nextSeed() : seed;
  }

  #seat(cartridge: Cartridge, match: Match | undefined): void {
    this.#parts.handover.seat(match?.game.lonePlayer);
    this.#parts.words.seat(cartridge.id, match?.game.board);
    this.#parts.prompter.hangUp();
    this.#cartridge = cartridge;
    this.#match = match;
    this.#lastResults = [];
    if (match) this.#parts.onHidden?.(match.game.hidden(match.state));
  }

  async #begin(options: unknown, seed: string): Promise<void> {
    const cartridge = this.#cartridge;
    const match = new Match(cartridge, {
      format: FORMAT,
      game: cartridge.id,
      rules: cartridge.rules,
      seed,
      options,
    });
    await this.#parts.archive.begin(match.header);
    await this.#parts.houseRules.began(cartridge);
    this.#seat(cartridge, match);
    this.#tell([...match.game.opening.events, tip(phoneLine('tip-menu'))]);
    return this.#prompt(match);
  }

  async #resume(match: Match): Promise<void> {
    this.#seat(match.cartridge, match);
    this.#resumed = match;
    this.#parts.houseRules.resumed(match);
    if (match.over) {
      this.#tell(match.lastResults());
      return this.#prompt(match);
    }
    await this.#parts.archive.resumed();
    // A result is saved before it is said, so the table may never have heard the last ones.
    this.#tell([phoneLine('resumed'), ...match.game.status(match.view())], match.lastResults());
    return this.#prompt(match);
  }

  /** `tableSoFar` is given after a person's move: their view of the game, as far as the table has been told. */
  async #prompt(match: Match, tableSoFar?: () => unknown): Promise<void> {
    const { handover } = this.#parts;
    for (let { prompt } = match; prompt; { prompt } = match) {
      const open = prompt.kind === 'message' && handover.inTheOpen(prompt.secrets);
      if (prompt.kind === 'auto') {
        handover.close();
        await this.#take(match, prompt.answer(), this.#lastResults);
      } else if (open && tableSoFar && match.canUndo && handover.holdClue) {
        return handover.holdClue(tableSoFar(), () => this.#prompt(match));
      } else if (prompt.kind === 'message' && open) {
        await this.beginSecret();
        this.#tell(open, this.#lastResults, this.#scenes(match, match.state, open));
        await this.#take(match, prompt.answer, this.#lastResults);
      } else
        return handover.ask(prompt, match.game.player(match.state), {
          refusal: (action) => match.refusal(action),
          answer: (action) => this.#act(match, action),
          beginSecret: () => this.beginSecret(),
          isTelling: () => handover.isTelling,
        });
    }
    handover.close();
    return this.#finish(match);
  }

  async #act(match: Match, action: unknown): Promise<void> {
    const refusal = match.refusal(action);
    if (refusal) {
      this.#parts.announcer.prompt(refusal);
      return this.#prompt(match);
    }
    const { game, state } = match;
    const last = (await this.#take(match, action)).at(-1);
    return this.#prompt(
      match,
      () => last?.after() ?? game.view(state, this.#parts.handover.lonePlayer),
    );
  }

  async #take(match: Match, action: unknown, earlier?: readonly PublicLine[]): Promise<Scene[]> {
    const before = match.state;
    const events = await this.#commit(match, { type: 'action', action });
    for (const [line, hidden] of match.game.hiddenMoves?.(before, match.state) ?? [])
      this.#parts.onHidden?.(hidden, line);
    const scenes = this.#scenes(match, before, events);
    this.#tell(events, earlier, scenes);
    return scenes;
  }

  #scenes({ game, state }: Match, before: unknown, lines: readonly Line[]): Scene[] {
    return scenesOf(game, [before, state], lines, this.#parts.handover.lonePlayer);
  }

  /** The one way that a game changes: append, await, and only then tell. */
  async #commit(match: Match, entry: Entry): Promise<readonly Line[]> {
    await this.#parts.archive.record(entry);
    return match.advance(entry) ?? [];
  }

  /** A computer's moves add to the `earlier` results, so that "say that again" covers them all. */
  #tell(
    events: readonly Line[],
    earlier: readonly PublicLine[] = [],
    scenes?: readonly Scene[],
  ): void {
    this.#lastResults = [...earlier, ...events.filter(isPublic).map(unaddressed)].slice(-MOST_KEPT);
    this.#parts.announcer.announce(events, scenes);
  }

  async #finish(match: Match): Promise<void> {
    const { archive, settings, houseRules, stars, prompter } = this.#parts;
    const { cartridge, nextOptions } = match;
    // Before the end is logged, so that a power cut between the two loses no stars.
    const award = match.game.award?.(match.state);
    if (award) await stars.award(cartridge.id, award.challenge, award.stars);
    await archive.record({ type: 'end' });
    // Tips count as given once a game has been played through.
    await settings.save();
    const begin = (options: unknown): Work =>
      this.#begin(options, this.#seedOtherThan(match.header.seed));
    const rematch = (): Work =>
      cartridge.rematch
        ? runSetUp(cartridge.rematch(nextOptions, this.#memory), [], prompter, begin)
        : begin(nextOptions);
    const anew = (): Work => this.newGame(cartridge);
    const choices = [{ label: phoneLine('start-game'), answer: anew }];
    const sleep = (): void => this.#ask({ kind: 'list', ask: [phoneLine('goodbye')], choices });
    // New house rules need a new set-up.
    const again = (): Work =>
      !cartridge.houseRules?.length ||
      isSame(match.houseRules.toSorted(), houseRules.next(cartridge).toSorted())
        ? rematch()
        : anew();
    this.#ask(yesOrNo('ask-play-again', again, sleep));
  }

  #ask(question: LoudQuestion<() => Work>): void {
    this.#parts.prompter.askAloud(question, (then) => then());
  }
}
