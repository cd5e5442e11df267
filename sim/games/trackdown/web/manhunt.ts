// The manhunt's own parts of the page: its set-up, its clock and its stars.
import * as v from 'valibot';
import { InputError } from '../../../../firmware/cartridge/input-error.js';
import type { Line } from '../../../../firmware/cartridge/line.js';
import { asLabel, textOf } from '../../../../firmware/cartridge/wording.js';
import { WORLD } from '../../../../firmware/games/trackdown/board/world.js';
import { aloud } from '../../../../firmware/games/trackdown/lines.js';
import { type Case, checkCase } from '../../../../firmware/games/trackdown/manhunt/casebook.js';
import { plotFor } from '../../../../firmware/games/trackdown/manhunt/plot.js';
import { caseLines } from '../../../../firmware/games/trackdown/manhunt/rules.js';
import {
  CASE_NUMBERS,
  caseChoice,
  chosenBy,
  nextNumber,
  starsOf,
} from '../../../../firmware/games/trackdown/manhunt/set-up.js';
import { DIFFICULTIES, GAME_MODES } from '../../../../firmware/games/trackdown/manhunt/terms.js';
import type { HuntView } from '../../../../firmware/games/trackdown/view.js';
import { MOST_BYTES } from '../../../files/limits.js';
import { button, choice, element, filePicker } from '../../../web/dom.js';
import { type FormParts, fieldset, setter } from '../../../web/form.js';
import type { TrackdownNames, TrackdownWords } from '../words.js';

function checked(data: unknown): Case | undefined {
  try {
    return checkCase(data);
  } catch {
    return undefined;
  }
}

export const HUNT_CHOICES = {
  mode: v.fallback(v.picklist(GAME_MODES), 'race'),
  case: v.fallback(v.picklist(['next', 'today', 'plain', 'own', ...CASE_NUMBERS]), 'next'),
  difficulty: v.fallback(v.picklist(DIFFICULTIES), 'normal'),
  ownCase: v.optional(v.pipe(v.unknown(), v.transform(checked))),
};
type Choices = v.InferOutput<v.ObjectSchema<typeof HUNT_CHOICES, undefined>>;

function caseOf({
  case: chosen,
  ownCase,
}: Choices): Exclude<Choices['case'], 'plain' | 'own'> | Case | undefined {
  if (chosen === 'plain') return undefined;
  return chosen === 'own' ? ownCase : chosen;
}

export function huntConfig(choices: Choices): object {
  const { mode, difficulty } = choices;
  if (mode === 'race') return { mode };
  return caseOf(choices) ? { case: caseOf(choices) } : { difficulty };
}

export const starRow = (stars: number): string => '★'.repeat(stars).padEnd(3, '☆');

function caseFields(
  choices: Choices,
  all: TrackdownWords,
  parts: FormParts,
): (HTMLElement | undefined)[] {
  const [{ memory, complain }, words, set] = [parts, all.page, setter(choices, parts)];
  const say = (line: Line): string => textOf(line, all.spoken, WORLD);
  const starred = (label: string, key: Parameters<typeof starsOf>[1]): string =>
    starsOf(memory, key) ? `${label} ${starRow(starsOf(memory, key))}` : label;
  const [next, { ownCase }] = [nextNumber(memory), choices];
  const cases: (readonly [Choices['case'], string])[] = [
    ...CASE_NUMBERS.map((number) => {
      const title = asLabel(say(caseChoice(number, 0)).replace(/^\D+/, ''));
      // Whoever takes the one on offer is offered the next after it.
      return [number === next ? 'next' : number, starred(title, { number })] as const;
    }),
    ['today', starred(words.todaysCase, { date: memory.today })],
    ...(ownCase ? [['own', starred(ownCase.title, { story: ownCase })] as const] : []),
    ['plain', words.noCase],
  ];
  const story = caseLines(plotFor(WORLD, 1, chosenBy(caseOf(choices), memory))).filter(
    ({ id }) => id !== 'threat',
  );
  async function load(bytes: Uint8Array, file: string): Promise<void> {
    try {
      set({ ownCase: (await import('../files/case.js')).readCase(bytes), case: 'own' });
    } catch (error) {
      complain(
        error instanceof InputError
          ? new InputError(words.refused(file), ...error.problems)
          : error,
      );
    }
  }
  return [
    choice(
      words.case,
      cases.map(([value, label]) => [`${value}`, label]),
      `${choices.case === next ? 'next' : choices.case}`,
      (value) => set({ case: cases.find(([each]) => `${each}` === value)?.[0] }),
    ),
    story.length > 0
      ? element('p', { class: 'story' }, story.map(say).join(' '))
      : choice(
          words.difficulty,
          DIFFICULTIES.map((difficulty) => [
            difficulty,
            asLabel(say(aloud('difficulty', { difficulty }))),
          ]),
          choices.difficulty,
          (difficulty) => set({ difficulty }),
        ),
    filePicker(words.loadCase, MOST_BYTES, load),
  ];
}

export function huntFields(choices: Choices, all: TrackdownWords, parts: FormParts): HTMLElement {
  const words = all.page;
  const modes = GAME_MODES.map((mode) =>
    button(words.modes[mode], () => setter(choices, parts)({ mode }), {
      'aria-pressed': String(mode === choices.mode),
    }),
  );
  return fieldset(
    words.mode,
    element('div', { class: 'actions' }, ...modes),
    element('p', { class: 'fact' }, words.aboutModes[choices.mode]),
    ...(choices.mode === 'manhunt' ? caseFields(choices, all, parts) : []),
  );
}

/** A fuse that burns down, under the standings. */
export function clockBar(
  { plot, left, bombs, fleesIn, heldIn }: HuntView,
  words: TrackdownNames,
): HTMLElement {
  const facts = [
    ...(heldIn ? [] : [words.bombs(bombs)]),
    ...(fleesIn === 1 ? [words.aboutToFlee] : []),
  ];
  const bar = element(
    'p',
    { class: left > 3 ? 'fuse' : 'fuse short' },
    element('b', {}, words.roundsLeft(left)),
    element('span', {}, facts.join(', ')),
  );
  bar.style.setProperty('--left', `${(100 * left) / plot.rounds}%`);
  return bar;
}
