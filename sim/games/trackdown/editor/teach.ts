import { at } from '../../../../firmware/cartridge/lists.js';
import type { Codes } from '../../../../firmware/games/trackdown/board/board.js';
import { CODES } from '../../../../firmware/games/trackdown/board/codes.js';
import {
  ACTIONS,
  type Action,
  cardFor,
  isMode,
} from '../../../../firmware/games/trackdown/terms.js';
import { button, element } from '../../../web/dom.js';
import { iconOf } from '../../../web/pictures.js';
import { nameOfKey } from '../../../web/play/keyboard.js';
import { CARD_COLOURS, ICONS, MODE_COLOURS } from '../paper/icons.js';
import { type BoardsParts, Screen } from './screen.js';

const CODE_LENGTH = 4;

const isOnBoard = (action: Action): action is Exclude<Action, Parameters<typeof cardFor>[0]> =>
  action === 'skip' || isMode(action);

/** The cards, and then what the board itself prints. */
const ORDER = [...ACTIONS.filter((action) => !isOnBoard(action)), ...ACTIONS.filter(isOnBoard)];

/** A card that has not been taught gives its code up. Travel and Skip keep theirs until they are taught another. */
function clashFor(action: Action, code: string, taught: Partial<Codes>): Action | undefined {
  return ORDER.find(
    (other) => other !== action && (taught[other] ?? (isOnBoard(other) && CODES[other])) === code,
  );
}

/** Shows each kind of card, and takes the X and O on the owner's. Resolves when it is left. */
export async function teachCards(
  parts: BoardsParts,
  known: Partial<Codes>,
  onTaught: (codes: Partial<Codes>) => void,
): Promise<void> {
  const { names, paper, editor } = parts;
  const words = editor.teach;
  const screen = new Screen(words.title, parts, 'teach');
  let [taught, action, typed] = [known, ORDER.find((each) => !known[each]) ?? at(ORDER, 0), ''];
  let clash: { readonly other: Action; readonly code: string } | undefined;
  const [card, alert, list] = [
    element('section', { class: 'lesson', 'aria-live': 'polite' }),
    element('div', { role: 'alert' }),
    element('div', { class: 'taught' }),
  ];

  function turnTo(next: Action): void {
    [action, typed, clash] = [next, '', undefined];
    draw();
  }

  function learn(code: string, loser?: Action): void {
    const others = Object.entries(taught).filter(([each]) => each !== loser);
    onTaught((taught = { ...Object.fromEntries(others), [action]: code }));
    const later = [...ORDER.slice(ORDER.indexOf(action)), ...ORDER];
    turnTo(loser ?? later.find((each) => !taught[each] && !isOnBoard(each)) ?? action);
  }

  function press(key: string): void {
    [typed, clash] = [typed + key, undefined];
    if (typed.length === CODE_LENGTH) {
      const other = clashFor(action, typed, taught);
      if (!other) return learn(typed);
      [clash, typed] = [{ other, code: typed }, ''];
    }
    draw();
  }

  function draw(): void {
    const colour = isOnBoard(action)
      ? isMode(action)
        ? MODE_COLOURS[action]
        : '#46586b'
      : CARD_COLOURS[cardFor(action)];
    card.style.setProperty('--colour', colour);
    const shown = typed || (clash ? '' : (taught[action] ?? ''));
    card.replaceChildren(
      element('h2', {}, names.actions[action]),
      iconOf(ICONS[action]),
      element('p', {}, isOnBoard(action) ? words.onBoard(CODES[action]) : paper.effects[action]),
      element(
        'output',
        {},
        ...[0, 1, 2, 3].map((place) => element('span', {}, shown[place] ?? '')),
      ),
    );
    const found = clash;
    const isWhole = ORDER.every((each) => isOnBoard(each) || taught[each]);
    const loser = ORDER.find(
      (each) => !taught[each] && Object.values(taught).includes(CODES[each]),
    );
    alert.replaceChildren(
      found
        ? element(
            'div',
            { class: 'alert' },
            element('p', {}, words.clash(found.code, names.actions[found.other])),
            button(words.insist, () => learn(found.code, found.other)),
          )
        : element('p', { class: isWhole ? 'news' : undefined }, isWhole ? words.whole : words.how),
      loser
        ? element('p', { class: 'caution' }, words.taken(CODES[loser], names.actions[loser]))
        : '',
    );
    list.replaceChildren(
      ...ORDER.map((each) => {
        const node = button(iconOf(ICONS[each]), () => turnTo(each), {
          'aria-pressed': String(each === action),
        });
        node.append(element('span', {}, names.actions[each]), element('b', {}, taught[each] ?? ''));
        return node;
      }),
    );
  }

  screen.showPage(
    words.title,
    card,
    element(
      'div',
      { class: 'keys' },
      ...['X', 'O'].map((key) =>
        button(key, () => press(key), { class: `key ${key.toLowerCase()}` }),
      ),
      button(words.clear, () => turnTo(action)),
      button(words.next, () => turnTo(at(ORDER, (ORDER.indexOf(action) + 1) % ORDER.length))),
    ),
    alert,
    list,
    element(
      'footer',
      {},
      button(editor.done, () => screen.close(), { class: 'go' }),
    ),
  );
  screen.node.addEventListener('keydown', (event) => {
    const key = nameOfKey(event).toUpperCase();
    if (['X', 'O'].includes(key) && !event.ctrlKey && !event.metaKey && !event.repeat) press(key);
  });
  draw();
  await screen.closed;
}
