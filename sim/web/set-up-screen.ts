import type { Settings } from '../../firmware/phone/settings.js';
import { wordLine } from '../../firmware/phone/speech/language.js';
import type { KitMaker } from '../paper/kit.js';
import { Complaints } from './complaints.js';
import { button, download, element, siteFile, slowButton, tick } from './dom.js';
import { type FormParts, fieldset } from './form.js';
import { PAGE_ICONS, iconOf } from './pictures.js';
import type { WebGame } from './web-game.js';
import type { PageLanguage } from './words.js';

async function downloadKit(
  game: WebGame,
  language: PageLanguage,
  loadKit: () => Promise<KitMaker>,
  paper: 'a4' | 'letter',
): Promise<void> {
  const name = `${game.id}-${language.code}-${paper}.pdf`;
  const [kit, paperWords, { kitPdf }, regular, bold] = await Promise.all([
    loadKit(),
    language.paper(),
    import('../paper/publish.js'),
    siteFile('regular.ttf'),
    siteFile('bold.ttf'),
  ]);
  download(
    name,
    (await kitPdf({ kit, fonts: { regular, bold }, language: language.code, paperWords, paper }))
      .bytes,
    'application/pdf',
  );
}

export interface SetUpParts extends Pick<FormParts, 'storage' | 'link' | 'memory'> {
  readonly game: WebGame;
  readonly language: PageLanguage;
  /** The phone's own, which its menu also changes. */
  readonly settings: Settings;
  readonly notice: string | undefined;
  /** A game of this kind that could be carried on with instead. */
  readonly unfinished: HTMLElement | undefined;
  readonly changed: () => void;
  readonly start: () => void;
}

const rulesOn = ({ game, settings }: SetUpParts): string[] =>
  settings.values.houseRules[game.id] ?? [];

function houseRuleTicks(parts: SetUpParts): HTMLElement | undefined {
  const { game, language, settings, changed } = parts;
  const rules = game.plain.houseRules ?? [];
  const on = rulesOn(parts);
  const ticks = rules.map(({ id, label }) =>
    tick(wordLine(label, language, game.id).text, on.includes(id), (checked) => {
      void settings.chooseHouseRules(
        game.id,
        checked ? [...on, id] : on.filter((each) => each !== id),
      );
      changed();
    }),
  );
  return ticks.length > 0 ? fieldset(language.page.houseRules, ...ticks) : undefined;
}

/** One game's options. Start stays in view, since none of them needs changing. */
export function setUpScreen(parts: SetUpParts): HTMLElement {
  const { game, language, unfinished } = parts;
  const words = language.page;
  const { kit } = game;
  const complaints = new Complaints(words, parts.notice);
  const print: FormParts['print'] = async (paper) =>
    kit && downloadKit(game, language, () => kit(language, rulesOn(parts)), paper);
  return element(
    'main',
    { class: 'page set-up' },
    element(
      'header',
      {},
      button(iconOf(PAGE_ICONS.back), () => history.back(), { 'aria-label': words.back }),
      element('h1', {}, game.title(language)),
    ),
    element('p', { class: 'blurb' }, game.blurb(language)),
    unfinished,
    unfinished && element('p', { class: 'small-print' }, words.saves.oldKept),
    complaints.node,
    ...game.form(language, { ...parts, page: words, print, complain: complaints.complain }),
    houseRuleTicks(parts),
    kit &&
      fieldset(
        words.kit,
        ...(['a4', 'letter'] as const).map((paper) =>
          slowButton(words.papers[paper], () => complaints.attempt(() => print(paper))),
        ),
      ),
    element(
      'footer',
      {},
      button(words.start, () => complaints.attempt(parts.start), { class: 'go' }),
    ),
  );
}
