import { movesIn } from '../../firmware/phone/log/log.js';
import { isAsideName, numberOf } from '../../firmware/phone/log/save-names.js';
import { type Save, isUnfinished } from '../../firmware/phone/log/saves.js';
import { button, element } from './dom.js';
import type { PageLanguage } from './words.js';

export interface ListParts {
  readonly language: PageLanguage;
  readonly withLogs: (saves: readonly Save[]) => Promise<Save[]>;
  readonly describe: (save: Save) => readonly string[] | undefined;
  readonly isUnsaved: (save: Save) => boolean;
  readonly open: (save: Save) => void;
  readonly export: (save: Save) => void;
  readonly remove: (save: Save) => void;
}

/** Describing a game means playing it back, so the rest wait to be asked for. */
const AT_FIRST = 5;
/** Then they come a few at a time, so that the page still answers a tap. */
const AT_A_TIME = 20;

function troubleOf(
  save: Save,
  isPlayable: boolean,
  { language, isUnsaved }: ListParts,
): string | undefined {
  const words = language.page.saves;
  if (isAsideName(save.name)) return words.aside;
  if (save.standing === 'newer' || save.standing === 'foreign') return words.newer;
  if (!isPlayable) return words.unreadable;
  if (isUnsaved(save)) return words.inMemory;
  return save.log?.damaged ? words.damaged : undefined;
}

/** What tells two games of one kind apart. */
export function factsOf(
  { name, standing, log, row: { played } }: Save,
  { code, page }: PageLanguage,
): string {
  const words = page.saves;
  const when =
    played !== undefined &&
    new Date(played).toLocaleString(code, { dateStyle: 'medium', timeStyle: 'short' });
  return [
    numberOf(name) > 0 && words.number(numberOf(name)),
    standing === 'finished' && words.finished,
    log && words.moves(movesIn(log)),
    when && words.played(when),
  ]
    .filter(Boolean)
    .join(' ');
}

function row(save: Save, parts: ListParts): HTMLElement {
  const words = parts.language.page.saves;
  const description = parts.describe(save);
  const [title = save.name, ...details] = description ?? [];
  const trouble = troubleOf(save, description !== undefined, parts);
  return element(
    'li',
    {},
    element('p', {}, element('strong', {}, title), ' ', details.join(' ')),
    element('p', { class: 'fact' }, factsOf(save, parts.language)),
    trouble !== undefined && element('p', { class: 'caution' }, trouble),
    element(
      'div',
      { class: 'actions' },
      description &&
        button(isUnfinished(save) ? words.open : words.debrief, () => parts.open(save)),
      button(words.export, () => parts.export(save)),
      button(words.delete, () => parts.remove(save)),
    ),
  );
}

/** Every saved game, last played first. */
export function savesList(saves: readonly Save[], parts: ListParts): HTMLElement[] {
  const words = parts.language.page.saves;
  if (saves.length === 0) return [element('p', { class: 'fact' }, words.none)];
  const rows = (some: readonly Save[]): HTMLElement[] => some.map((save) => row(save, parts));
  const list = element('ul', { class: 'saves' }, ...rows(saves.slice(0, AT_FIRST)));
  const addTheRest = async (): Promise<void> => {
    showAll.remove();
    for (let from = AT_FIRST; from < saves.length && list.isConnected; from += AT_A_TIME)
      list.append(...rows(await parts.withLogs(saves.slice(from, from + AT_A_TIME))));
  };
  const showAll = button(words.showAll(saves.length), () => void addTheRest());
  return saves.length > AT_FIRST ? [list, showAll] : [list];
}
