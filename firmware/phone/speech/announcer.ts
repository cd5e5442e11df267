import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Hal } from '../../../hal/ports/hal.js';
import type { Cue, Outcome, Utterance } from '../../../hal/ports/speaker.js';
import {
  type Line,
  type PublicLine,
  type SecretLine,
  afterTone,
  isPublic,
} from '../../cartridge/line.js';
import type { Ear } from '../ear.js';
import type { Settings } from '../settings.js';
import type { Captions } from './captions.js';
import type { Words } from './language.js';
import type { Scene } from './scenes.js';
import { SpeechQueue } from './speech-queue.js';

/** A press cuts a prompt short. It never cuts a result or a secret message. */
type Role = 'result' | 'prompt' | 'message';

interface Item {
  readonly role: Role;
  /** Nothing if it has been shown already, and its reader has asked to hear it. */
  readonly line?: Line;
  readonly speech: Omit<Utterance, 'channel'>;
  /** The table must hear it, even if it was first said at an ear. */
  readonly forTable: boolean;
  /** It is loud even with the phone in a hand. */
  readonly loud?: true;
  readonly scene?: Scene;
  readonly onEnd?: (outcome: Outcome) => void;
}

type Extras = Pick<Item, 'loud' | 'scene' | 'onEnd'>;

interface Told {
  readonly table: unknown;
  readonly player: string;
  readonly line?: Line;
}

export interface AnnouncerParts {
  readonly hal: Hal;
  readonly ear: Ear;
  readonly captions: Captions;
  readonly words: Words;
  readonly settings: Settings;
}

/** All of them are said again, and cannot be cut short, so a long time off the dock or mute must not pile them up. */
const MOST_MISSED = 24;

/** The only way for a line to the speaker. It words the lines that the ear admits, and knows what may cut each short. */
export class Announcer {
  readonly #parts: AnnouncerParts;
  readonly #onChange: (said?: Utterance) => void;
  readonly #queue: SpeechQueue<Item>;
  #missed: Item[] = [];
  #promptMissed = false;
  #spokeUnheard = false;
  #isLoud = false;
  /** The last line, if only its tone was played. */
  #unspoken: Item | undefined;

  /** `onChange` is told of each line that begins, and when the last has ended. */
  constructor(parts: AnnouncerParts, onChange: (said?: Utterance) => void) {
    this.#parts = parts;
    this.#onChange = onChange;
    const queue = new SpeechQueue<Item>((item, finished) => this.#play(item, finished), onChange);
    this.#queue = queue;
    parts.ear.watch({
      // A loud line starts again, softly.
      lifted: () => queue.playing && this.#isLoud && queue.replace(queue.all),
      closed: () => queue.drop(({ line, role }) => !line || !isPublic(line) || role === 'message'),
      docked: () => {
        this.#unspoken = undefined;
        const owed = [...this.#missed.splice(0), ...queue.waiting];
        queue.replace(owed.filter(({ forTable }) => forTable));
      },
    });
  }

  get quiet(): boolean {
    return this.#queue.all.length === 0;
  }

  /** Whether a result is being said, or waits to be. */
  get reporting(): boolean {
    return this.#queue.all.some(({ role }) => role === 'result');
  }

  /** While an action's results are being told: the game's view so far, and the result that is being said. */
  get told(): Told | undefined {
    const next = this.#queue.all.find(({ role, scene }) => role === 'result' && scene);
    if (!next?.scene) return undefined;
    const { player } = next.scene;
    return next === this.#queue.playing
      ? { table: next.scene.after(), player, line: next.line }
      : { table: next.scene.before(), player };
  }

  /** Says what happened. */
  announce(lines: readonly Line[], scenes: readonly Scene[] = []): void {
    this.#queue.add(
      lines.flatMap((line, index) => this.#items('result', [line], { scene: scenes[index] })),
    );
  }

  /** Goes on to the next line. Only for a screen, where its caption stays. */
  skipLine(): void {
    const { playing } = this.#queue;
    this.#queue.drop((item) => item === playing);
  }

  /** Falls silent, and leaves the results that were still to come as captions. */
  skipAll(): void {
    for (const item of this.#queue.waiting.filter(({ forTable }) => forTable)) {
      this.#parts.captions.add(this.#utterance(item));
      if (!this.#parts.ear.docked) this.#miss(item);
    }
    this.silence();
  }

  prompt(lines: readonly Line[]): void {
    this.#add('prompt', lines);
  }

  /** Tells the table through its own speaker, wherever the phone is. Only for a phone with an earpiece. */
  alert(line: PublicLine): void {
    this.#add('prompt', [line], { loud: true });
  }

  /** Plays a secret message. It counts as heard once its first line past any preface has ended, unless another fails. */
  whisper(
    lines: readonly SecretLine[],
    after: readonly PublicLine[],
    setHeard: (heard: boolean) => void,
  ): void {
    if (this.#parts.ear.holder === undefined) return;
    this.interrupt();
    this.#parts.captions.hideSecrets();
    const needed = lines.findIndex(({ preface }) => !preface);
    let isWhole = true;
    for (const [index, line] of afterTone(lines).entries())
      this.#add('message', [line], {
        onEnd(outcome) {
          isWhole &&= outcome === 'done';
          if (index === needed || !isWhole) setHeard(isWhole);
        },
      });
    this.#add('message', after);
  }

  /** Says softly, this once, what was last shown in place of being said. */
  sayUnsaid(): void {
    for (const { cue, ...speech } of this.#parts.captions.unsaid)
      if (!cue) this.#queue.add([{ role: 'prompt', speech, forTable: false }]);
  }

  /** The player has not acted on a tone, so it is put into words. */
  spellOutCue(): void {
    const item = this.#unspoken;
    if (!item?.speech.cue || !this.quiet) return;
    const speech: Item['speech'] = { ...item.speech, cue: { ...item.speech.cue, words: 'late' } };
    this.#queue.add([{ ...item, role: 'prompt', speech }]);
  }

  interruptPrompt(): void {
    this.#drop(({ role }) => role === 'prompt');
  }

  /** Cuts everything short but results. */
  interrupt(): void {
    this.#drop(({ role }) => role !== 'result');
  }

  silence(): void {
    this.#queue.replace([]);
  }

  /** Whether a prompt has been said at an ear since this was last asked. */
  takeMissedPrompt(): boolean {
    const missed = this.#promptMissed;
    this.#promptMissed = false;
    return missed;
  }

  /** Whether a line has met a dead output since this was last asked. */
  takeUnheard(): boolean {
    const unheard = this.#spokeUnheard;
    this.#spokeUnheard = false;
    return unheard;
  }

  /**
   * Says a notice, and then what a dead output kept from the table, unless the phone is off its dock. Returns
   * whether a prompt was among that.
   */
  catchUp(notice: PublicLine): boolean {
    const missed = this.#parts.ear.docked ? this.#missed.splice(0) : [];
    const owed = missed.filter(({ speech }) => speech.line !== notice.id);
    this.interruptPrompt();
    this.prompt([notice]);
    this.#queue.add(owed);
    return owed.some(({ role }) => role === 'prompt');
  }

  #drop(isDropped: (item: Item) => boolean): void {
    this.#missed = this.#missed.filter((item) => item.forTable || !isDropped(item));
    this.#queue.drop(isDropped);
  }

  #add(role: Role, lines: readonly Line[], extras: Extras = {}): void {
    const items = this.#items(role, lines, extras);
    if (role === 'prompt' && items.length > 0 && !this.#parts.ear.docked) this.#promptMissed = true;
    this.#queue.add(items);
  }

  /** A body may have no words for a step that it does not need. */
  #items(role: Role, lines: readonly Line[], extras: Extras): Item[] {
    const { ear, words, settings } = this.#parts;
    return lines
      .filter(
        (line) => ear.admits(line) && !(isPublic(line) && line.tip && !settings.noteTip(line.id)),
      )
      .map((line): Item => {
        const { id, args, sound } = line;
        return {
          role: role === 'result' && isPublic(line) && line.aside ? 'prompt' : role,
          line,
          speech: {
            line: id,
            args,
            sound,
            secret: !isPublic(line),
            ...words.speech(line),
            ...this.#cueFor(line),
          },
          forTable: role === 'result' && isPublic(line) && !line.tip,
          ...extras,
        };
      })
      .filter(({ speech }) => speech.phrases.length > 0);
  }

  #cueFor(line: Line): { cue?: Cue } {
    if (!isPublic(line) || !line.cue) return {};
    // Each player is taught, since only they can hear it.
    const { tone, player } = line.cue;
    return {
      cue: {
        tone,
        words: this.#parts.settings.noteTip(`${line.id} ${player}`) ? 'beside' : 'withheld',
      },
    };
  }

  #utterance({ line, speech, loud }: Item): Utterance {
    if (speech.secret) return { ...speech, secret: true, channel: 'ear' };
    const isSoft = line && isPublic(line) && line.soft;
    return {
      ...speech,
      secret: false,
      channel: loud ? 'loud' : isSoft ? 'ear' : this.#parts.ear.channel,
    };
  }

  /** The channel is settled only now, because the phone may have moved while the line waited. */
  #play(item: Item, finished: (then?: () => void) => void): Cancel | undefined {
    const { hal, ear, captions } = this.#parts;
    const utterance = this.#utterance(item);
    const isSilent = ear.isHushed && item.line !== undefined;
    this.#isLoud = utterance.channel === 'loud';
    if (!ear.docked && !utterance.secret) {
      if (item.forTable) this.#miss(item);
      if (item.role === 'prompt') this.#promptMissed = true;
    }
    this.#unspoken = utterance.cue?.words === 'withheld' ? item : undefined;
    if (item.line) captions.add(utterance);
    this.#onChange(utterance);
    const end = (outcome: Outcome): void =>
      finished(() => {
        item.onEnd?.(outcome);
        if (outcome !== 'failed' || (hal.outputs?.isUp(utterance.channel) ?? true)) return;
        this.#spokeUnheard = true;
        // A result that began at an ear is on the list already.
        if (utterance.channel === 'loud' && !item.loud) this.#miss(item);
      });
    return isSilent ? void end('done') : hal.speaker.say(utterance, end);
  }

  #miss(item: Item): void {
    this.#missed = [...this.#missed, item].slice(-MOST_MISSED);
  }
}
