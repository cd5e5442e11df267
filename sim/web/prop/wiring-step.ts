import type { Connection } from '../../../hal/firmata/handshake.js';
import type { Button } from '../../../hal/ports/buttons.js';
import type { Clock } from '../../../hal/ports/clock.js';
import { DEFAULT_WIRING, type Input, type Wiring } from '../../../hal/shared/wiring.js';
import { wiringConfig } from '../../files/wiring.js';
import { PinProbe, type TestPins, arduinoPins, watchForLoss } from '../../prop/test-pins.js';
import {
  type WiringFault,
  type WiringFinding,
  type WiredPart,
  type Tester,
  blinkLight,
  findWiring,
} from '../../prop/wiring-test.js';
import { type Child, button, download, element, refresh } from '../dom.js';
import type { Stage } from './stage.js';
import { headline, notesOn, sentenceFor, toneOf } from './wiring-notes.js';
import { type PictureState, WiringPicture } from './wiring-picture.js';
import type { WiringWords } from './wiring-words.js';

interface Question<Answer extends string> {
  /** Its `data-asking`. */
  readonly name: string;
  readonly part?: WiredPart;
  readonly title: string;
  readonly text: Child;
  /** Each is a button on the screen, and may be one on the handset too. */
  readonly answers: readonly (readonly [answer: Answer, label: string, key?: Button])[];
  readonly more?: readonly Node[];
}

const LOOK_MS = 40;

/** The wiring test on the page. It is measured against the guide, whatever was found before. */
export class WiringStep implements Tester {
  readonly #stage: Stage;
  readonly #met: Connection;
  readonly #clock: Clock;
  readonly #words: WiringWords;
  readonly #pins: TestPins;
  readonly #probe: PinProbe;
  readonly #picture: WiringPicture;
  readonly #question = element('div', { class: 'question' });
  readonly #notes = element('ul', { class: 'findings' });
  readonly #answers = element('div', { class: 'answers' });
  readonly #node: HTMLElement;
  #wiring: Wiring;
  #findings: WiringFinding[] = [];
  #asked: WiredPart | undefined;
  /** Once there is one, every question ends as if it were skipped. */
  #ending: 'skipped' | 'lost' | undefined;

  constructor(stage: Stage, met: Connection, clock: Clock, known: Wiring = DEFAULT_WIRING) {
    [this.#stage, this.#met, this.#clock, this.#wiring] = [stage, met, clock, known];
    this.#words = stage.words.wiring;
    const picture = (this.#picture = new WiringPicture(this.#words));
    const parts = [this.#question, picture.node, this.#notes, this.#answers];
    this.#node = element('div', { class: 'wiring' }, ...parts);
    const pins = arduinoPins(met, DEFAULT_WIRING);
    const setLight = (on: boolean): void => {
      if (this.#ending !== 'lost') pins.setLight?.(on);
      picture.showLight(on);
    };
    this.#pins = { ...pins, setLight };
    this.#probe = new PinProbe(pins, clock, () => this.#showLevels());
  }

  /** Says whether the board is still there. What is found is kept at once, before the maker goes on. */
  async run(keep: (wiring: Wiring) => void): Promise<boolean> {
    const [stage, clock] = [this.#stage, this.#clock];
    const lose = (): void => void (this.#ending = 'lost');
    const stopWatching = watchForLoss(this.#met, clock, lose);
    stage.left.addEventListener('abort', lose);
    stage.begin('wiring');
    stage.show(this.#node);
    do {
      this.#findings = [];
      this.#draw();
      const test = { pins: this.#pins, wiring: DEFAULT_WIRING, clock, tester: this };
      const { wiring } = await findWiring(test, this.#probe, this.#wiring);
      await blinkLight({ ...test, wiring });
      if (this.#ending !== 'lost') keep(wiring);
    } while ((await this.#showResult()) === 'again');
    stopWatching();
    stage.left.removeEventListener('abort', lose);
    stage.left.throwIfAborted();
    return this.#ending !== 'lost';
  }

  hasDock(): ReturnType<Tester['hasDock']> {
    const { dockFirst: title, dockHint: text, docked, noDock } = this.#words;
    const answers = [
      ['yes', docked, 'o'],
      ['no', noDock, 'x'],
    ] as const;
    return this.#ask({ name: 'docked', part: 'dock', title, text, answers });
  }

  work(part: Input, stroke: Parameters<Tester['work']>[1]): ReturnType<Tester['work']> {
    const words = this.#words;
    const [title, text] =
      part === 'dock'
        ? [words.lift, words.liftHint]
        : [words.press(words.names[part]), words.pressHint];
    const answers = [
      ['nothing', words.nothing],
      ['skip', words.skip],
    ] as const;
    return this.#ask({ name: part, part, title, text, answers }, stroke);
  }

  seesLight(): ReturnType<Tester['seesLight']> {
    const { blinking: title, blinkHint: text, yes, no } = this.#words;
    const answers = [
      ['yes', yes, 'o'],
      ['no', no, 'x'],
    ] as const;
    return this.#ask({ name: 'light', part: 'light', title, text, answers });
  }

  async triesAgain(fault: WiringFault): Promise<boolean> {
    const words = this.#words;
    const answer = await this.#ask({
      name: 'fault',
      part: fault.part,
      title: words.trouble,
      text: element('span', { class: 'alert' }, sentenceFor(fault, this.#wiring, words)),
      answers: [
        ['again', words.again, 'o'],
        ['on', words.without, 'x'],
      ],
    });
    return answer === 'again';
  }

  report(findings: readonly WiringFinding[], wiring: Wiring): void {
    this.#findings.push(...findings);
    [this.#wiring, this.#asked] = [wiring, undefined];
    if (!this.#ending) this.#draw();
  }

  #showResult(): Promise<'on' | 'again' | 'skip'> {
    const [words, wiring] = [this.#words, this.#wiring];
    const save = (): void =>
      download('config.yaml', wiringConfig(wiring, words.whereItGoes), 'application/yaml');
    return this.#ask({
      name: 'result',
      title: headline(notesOn(this.#findings, wiring, words), words),
      text: this.#works('enter') ? `${words.remembered} ${words.goOnHint}` : words.remembered,
      answers: [
        ['on', words.goOn, 'enter'],
        ['again', words.testAgain],
      ],
      more: [button(words.save, save), element('p', { class: 'small-print' }, words.whereItGoes)],
    });
  }

  /** Waits for a tap, for a button of the handset that is known to work, or until `happened` gives something. */
  async #ask<Answer extends string, Event extends object = never>(
    { name, part, title, text, answers, more }: Question<Answer>,
    happened?: () => Event | undefined,
  ): Promise<Answer | 'skip' | NoInfer<Event>> {
    if (this.#ending) return 'skip';
    let tapped: Answer | undefined;
    const buttons = answers.map(([answer, label, key]) => {
      const node = button(label, () => (tapped = answer), {
        class: key === 'enter' ? 'go' : undefined,
      });
      if (key && this.#works(key))
        node.prepend(element('kbd', { class: key }, this.#words.names[key]), ' ');
      return node;
    });
    const skipAll = button(this.#words.skipAll, () => (this.#ending ??= 'skipped'), {
      class: 'skip-all',
    });
    this.#question.replaceChildren(element('h2', {}, title), element('p', {}, text));
    this.#answers.replaceChildren(...buttons, ...(more ?? [skipAll]));
    this.#node.dataset.asking = name;
    this.#asked = part;
    this.#draw();
    this.#probe.forget();
    let answer: Answer | Event | undefined;
    while (!answer && !this.#ending) {
      await new Promise<void>((done) => this.#clock.after(LOOK_MS, done));
      answer =
        tapped ?? answers.find(([, , key]) => key && this.#wasPressed(key))?.[0] ?? happened?.();
    }
    delete this.#node.dataset.asking;
    return answer ?? 'skip';
  }

  #works(key: Button): boolean {
    const tone = this.#tones()[key];
    return tone === 'good' || tone === 'noted';
  }

  #wasPressed(key: Button): boolean {
    const { pins, active } = this.#wiring;
    return this.#works(key) && this.#probe.wasPressed(pins[key], Number(active[key] === 'high'));
  }

  #tones(): PictureState['tones'] {
    return Object.fromEntries(this.#findings.map((finding) => [finding.part, toneOf(finding)]));
  }

  #draw(): void {
    const notes = notesOn(this.#findings, this.#wiring, this.#words);
    refresh(this.#notes, notes, () =>
      notes.map(({ tone, text }) => element('li', { class: tone }, text)),
    );
    this.#picture.draw({ wiring: this.#wiring, asked: this.#asked, tones: this.#tones() });
    this.#showLevels();
  }

  #showLevels(): void {
    this.#picture.showLevels(this.#wiring, this.#probe.levels);
  }
}
