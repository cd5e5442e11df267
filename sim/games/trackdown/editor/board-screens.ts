import { renderSVG } from 'uqr';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { checkBoard } from '../../../../firmware/games/trackdown/board/check.js';
import { UNNAMED } from '../../../../firmware/games/trackdown/board/names.js';
import { Complaints } from '../../../web/complaints.js';
import { button, confirmed, download, element, slowButton } from '../../../web/dom.js';
import { fieldset } from '../../../web/form.js';
import { WRITTEN_FORMS, writeBoard } from '../files/write-board.js';
import { preview } from '../web/board-report.js';
import { taughtOn } from './drawing.js';
import { LONGEST_LINK, linkText } from './link.js';
import { type BoardsParts, Screen } from './screen.js';
import type { Shelved } from './shelf.js';
import { teachCards } from './teach.js';
import { trialButton } from './trial.js';

/** The most that a QR code holds. */
const MOST_QR_BYTES = 2953;

const titleOf = ({ name }: Board, { game }: BoardsParts): string =>
  name === UNNAMED ? game.page.ownBoard : name;

const sizeOf = ({ zones, paths }: Board, { editor }: BoardsParts): string =>
  editor.size(zones.length, paths.length);

async function sharing(
  board: Board,
  { editor: { share: words } }: BoardsParts,
): Promise<HTMLElement[]> {
  const text = await linkText(board);
  if (text.length > LONGEST_LINK) return [element('p', { class: 'caution' }, words.noLink)];
  const link = new URL(`#trackdown/board/${text}`, new URL('.', location.href)).href;
  const field = element('input', { readonly: '', 'aria-label': words.link, value: link });
  field.onfocus = () => field.select();
  const copy: HTMLElement = button(words.copy, async () => {
    field.select();
    // Plain HTTP has no clipboard, and the link is then left selected.
    await (navigator.clipboard as Clipboard | undefined)?.writeText(link).then(
      () => (copy.textContent = words.copied),
      () => {},
    );
  });
  const code = element('div', { class: 'qr', role: 'img', 'aria-label': words.qr });
  const fits = link.length <= MOST_QR_BYTES;
  if (fits) code.innerHTML = renderSVG(link, { ecc: 'L', border: 4, pixelSize: 1 });
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return [
    element('p', { class: 'fact' }, isLocal ? words.onlyHere : words.how),
    element('div', { class: 'row' }, field, copy),
    fits ? code : element('p', { class: 'fact' }, words.noQr),
  ];
}

/** One board, with all that can be done with it. `onChosen` is told whenever it is this board that would be played. */
export async function showBoard(
  parts: BoardsParts,
  first: Shelved,
  onChosen: (board: Board | undefined) => void,
): Promise<'play' | Shelved | undefined> {
  const { editor: words, page, shelf, game } = parts;
  const screen = new Screen<'play' | Shelved>(titleOf(first.board, parts), parts, 'one-board');
  const complaints = new Complaints(page, undefined);
  let shelved = first;

  async function teach(): Promise<void> {
    const { id, board } = shelved;
    await teachCards(parts, taughtOn(board), (codes) => {
      const taught = Object.entries(codes).map(([action, code]) => ({ action, code }));
      try {
        shelved = { id, board: checkBoard({ ...board, codes: taught }).board };
        void shelf.keep(shelved.board, id);
      } catch {
        // A way to travel has lost its code, and is being asked for another.
      }
    });
    await draw();
  }

  async function remove(): Promise<void> {
    if (
      !(await confirmed(
        [words.askDelete(titleOf(shelved.board, parts))],
        page.saves.delete,
        page.saves.keep,
      ))
    )
      return;
    await shelf.remove(shelved.id);
    onChosen(undefined);
    screen.close();
  }

  async function draw(): Promise<void> {
    const { board } = shelved;
    const file =
      board.name
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .replace(/^-|-$/g, '')
        .toLowerCase() || 'board';
    const actions = (...buttons: HTMLElement[]): HTMLElement =>
      element('div', { class: 'actions' }, ...buttons);
    onChosen(board);
    screen.showPage(
      titleOf(board, parts),
      shelf.isAtRisk && element('p', { class: 'alert' }, words.notKept),
      complaints.node,
      await preview(board, game),
      element('p', { class: 'fact' }, sizeOf(board, parts)),
      actions(
        button(words.edit, () => screen.close(shelved)),
        button(words.teach.title, teach),
      ),
      trialButton(board, words),
      fieldset(words.share.title, ...(await sharing(board, parts))),
      fieldset(
        page.kit,
        ...(['a4', 'letter'] as const).map((paper) =>
          slowButton(page.papers[paper], () => complaints.attempt(() => parts.print(paper))),
        ),
      ),
      fieldset(
        words.asFile,
        element('p', { class: 'fact' }, words.aboutFiles),
        actions(
          ...WRITTEN_FORMS.map((form) =>
            button(form.toUpperCase(), () =>
              complaints.attempt(async () =>
                download(
                  `${file}.${form}`,
                  await writeBoard(board, form),
                  'application/octet-stream',
                ),
              ),
            ),
          ),
        ),
      ),
      button(page.saves.delete, remove),
      element(
        'footer',
        {},
        button(words.play, () => screen.close('play'), { class: 'go' }),
      ),
    );
  }

  await draw();
  return screen.closed;
}

/** The list. `refusal` says why a link brought no board. */
export function showShelf(
  parts: BoardsParts,
  refusal?: string,
): Promise<Shelved | 'draw' | undefined> {
  const { editor: words, game, shelf } = parts;
  const screen = new Screen<Shelved | 'draw'>(game.page.myBoards, parts, 'shelf');
  const entries = shelf.boards.map((each) => {
    const node = button(element('b', {}, titleOf(each.board, parts)), () => screen.close(each), {
      class: 'shelved',
    });
    node.append(element('span', {}, sizeOf(each.board, parts)));
    return node;
  });
  screen.showPage(
    game.page.myBoards,
    refusal && element('p', { class: 'alert', role: 'alert' }, refusal),
    shelf.isAtRisk && element('p', { class: 'alert' }, words.notKept),
    ...(entries.length > 0 ? entries : [element('p', {}, words.noBoards)]),
    element(
      'footer',
      {},
      button(game.page.draw, () => screen.close('draw'), { class: 'go' }),
    ),
  );
  return screen.closed;
}
