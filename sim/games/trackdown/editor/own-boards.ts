import type { Board } from '../../../../firmware/games/trackdown/board/board.js';

import { confirmed, loadStyles } from '../../../web/dom.js';
import type { FormParts } from '../../../web/form.js';
import type { TrackdownWords } from '../words.js';
import { showBoard, showShelf } from './board-screens.js';
import { drawingOf } from './drawing.js';
import { Editor } from './editor.js';
import { boardFromLink } from './link.js';
import { photoAsText, photoFromText } from './photo.js';
import type { BoardsParts } from './screen.js';
import { type Draft, type FromFile, Shelf, type Shelved } from './shelf.js';
import { chooseStart } from './start-screen.js';

/** The screens lead to one another, until one leads back to the set-up. */
type Next = (() => Promise<Next>) | undefined;

/** Boards of one's own on the page: their list, each one's screen, and the editor. */
class OwnBoards {
  readonly #parts: BoardsParts;
  readonly #choose: (board: Board | undefined) => void;

  constructor(parts: BoardsParts, choose: (board: Board | undefined) => void) {
    [this.#parts, this.#choose] = [parts, choose];
  }

  async list(refusal?: string): Promise<Next> {
    const chosen = await showShelf(this.#parts, refusal);
    return chosen && (() => (chosen === 'draw' ? this.draw() : this.#one(chosen)));
  }

  async receive(link: string): Promise<Next> {
    const { editor, shelf } = this.#parts;
    const board = await boardFromLink(link);
    return typeof board === 'string'
      ? this.list(editor.share.refused[board])
      : this.#one(await shelf.keep(board));
  }

  /** Goes on with the draft, if there is one. */
  async draw(): Promise<Next> {
    const draft = await this.#parts.shelf.draft();
    return draft ? this.#edit(draft) : this.#afresh();
  }

  async #one(shelved: Shelved): Promise<Next> {
    const wanted = await showBoard(this.#parts, shelved, this.#choose);
    if (wanted === 'play') return undefined;
    if (!wanted) return () => this.list();
    const draft = await this.#parts.shelf.draft();
    const fresh = { drawing: drawingOf(wanted.board), of: wanted.id };
    if (draft?.of === wanted.id) {
      // Its cards may have been taught since the draft was left.
      const codes = { ...draft.drawing.codes, ...fresh.drawing.codes };
      return this.#edit({ ...draft, drawing: { ...draft.drawing, codes } });
    }
    return (await this.#dropsDraft()) ? this.#edit(fresh) : () => this.#one(wanted);
  }

  async #afresh(): Promise<Next> {
    const { shelf } = this.#parts;
    const start = await chooseStart(this.#parts);
    const draft = await shelf.draft();
    if (!start || !(await this.#dropsDraft())) return draft && (() => this.#edit(draft));
    await shelf.saveDraft({ drawing: start.drawing });
    if (start.photo) await shelf.savePhoto(photoAsText(start.photo));
    return this.#edit({ drawing: start.drawing });
  }

  /** There is one draft, so another start must ask first. */
  async #dropsDraft(): Promise<boolean> {
    const { shelf, editor, page } = this.#parts;
    const zones = (await shelf.draft())?.drawing.zones.length ?? 0;
    const may =
      zones === 0 || (await confirmed([editor.askDiscard(zones)], editor.discard, page.saves.keep));
    if (may) await shelf.dropDraft();
    return may;
  }

  async #edit(draft: Draft): Promise<Next> {
    const text = await this.#parts.shelf.photo();
    const photo = text ? await photoFromText(text).catch(() => undefined) : undefined;
    // A reload then comes back here.
    history.replaceState(history.state, '', '#trackdown/draw');
    const result = await new Editor(this.#parts, draft, photo).closed;
    history.replaceState(history.state, '', location.pathname + location.search);
    return result && (() => (result === 'afresh' ? this.#afresh() : this.#one(result)));
  }
}

/** Opens `draw`, `list` or `board/LINK`. Resolves when the screens are left. */
export async function openOwnBoards(
  where: string,
  game: TrackdownWords,
  form: FormParts,
  chosen: FromFile,
  choose: (board: Board | undefined) => void,
): Promise<void> {
  const [editor, paper, faults, shelf] = await Promise.all([
    game.editor(),
    game.paper(),
    game.faults(),
    Shelf.open(form.storage),
    loadStyles('editor.css'),
  ]);
  // A page of an earlier release kept its one board only among its choices.
  await shelf.keepFile(chosen);
  const screens = new OwnBoards(
    { ...form, game, names: game.page, editor, paper, faults, shelf },
    choose,
  );
  const [, link] = /^board\/(.*)/s.exec(where) ?? [];
  let next = await (link !== undefined
    ? screens.receive(link)
    : where === 'draw'
      ? screens.draw()
      : screens.list());
  while (next) next = await next();
}
