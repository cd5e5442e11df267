import { BOARDS } from '../../../../firmware/games/trackdown/board/built-in.js';
import { MOST_BYTES } from '../../../files/limits.js';
import { button, element, filePicker } from '../../../web/dom.js';
import { fieldset } from '../../../web/form.js';
import { boardReport, readOwnBoard } from '../web/board-report.js';
import { BLANK, type Drawing, drawingOf } from './drawing.js';
import { MOST_PHOTO_BYTES, readPhoto } from './photo.js';
import { type BoardsParts, Screen } from './screen.js';

export interface Start {
  readonly drawing: Drawing;
  readonly photo?: HTMLCanvasElement;
}

/** Asks what a new drawing starts from. */
export function chooseStart(parts: BoardsParts): Promise<Start | undefined> {
  const {
    game,
    editor: { start: words },
  } = parts;
  const screen = new Screen<Start>(game.page.draw, parts, 'start');
  const trouble = element('div', { class: 'report', role: 'alert' });
  const refuse = (...nodes: HTMLElement[]): void => {
    trouble.replaceChildren(...nodes);
    trouble.scrollIntoView({ block: 'nearest' });
  };

  async function overPhoto(bytes: Uint8Array): Promise<void> {
    const photo =
      bytes.length > MOST_PHOTO_BYTES
        ? undefined
        : await readPhoto(bytes.slice()).catch(() => undefined);
    if (photo) screen.close({ drawing: BLANK, photo });
    else refuse(element('p', { class: 'alert' }, words.notAPhoto));
  }

  async function fromFile(bytes: Uint8Array, file: string): Promise<void> {
    const reading = await readOwnBoard(bytes, file);
    if (reading.board) screen.close({ drawing: drawingOf(reading.board) });
    else refuse(...(await boardReport(reading, game)));
  }

  const builtIn = Object.entries(game.page.boards).flatMap(([id, title]) => {
    const board = BOARDS[id];
    return board
      ? button(title, () => screen.close({ drawing: { ...drawingOf(board), name: '' } }))
      : [];
  });
  screen.showPage(
    game.page.draw,
    fieldset(
      words.copy,
      element('p', { class: 'fact' }, words.aboutPhoto),
      filePicker(words.photo, MOST_PHOTO_BYTES, overPhoto, 'image/*'),
    ),
    fieldset(
      words.invent,
      button(words.blank, () => screen.close({ drawing: BLANK })),
    ),
    fieldset(words.change, ...builtIn, filePicker(words.file, MOST_BYTES, fromFile)),
    trouble,
  );
  return screen.closed;
}
