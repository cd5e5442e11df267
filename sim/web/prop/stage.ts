import { type Child, button, element } from '../dom.js';
import { PAGE_ICONS, iconOf } from '../pictures.js';
import type { PageLanguage } from '../words.js';
import type { PropWords } from './words.js';

const STAGES = ['board', 'wiring', 'sound'] as const;

export type StageName = (typeof STAGES)[number];

/** The screen on which a handset is made ready, one step after another. */
export class Stage {
  readonly node: HTMLElement;
  readonly language: PageLanguage;
  readonly words: PropWords;
  /** The maker has left. A step then closes whatever it opened, and need never finish. */
  readonly left: AbortSignal;
  readonly #steps: HTMLElement[];
  readonly #body = element('section', { class: 'step', 'aria-live': 'polite' });

  constructor(language: PageLanguage, words: PropWords, left: AbortSignal) {
    [this.language, this.words, this.left] = [language, words, left];
    this.#steps = STAGES.map((name) => element('li', {}, words.stages[name]));
    this.node = element(
      'main',
      { class: 'page set-up stage' },
      element(
        'header',
        {},
        button(iconOf(PAGE_ICONS.back), () => history.back(), { 'aria-label': language.page.back }),
        element('h1', {}, words.title),
      ),
      element('ol', { class: 'steps' }, ...this.#steps),
      this.#body,
    );
  }

  begin(name: StageName): void {
    this.node.dataset.stage = name;
    this.#steps.forEach((step, index) => {
      step.ariaCurrent = STAGES[index] === name ? 'step' : null;
      step.classList.toggle('passed', index < STAGES.indexOf(name));
    });
  }

  /** Each string is a paragraph. */
  show(...content: Child[]): void {
    this.#body.replaceChildren(
      ...content.flatMap((each) =>
        !each ? [] : typeof each === 'string' ? element('p', {}, each) : each,
      ),
    );
  }

  /** Shows this with a button for each answer. It never resolves if something else is shown first. */
  ask<Answer extends string>(
    content: readonly Child[],
    answers: Partial<Record<Answer, string>>,
    main?: NoInfer<Answer>,
  ): Promise<Answer> {
    return new Promise((resolve) => {
      const buttons = (Object.entries(answers) as [Answer, string][]).map(([answer, label]) =>
        button(label, () => resolve(answer), { class: answer === main ? 'go' : undefined }),
      );
      this.show(...content, element('div', { class: 'answers' }, ...buttons));
    });
  }
}
